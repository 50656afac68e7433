/* The simulator's credentials: their seal, and a host that issues none. */
#include "conformance/script/step_executor.h"
#include "conformance/tests/support/simulate.h"

#include <pmixsim/credential.h>

TEST(any_damage_to_a_credential_is_noticed)
{
    pmix_byte_object_t credential = credential_seal((holder_t){"token", 1000, 100});
    holder_t holder;
    assert_true(credential_open(&credential, &holder));
    assert_string_equal(holder.type, "token");
    assert_int_equal(holder.uid, 1000);
    assert_int_equal(holder.gid, 100);
    for (size_t bit = 0; bit < 8 * credential.size; bit++) {
        unsigned char *byte = (unsigned char *)&credential.bytes[bit / 8];
        *byte ^= 1 << bit % 8;
        assert_false(credential_open(&credential, &holder));
        *byte ^= 1 << bit % 8;
    }
    for (size_t size = 0; size <= credential.size + 1; size++)
        assert_int_equal(credential_open(&(pmix_byte_object_t){credential.bytes, size}, &holder),
                         size == credential.size);
    free(credential.bytes);
}

static pmix_status_t issue_nothing(const pmix_proc_t *proc, const pmix_info_t *info, size_t ninfo,
                                   pmix_credential_cbfunc_t cbfunc, void *cbdata)
{
    if (infos_find(INFOS(info, ninfo), PMIX_TIMEOUT))
        return PMIX_OPERATION_SUCCEEDED;
    cbfunc(PMIX_SUCCESS, NULL, NULL, 0, cbdata);
    return PMIX_SUCCESS;
}

static pmix_status_t init_issuing_nothing(pmix_server_module_t *module, pmix_info_t *info,
                                          size_t ninfo)
{
    pmix_server_module_t altered = *module;
    altered.get_credential = issue_nothing;
    return PMIx_server_init(&altered, info, ninfo);
}

TEST(a_host_that_succeeds_without_a_credential_has_found_none)
{
    pmix_api_t api = pmix_own_api;
    api.PMIx_server_init = init_issuing_nothing;
    assert_passes_on(&api, DOCUMENT("no credential"));
}
