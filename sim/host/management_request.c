#include "sim/host/management_request.h"

#include <assert.h>

/* `all` only borrows its entries, which upcall_request_new packs before they are freed. */
upcall_request_t *management_upcall_new(const char *service, const pmix_proc_t *requestor,
                                        infos_t directives, infos_t *arguments,
                                        upcall_finish_fn *finish, void *cbdata)
{
    infos_t all = {0};
    infos_add(arguments, ARG_REQUESTOR, requestor, requestor ? PMIX_PROC : PMIX_UNDEF);
    for (size_t i = 0; i < directives.count + arguments->count; i++)
        *PUSH(all.items, all.count) =
            i < directives.count ? directives.items[i] : arguments->items[i - directives.count];
    upcall_request_t *request = upcall_request_new(service, requestor, all, finish, cbdata);
    free(all.items);
    infos_free(arguments);
    return request;
}

void management_add_array(infos_t *arguments, const char *key, pmix_data_type_t type,
                          const void *items, size_t count)
{
    infos_add(arguments, key, &(pmix_data_array_t){type, items ? count : 0, (void *)items},
              PMIX_DATA_ARRAY);
}

void management_answer(rm_request_t *rm_request, pmix_status_t status, infos_t *results,
                       const char *reason)
{
    infos_t all = results ? *results : (infos_t){0};
    writer_t out = {0};
    if (reason)
        infos_add(&all, PMIX_EVENT_TEXT_MESSAGE, reason, PMIX_STRING);
    reason = infos_string(all, PMIX_EVENT_TEXT_MESSAGE);
    if (reason)
        rm_request_trace(rm_request, "request.denied", reason);
    write_infos(&out, all);
    rm_request_reply(rm_request, status, &out, NULL);
    infos_free(&all);
    if (results)
        *results = (infos_t){0};
}

pmix_status_t management_refuse(management_request_t *request, pmix_status_t status,
                                const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    *(char **)value_make(&infos_slot(&request->results, PMIX_EVENT_TEXT_MESSAGE)->value,
                         PMIX_STRING) = mem_vformat(format, arguments);
    va_end(arguments);
    return status;
}

const cluster_job_t *management_job_of(const management_request_t *request, const pmix_proc_t *proc)
{
    pmix_nspace_t name;
    PMIx_Load_nspace(name, proc->nspace);
    const cluster_job_t *job = cluster_job(request->cluster, name);
    return job && !job->waits && (proc->rank < job->size || proc->rank == PMIX_RANK_WILDCARD)
               ? job
               : NULL;
}

static void act_as(management_request_t *request, const cluster_job_t *job, uint32_t process)
{
    request->job = job;
    request->process = process;
    request->uid = job->user->uid;
    request->privileged = request->uid == 0;
}

/* Over a real library all run as one user, so the scenario says whose a process is. */
static pmix_status_t identify(management_request_t *request)
{
    const pmix_proc_t *sender = infos_proc(request->info, ARG_REQUESTOR),
                      *represented = infos_proc(request->info, PMIX_REQUESTOR);
    if (request->rm_request->job) {
        act_as(request, request->rm_request->job, request->rm_request->process);
    } else {
        infos_integer(request->info, PMIX_USERID, 0, UINT32_MAX, &request->uid);
        request->privileged = !request->uid || (sender && strcmp(sender->nspace, HOST_NSPACE) == 0);
    }
    if (!represented || (sender && PMIx_Check_procid(sender, represented)))
        return PMIX_SUCCESS;
    const cluster_job_t *job = management_job_of(request, represented);
    if (!job || represented->rank >= job->size)
        return management_refuse(request, PMIX_ERR_NOT_FOUND, "PMIX_REQUESTOR names no process");
    if (!management_may_control(request, job))
        return management_refuse(request, PMIX_ERR_NO_PERMISSIONS,
                                 "PMIX_REQUESTOR is another user's process");
    act_as(request, job, job->first_process + represented->rank);
    return PMIX_SUCCESS;
}

void management_serve(rm_request_t *rm_request, infos_t directives,
                      pmix_status_t (*handle)(management_request_t *request))
{
    management_request_t request = {.controller = rm_request->controller,
                                    .cluster = rm_request->controller->cluster,
                                    .rm_request = rm_request,
                                    .info = directives,
                                    .process = NOWHERE,
                                    .uid = -1};
    pmix_status_t status = identify(&request);
    if (status == PMIX_SUCCESS)
        status = handle(&request);
    if (status != MANAGEMENT_HELD)
        management_answer(rm_request, status, &request.results, NULL);
    infos_free(&request.results);
}

pmix_status_t management_suspend(management_request_t *request)
{
    writer_t out = {0};
    write_infos(&out, request->info);
    counted_drop(request->rm_request->payload);
    request->rm_request->payload = blob_new(out.bytes.data, out.bytes.size);
    free(out.bytes.data);
    return MANAGEMENT_HELD;
}

void management_resume(rm_request_t *rm_request,
                       pmix_status_t (*handle)(management_request_t *request))
{
    assert(rm_request->payload);
    reader_t in = reader_on(rm_request->payload->data, rm_request->payload->size);
    infos_t directives = read_infos(&in);
    management_serve(rm_request, directives, handle);
    infos_free(&directives);
}

uint64_t management_number(const management_request_t *request, const char *key)
{
    int64_t number = 0;
    infos_integer(request->info, key, INT64_MIN, INT64_MAX, &number);
    return (uint64_t)number;
}

bool management_may_control(const management_request_t *request, const cluster_job_t *job)
{
    return request->privileged || request->uid == job->user->uid;
}

uint32_t management_session(const management_request_t *request)
{
    return request->job ? request->job->session : NOWHERE;
}
