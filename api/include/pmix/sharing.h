/* Posting data, synchronising, and reading what others posted. */
#ifndef PMIX_SHARING_H
#define PMIX_SHARING_H

#include <pmix/callbacks.h>

#ifdef __cplusplus
extern "C" {
#endif

pmix_status_t PMIx_Put(pmix_scope_t scope, const char *key, pmix_value_t *val);
pmix_status_t PMIx_Commit(void);
pmix_status_t PMIx_Store_internal(const pmix_proc_t *proc, const char *key, pmix_value_t *val);
pmix_status_t PMIx_Get(const pmix_proc_t *proc, const char *key, const pmix_info_t *info,
                       size_t ninfo, pmix_value_t **val);
pmix_status_t PMIx_Get_nb(const pmix_proc_t *proc, const char *key, const pmix_info_t *info,
                          size_t ninfo, pmix_value_cbfunc_t cbfunc, void *cbdata);
pmix_status_t PMIx_Fence(const pmix_proc_t *procs, size_t nprocs, const pmix_info_t *info,
                         size_t ninfo);
pmix_status_t PMIx_Fence_nb(const pmix_proc_t *procs, size_t nprocs, const pmix_info_t *info,
                            size_t ninfo, pmix_op_cbfunc_t cbfunc, void *cbdata);

#ifdef __cplusplus
}
#endif

#endif
