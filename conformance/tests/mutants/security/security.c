/* Mutants of credentials. */
#include "conformance/tests/mutants/mutant.h"

static const char *dropped; /* the directive that the host does not get */

static pmix_status_t get_credential_without(const pmix_proc_t *proc, const pmix_info_t *info,
                                            size_t ninfo, pmix_credential_cbfunc_t cbfunc,
                                            void *cbdata)
{
    infos_t rest = mutant_without(info, ninfo, dropped);
    return real_host.get_credential(proc, rest.items, rest.count, cbfunc, cbdata);
}

static pmix_status_t validate_credential_without(const pmix_proc_t *proc,
                                                 const pmix_byte_object_t *cred,
                                                 const pmix_info_t *info, size_t ninfo,
                                                 pmix_validation_cbfunc_t cbfunc, void *cbdata)
{
    infos_t rest = mutant_without(info, ninfo, dropped);
    return real_host.validate_credential(proc, cred, rest.items, rest.count, cbfunc, cbdata);
}

#define LOSES(slot, name, key, cases)                                                              \
    MUTANT(slot##_loses_the_##name, cases)                                                         \
    {                                                                                              \
        dropped = key;                                                                             \
        host->slot = slot##_without;                                                               \
    }

LOSES(get_credential, user, PMIX_USERID, "security.get-user-id")
LOSES(get_credential, type, PMIX_CRED_TYPE, "security.type")
LOSES(get_credential, timeout, PMIX_TIMEOUT, "security.get-timeout")
LOSES(validate_credential, group, PMIX_GRPID, "security.validate-user-id")
LOSES(validate_credential, expected_user, PMIX_USERID, "security.expected-holder")
LOSES(validate_credential, timeout, PMIX_TIMEOUT, "security.validate-directives-passed")

static pmix_status_t accept_anything(const pmix_proc_t *proc, const pmix_byte_object_t *cred,
                                     const pmix_info_t *info, size_t ninfo,
                                     pmix_validation_cbfunc_t cbfunc, void *cbdata)
{
    return PMIX_OPERATION_SUCCEEDED;
}

MUTANT(the_host_accepts_anything, "security.rejects")
{
    host->validate_credential = accept_anything;
}

MUTANT(the_host_does_not_name_the_holder, "security.holder")
{
    host->validate_credential = accept_anything;
}

static pmix_status_t get_as_text(const pmix_info_t *info, size_t ninfo,
                                 pmix_byte_object_t *credential)
{
    pmix_status_t status = PMIx_Get_credential(info, ninfo, credential);
    if (status == PMIX_SUCCESS)
        credential->size = strnlen(credential->bytes, credential->size - 1) + 1;
    return status;
}

MUTANT(a_credential_ends_at_its_first_nul, "security.binary")
{
    api->PMIx_Get_credential = get_as_text;
}

static pmix_status_t decline(const pmix_proc_t *proc, const pmix_info_t *info, size_t ninfo,
                             pmix_credential_cbfunc_t cbfunc, void *cbdata)
{
    return PMIX_ERR_NOT_SUPPORTED;
}

MUTANT(the_library_issues_in_its_hosts_place, "security.get-from-host")
{
    host->get_credential = decline;
}

typedef struct {
    pmix_credential_cbfunc_t cbfunc;
    void *cbdata;
} security_relay_t;

static int callbacks;

static void relayed(pmix_status_t status, pmix_byte_object_t *credential, pmix_info_t *info,
                    size_t ninfo, void *cbdata)
{
    const security_relay_t *relay = cbdata;
    for (int i = 0; i < callbacks; i++)
        relay->cbfunc(status == PMIX_ERR_COMM_FAILURE ? PMIX_ERR_UNREACH : status, credential, info,
                      ninfo, relay->cbdata);
}

static pmix_status_t get_relayed(const pmix_info_t *info, size_t ninfo,
                                 pmix_credential_cbfunc_t cbfunc, void *cbdata)
{
    security_relay_t *relay = mutant_keep(sizeof(*relay));
    *relay = (security_relay_t){cbfunc, cbdata};
    return PMIx_Get_credential_nb(info, ninfo, relayed, relay);
}

MUTANT(a_request_calls_back_twice, "security.get-callback-once")
{
    callbacks = 2;
    api->PMIx_Get_credential_nb = get_relayed;
}

MUTANT(a_lost_connection_gives_another_status, "security.get-connection-lost")
{
    callbacks = 1;
    api->PMIx_Get_credential_nb = get_relayed;
}
