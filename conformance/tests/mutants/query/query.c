/* Mutants of PMIx_Query_info. */
#include "conformance/tests/mutants/mutant.h"

#define REPLACES(name, function, cases)                                                            \
    MUTANT(query_##name, cases)                                                                    \
    {                                                                                              \
        api->function = name;                                                                      \
    }
#define BLOCKING(name, cases)                                                                      \
    static pmix_status_t name(pmix_query_t *, size_t, pmix_info_t **, size_t *);                   \
    REPLACES(name, PMIx_Query_info, cases)                                                         \
    static pmix_status_t name(pmix_query_t *queries, size_t count, pmix_info_t **results,          \
                              size_t *nresults)
#define NON_BLOCKING(name, cases)                                                                  \
    static pmix_status_t name(pmix_query_t *, size_t, pmix_info_cbfunc_t, void *);                 \
    REPLACES(name, PMIx_Query_info_nb, cases)                                                      \
    static pmix_status_t name(pmix_query_t *queries, size_t count, pmix_info_cbfunc_t cbfunc,      \
                              void *cbdata)

#define CONFUSES(name, right, wrong, cases)                                                        \
    BLOCKING(name, cases)                                                                          \
    {                                                                                              \
        pmix_status_t status = PMIx_Query_info(queries, count, results, nresults);                 \
        return status == (right) ? (wrong) : status;                                               \
    }

CONFUSES(hides_partial, PMIX_ERR_PARTIAL_SUCCESS, PMIX_SUCCESS, "query.partial")
CONFUSES(fails_on_one_unknown_key, PMIX_ERR_PARTIAL_SUCCESS, PMIX_ERR_NOT_FOUND, "query.partial")
CONFUSES(declines_on_one_unknown_key, PMIX_ERR_PARTIAL_SUCCESS, PMIX_ERR_NOT_SUPPORTED,
         "query.partial")
CONFUSES(declines_unknown_keys, PMIX_ERR_NOT_FOUND, PMIX_ERR_NOT_SUPPORTED, "query.not-found")
CONFUSES(hides_not_found, PMIX_ERR_NOT_FOUND, PMIX_SUCCESS, "query.not-found")
CONFUSES(blames_the_link, PMIX_ERR_NOT_SUPPORTED, PMIX_ERR_UNREACH, "query.not-supported")

#define IGNORES(name, key, cases)                                                                  \
    BLOCKING(ignores_##name, cases)                                                                \
    {                                                                                              \
        infos_t rest = mutant_without(queries->qualifiers, queries->nqual, key);                   \
        return PMIx_Query_info(&(pmix_query_t){queries->keys, rest.items, rest.count}, 1, results, \
                               nresults);                                                          \
    }

IGNORES(refresh, PMIX_QUERY_REFRESH_CACHE, "query.refresh")
IGNORES(local_only, PMIX_QUERY_LOCAL_ONLY, "query.local-only")
IGNORES(procid, PMIX_PROCID, "query.process-conflict")
IGNORES(level, PMIX_HOST_ATTRIBUTES, "query.support-levels")
IGNORES(functions, PMIX_CLIENT_FUNCTIONS, "query.support-functions")
IGNORES(supported_qualifiers, PMIX_QUERY_SUPPORTED_QUALIFIERS, "query.supported-qualifiers")

BLOCKING(drops_partial_results, "query.partial")
{
    pmix_status_t status = PMIx_Query_info(queries, count, results, nresults);
    if (status == PMIX_ERR_PARTIAL_SUCCESS) {
        PMIx_Info_free(*results, *nresults);
        *results = NULL;
        *nresults = 0;
    }
    return status;
}

BLOCKING(leaves_count_on_failure, "query.no-results")
{
    size_t found;
    pmix_status_t status = PMIx_Query_info(queries, count, results, &found);
    if (found)
        *nresults = found;
    return status;
}

BLOCKING(needs_init_for_abi, "query.abi-before-init")
{
    return PMIx_Initialized() ? PMIx_Query_info(queries, count, results, nresults) : PMIX_ERR_INIT;
}

BLOCKING(never_caches, "query.cached")
{
    pmix_info_t refresh = {0};
    PMIx_Info_load(&refresh, PMIX_QUERY_REFRESH_CACHE, &(bool){true}, PMIX_BOOL);
    return PMIx_Query_info(&(pmix_query_t){queries->keys, &refresh, 1}, 1, results, nresults);
}

BLOCKING(gives_flat_results, "query.results-shape")
{
    infos_t framed = {0}, flat = {0};
    pmix_status_t status = PMIx_Query_info(queries, count, &framed.items, &framed.count);
    for (size_t i = 0; i < framed.count; i++) {
        infos_t inner = infos_in(&framed.items[i].value);
        for (size_t n = 0; n < inner.count; n++)
            infos_append(&flat, &inner.items[n]);
    }
    infos_free(&framed);
    *results = flat.items;
    *nresults = flat.count;
    return status;
}

NON_BLOCKING(calls_back_when_refused, "query.refused-no-callback")
{
    pmix_status_t status = PMIx_Query_info_nb(queries, count, cbfunc, cbdata);
    if (status != PMIX_SUCCESS)
        cbfunc(status, NULL, 0, cbdata, NULL, NULL);
    return status;
}

NON_BLOCKING(answers_first_query_only, "query.duplicate-keys")
{
    return PMIx_Query_info_nb(queries, 1, cbfunc, cbdata);
}

static pmix_info_cbfunc_t callers;

static void twice(pmix_status_t status, pmix_info_t *info, size_t ninfo, void *cbdata,
                  pmix_release_cbfunc_t release, void *release_data)
{
    callers(status, info, ninfo, cbdata, release, release_data);
    callers(status, NULL, 0, cbdata, NULL, NULL);
}

NON_BLOCKING(calls_back_twice, "query.callback")
{
    callers = cbfunc;
    return PMIx_Query_info_nb(queries, count, twice, cbdata);
}

static void spoil(pmix_status_t status, pmix_info_t *info, size_t ninfo, void *cbdata,
                  pmix_release_cbfunc_t release, void *release_data)
{
    callers(status, info, ninfo, cbdata, release, release_data);
    for (size_t i = 0; i < ninfo; i++)
        info[i].key[0] = '\0';
}

NON_BLOCKING(reuses_results_after_the_callback, "query.callback-array")
{
    callers = cbfunc;
    return PMIx_Query_info_nb(queries, count, spoil, cbdata);
}
