/* Getting and validating credentials. */
#include "api/security/security.h"

#include "api/core/call.h"

SUPPORT(PMIx_Get_credential, ROLE_CLIENT, "get_credential", get_credential_attributes);
SUPPORT(PMIx_Get_credential_nb, ROLE_CLIENT, "get_credential", get_credential_attributes);
SUPPORT(PMIx_Validate_credential, ROLE_CLIENT, "validate_credential",
        validate_credential_attributes);
SUPPORT(PMIx_Validate_credential_nb, ROLE_CLIENT, "validate_credential",
        validate_credential_attributes);

typedef struct {
    call_t call;
    pmix_credential_cbfunc_t issued; /* one of these two */
    pmix_validation_cbfunc_t validated;
} credential_call_t;

static void finish(library_t *library, call_t *call, message_t *reply)
{
    const credential_call_t *own = (credential_call_t *)call;
    pmix_status_t status = reply->operation ? reply->status : PMIX_ERR_COMM_FAILURE;
    pmix_byte_object_t credential;
    reader_t in = message_reader(reply);
    read_item(&in, PMIX_BYTE_OBJECT, &credential);
    infos_t info = read_infos(&in);
    if (own->issued)
        own->issued(status, status == PMIX_SUCCESS ? &credential : NULL, info.items, info.count,
                    call->cbdata);
    else
        own->validated(status, info.items, info.count, call->cbdata);
    infos_free(&info);
    free(credential.bytes);
}

/* `credential` is NULL when one is asked for. */
static pmix_status_t start(library_t *library, credential_call_t *call,
                           const pmix_byte_object_t *credential, infos_t directives)
{
    const operation_t *operation =
        credential ? &validate_credential_operation : &get_credential_operation;
    message_t *message = message_new(operation, library->link ? TO_SERVER : REPLY);
    if (library->link) {
        if (credential)
            write_item(&message->body, PMIX_BYTE_OBJECT, credential);
        write_infos(&message->body, directives);
        return call_send(library, &call->call, message);
    }
    uid_t uid;
    gid_t gid;
    infos_t all = {0};
    port_user(&uid, &gid);
    for (size_t i = 0; i < directives.count; i++)
        infos_append(&all, &directives.items[i]);
    infos_add(&all, PMIX_USERID, &(uint32_t){uid}, PMIX_UINT32);
    infos_add(&all, PMIX_GRPID, &(uint32_t){gid}, PMIX_UINT32);
    message->status = credential ? native_validate(credential, all, &message->body)
                                 : native_issue(all, &message->body);
    infos_free(&all);
    return call_answer(library, &call->call, message);
}

pmix_status_t PMIx_Get_credential_nb(const pmix_info_t *info, size_t ninfo,
                                     pmix_credential_cbfunc_t cbfunc, void *cbdata)
{
    ENTER(library, NEED_PROGRESS);
    if (!cbfunc)
        return PMIX_ERR_BAD_PARAM;
    credential_call_t *call = (credential_call_t *)call_new(sizeof(*call), finish, cbdata);
    call->issued = cbfunc;
    return start(library, call, NULL, INFOS(info, ninfo));
}

pmix_status_t PMIx_Validate_credential_nb(const pmix_byte_object_t *cred, const pmix_info_t *info,
                                          size_t ninfo, pmix_validation_cbfunc_t cbfunc,
                                          void *cbdata)
{
    ENTER(library, NEED_PROGRESS);
    if (!cred || (cred->size && !cred->bytes) || !cbfunc)
        return PMIX_ERR_BAD_PARAM;
    credential_call_t *call = (credential_call_t *)call_new(sizeof(*call), finish, cbdata);
    call->validated = cbfunc;
    return start(library, call, cred, INFOS(info, ninfo));
}

typedef struct {
    waiter_t waiter;
    pmix_byte_object_t credential;
    infos_t results;
} credential_waiter_t;

static void issued(pmix_status_t status, pmix_byte_object_t *credential, pmix_info_t *info,
                   size_t ninfo, void *cbdata)
{
    credential_waiter_t *pending = cbdata;
    if (credential)
        item_copy(PMIX_BYTE_OBJECT, &pending->credential, credential);
    waiter_done(status, &pending->waiter);
}

pmix_status_t PMIx_Get_credential(const pmix_info_t *info, size_t ninfo,
                                  pmix_byte_object_t *credential)
{
    ENTER(library, NEED_PROGRESS);
    if (!credential)
        return PMIX_ERR_BAD_PARAM;
    credential_waiter_t pending = {0};
    pmix_status_t status =
        BLOCK_ON(&pending.waiter, PMIx_Get_credential_nb(info, ninfo, issued, &pending));
    *credential = (pmix_byte_object_t){0};
    if (status == PMIX_SUCCESS)
        *credential = pending.credential;
    else
        free(pending.credential.bytes);
    return status;
}

static void validated(pmix_status_t status, pmix_info_t *info, size_t ninfo, void *cbdata)
{
    credential_waiter_t *pending = cbdata;
    for (size_t i = 0; i < ninfo; i++)
        infos_append(&pending->results, &info[i]);
    waiter_done(status, &pending->waiter);
}

pmix_status_t PMIx_Validate_credential(const pmix_byte_object_t *cred, const pmix_info_t *info,
                                       size_t ninfo, pmix_info_t **results, size_t *nresults)
{
    ENTER(library, NEED_PROGRESS);
    credential_waiter_t pending = {0};
    pmix_status_t status = BLOCK_ON(
        &pending.waiter, PMIx_Validate_credential_nb(cred, info, ninfo, validated, &pending));
    if (status != PMIX_SUCCESS || !results || !nresults)
        infos_free(&pending.results);
    if (results)
        *results = pending.results.items;
    if (nresults)
        *nresults = pending.results.count;
    return status;
}
