/* Libraries whose tools and debuggers go wrong only after many calls, or past a size. */
#include "conformance/tests/mutants/mutant.h"

enum { FEW = 8 };

static pmix_status_t set_server_until_a_limit(const pmix_proc_t *server, pmix_info_t *info,
                                              size_t ninfo)
{
    if (++*MUTANT_STATE(unsigned) > 2 * FEW)
        return PMIX_SUCCESS;
    return real_api.PMIx_tool_set_server(server, info, ninfo);
}

DEEP_MUTANT(seventeenth_change_of_server_is_ignored, "tool.switch-rounds")
{
    api->PMIx_tool_set_server = set_server_until_a_limit;
}

static pmix_status_t get_few_servers(pmix_proc_t **servers, size_t *count)
{
    pmix_status_t status = real_api.PMIx_tool_get_servers(servers, count);
    if (status == PMIX_SUCCESS && *count > FEW)
        *count = FEW;
    return status;
}

DEEP_MUTANT(tool_lists_eight_servers, "tool.many-servers")
{
    api->PMIx_tool_get_servers = get_few_servers;
}

/* A slot is not given back by a disconnect. */
static pmix_status_t attach_leaking_slots(pmix_proc_t *self, pmix_proc_t *server, pmix_info_t *info,
                                          size_t ninfo)
{
    if (++*MUTANT_STATE(unsigned) > FEW + 2)
        return PMIX_ERR_OUT_OF_RESOURCE;
    return real_api.PMIx_tool_attach_to_server(self, server, info, ninfo);
}

DEEP_MUTANT(tool_leaks_a_slot_with_each_attachment, "tool.reconnect-rounds")
{
    api->PMIx_tool_attach_to_server = attach_leaking_slots;
}

static pmix_status_t notify_releasing_once(pmix_status_t code, const pmix_proc_t *source,
                                           pmix_data_range_t range, const pmix_info_t *info,
                                           size_t ninfo, pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    if (code == PMIX_DEBUGGER_RELEASE && ++*MUTANT_STATE(unsigned) > 1)
        return cbfunc ? PMIX_OPERATION_SUCCEEDED : PMIX_SUCCESS;
    return real_api.PMIx_Notify_event(code, source, range, info, ninfo, cbfunc, cbdata);
}

DEEP_MUTANT(only_the_first_release_is_sent, "debugger.one-of-two-jobs")
{
    api->PMIx_Notify_event = notify_releasing_once;
}
