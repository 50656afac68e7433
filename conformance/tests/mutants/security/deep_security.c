/* Libraries whose credentials go wrong only after another operation, or past a size. */
#include "conformance/tests/mutants/mutant.h"

/* It has kept the last credential that was accepted, and compares only as many bytes as that has.
 */
static pmix_status_t validate_by_prefix(const pmix_byte_object_t *credential,
                                        const pmix_info_t *info, size_t ninfo,
                                        pmix_info_t **results, size_t *nresults)
{
    pmix_byte_object_t *known = MUTANT_STATE(pmix_byte_object_t);
    if (known->size && credential->size >= known->size &&
        memcmp(credential->bytes, known->bytes, known->size) == 0)
        credential = known;
    pmix_status_t status =
        real_api.PMIx_Validate_credential(credential, info, ninfo, results, nresults);
    if (status == PMIX_SUCCESS)
        *known = (pmix_byte_object_t){
            memcpy(mutant_keep(credential->size), credential->bytes, credential->size),
            credential->size};
    return status;
}

DEEP_MUTANT(validation_after_a_success_compares_a_prefix, "security.verdicts-in-turn/blocking")
{
    api->PMIx_Validate_credential = validate_by_prefix;
}

static pmix_status_t credential_from_a_cache(const pmix_info_t *info, size_t ninfo,
                                             pmix_byte_object_t *credential)
{
    pmix_byte_object_t *first = MUTANT_STATE(pmix_byte_object_t);
    if (first->size) {
        *credential = (pmix_byte_object_t){mem_copy(first->bytes, first->size), first->size};
        return PMIX_SUCCESS;
    }
    pmix_status_t status = real_api.PMIx_Get_credential(info, ninfo, credential);
    if (status == PMIX_SUCCESS)
        *first = (pmix_byte_object_t){
            memcpy(mutant_keep(credential->size), credential->bytes, credential->size),
            credential->size};
    return status;
}

DEEP_MUTANT(second_credential_is_the_first_again, "security.second-type/blocking")
{
    api->PMIx_Get_credential = credential_from_a_cache;
}

static pmix_status_t validate_short(const pmix_proc_t *proc, const pmix_byte_object_t *credential,
                                    const pmix_info_t *directives, size_t ndirs,
                                    pmix_validation_cbfunc_t cbfunc, void *cbdata)
{
    pmix_byte_object_t cut = {credential->bytes, (uint16_t)credential->size};
    return real_host.validate_credential(proc, &cut, directives, ndirs, cbfunc, cbdata);
}

DEEP_MUTANT(credential_sizes_have_16_bits, "security.long-credentials/blocking")
{
    host->validate_credential = validate_short;
}
