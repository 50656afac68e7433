/* The credential service: a credential names the user of the process that asked for it. */
#include "sim/cluster/credentials.h"
#include "sim/host/management_request.h"

#include <pmixsim/credential.h>
#include <utlist.h>

static const char *const get_attributes[] = {PMIX_CRED_TYPE, PMIX_TIMEOUT, PMIX_USERID, PMIX_GRPID,
                                             NULL};
static const char *const validate_attributes[] = {PMIX_TIMEOUT, PMIX_USERID, PMIX_GRPID, NULL};

/* An answer that the service's latency holds back. */
typedef struct held_answer {
    struct held_answer *prev, *next;
    rm_request_t *request;
    pmix_status_t status;
    writer_t results;
} held_answer_t;

static void release_answers(void *list)
{
    held_answer_t *answer, *next;
    DL_FOREACH_SAFE (*(held_answer_t **)list, answer, next) {
        free(answer->results.bytes.data);
        free(answer);
    }
}

static held_answer_t **held_answers(controller_t *controller)
{
    static const part_kind_t kind = {sizeof(held_answer_t *), release_answers};
    return parts_get(&controller->parts, &kind);
}

static void deliver(void *argument)
{
    held_answer_t *answer = argument;
    DL_DELETE(*held_answers(answer->request->controller), answer);
    answer->request->timer = NULL;
    rm_request_reply(answer->request, answer->status, &answer->results, NULL);
    free(answer);
}

/* Takes over the credential and the infos. */
static void reply(rm_request_t *request, infos_t directives, pmix_status_t status,
                  pmix_byte_object_t credential, infos_t info)
{
    host_env_t *env = request->controller->env;
    vtime_t delay = cluster_credentials(env->cluster)->latency, timeout;
    held_answer_t *answer = NEW(held_answer_t);
    if (!infos_timeout(directives, &timeout))
        status = PMIX_ERR_BAD_PARAM;
    if (timeout && timeout < delay) {
        status = PMIX_ERR_TIMEOUT;
        delay = timeout;
    }
    *answer = (held_answer_t){.request = request, .status = status};
    if (status == PMIX_SUCCESS) {
        write_item(&answer->results, PMIX_BYTE_OBJECT, &credential);
        write_infos(&answer->results, info);
    }
    free(credential.bytes);
    infos_free(&info);
    DL_APPEND(*held_answers(request->controller), answer);
    request->timer = env->after(env, delay, deliver, answer);
}

/* A process is its job's user, whoever it really runs as. Of any other we know only what its
 * library says. */
static bool identify(const rm_request_t *request, infos_t directives, holder_t *holder)
{
    int64_t uid = -1, gid = -1;
    infos_integer(directives, PMIX_USERID, 0, UINT32_MAX, &uid);
    infos_integer(directives, PMIX_GRPID, 0, UINT32_MAX, &gid);
    holder->uid = request->job ? request->job->user->uid : (uint32_t)uid;
    holder->gid = request->job ? request->job->user->gid : (uint32_t)gid;
    return request->job || (uid >= 0 && gid >= 0);
}

static void trace(const rm_request_t *request, const char *event, holder_t holder,
                  pmix_status_t status)
{
    host_env_t *env = request->controller->env;
    if (!env->trace)
        return;
    char *user = holder.type ? mem_format("%u:%u", holder.uid, holder.gid) : NULL;
    env->trace(env, event, "type", holder.type, "user", user, "status",
               constant_short_name(&pmix_status_t_names, status), NULL);
    free(user);
}

static void serve_get(rm_request_t *request, infos_t directives)
{
    const credentials_t *service = cluster_credentials(request->controller->cluster);
    pmix_byte_object_t credential = {0};
    holder_t holder = {0};
    infos_t info = {0};
    pmix_status_t status = identify(request, directives, &holder)
                               ? credential_choose(directives, service->types, &holder.type)
                               : PMIX_ERR_NO_PERMISSIONS;
    if (status == PMIX_SUCCESS) {
        credential = credential_seal(holder);
        infos_add(&info, PMIX_CRED_TYPE, holder.type, PMIX_STRING);
    }
    trace(request, "credential.issue", holder, status);
    reply(request, directives, status, credential, info);
}

/* A library is to add the requester's ids after those that the requester expects, but may not have.
 * So they are added here unless they are the last already. The caller frees the result. */
static infos_t with_requester_last(rm_request_t *request, infos_t directives)
{
    static const char *const keys[] = {PMIX_USERID, PMIX_GRPID};
    infos_t all = {0};
    for (size_t i = 0; i < directives.count; i++)
        infos_append(&all, &directives.items[i]);
    for (size_t i = 0; request->job && i < COUNT_OF(keys); i++) {
        uint32_t id = (uint32_t)read_number(&request->in, sizeof(uint32_t));
        int64_t last = -1;
        infos_integer(directives, keys[i], 0, UINT32_MAX, &last);
        if (last != id)
            infos_add(&all, keys[i], &id, PMIX_UINT32);
    }
    return all;
}

static void serve_validate(rm_request_t *request, infos_t directives)
{
    const char *const *type = cluster_credentials(request->controller->cluster)->types;
    const pmix_value_t *credential = infos_find(directives, ARG_CREDENTIAL);
    holder_t holder;
    infos_t info = {0};
    infos_t expected = with_requester_last(request, directives);
    bool whole = credential && credential->type == PMIX_BYTE_OBJECT &&
                 credential_open(&credential->data.bo, &holder);
    while (whole && *type && strcmp(*type, holder.type) != 0)
        type++;
    pmix_status_t status =
        whole && *type ? credential_judge(holder, expected, &info) : PMIX_ERR_INVALID_CRED;
    infos_free(&expected);
    trace(request, "credential.validate", whole ? holder : (holder_t){0}, status);
    reply(request, directives, status, (pmix_byte_object_t){0}, info);
}

static void finish_get(upcall_request_t *request, pmix_status_t status, reader_t *in,
                       blob_t *payload)
{
    pmix_byte_object_t credential;
    read_item(in, PMIX_BYTE_OBJECT, &credential);
    infos_t info = read_infos(in);
    ((pmix_credential_cbfunc_t)request->callback.other)(status, &credential, info.items, info.count,
                                                        request->cbdata);
    infos_free(&info);
    free(credential.bytes);
}

static void finish_validate(upcall_request_t *request, pmix_status_t status, reader_t *in,
                            blob_t *payload)
{
    read_item(in, PMIX_BYTE_OBJECT, &(pmix_byte_object_t){0});
    infos_t info = read_infos(in);
    ((pmix_validation_cbfunc_t)request->callback.other)(status, info.items, info.count,
                                                        request->cbdata);
    infos_free(&info);
}

static pmix_status_t on_get(const pmix_proc_t *proc, const pmix_info_t *directives, size_t ndirs,
                            pmix_credential_cbfunc_t cbfunc, void *cbdata)
{
    upcall_request_t *request =
        upcall_request_new("get_credential", proc, INFOS(directives, ndirs), finish_get, cbdata);
    request->callback.other = (void (*)(void))cbfunc;
    return upcall_request_send(request);
}

static pmix_status_t on_validate(const pmix_proc_t *proc, const pmix_byte_object_t *credential,
                                 const pmix_info_t *directives, size_t ndirs,
                                 pmix_validation_cbfunc_t cbfunc, void *cbdata)
{
    if (!credential)
        return PMIX_ERR_BAD_PARAM;
    infos_t arguments = {0};
    infos_add(&arguments, ARG_CREDENTIAL, credential, PMIX_BYTE_OBJECT);
    upcall_request_t *request = management_upcall_new(
        "validate_credential", proc, INFOS(directives, ndirs), &arguments, finish_validate, cbdata);
    request->callback.other = (void (*)(void))cbfunc;
    host_env_t *env = request->daemon->env;
    const cluster_job_t *job = proc ? cluster_job(env->cluster, proc->nspace) : NULL;
    uid_t uid = 0;
    gid_t gid = 0;
    if (job)
        env->identify(env, job->user, &uid, &gid);
    write_number(&request->body, uid, sizeof(uint32_t));
    write_number(&request->body, gid, sizeof(uint32_t));
    return upcall_request_send(request);
}

UPCALL(get_credential, on_get, get_attributes);
UPCALL(validate_credential, on_validate, validate_attributes);
SERVICE("get_credential", serve_get, get_attributes);
SERVICE("validate_credential", serve_validate, validate_attributes);
