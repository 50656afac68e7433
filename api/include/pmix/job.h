/* Allocations, job control, monitoring and logging. */
#ifndef PMIX_JOB_H
#define PMIX_JOB_H

#include <pmix/callbacks.h>

#ifdef __cplusplus
extern "C" {
#endif

pmix_status_t PMIx_Allocation_request(pmix_alloc_directive_t directive, pmix_info_t *info,
                                      size_t ninfo, pmix_info_t **results, size_t *nresults);
pmix_status_t PMIx_Allocation_request_nb(pmix_alloc_directive_t directive, pmix_info_t *info,
                                         size_t ninfo, pmix_info_cbfunc_t cbfunc, void *cbdata);
pmix_status_t PMIx_Resource_block(pmix_resource_block_directive_t directive, char *block,
                                  const pmix_resource_unit_t *res, size_t nres,
                                  const pmix_info_t *info, size_t ninfo);
pmix_status_t PMIx_Resource_block_nb(pmix_resource_block_directive_t directive, char *block,
                                     const pmix_resource_unit_t *res, size_t nres,
                                     const pmix_info_t *info, size_t ninfo, pmix_op_cbfunc_t cbfunc,
                                     void *cbdata);
pmix_status_t PMIx_Session_control(uint32_t sessionID, const pmix_info_t *directives, size_t ndirs,
                                   pmix_info_cbfunc_t cbfunc, void *cbdata);
pmix_status_t PMIx_Job_control(const pmix_proc_t *targets, size_t ntargets,
                               const pmix_info_t *directives, size_t ndirs, pmix_info_t **results,
                               size_t *nresults);
pmix_status_t PMIx_Job_control_nb(const pmix_proc_t *targets, size_t ntargets,
                                  const pmix_info_t *directives, size_t ndirs,
                                  pmix_info_cbfunc_t cbfunc, void *cbdata);
pmix_status_t PMIx_Process_monitor(const pmix_info_t *monitor, pmix_status_t error,
                                   const pmix_info_t *directives, size_t ndirs,
                                   pmix_info_t **results, size_t *nresults);
pmix_status_t PMIx_Process_monitor_nb(const pmix_info_t *monitor, pmix_status_t error,
                                      const pmix_info_t *directives, size_t ndirs,
                                      pmix_info_cbfunc_t cbfunc, void *cbdata);
void PMIx_Heartbeat(void);
pmix_status_t PMIx_Log(const pmix_info_t *data, size_t ndata, const pmix_info_t *directives,
                       size_t ndirs);
pmix_status_t PMIx_Log_nb(const pmix_info_t *data, size_t ndata, const pmix_info_t *directives,
                          size_t ndirs, pmix_op_cbfunc_t cbfunc, void *cbdata);

#ifdef __cplusplus
}
#endif

#endif
