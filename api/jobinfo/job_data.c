#include "api/jobinfo/job_data.h"

#include "api/jobinfo/layout.h"
#include "api/jobinfo/realms.h"

static void destroy_data(void *object)
{
    job_data_t *data = object;
    realms_clear(&data->realms);
    realms_clear(&data->inherited);
    map_clear(&data->node_ids, free);
    map_clear(&data->unnumbered, free);
    layout_free(data->layout);
}

job_data_t *job_data_of(job_t *job)
{
    if (!job->data)
        job->data = counted_new(sizeof(job_data_t), destroy_data);
    return job->data;
}

static const job_data_t *data_of(const job_t *job)
{
    static const job_data_t none;
    return job->data ? job->data : &none;
}

bool job_find_node(const job_t *job, const char *hostname, uint32_t *id)
{
    const uint32_t *known = map_get(&data_of(job)->node_ids, TEXT_KEY(hostname));
    if (!known && ((job->describer && job->describer->find_node(job->describer, hostname, id)) ||
                   layout_find_node(data_of(job)->layout, hostname, id)))
        return true;
    if (!known)
        known = map_get(&data_of(job)->unnumbered, TEXT_KEY(hostname));
    if (known)
        *id = *known;
    return known != NULL;
}

static uint32_t own_node(const job_t *job)
{
    uint32_t node;
    return job_find_node(job, job->hostname, &node) ? node : REALM_OWN;
}

static bool filed_value(const job_t *job, const map_t *realms, realm_t realm, uint32_t id,
                        const char *key, pmix_value_t *value)
{
    if (!realms->entries)
        return false;
    if (realm == REALM_NODE && id == REALM_OWN)
        id = own_node(job);
    const pmix_value_t *found = infos_find(realms_find(realms, realm, id), key);
    if (!found && realm_takes_lone_key(realm, key) &&
        (realm == REALM_SESSION || id == (realm == REALM_NODE ? own_node(job) : 0)))
        found = infos_find(realms_find(realms, REALM_JOB, REALM_OWN), key);
    return found && PMIx_Value_xfer(value, found) == PMIX_SUCCESS;
}

static bool derived_value(const job_t *job, realm_t realm, uint32_t id, const char *key,
                          pmix_value_t *value)
{
    if (!data_of(job)->layout || (realm == REALM_NODE && id == REALM_OWN &&
                                  !layout_find_node(data_of(job)->layout, job->hostname, &id)))
        return false;
    return layout_value(data_of(job)->layout, realm, id, key, value);
}

bool job_value(const job_t *job, realm_t realm, uint32_t id, const char *key, pmix_value_t *value)
{
    return filed_value(job, &data_of(job)->realms, realm, id, key, value) ||
           (job->describer && job->describer->describe(job->describer, realm, id, key, value)) ||
           derived_value(job, realm, id, key, value) ||
           filed_value(job, &data_of(job)->inherited, realm, id, key, value);
}

infos_t job_entries(const job_t *job, bool inherited)
{
    return realms_find(inherited ? &data_of(job)->inherited : &data_of(job)->realms, REALM_JOB,
                       REALM_OWN);
}

uint32_t job_number(const job_t *job, realm_t realm, uint32_t id, const char *key,
                    uint32_t otherwise)
{
    pmix_value_t value = {0};
    int64_t number = otherwise;
    if (job_value(job, realm, id, key, &value))
        value_integer(&value, &number);
    PMIx_Value_destruct(&value);
    return (uint32_t)number;
}

/* Which session, application, node or process a get means. False if it names none that is known. */
static bool select_id(const job_t *job, realm_t realm, pmix_rank_t rank, pmix_rank_t caller,
                      infos_t directives, uint32_t *id)
{
    int64_t given = -1;
    const char *hostname = infos_string(directives, PMIX_HOSTNAME);
    bool one_rank = rank < PMIX_RANK_VALID;
    *id = REALM_OWN;
    if (realm == REALM_PROC)
        *id = rank;
    if (realm == REALM_PROC || realm == REALM_JOB)
        return realm == REALM_JOB || one_rank;
    if (!infos_integer(directives, realm_keys[realm].id, 0, UINT32_MAX - 1, &given))
        return false;
    if (realm == REALM_SESSION)
        return given < 0 || given == job_number(job, REALM_SESSION, REALM_OWN, PMIX_SESSION_ID,
                                                job_number(job, REALM_JOB, REALM_OWN,
                                                           PMIX_SESSION_ID, REALM_OWN));
    if (given >= 0)
        *id = (uint32_t)given;
    else if (realm == REALM_APP)
        *id = job_number(job, REALM_PROC, one_rank ? rank : caller, PMIX_APPNUM, 0);
    else if (hostname)
        return job_find_node(job, hostname, id);
    else if (one_rank)
        *id = job_number(job, REALM_PROC, rank, PMIX_NODEID, REALM_OWN);
    return true;
}

static void list_key(const job_t *job, realm_t realm, uint32_t id, const char *key, infos_t *all)
{
    pmix_value_t value;
    /* A rank identifies its process's data, and is no part of it. */
    if (strcmp(key, PMIX_RANK) != 0 && !infos_find(*all, key) &&
        job_value(job, realm, id, key, &value))
        infos_slot(all, key)->value = value;
}

static void list_filed(const job_t *job, const map_t *realms, realm_t realm, uint32_t id,
                       infos_t *all)
{
    infos_t entries =
        realms_find(realms, realm, realm == REALM_NODE && id == REALM_OWN ? own_node(job) : id);
    for (size_t i = 0; i < entries.count; i++)
        list_key(job, realm, id, entries.items[i].key, all);
}

realm_t realm_directed(infos_t directives)
{
    realm_t realm = 0;
    while (realm < REALM_COUNT && !infos_flag(directives, realm_keys[realm].selector))
        realm++;
    return realm;
}

/* A rank that the job lacks is no obstacle when the directives say by themselves what is meant. */
static bool rank_is_usable(const job_t *job, pmix_rank_t rank, infos_t directives)
{
    return rank >= PMIX_RANK_VALID ||
           rank < job_number(job, REALM_JOB, REALM_OWN, PMIX_JOB_SIZE, UINT32_MAX) ||
           infos_flag(directives, PMIX_SESSION_INFO) || infos_find(directives, PMIX_APPNUM) ||
           infos_find(directives, PMIX_HOSTNAME) || infos_find(directives, PMIX_NODEID);
}

void job_list(const job_t *job, pmix_rank_t rank, pmix_rank_t caller, infos_t directives,
              infos_t *all)
{
    static const char *const from_maps[] = {PMIX_HOSTNAME, PMIX_NODEID, PMIX_LOCAL_RANK};
    realm_t realm = realm_directed(directives);
    uint32_t id;
    if (realm == REALM_COUNT)
        realm = rank < PMIX_RANK_VALID ? REALM_PROC : REALM_JOB;
    if (!rank_is_usable(job, rank, directives) ||
        !select_id(job, realm, rank, caller, directives, &id))
        return;
    list_filed(job, &data_of(job)->realms, realm, id, all);
    const char *key;
    for (size_t n = 0; job->describer && (key = job->describer->key_at(realm, n)); n++)
        list_key(job, realm, id, key, all);
    for (size_t i = 0; realm == REALM_PROC && i < COUNT_OF(from_maps); i++)
        list_key(job, realm, id, from_maps[i], all);
    list_filed(job, &data_of(job)->inherited, realm, id, all);
}

static bool search(const job_t *job, pmix_rank_t rank, pmix_rank_t caller, const char *key,
                   infos_t directives, pmix_value_t *value)
{
    /* A key that several realms have defaults to the job's, so that comes before the others. */
    static const realm_t order[] = {REALM_PROC, REALM_JOB, REALM_APP, REALM_NODE, REALM_SESSION};
    if (!rank_is_usable(job, rank, directives))
        return false;
    uint32_t id;
    if (!select_id(job, REALM_SESSION, rank, caller, directives, &id))
        return false;
    realm_t realm = realm_directed(directives);
    if (realm < REALM_COUNT)
        return select_id(job, realm, rank, caller, directives, &id) &&
               job_value(job, realm, id, key, value);
    bool names_node = infos_find(directives, PMIX_HOSTNAME) || infos_find(directives, PMIX_NODEID);
    if (names_node && !select_id(job, REALM_NODE, rank, caller, directives, &id))
        return false;
    if (names_node && job_value(job, REALM_NODE, id, key, value))
        return true;
    /* The job's realm has these too, but for the server's node. */
    if (names_node && (strcmp(key, PMIX_LOCAL_PEERS) == 0 || strcmp(key, PMIX_LOCALLDR) == 0))
        return false;
    for (size_t i = names_node; i < COUNT_OF(order); i++)
        if (select_id(job, order[i], rank, caller, directives, &id) &&
            job_value(job, order[i], id, key, value))
            return true;
    return false;
}

bool job_get(const job_t *job, pmix_rank_t rank, pmix_rank_t caller, const char *key,
             infos_t directives, pmix_value_t *value)
{
    if (!key) {
        infos_t all = {0};
        job_list(job, rank, caller, directives, &all);
        if (all.count)
            value_adopt_array(value, PMIX_INFO, all.items, all.count);
        return all.count > 0;
    }
    /* The job's own value, in any realm, hides one that it inherits. */
    if (data_of(job)->inherited.entries) {
        job_data_t own_data = *job->data;
        job_t own = *job;
        own_data.inherited = (map_t){0};
        own.data = &own_data;
        if (search(&own, rank, caller, key, directives, value))
            return true;
    }
    return search(job, rank, caller, key, directives, value);
}

bool job_rank_is_local(const job_t *job, pmix_rank_t rank)
{
    pmix_value_t host = {0};
    uint32_t node = job_number(job, REALM_PROC, rank, PMIX_NODEID, REALM_OWN);
    if (!job_value(job, REALM_PROC, rank, PMIX_HOSTNAME, &host) && node != REALM_OWN)
        job_value(job, REALM_NODE, node, PMIX_HOSTNAME, &host);
    bool local = host.type == PMIX_STRING && host.data.string &&
                 strcmp(host.data.string, job->hostname) == 0;
    PMIx_Value_destruct(&host);
    return local;
}

bool job_has_entries(const job_t *job)
{
    return data_of(job)->realms.entries != NULL;
}
