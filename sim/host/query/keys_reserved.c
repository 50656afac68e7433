/* Reserved keys given as query keys, and the qualifiers that choose their realm. */
#include "sim/host/jobinfo/job_keys.h"
#include "sim/host/query/query_target.h"

/* From the narrowest, which is the order in which they are tried if none is asked for. */
static const struct {
    const char *qualifier;
    realm_t realm;
} realms[] = {{PMIX_PROC_INFO_KEY, REALM_PROC},
              {PMIX_JOB_INFO, REALM_JOB},
              {PMIX_APP_INFO, REALM_APP},
              {PMIX_NODE_INFO, REALM_NODE},
              {PMIX_SESSION_INFO, REALM_SESSION}};

/* A bit for each realm that has the key. The two maps need a server library to encode them, and
 * the controller has none. */
static unsigned realms_of(const char *key)
{
    if (strcmp(key, PMIX_NODE_MAP) == 0 || strcmp(key, PMIX_PROC_MAP) == 0)
        return 0;
    for (size_t i = 0; i < job_key_count; i++)
        if (strcmp(job_keys[i].key, key) == 0)
            return job_keys[i].realms;
    return 0;
}

bool is_reserved_query_key(const char *key)
{
    return realms_of(key) != 0;
}

static const cluster_job_t *job_of_session(const cluster_t *cluster, int64_t session)
{
    for (uint32_t i = 0; i < cluster->job_count; i++)
        if (cluster->jobs[i].session == session)
            return &cluster->jobs[i];
    return NULL;
}

static pmix_status_t describe_in(const query_context_t *query, realm_t realm, pmix_value_t *value)
{
    query_target_t target;
    int64_t app = -1;
    unsigned kinds = BY_JOB | BY_RANK | (realm == REALM_NODE ? BY_NODE : 0) |
                     (realm == REALM_SESSION ? BY_SESSION : 0);
    pmix_status_t status = query_target(query, kinds, &target);
    if (status != PMIX_SUCCESS)
        return status;
    if ((realm == REALM_PROC && target.job && target.rank == PMIX_RANK_UNDEF) ||
        (realm == REALM_APP && !infos_integer(query->qualifiers, PMIX_APPNUM, 0, UINT32_MAX, &app)))
        return PMIX_ERR_BAD_PARAM;
    const cluster_job_t *job = target.job ? target.job : query->job;
    if (target.session >= 0)
        job = job_of_session(query->cluster, target.session);
    if (!job)
        return PMIX_ERR_NOT_FOUND;
    pmix_rank_t rank = target.job ? target.rank : query->rank;
    bool single = rank < job->size;
    if (app < 0)
        app = single ? job_app_of(job, rank) : 0;
    if (target.node == NOWHERE)
        target.node = single ? job_node_of(job, rank) : query->node;
    uint32_t id = REALM_OWN;
    if (realm == REALM_PROC)
        id = rank;
    else if (realm == REALM_APP)
        id = (uint32_t)app;
    bool found =
        job_key_lookup(query->controller->env, job, target.node, realm, id, query->key, value);
    return found ? PMIX_SUCCESS : PMIX_ERR_NOT_FOUND;
}

/* The realm that a qualifier such as PMIX_HOSTNAME implies, as a bit. */
static unsigned implied_realm(infos_t qualifiers)
{
    if (infos_find(qualifiers, PMIX_HOSTNAME) || infos_find(qualifiers, PMIX_NODEID))
        return 1U << REALM_NODE;
    if (infos_find(qualifiers, PMIX_APPNUM))
        return 1U << REALM_APP;
    return infos_find(qualifiers, PMIX_SESSION_ID) ? 1U << REALM_SESSION : 0;
}

static pmix_status_t reserved_key(const query_context_t *query, pmix_value_t *value)
{
    unsigned asked = 0, possible = realms_of(query->key);
    for (size_t i = 0; i < COUNT_OF(realms); i++)
        if (infos_flag(query->qualifiers, realms[i].qualifier))
            asked |= 1U << realms[i].realm;
    if (asked & (asked - 1)) /* more than one realm */
        return PMIX_ERR_BAD_PARAM;
    if (!asked)
        asked = possible & implied_realm(query->qualifiers);
    for (size_t i = 0; i < COUNT_OF(realms); i++)
        if ((asked ? asked & possible : possible) >> realms[i].realm & 1)
            return describe_in(query, realms[i].realm, value);
    return PMIX_ERR_NOT_FOUND;
}

static const char *const qualifiers[] = {
    PMIX_SESSION_INFO, PMIX_JOB_INFO, PMIX_APP_INFO, PMIX_NODE_INFO,  PMIX_PROC_INFO_KEY,
    PMIX_PROCID,       PMIX_NSPACE,   PMIX_RANK,     PMIX_SESSION_ID, PMIX_APPNUM,
    PMIX_HOSTNAME,     PMIX_NODEID,   NULL};

const query_key_t reserved_query_key = {NULL, reserved_key, qualifiers};
