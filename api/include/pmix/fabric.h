/* The fabric. */
#ifndef PMIX_FABRIC_H
#define PMIX_FABRIC_H

#include <pmix/callbacks.h>

#ifdef __cplusplus
extern "C" {
#endif

pmix_status_t PMIx_Fabric_register(pmix_fabric_t *fabric, const pmix_info_t *directives,
                                   size_t ndirs);
pmix_status_t PMIx_Fabric_register_nb(pmix_fabric_t *fabric, const pmix_info_t *directives,
                                      size_t ndirs, pmix_op_cbfunc_t cbfunc, void *cbdata);
pmix_status_t PMIx_Fabric_update(pmix_fabric_t *fabric);
pmix_status_t PMIx_Fabric_update_nb(pmix_fabric_t *fabric, pmix_op_cbfunc_t cbfunc, void *cbdata);
pmix_status_t PMIx_Fabric_deregister(pmix_fabric_t *fabric);
pmix_status_t PMIx_Fabric_deregister_nb(pmix_fabric_t *fabric, pmix_op_cbfunc_t cbfunc,
                                        void *cbdata);

#ifdef __cplusplus
}
#endif

#endif
