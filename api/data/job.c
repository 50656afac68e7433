#include "api/data/job.h"

#include "api/data/layout.h"

typedef struct {
    uint32_t realm, id;
} place_t;

static const struct {
    const char *array, *id, *selector;
} realm_keys[REALM_COUNT] = {
    [REALM_SESSION] = {PMIX_SESSION_INFO_ARRAY, PMIX_SESSION_ID, PMIX_SESSION_INFO},
    [REALM_JOB] = {PMIX_JOB_INFO_ARRAY, NULL, PMIX_JOB_INFO},
    [REALM_APP] = {PMIX_APP_INFO_ARRAY, PMIX_APPNUM, PMIX_APP_INFO},
    [REALM_NODE] = {PMIX_NODE_INFO_ARRAY, PMIX_NODEID, PMIX_NODE_INFO},
    [REALM_PROC] = {PMIX_PROC_INFO_ARRAY, PMIX_RANK, PMIX_PROC_INFO_KEY},
};

static void free_infos(void *infos)
{
    infos_free(infos);
    free(infos);
}

static void destroy_job(void *object)
{
    job_t *job = object;
    map_clear(&job->realms, free_infos);
    layout_free(job->layout);
    free(job->nspace);
    free(job->hostname);
}

job_t *job_new(const char *nspace, const char *hostname)
{
    job_t *job = counted_new(sizeof(*job), destroy_job);
    job->nspace = mem_strdup(nspace);
    job->hostname = mem_strdup(hostname);
    return job;
}

static infos_t *filed(const job_t *job, realm_t realm, uint32_t id)
{
    return map_get(&job->realms, &(place_t){realm, id}, sizeof(place_t));
}

static bool find_node(const job_t *job, const char *hostname, uint32_t *id)
{
    if (job->describer)
        return job->describer->find_node(job->describer, hostname, id);
    const infos_t *infos;
    int64_t number = -1;
    MAP_EACH (&job->realms, infos) {
        const char *name = infos_string(*infos, PMIX_HOSTNAME);
        if (name && strcmp(name, hostname) == 0 &&
            infos_integer(*infos, PMIX_NODEID, 0, INT32_MAX, &number) && number >= 0) {
            *id = (uint32_t)number;
            return true;
        }
    }
    return layout_find_node(job->layout, hostname, id);
}

static uint32_t own_id(const job_t *job, realm_t realm, uint32_t id)
{
    uint32_t node;
    if (realm == REALM_NODE && id == REALM_OWN && find_node(job, job->hostname, &node))
        return node;
    return id;
}

static pmix_status_t file(job_t *job, realm_t realm, uint32_t id, infos_t info);

static pmix_status_t file_array(job_t *job, realm_t realm, infos_t info)
{
    int64_t id = REALM_OWN;
    const char *hostname = infos_string(info, PMIX_HOSTNAME);
    uint32_t node;
    if (realm == REALM_NODE && hostname && find_node(job, hostname, &node))
        id = node;
    if (realm_keys[realm].id && !infos_integer(info, realm_keys[realm].id, 0, UINT32_MAX, &id))
        return PMIX_ERR_BAD_PARAM;
    if (realm == REALM_PROC && id == REALM_OWN)
        return PMIX_ERR_BAD_PARAM;
    if (realm == REALM_APP && id == REALM_OWN)
        id = 0;
    /* A job belongs to one session, which needs no id. */
    return file(job, realm, realm == REALM_SESSION ? REALM_OWN : (uint32_t)id, info);
}

static pmix_status_t file(job_t *job, realm_t realm, uint32_t id, infos_t info)
{
    pmix_status_t status = PMIX_SUCCESS;
    for (size_t i = 0; i < info.count && status == PMIX_SUCCESS; i++) {
        const pmix_info_t *entry = &info.items[i];
        realm_t inner = 0;
        while (inner < REALM_COUNT && !PMIx_Check_key(entry->key, realm_keys[inner].array))
            inner++;
        if (inner < REALM_COUNT) {
            status = file_array(job, inner, infos_in(&entry->value));
        } else if (PMIx_Check_key(entry->key, PMIXSIM_DESCRIBER) &&
                   entry->value.type == PMIX_POINTER) {
            job->describer = entry->value.data.ptr;
        } else {
            infos_t *infos = filed(job, realm, id);
            if (!infos)
                map_put(&job->realms, &(place_t){realm, id}, sizeof(place_t), infos = NEW(infos_t));
            infos_append(infos, entry);
        }
    }
    return status;
}

/* Finds a map at the top level, or inside the job's array. */
static const pmix_value_t *find_map(infos_t info, const char *key, const char *raw_key)
{
    const pmix_value_t *map = infos_find(info, raw_key);
    if (!map)
        map = infos_find(info, key);
    infos_t inner = infos_in(infos_find(info, PMIX_JOB_INFO_ARRAY));
    return map || !inner.count ? map : find_map(inner, key, raw_key);
}

pmix_status_t job_register(job_t *job, infos_t info)
{
    const pmix_value_t *nodes = find_map(info, PMIX_NODE_MAP, PMIX_NODE_MAP_RAW),
                       *procs = find_map(info, PMIX_PROC_MAP, PMIX_PROC_MAP_RAW);
    if (nodes && procs) {
        struct layout *layout = layout_parse(nodes, procs);
        if (!layout)
            return PMIX_ERR_BAD_PARAM;
        layout_free(job->layout);
        job->layout = layout;
    }
    job->singleton |= infos_find(info, PMIX_SINGLETON) != NULL;
    return file(job, REALM_JOB, REALM_OWN, info);
}

bool job_value(const job_t *job, realm_t realm, uint32_t id, const char *key, pmix_value_t *value)
{
    if (job->realms.entries) {
        const infos_t *infos = filed(job, realm, own_id(job, realm, id));
        const pmix_value_t *found = infos ? infos_find(*infos, key) : NULL;
        if (found)
            return PMIx_Value_xfer(value, found) == PMIX_SUCCESS;
    }
    if (job->describer && job->describer->describe(job->describer, realm, id, key, value))
        return true;
    if (!job->layout)
        return false;
    if (realm == REALM_NODE && id == REALM_OWN &&
        !layout_find_node(job->layout, job->hostname, &id))
        return false;
    return layout_value(job->layout, realm, id, key, value);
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
        return find_node(job, hostname, id);
    else if (one_rank)
        *id = job_number(job, REALM_PROC, rank, PMIX_NODEID, REALM_OWN);
    return true;
}

static bool list_job(const job_t *job, pmix_value_t *value)
{
    infos_t all = {0};
    const infos_t *registered = filed(job, REALM_JOB, REALM_OWN);
    for (size_t i = 0; registered && i < registered->count; i++)
        infos_append(&all, &registered->items[i]);
    const char *key;
    for (size_t n = 0; job->describer && (key = job->describer->key_at(REALM_JOB, n)); n++) {
        pmix_value_t one;
        if (!infos_find(all, key) && job_value(job, REALM_JOB, REALM_OWN, key, &one))
            infos_slot(&all, key)->value = one;
    }
    if (all.count)
        value_adopt_array(value, PMIX_INFO, all.items, all.count);
    return all.count > 0;
}

bool job_get(const job_t *job, pmix_rank_t rank, pmix_rank_t caller, const char *key,
             infos_t directives, pmix_value_t *value)
{
    /* A key that several realms have defaults to the job's, so that comes before the others. */
    static const realm_t order[] = {REALM_PROC, REALM_JOB, REALM_APP, REALM_NODE, REALM_SESSION};
    if (!key)
        return list_job(job, value);
    if (rank < PMIX_RANK_VALID && !infos_flag(directives, PMIX_SESSION_INFO) &&
        rank >= job_number(job, REALM_JOB, REALM_OWN, PMIX_JOB_SIZE, UINT32_MAX))
        return false;
    uint32_t id;
    if (!select_id(job, REALM_SESSION, rank, caller, directives, &id))
        return false;
    for (realm_t realm = 0; realm < REALM_COUNT; realm++)
        if (infos_flag(directives, realm_keys[realm].selector))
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

size_t proc_key(proc_key_t *key, const char *nspace, pmix_rank_t rank)
{
    size_t length = strnlen(nspace, PMIX_MAX_NSLEN);
    key->rank = rank;
    memcpy(key->nspace, nspace, length);
    return offsetof(proc_key_t, nspace) + length;
}

bool proc_is_valid(const pmix_proc_t *proc)
{
    return strnlen(proc->nspace, sizeof(proc->nspace)) < sizeof(proc->nspace);
}
