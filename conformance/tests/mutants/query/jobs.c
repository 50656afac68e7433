/* Mutants of the host's answers about jobs, process sets and usage. */
#include "conformance/tests/mutants/mutant.h"

static const char *dropped;          /* the qualifier that the host does not get */
static const char *asked, *answered; /* a key, and the one that the host answers under its name */

static pmix_status_t query_without(pmix_proc_t *proc, pmix_query_t *queries, size_t count,
                                   pmix_info_cbfunc_t cbfunc, void *cbdata)
{
    pmix_query_t *changed = mutant_keep(count * sizeof(*changed));
    for (size_t i = 0; i < count; i++) {
        infos_t rest = mutant_without(queries[i].qualifiers, queries[i].nqual, dropped);
        changed[i] = (pmix_query_t){queries[i].keys, rest.items, rest.count};
    }
    return real_host.query(proc, changed, count, cbfunc, cbdata);
}

#define IGNORES(name, key, cases)                                                                  \
    MUTANT(query_host_ignores_##name, cases)                                                       \
    {                                                                                              \
        dropped = key;                                                                             \
        host->query = query_without;                                                               \
    }

IGNORES(hostname, PMIX_HOSTNAME, "query.local-proc-table-named")
IGNORES(nspace, PMIX_NSPACE, "query.namespace-info")
IGNORES(procid, PMIX_PROCID, "query.proc-realm")
IGNORES(session_realm, PMIX_SESSION_INFO, "query.session-realm")
IGNORES(app_realm, PMIX_APP_INFO, "query.app-realm")
IGNORES(average, PMIX_QUERY_REPORT_AVG, "query.report-avg")
IGNORES(extremes, PMIX_QUERY_REPORT_MINMAX, "query.report-minmax")

typedef struct {
    pmix_info_cbfunc_t cbfunc;
    void *cbdata;
} query_relay_t;

static void relabel(pmix_status_t status, pmix_info_t *info, size_t ninfo, void *cbdata,
                    pmix_release_cbfunc_t release, void *release_data)
{
    const query_relay_t *relay = cbdata;
    for (size_t i = 0; i < ninfo; i++) {
        infos_t entries = infos_in(&info[i].value);
        for (size_t n = 0; n < entries.count; n++)
            if (PMIX_CHECK_KEY(&entries.items[n], answered))
                PMIx_Load_key(entries.items[n].key, asked);
    }
    relay->cbfunc(status, info, ninfo, relay->cbdata, release, release_data);
}

static pmix_status_t query_confusing(pmix_proc_t *proc, pmix_query_t *queries, size_t count,
                                     pmix_info_cbfunc_t cbfunc, void *cbdata)
{
    if (strcmp(queries->keys[0], asked) != 0)
        return real_host.query(proc, queries, count, cbfunc, cbdata);
    query_relay_t *relay = mutant_keep(sizeof(*relay));
    *relay = (query_relay_t){cbfunc, cbdata};
    pmix_query_t other = {(char *[]){(char *)answered, NULL}, queries->qualifiers, queries->nqual};
    return real_host.query(proc, &other, 1, relabel, relay);
}

#define CONFUSES(name, key, other, cases)                                                          \
    MUTANT(query_host_##name, cases)                                                               \
    {                                                                                              \
        asked = key;                                                                               \
        answered = other;                                                                          \
        host->query = query_confusing;                                                             \
    }

CONFUSES(tables_every_node, PMIX_QUERY_LOCAL_PROC_TABLE, PMIX_QUERY_PROC_TABLE,
         "query.local-proc-table")
CONFUSES(tables_one_node, PMIX_QUERY_PROC_TABLE, PMIX_QUERY_LOCAL_PROC_TABLE,
         "query.proc-table-nodes")
CONFUSES(counts_clients_as_daemon, PMIX_DAEMON_MEMORY, PMIX_CLIENT_AVG_MEMORY,
         "query.daemon-memory")
CONFUSES(takes_jobs_for_sets, PMIX_QUERY_PSET_NAMES, PMIX_QUERY_NAMESPACES, "query.pset-names")
