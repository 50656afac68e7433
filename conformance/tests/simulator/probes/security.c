/* The probe of security.yaml: wrong arguments to the functions for credentials. */
#include "conformance/script/probe.h"

PROBE(credential_bad_arguments)
{
    pmix_byte_object_t credential = {NULL, 1};
    pmix_info_t *results;
    size_t count;
    CHECK_STATUS(PMIx_Get_credential(NULL, 0, NULL), PMIX_ERR_BAD_PARAM);
    CHECK_STATUS(PMIx_Get_credential_nb(NULL, 0, NULL, NULL), PMIX_ERR_BAD_PARAM);
    CHECK_STATUS(PMIx_Validate_credential(NULL, NULL, 0, &results, &count), PMIX_ERR_BAD_PARAM);
    CHECK(!results && !count, "a failed validation left its results unset");
    CHECK_STATUS(PMIx_Validate_credential(&credential, NULL, 0, &results, &count),
                 PMIX_ERR_BAD_PARAM);
    CHECK_STATUS(PMIx_Get_credential(NULL, 1, &credential), PMIX_SUCCESS);
    CHECK_STATUS(PMIx_Validate_credential_nb(&credential, NULL, 0, NULL, NULL), PMIX_ERR_BAD_PARAM);
    CHECK_STATUS(PMIx_Validate_credential(&credential, NULL, 0, NULL, NULL), PMIX_SUCCESS);
    free(credential.bytes);
}
