#include "api/security/security.h"

#include "api/core/request.h"

#include <pmixsim/credential.h>

/* The library answers at once, so it keeps any time limit. */
const char *const get_credential_attributes[] = {PMIX_CRED_TYPE, PMIX_TIMEOUT, NULL};
const char *const validate_credential_attributes[] = {PMIX_USERID, PMIX_GRPID, PMIX_TIMEOUT, NULL};

static void write_answer(writer_t *out, const pmix_byte_object_t *credential, infos_t info)
{
    write_item(out, PMIX_BYTE_OBJECT, credential ? credential : &(pmix_byte_object_t){0});
    write_infos(out, info);
}

pmix_status_t native_issue(infos_t directives, writer_t *reply)
{
    static const char *const offered[] = {NATIVE_CREDENTIAL, NULL};
    holder_t holder = {NULL, infos_find(directives, PMIX_USERID)->data.uint32,
                       infos_find(directives, PMIX_GRPID)->data.uint32};
    pmix_status_t status = infos_understood(directives, get_credential_attributes)
                               ? credential_choose(directives, offered, &holder.type)
                               : PMIX_ERR_NOT_SUPPORTED;
    if (status != PMIX_SUCCESS)
        return status;
    pmix_byte_object_t credential = credential_seal(holder);
    infos_t info = {0};
    infos_add(&info, PMIX_CRED_TYPE, holder.type, PMIX_STRING);
    write_answer(reply, &credential, info);
    infos_free(&info);
    free(credential.bytes);
    return PMIX_SUCCESS;
}

static bool is_native(const pmix_byte_object_t *credential, holder_t *holder)
{
    return credential_open(credential, holder) && strcmp(holder->type, NATIVE_CREDENTIAL) == 0;
}

pmix_status_t native_validate(const pmix_byte_object_t *credential, infos_t directives,
                              writer_t *reply)
{
    holder_t holder;
    infos_t results = {0};
    if (!infos_understood(directives, validate_credential_attributes))
        return PMIX_ERR_NOT_SUPPORTED;
    if (!is_native(credential, &holder))
        return PMIX_ERR_INVALID_CRED;
    pmix_status_t status = credential_judge(holder, directives, &results);
    write_answer(reply, NULL, results);
    infos_free(&results);
    return status;
}

static void issued(pmix_status_t status, pmix_byte_object_t *credential, pmix_info_t *info,
                   size_t ninfo, void *cbdata)
{
    message_t *body = request_body(cbdata);
    if (status == PMIX_SUCCESS && !(credential && credential->bytes && credential->size))
        status = PMIX_ERR_NOT_FOUND;
    write_answer(&body->body, status == PMIX_SUCCESS ? credential : NULL, INFOS(info, ninfo));
    request_reply(cbdata, status, body);
}

static void serve_get(request_t *request)
{
    infos_t directives = request_infos_with_user(request);
    pmix_server_get_cred_fn_t upcall = request->server->module.get_credential;
    pmix_status_t returned = upcall ? upcall(request_sender(request), directives.items,
                                             directives.count, issued, request)
                                    : PMIX_ERR_NOT_SUPPORTED;
    if (returned == PMIX_ERR_NOT_SUPPORTED) {
        message_t *body = request_body(request);
        request_reply(request, native_issue(directives, &body->body), body);
        return;
    }
    /* A host that is done without calling back has given no credential. */
    request_upcalled(request, returned == PMIX_OPERATION_SUCCEEDED ? PMIX_ERR_NOT_FOUND : returned);
}

static void validated(pmix_status_t status, pmix_info_t *info, size_t ninfo, void *cbdata)
{
    message_t *body = request_body(cbdata);
    write_answer(&body->body, NULL, INFOS(info, ninfo));
    request_reply(cbdata, status, body);
}

/* Here the caller's own PMIX_USERID and PMIX_GRPID are what it expects, so they stay. */
static infos_t with_user_appended(request_t *request)
{
    infos_t given = request_infos(request);
    pmix_info_t *all = request_keep(request, PMIX_INFO, given.count + 2);
    for (size_t i = 0; i < given.count; i++)
        item_copy(PMIX_INFO, &all[i], &given.items[i]);
    PMIx_Info_load(&all[given.count], PMIX_USERID, &(uint32_t){request->peer->uid}, PMIX_UINT32);
    PMIx_Info_load(&all[given.count + 1], PMIX_GRPID, &(uint32_t){request->peer->gid}, PMIX_UINT32);
    return (infos_t){all, given.count + 2};
}

static void serve_validate(request_t *request)
{
    const pmix_byte_object_t *credential = request_item(request, PMIX_BYTE_OBJECT);
    infos_t directives = with_user_appended(request);
    pmix_server_validate_cred_fn_t upcall = request->server->module.validate_credential;
    pmix_status_t returned = upcall && !is_native(credential, &(holder_t){0})
                                 ? upcall(request_sender(request), credential, directives.items,
                                          directives.count, validated, request)
                                 : PMIX_ERR_NOT_SUPPORTED;
    if (returned == PMIX_ERR_NOT_SUPPORTED) {
        message_t *body = request_body(request);
        request_reply(request, native_validate(credential, directives, &body->body), body);
        return;
    }
    request_upcalled(request, returned);
}

const operation_t get_credential_operation = {.name = "get_credential", .serve = serve_get};
const operation_t validate_credential_operation = {.name = "validate_credential",
                                                   .serve = serve_validate};
