/* Credentials. */
#ifndef PMIX_SECURITY_H
#define PMIX_SECURITY_H

#include <pmix/callbacks.h>

#ifdef __cplusplus
extern "C" {
#endif

pmix_status_t PMIx_Get_credential(const pmix_info_t *info, size_t ninfo,
                                  pmix_byte_object_t *credential);
pmix_status_t PMIx_Get_credential_nb(const pmix_info_t *info, size_t ninfo,
                                     pmix_credential_cbfunc_t cbfunc, void *cbdata);
pmix_status_t PMIx_Validate_credential(const pmix_byte_object_t *cred, const pmix_info_t *info,
                                       size_t ninfo, pmix_info_t **results, size_t *nresults);
pmix_status_t PMIx_Validate_credential_nb(const pmix_byte_object_t *cred, const pmix_info_t *info,
                                          size_t ninfo, pmix_validation_cbfunc_t cbfunc,
                                          void *cbdata);

#ifdef __cplusplus
}
#endif

#endif
