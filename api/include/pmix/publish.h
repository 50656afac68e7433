/* Data that is found by its key alone. */
#ifndef PMIX_PUBLISH_H
#define PMIX_PUBLISH_H

#include <pmix/callbacks.h>

#ifdef __cplusplus
extern "C" {
#endif

pmix_status_t PMIx_Publish(const pmix_info_t *info, size_t ninfo);
pmix_status_t PMIx_Publish_nb(const pmix_info_t *info, size_t ninfo, pmix_op_cbfunc_t cbfunc,
                              void *cbdata);
pmix_status_t PMIx_Lookup(pmix_pdata_t *data, size_t ndata, const pmix_info_t *info, size_t ninfo);
pmix_status_t PMIx_Lookup_nb(char **keys, const pmix_info_t *info, size_t ninfo,
                             pmix_lookup_cbfunc_t cbfunc, void *cbdata);
pmix_status_t PMIx_Unpublish(char **keys, const pmix_info_t *info, size_t ninfo);
pmix_status_t PMIx_Unpublish_nb(char **keys, const pmix_info_t *info, size_t ninfo,
                                pmix_op_cbfunc_t cbfunc, void *cbdata);

#ifdef __cplusplus
}
#endif

#endif
