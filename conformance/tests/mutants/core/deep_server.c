/* Servers that go wrong only after many registrations, or with large ones. */
#include "conformance/tests/mutants/mutant.h"

/* The table of namespaces has 256 places, and the data of a later one is dropped. */
static pmix_status_t register_in_a_table(const pmix_nspace_t nspace, int count, pmix_info_t *info,
                                         size_t ninfo, pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    infos_t kept = ++*MUTANT_STATE(unsigned) > 256
                       ? mutant_without(info, ninfo, PMIX_JOB_INFO_ARRAY)
                       : INFOS(info, ninfo);
    return real_api.PMIx_server_register_nspace(nspace, count, kept.items, kept.count, cbfunc,
                                                cbdata);
}

DEEP_MUTANT(server_has_data_for_256_namespaces, "server.many-namespaces/257")
{
    api->PMIx_server_register_nspace = register_in_a_table;
}

static pmix_status_t register_cutting(const pmix_nspace_t nspace, int count, pmix_info_t *info,
                                      size_t ninfo, pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    infos_t copy = mutant_without(info, ninfo, "none");
    for (size_t i = 0; i < copy.count; i++) {
        pmix_value_t *value = &copy.items[i].value;
        if (value->type == PMIX_STRING && value->data.string &&
            strlen(value->data.string) > UINT16_MAX)
            value->data.string =
                memcpy(mutant_keep(UINT16_MAX + 1), value->data.string, UINT16_MAX);
    }
    return real_api.PMIx_server_register_nspace(nspace, count, copy.items, copy.count, cbfunc,
                                                cbdata);
}

DEEP_MUTANT(server_cuts_job_data_at_65535_bytes, "server.large-value/65537")
{
    api->PMIx_server_register_nspace = register_cutting;
}

static pmix_status_t register_few_objects(const pmix_proc_t *proc, uid_t uid, gid_t gid,
                                          void *object, pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    return real_api.PMIx_server_register_client(
        proc, uid, gid, proc->rank > UINT8_MAX ? NULL : object, cbfunc, cbdata);
}

DEEP_MUTANT(server_keeps_objects_for_256_ranks, "server.many-clients")
{
    api->PMIx_server_register_client = register_few_objects;
}

static pmix_status_t register_eight(pmix_info_t *info, size_t ninfo, pmix_op_cbfunc_t cbfunc,
                                    void *cbdata)
{
    return cbfunc && ++*MUTANT_STATE(unsigned) > 8
               ? PMIX_OPERATION_SUCCEEDED
               : real_api.PMIx_server_register_resources(info, ninfo, cbfunc, cbdata);
}

DEEP_MUTANT(server_drops_the_ninth_resource_with_a_callback, "server.resource-rounds/callback")
{
    api->PMIx_server_register_resources = register_eight;
}

static pmix_status_t look_up_the_first_key(const pmix_proc_t *proc, char **keys,
                                           const pmix_info_t *info, size_t ninfo,
                                           pmix_lookup_cbfunc_t cbfunc, void *cbdata)
{
    static const char *const stale[] = {"k0", NULL};
    return real_host.lookup(proc, ++*MUTANT_STATE(unsigned) > 16 ? (char **)stale : keys, info,
                            ninfo, cbfunc, cbdata);
}

DEEP_MUTANT(server_reuses_a_request_after_sixteen_lookups, "server.upcall-rounds/lookup")
{
    host->lookup = look_up_the_first_key;
}
