/* The upcalls that a host offers its PMIx server, laid out as in OpenPMIx 6.1. */
#ifndef PMIX_MODULE_H
#define PMIX_MODULE_H

#include <pmix/callbacks.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef pmix_status_t (*pmix_server_abort_fn_t)(const pmix_proc_t *proc, void *server_object,
                                                int status, const char *msg, pmix_proc_t *procs,
                                                size_t nprocs, pmix_op_cbfunc_t cbfunc,
                                                void *cbdata);
typedef pmix_status_t (*pmix_server_alloc_fn_t)(const pmix_proc_t *client,
                                                pmix_alloc_directive_t directive,
                                                const pmix_info_t *data, size_t ndata,
                                                pmix_info_cbfunc_t cbfunc, void *cbdata);
typedef pmix_status_t (*pmix_server_client_connected2_fn_t)(const pmix_proc_t *proc,
                                                            void *server_object, pmix_info_t *info,
                                                            size_t ninfo, pmix_op_cbfunc_t cbfunc,
                                                            void *cbdata);
typedef pmix_status_t (*pmix_server_client_connected_fn_t)(const pmix_proc_t *proc,
                                                           void *server_object,
                                                           pmix_op_cbfunc_t cbfunc, void *cbdata);
typedef pmix_status_t (*pmix_server_client_finalized_fn_t)(const pmix_proc_t *proc,
                                                           void *server_object,
                                                           pmix_op_cbfunc_t cbfunc, void *cbdata);
typedef pmix_status_t (*pmix_server_connect_fn_t)(const pmix_proc_t *procs, size_t nprocs,
                                                  const pmix_info_t *info, size_t ninfo,
                                                  pmix_op_cbfunc_t cbfunc, void *cbdata);
typedef pmix_status_t (*pmix_server_deregister_events_fn_t)(pmix_status_t *codes, size_t ncodes,
                                                            pmix_op_cbfunc_t cbfunc, void *cbdata);
typedef pmix_status_t (*pmix_server_disconnect_fn_t)(const pmix_proc_t *procs, size_t nprocs,
                                                     const pmix_info_t *info, size_t ninfo,
                                                     pmix_op_cbfunc_t cbfunc, void *cbdata);
typedef pmix_status_t (*pmix_server_dmodex_req_fn_t)(const pmix_proc_t *proc,
                                                     const pmix_info_t *info, size_t ninfo,
                                                     pmix_modex_cbfunc_t cbfunc, void *cbdata);
typedef pmix_status_t (*pmix_server_fabric_fn_t)(const pmix_proc_t *requestor,
                                                 pmix_fabric_operation_t op,
                                                 const pmix_info_t *directives, size_t ndirs,
                                                 pmix_info_cbfunc_t cbfunc, void *cbdata);
typedef pmix_status_t (*pmix_server_fencenb_fn_t)(const pmix_proc_t *procs, size_t nprocs,
                                                  const pmix_info_t *info, size_t ninfo, char *data,
                                                  size_t ndata, pmix_modex_cbfunc_t cbfunc,
                                                  void *cbdata);
typedef pmix_status_t (*pmix_server_get_cred_fn_t)(const pmix_proc_t *proc,
                                                   const pmix_info_t *directives, size_t ndirs,
                                                   pmix_credential_cbfunc_t cbfunc, void *cbdata);
typedef pmix_status_t (*pmix_server_grp_fn_t)(pmix_group_operation_t op, char *grp,
                                              const pmix_proc_t *procs, size_t nprocs,
                                              const pmix_info_t *directives, size_t ndirs,
                                              pmix_info_cbfunc_t cbfunc, void *cbdata);
typedef pmix_status_t (*pmix_server_iof_fn_t)(const pmix_proc_t *procs, size_t nprocs,
                                              const pmix_info_t *directives, size_t ndirs,
                                              pmix_iof_channel_t channels, pmix_op_cbfunc_t cbfunc,
                                              void *cbdata);
typedef pmix_status_t (*pmix_server_job_control_fn_t)(const pmix_proc_t *requestor,
                                                      const pmix_proc_t *targets, size_t ntargets,
                                                      const pmix_info_t *directives, size_t ndirs,
                                                      pmix_info_cbfunc_t cbfunc, void *cbdata);
typedef pmix_status_t (*pmix_server_listener_fn_t)(int listening_sd,
                                                   pmix_connection_cbfunc_t cbfunc, void *cbdata);
typedef pmix_status_t (*pmix_server_log2_fn_t)(const pmix_proc_t *, const pmix_info_t *, size_t,
                                               const pmix_info_t *, size_t, pmix_op_cbfunc_t,
                                               void *);
typedef void (*pmix_server_log_fn_t)(const pmix_proc_t *client, const pmix_info_t *data,
                                     size_t ndata, const pmix_info_t *directives, size_t ndirs,
                                     pmix_op_cbfunc_t cbfunc, void *cbdata);
typedef pmix_status_t (*pmix_server_lookup_fn_t)(const pmix_proc_t *proc, char **keys,
                                                 const pmix_info_t *info, size_t ninfo,
                                                 pmix_lookup_cbfunc_t cbfunc, void *cbdata);
typedef pmix_status_t (*pmix_server_monitor_fn_t)(const pmix_proc_t *requestor,
                                                  const pmix_info_t *monitor, pmix_status_t error,
                                                  const pmix_info_t *directives, size_t ndirs,
                                                  pmix_info_cbfunc_t cbfunc, void *cbdata);
typedef pmix_status_t (*pmix_server_notify_event_fn_t)(pmix_status_t code,
                                                       const pmix_proc_t *source,
                                                       pmix_data_range_t range, pmix_info_t *info,
                                                       size_t ninfo, pmix_op_cbfunc_t cbfunc,
                                                       void *cbdata);
typedef pmix_status_t (*pmix_server_publish_fn_t)(const pmix_proc_t *proc, const pmix_info_t *info,
                                                  size_t ninfo, pmix_op_cbfunc_t cbfunc,
                                                  void *cbdata);
typedef pmix_status_t (*pmix_server_query_fn_t)(pmix_proc_t *proct, pmix_query_t *queries,
                                                size_t nqueries, pmix_info_cbfunc_t cbfunc,
                                                void *cbdata);
typedef pmix_status_t (*pmix_server_register_events_fn_t)(pmix_status_t *codes, size_t ncodes,
                                                          const pmix_info_t *info, size_t ninfo,
                                                          pmix_op_cbfunc_t cbfunc, void *cbdata);
typedef pmix_status_t (*pmix_server_resource_block_fn_t)(const pmix_proc_t *,
                                                         pmix_resource_block_directive_t,
                                                         const char *, const pmix_resource_unit_t *,
                                                         size_t, const pmix_info_t *, size_t,
                                                         pmix_op_cbfunc_t, void *);
typedef pmix_status_t (*pmix_server_session_control_fn_t)(const pmix_proc_t *, uint32_t,
                                                          const pmix_info_t *, size_t,
                                                          pmix_info_cbfunc_t, void *);
typedef pmix_status_t (*pmix_server_spawn_fn_t)(const pmix_proc_t *proc,
                                                const pmix_info_t *job_info, size_t ninfo,
                                                const pmix_app_t *apps, size_t napps,
                                                pmix_spawn_cbfunc_t cbfunc, void *cbdata);
typedef pmix_status_t (*pmix_server_stdin_fn_t)(const pmix_proc_t *source,
                                                const pmix_proc_t *targets, size_t ntargets,
                                                const pmix_info_t *directives, size_t ndirs,
                                                const pmix_byte_object_t *bo,
                                                pmix_op_cbfunc_t cbfunc, void *cbdata);
typedef pmix_status_t (*pmix_server_tool_connection2_fn_t)(pmix_info_t *, size_t,
                                                           pmix_tool_connection_cbfunc_t, void *);
typedef void (*pmix_server_tool_connection_fn_t)(pmix_info_t *info, size_t ninfo,
                                                 pmix_tool_connection_cbfunc_t cbfunc,
                                                 void *cbdata);
typedef pmix_status_t (*pmix_server_unpublish_fn_t)(const pmix_proc_t *proc, char **keys,
                                                    const pmix_info_t *info, size_t ninfo,
                                                    pmix_op_cbfunc_t cbfunc, void *cbdata);
typedef pmix_status_t (*pmix_server_validate_cred_fn_t)(const pmix_proc_t *proc,
                                                        const pmix_byte_object_t *cred,
                                                        const pmix_info_t *directives, size_t ndirs,
                                                        pmix_validation_cbfunc_t cbfunc,
                                                        void *cbdata);

typedef struct pmix_server_module_4_0_0_t {
    pmix_server_client_connected_fn_t client_connected;
    pmix_server_client_finalized_fn_t client_finalized;
    pmix_server_abort_fn_t abort;
    pmix_server_fencenb_fn_t fence_nb;
    pmix_server_dmodex_req_fn_t direct_modex;
    pmix_server_publish_fn_t publish;
    pmix_server_lookup_fn_t lookup;
    pmix_server_unpublish_fn_t unpublish;
    pmix_server_spawn_fn_t spawn;
    pmix_server_connect_fn_t connect;
    pmix_server_disconnect_fn_t disconnect;
    pmix_server_register_events_fn_t register_events;
    pmix_server_deregister_events_fn_t deregister_events;
    pmix_server_listener_fn_t listener;
    pmix_server_notify_event_fn_t notify_event;
    pmix_server_query_fn_t query;
    pmix_server_tool_connection_fn_t tool_connected;
    pmix_server_log_fn_t log;
    pmix_server_alloc_fn_t allocate;
    pmix_server_job_control_fn_t job_control;
    pmix_server_monitor_fn_t monitor;
    pmix_server_get_cred_fn_t get_credential;
    pmix_server_validate_cred_fn_t validate_credential;
    pmix_server_iof_fn_t iof_pull;
    pmix_server_stdin_fn_t push_stdin;
    pmix_server_grp_fn_t group;
    pmix_server_fabric_fn_t fabric;
    pmix_server_client_connected2_fn_t client_connected2;
    pmix_server_tool_connection2_fn_t tool_connected2;
    pmix_server_log2_fn_t log2;
    pmix_server_session_control_fn_t session_control;
    pmix_server_resource_block_fn_t resource_block;
} pmix_server_module_t;

/* A module has no size field, and those of older headers are shorter or differently ordered, so the
 * library takes only the 28 slots that all share, unless the module has been marked as having this
 * layout. A call of PMIx_server_init or PMIx_tool_set_server_module passes a marked copy. The
 * function is weak, so that the same program also runs on another PMIx library. */
void pmixsim_mark_module(pmix_server_module_t *copy) __attribute__((weak));

/* A definition that is only ever inlined. The function's address is still that of the library's. */
#define PMIXSIM_AT_EACH_CALL extern __inline __attribute__((__always_inline__, __gnu_inline__))

PMIXSIM_AT_EACH_CALL pmix_server_module_t *pmixsim_marked(pmix_server_module_t *module,
                                                          pmix_server_module_t *copy)
{
    if (!module || !pmixsim_mark_module)
        return module;
    *copy = *module;
    pmixsim_mark_module(copy);
    return copy;
}

#ifdef __cplusplus
}
#endif

#endif
