/* Mutants of the host that overlook a qualifier of a query about its resources. */
#include "conformance/tests/mutants/mutant.h"

static const char *overlooked;

static pmix_status_t query_without(pmix_proc_t *proc, pmix_query_t *queries, size_t count,
                                   pmix_info_cbfunc_t cbfunc, void *cbdata)
{
    pmix_query_t *changed = mutant_keep(count * sizeof(*changed));
    for (size_t i = 0; i < count; i++) {
        infos_t rest = mutant_without(queries[i].qualifiers, queries[i].nqual, overlooked);
        changed[i] = (pmix_query_t){queries[i].keys, rest.items, rest.count};
    }
    return real_host.query(proc, changed, count, cbfunc, cbdata);
}

#define OVERLOOKS(name, key, cases)                                                                \
    MUTANT(name, cases)                                                                            \
    {                                                                                              \
        overlooked = key;                                                                          \
        host->query = query_without;                                                               \
    }

OVERLOOKS(query_overlooks_the_queue, PMIX_ALLOC_QUEUE, "query.queue-status")
OVERLOOKS(query_overlooks_the_allocation, PMIX_ALLOC_ID, "query.allocation")
OVERLOOKS(query_overlooks_the_session, PMIX_SESSION_ID, "query.available-slots")
OVERLOOKS(query_overlooks_the_device_type, PMIX_DEVICE_TYPE, "query.devices")
OVERLOOKS(query_overlooks_the_access_type, PMIX_STORAGE_ACCESS_TYPE, "query.storage-access-type")
