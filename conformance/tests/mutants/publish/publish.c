/* Mutants of publish, lookup and unpublish. */
#include "conformance/tests/mutants/mutant.h"

static const char *dropped; /* the directive that the host does not get */

static pmix_status_t publish_without(const pmix_proc_t *proc, const pmix_info_t *info, size_t ninfo,
                                     pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    infos_t rest = mutant_without(info, ninfo, dropped);
    return real_host.publish(proc, rest.items, rest.count, cbfunc, cbdata);
}

static pmix_status_t lookup_without(const pmix_proc_t *proc, char **keys, const pmix_info_t *info,
                                    size_t ninfo, pmix_lookup_cbfunc_t cbfunc, void *cbdata)
{
    infos_t rest = mutant_without(info, ninfo, dropped);
    return real_host.lookup(proc, keys, rest.items, rest.count, cbfunc, cbdata);
}

static pmix_status_t unpublish_without(const pmix_proc_t *proc, char **keys,
                                       const pmix_info_t *info, size_t ninfo,
                                       pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    infos_t rest = mutant_without(info, ninfo, dropped);
    return real_host.unpublish(proc, keys, rest.items, rest.count, cbfunc, cbdata);
}

#define IGNORES(slot, name, key, cases)                                                            \
    MUTANT(slot##_ignores_##name, cases)                                                           \
    {                                                                                              \
        dropped = key;                                                                             \
        host->slot = slot##_without;                                                               \
    }

IGNORES(publish, range, PMIX_RANGE, "publish.range")
IGNORES(publish, persistence, PMIX_PERSISTENCE, "publish.first-read")
IGNORES(publish, user_list, PMIX_ACCESS_USERIDS, "lookup.no-permissions")
IGNORES(publish, group_list, PMIX_ACCESS_GRPIDS, "lookup.no-permissions")
IGNORES(publish, permissions, PMIX_ACCESS_PERMISSIONS, "lookup.no-permissions")
IGNORES(lookup, range, PMIX_RANGE, "lookup.range")
IGNORES(lookup, wait, PMIX_WAIT, "lookup.wait-all")
IGNORES(lookup, timeout, PMIX_TIMEOUT, "lookup.required-timeout")
IGNORES(unpublish, range, PMIX_RANGE, "unpublish.range")

static pmix_status_t publish_hiding_duplicates(const pmix_info_t *info, size_t ninfo)
{
    pmix_status_t status = PMIx_Publish(info, ninfo);
    return status == PMIX_ERR_DUPLICATE_KEY ? PMIX_SUCCESS : status;
}

MUTANT(publish_accepts_duplicates, "publish.duplicate")
{
    api->PMIx_Publish = publish_hiding_duplicates;
}

static pmix_status_t publish_first(const pmix_info_t *info, size_t ninfo)
{
    return PMIx_Publish(info, ninfo > 0);
}

MUTANT(publish_keeps_one_key, "publish.several-keys")
{
    api->PMIx_Publish = publish_first;
}

static pmix_status_t lookup_rank_zero(pmix_pdata_t *data, size_t ndata, const pmix_info_t *info,
                                      size_t ninfo)
{
    pmix_status_t status = PMIx_Lookup(data, ndata, info, ninfo);
    for (size_t i = 0; data && i < ndata; i++)
        data[i].proc.rank = 0;
    return status;
}

MUTANT(lookup_loses_publisher, "lookup.value-and-publisher")
{
    api->PMIx_Lookup = lookup_rank_zero;
}

static pmix_status_t lookup_first(pmix_pdata_t *data, size_t ndata, const pmix_info_t *info,
                                  size_t ninfo)
{
    return PMIx_Lookup(data, ndata > 0, info, ninfo);
}

MUTANT(lookup_drops_partial_data, "lookup.partial-data")
{
    api->PMIx_Lookup = lookup_first;
}

MUTANT(lookup_returns_one_key, "lookup.several-keys")
{
    api->PMIx_Lookup = lookup_first;
}

static pmix_status_t unpublish_all(char **keys, const pmix_info_t *info, size_t ninfo)
{
    return PMIx_Unpublish(NULL, info, ninfo);
}

MUTANT(unpublish_removes_everything, "unpublish.removes")
{
    api->PMIx_Unpublish = unpublish_all;
}

static pmix_status_t lookup_all_or_nothing(pmix_pdata_t *data, size_t ndata,
                                           const pmix_info_t *info, size_t ninfo)
{
    pmix_status_t status = PMIx_Lookup(data, ndata, info, ninfo);
    if (ndata < 2 || data[0].value.type != PMIX_UNDEF)
        return status;
    for (size_t i = 0; i < ndata; i++) {
        PMIx_Value_destruct(&data[i].value);
        PMIx_Value_construct(&data[i].value);
    }
    return PMIX_ERR_PARTIAL_SUCCESS;
}

MUTANT(lookup_reports_partial_without_data, "lookup.partial-data")
{
    api->PMIx_Lookup = lookup_all_or_nothing;
}

static pmix_status_t unpublish_calling_twice(char **keys, const pmix_info_t *info, size_t ninfo,
                                             pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    PMIx_Unpublish_nb(keys, info, ninfo, cbfunc, cbdata);
    return PMIx_Unpublish_nb(keys, info, ninfo, cbfunc, cbdata);
}

MUTANT(unpublish_calls_back_twice, "unpublish.callback-once")
{
    api->PMIx_Unpublish_nb = unpublish_calling_twice;
}
