/* A job's data from the arrays that a host registers, and back again. */
#include "api/jobinfo/job_data.h"
#include "api/jobinfo/layout.h"
#include "api/jobinfo/realms.h"

/* Ids count down from here for nodes that were given none. */
#define FIRST_UNNUMBERED (REALM_OWN - 1)

/* The id that an array states, or else REALM_OWN. False if it is malformed. */
static bool stated_id(realm_t realm, infos_t array, uint32_t *id)
{
    const pmix_proc_t *proc = realm == REALM_PROC ? infos_proc(array, PMIX_PROCID) : NULL;
    int64_t number = proc ? proc->rank : REALM_OWN;
    bool valid =
        !realm_keys[realm].id || infos_integer(array, realm_keys[realm].id, 0, UINT32_MAX, &number);
    *id = (uint32_t)number;
    return valid && (realm != REALM_PROC || number < PMIX_RANK_VALID);
}

bool job_arrays_are_valid(infos_t info)
{
    for (size_t i = 0; i < info.count; i++) {
        realm_t realm = realm_of_array(&info.items[i]);
        infos_t array = infos_in(&info.items[i].value);
        if (realm < REALM_COUNT &&
            !(stated_id(realm, array, &(uint32_t){0}) && job_arrays_are_valid(array)))
            return false;
    }
    return true;
}

static bool is_another_job(const job_t *job, const pmix_info_t *entry)
{
    const char *nspace = infos_string(infos_in(&entry->value), PMIX_NSPACE);
    return PMIX_CHECK_KEY(entry, PMIX_JOB_INFO_ARRAY) && nspace && nspace[0] &&
           strcmp(nspace, job->nspace) != 0;
}

/* Done before filing, since an array may name a node that only a later one numbers. */
static void learn_node_ids(job_t *job, infos_t info)
{
    const char *hostname = infos_string(info, PMIX_HOSTNAME);
    uint32_t id;
    if (hostname && stated_id(REALM_NODE, info, &id) && id != REALM_OWN)
        free(map_put(&job_data_of(job)->node_ids, TEXT_KEY(hostname), mem_copy(&id, sizeof(id))));
    for (size_t i = 0; i < info.count; i++)
        if (realm_of_array(&info.items[i]) < REALM_COUNT && !is_another_job(job, &info.items[i]))
            learn_node_ids(job, infos_in(&info.items[i].value));
}

static uint32_t node_named(job_t *job, const char *hostname)
{
    uint32_t id;
    if (job_find_node(job, hostname, &id))
        return id;
    id = FIRST_UNNUMBERED - job_data_of(job)->unnumbered_count++;
    map_put(&job_data_of(job)->unnumbered, TEXT_KEY(hostname), mem_copy(&id, sizeof(id)));
    return id;
}

static uint32_t place_of(job_t *job, realm_t realm, infos_t array, bool inherited)
{
    const char *hostname = infos_string(array, PMIX_HOSTNAME);
    uint32_t id, known;
    stated_id(realm, array, &id);
    /* A job belongs to one session, which needs no id. */
    if (realm == REALM_SESSION)
        return REALM_OWN;
    if (realm == REALM_APP)
        return id == REALM_OWN ? 0 : id;
    if (realm != REALM_NODE)
        return id;
    /* The job's own numbering of its nodes stands. */
    if (inherited && hostname && job_find_node(job, hostname, &known))
        return known;
    if (id != REALM_OWN && hostname && inherited)
        map_put(&job_data_of(job)->unnumbered, TEXT_KEY(hostname), mem_copy(&id, sizeof(id)));
    if (id != REALM_OWN)
        return id;
    return node_named(job, hostname ? hostname : job->hostname);
}

static void add_entries(job_t *job, bool inherited, realm_t realm, uint32_t id, infos_t info)
{
    for (size_t i = 0; i < info.count; i++) {
        const pmix_info_t *entry = &info.items[i];
        infos_t array = infos_in(&entry->value);
        realm_t inner = realm_of_array(entry);
        if (inner == REALM_COUNT && PMIX_CHECK_KEY(entry, PMIXSIM_DESCRIBER) &&
            entry->value.type == PMIX_POINTER)
            job->describer = entry->value.data.ptr;
        else if (inner == REALM_COUNT)
            realms_add(inherited ? &job_data_of(job)->inherited : &job_data_of(job)->realms, realm,
                       id, entry);
        else if (!is_another_job(job, entry))
            add_entries(job, inherited, inner, place_of(job, inner, array, inherited), array);
    }
}

/* Finds the job's map: at the top level, or in its array, which may be inside the session's. */
static const pmix_value_t *find_map(const job_t *job, realm_t realm, infos_t info, const char *key,
                                    const char *raw_key)
{
    const pmix_value_t *map = realm == REALM_JOB ? infos_find(info, raw_key) : NULL;
    if (!map && realm == REALM_JOB)
        map = infos_find(info, key);
    for (size_t i = 0; !map && i < info.count; i++) {
        realm_t inner = realm_of_array(&info.items[i]);
        if (inner <= REALM_JOB && !is_another_job(job, &info.items[i]))
            map = find_map(job, inner, infos_in(&info.items[i].value), key, raw_key);
    }
    return map;
}

pmix_status_t job_register(job_t *job, infos_t info)
{
    if (!job_arrays_are_valid(info))
        return PMIX_ERR_BAD_PARAM;
    const pmix_value_t *nodes = find_map(job, REALM_JOB, info, PMIX_NODE_MAP, PMIX_NODE_MAP_RAW),
                       *procs = find_map(job, REALM_JOB, info, PMIX_PROC_MAP, PMIX_PROC_MAP_RAW);
    if (nodes && (procs || !job_data_of(job)->layout)) {
        struct layout *layout = layout_parse(nodes, procs);
        if (!layout)
            return PMIX_ERR_BAD_PARAM;
        layout_free(job_data_of(job)->layout);
        job_data_of(job)->layout = layout;
    }
    job->singleton |= infos_find(info, PMIX_SINGLETON) != NULL;
    learn_node_ids(job, info);
    add_entries(job, false, REALM_JOB, REALM_OWN, info);
    return PMIX_SUCCESS;
}

void job_inherit(job_t *job, infos_t info)
{
    realms_clear(&job_data_of(job)->inherited);
    add_entries(job, true, REALM_JOB, REALM_OWN, info);
}

/* Takes over `entries`. */
static void add_array(infos_t *all, realm_t realm, infos_t *entries)
{
    if (entries->count)
        infos_nest(all, realm_keys[realm].array, entries);
}

/* False if the describer has nothing to say of it. */
static bool export_described(const job_t *job, realm_t realm, uint32_t id, infos_t *all)
{
    infos_t entries = {0};
    const char *key;
    for (size_t n = 0; (key = job->describer->key_at(realm, n)); n++) {
        pmix_value_t value;
        if (job->describer->describe(job->describer, realm, id, key, &value))
            infos_slot(&entries, key)->value = value;
    }
    bool described = entries.count > 0;
    add_array(all, realm, &entries);
    return described;
}

static void export_describer(const job_t *job, infos_t *all)
{
    map_t nodes = {0};
    export_described(job, REALM_SESSION, REALM_OWN, all);
    export_described(job, REALM_JOB, REALM_OWN, all);
    for (uint32_t app = 0; export_described(job, REALM_APP, app, all); app++)
        continue;
    for (uint32_t rank = 0; export_described(job, REALM_PROC, rank, all); rank++) {
        uint32_t node = job_number(job, REALM_PROC, rank, PMIX_NODEID, REALM_OWN);
        if (!map_put(&nodes, &node, sizeof(node), all))
            export_described(job, REALM_NODE, node, all);
    }
    map_clear(&nodes, NULL);
}

infos_t job_export(const job_t *job)
{
    infos_t all = {0};
    const realm_file_t *filed;
    if (job->describer)
        export_describer(job, &all);
    if (!job->data)
        return all;
    MAP_EACH (&job->data->realms, filed) {
        infos_t entries = {0};
        for (size_t i = 0; i < filed->infos.count; i++)
            infos_append(&entries, &filed->infos.items[i]);
        add_array(&all, filed->realm, &entries);
    }
    return all;
}
