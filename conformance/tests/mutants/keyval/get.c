/* Mutants of PMIx_Get and of the host's direct modex. */
#include "conformance/script/step_executor.h"
#include "conformance/tests/mutants/mutant.h"

static const char *directive; /* that is dropped or added */

static pmix_status_t get_without(const pmix_proc_t *proc, const char *key, const pmix_info_t *info,
                                 size_t ninfo, pmix_value_t **value)
{
    infos_t rest = mutant_without(info, ninfo, directive);
    return PMIx_Get(proc, key, rest.items, rest.count, value);
}

static pmix_status_t get_with(const pmix_proc_t *proc, const char *key, const pmix_info_t *info,
                              size_t ninfo, pmix_value_t **value)
{
    infos_t all = mutant_without(info, ninfo, directive);
    PMIx_Info_load(&all.items[all.count], directive, &(bool){true}, PMIX_BOOL);
    return PMIx_Get(proc, key, all.items, all.count + 1, value);
}

#define GET_DIRECTIVE_MUTANT(name, wrapper, key, cases)                                            \
    MUTANT(name, cases)                                                                            \
    {                                                                                              \
        directive = key;                                                                           \
        api->PMIx_Get = wrapper;                                                                   \
    }

GET_DIRECTIVE_MUTANT(get_ignores_optional, get_without, PMIX_OPTIONAL, "get.optional")
GET_DIRECTIVE_MUTANT(get_ignores_immediate, get_without, PMIX_IMMEDIATE, "get.immediate")
GET_DIRECTIVE_MUTANT(get_ignores_timeout, get_without, PMIX_TIMEOUT, "get.timeout")
GET_DIRECTIVE_MUTANT(get_ignores_refresh, get_without, PMIX_GET_REFRESH_CACHE, "get.refresh")
GET_DIRECTIVE_MUTANT(get_ignores_data_scope, get_without, PMIX_DATA_SCOPE, "get.data-scope")
GET_DIRECTIVE_MUTANT(get_never_waits, get_with, PMIX_IMMEDIATE, "get.waits-local")
GET_DIRECTIVE_MUTANT(get_never_caches, get_with, PMIX_GET_REFRESH_CACHE, "get.cached")

static pmix_status_t get_needing_a_rank(const pmix_proc_t *proc, const char *key,
                                        const pmix_info_t *info, size_t ninfo, pmix_value_t **value)
{
    return proc && proc->rank == PMIX_RANK_UNDEF ? PMIX_ERR_NOT_FOUND
                                                 : PMIx_Get(proc, key, info, ninfo, value);
}

MUTANT(get_needs_a_rank, "get.rank-undef")
{
    api->PMIx_Get = get_needing_a_rank;
}

static pmix_status_t get_calling_twice(const pmix_proc_t *proc, const char *key,
                                       const pmix_info_t *info, size_t ninfo,
                                       pmix_value_cbfunc_t cbfunc, void *cbdata)
{
    /* A daemon would not outlive a second callback, and only its clients' gets are judged. */
    if (strcmp(step_executor_current()->nspace, HOST_NSPACE) != 0)
        PMIx_Get_nb(proc, key, info, ninfo, cbfunc, cbdata);
    return PMIx_Get_nb(proc, key, info, ninfo, cbfunc, cbdata);
}

MUTANT(get_calls_back_twice, "get.callback-once")
{
    api->PMIx_Get_nb = get_calling_twice;
}

static pmix_status_t fetch_forever(const pmix_proc_t *proc, const pmix_info_t *info, size_t ninfo,
                                   pmix_modex_cbfunc_t cbfunc, void *cbdata)
{
    return PMIX_SUCCESS;
}

MUTANT(direct_modex_never_answers, "get.direct-fetch")
{
    host->direct_modex = fetch_forever;
}
