/* What a tool calls, and the forwarding of input and output. */
#ifndef PMIX_TOOLS_H
#define PMIX_TOOLS_H

#include <pmix/module.h>

#ifdef __cplusplus
extern "C" {
#endif

pmix_status_t PMIx_tool_init(pmix_proc_t *proc, pmix_info_t *info, size_t ninfo);
pmix_status_t PMIx_tool_finalize(void);
pmix_status_t PMIx_tool_attach_to_server(pmix_proc_t *myproc, pmix_proc_t *server,
                                         pmix_info_t *info, size_t ninfo);
/* Deprecated: PMIx_tool_attach_to_server with PMIX_PRIMARY_SERVER. */
pmix_status_t PMIx_tool_connect_to_server(pmix_proc_t *proc, pmix_info_t *info, size_t ninfo);
pmix_status_t PMIx_tool_disconnect(const pmix_proc_t *server);
pmix_status_t PMIx_tool_get_servers(pmix_proc_t **servers, size_t *nservers);
bool PMIx_tool_is_connected(void);
pmix_status_t PMIx_tool_set_server(const pmix_proc_t *server, pmix_info_t *info, size_t ninfo);
pmix_status_t PMIx_tool_set_server_module(pmix_server_module_t *module);

pmix_status_t PMIx_IOF_pull(const pmix_proc_t *procs, size_t nprocs, const pmix_info_t *directives,
                            size_t ndirs, pmix_iof_channel_t channel, pmix_iof_cbfunc_t cbfunc,
                            pmix_hdlr_reg_cbfunc_t regcbfunc, void *regcbdata);
pmix_status_t PMIx_IOF_deregister(size_t iofhdlr, const pmix_info_t *directives, size_t ndirs,
                                  pmix_op_cbfunc_t cbfunc, void *cbdata);
pmix_status_t PMIx_IOF_push(const pmix_proc_t *targets, size_t ntargets, pmix_byte_object_t *bo,
                            const pmix_info_t *directives, size_t ndirs, pmix_op_cbfunc_t cbfunc,
                            void *cbdata);
pmix_status_t PMIx_server_IOF_deliver(const pmix_proc_t *source, pmix_iof_channel_t channel,
                                      const pmix_byte_object_t *bo, const pmix_info_t *info,
                                      size_t ninfo, pmix_op_cbfunc_t cbfunc, void *cbdata);
pmix_status_t PMIx_server_IOF_flow_control(const pmix_proc_t *source, pmix_iof_channel_t channel,
                                           bool xoff, const pmix_info_t *directives, size_t ndirs,
                                           pmix_op_cbfunc_t cbfunc, void *cbdata);

/* See pmixsim_mark_module. */
PMIXSIM_AT_EACH_CALL pmix_status_t PMIx_tool_set_server_module(pmix_server_module_t *module)
{
    __typeof__(PMIx_tool_set_server_module) *volatile in_library = PMIx_tool_set_server_module;
    pmix_server_module_t copy;
    return in_library(pmixsim_marked(module, &copy));
}

#ifdef __cplusplus
}
#endif

#endif
