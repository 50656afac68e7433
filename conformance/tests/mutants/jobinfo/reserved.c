/* Mutants of the reserved keys. */
#include "conformance/tests/mutants/mutant.h"

static const char *asked, *answered; /* a get of the first key is given the second */

static pmix_status_t get_other_key(const pmix_proc_t *proc, const char *key,
                                   const pmix_info_t *info, size_t ninfo, pmix_value_t **value)
{
    return PMIx_Get(proc, key && strcmp(key, asked) == 0 ? answered : key, info, ninfo, value);
}

#define CONFUSES(name, key, other, cases)                                                          \
    MUTANT(name, cases)                                                                            \
    {                                                                                              \
        asked = key;                                                                               \
        answered = other;                                                                          \
        api->PMIx_Get = get_other_key;                                                             \
    }

CONFUSES(local_size_is_job_size, PMIX_LOCAL_SIZE, PMIX_JOB_SIZE, "reserved.local-size")
CONFUSES(app_size_is_job_size, PMIX_APP_SIZE, PMIX_JOB_SIZE, "reserved.app-extent")
CONFUSES(node_rank_has_the_wrong_type, PMIX_NODE_RANK, PMIX_GLOBAL_RANK, "reserved.node-rank")
CONFUSES(locality_names_no_library, PMIX_LOCALITY_STRING, PMIX_HOSTNAME, "reserved.locality")
CONFUSES(nodeid_is_always_zero, PMIX_NODEID, PMIX_REINCARNATION, "reserved.nodeid")

static pmix_status_t get_without(const pmix_proc_t *proc, const char *key, const pmix_info_t *info,
                                 size_t ninfo, pmix_value_t **value)
{
    infos_t rest = mutant_without(info, ninfo, asked);
    return PMIx_Get(proc, key, rest.items, rest.count, value);
}

#define IGNORES(name, key, cases)                                                                  \
    MUTANT(realm_ignores_##name, cases)                                                            \
    {                                                                                              \
        asked = key;                                                                               \
        api->PMIx_Get = get_without;                                                               \
    }

IGNORES(session_info, PMIX_SESSION_INFO, "reserved.session-realm")
IGNORES(appnum, PMIX_APPNUM, "reserved.app-realm")
IGNORES(hostname, PMIX_HOSTNAME, "reserved.node-realm")
