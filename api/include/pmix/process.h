/* Starting, joining and ending processes. */
#ifndef PMIX_PROCESS_H
#define PMIX_PROCESS_H

#include <pmix/callbacks.h>

#ifdef __cplusplus
extern "C" {
#endif

pmix_status_t PMIx_Spawn(const pmix_info_t *job_info, size_t ninfo, const pmix_app_t *apps,
                         size_t napps, pmix_nspace_t nspace);
pmix_status_t PMIx_Spawn_nb(const pmix_info_t *job_info, size_t ninfo, const pmix_app_t *apps,
                            size_t napps, pmix_spawn_cbfunc_t cbfunc, void *cbdata);

pmix_status_t PMIx_Connect(const pmix_proc_t *procs, size_t nprocs, const pmix_info_t *info,
                           size_t ninfo);
pmix_status_t PMIx_Connect_nb(const pmix_proc_t *procs, size_t nprocs, const pmix_info_t *info,
                              size_t ninfo, pmix_op_cbfunc_t cbfunc, void *cbdata);
pmix_status_t PMIx_Disconnect(const pmix_proc_t *procs, size_t nprocs, const pmix_info_t *info,
                              size_t ninfo);
pmix_status_t PMIx_Disconnect_nb(const pmix_proc_t *procs, size_t nprocs, const pmix_info_t *info,
                                 size_t ninfo, pmix_op_cbfunc_t cbfunc, void *cbdata);
pmix_status_t PMIx_Abort(int status, const char *msg, pmix_proc_t *procs, size_t nprocs);
pmix_status_t PMIx_Resolve_peers(const char *nodename, const pmix_nspace_t nspace,
                                 pmix_proc_t **procs, size_t *nprocs);
pmix_status_t PMIx_Resolve_nodes(const pmix_nspace_t nspace, char **nodelist);

#ifdef __cplusplus
}
#endif

#endif
