#include "sim/host/management_request.h"

errand_t *plea_errand(const char *service, const pmix_proc_t *requestor, infos_t directives,
                      infos_t *arguments, errand_finish_fn *finish, void *cbdata)
{
    infos_t all = {0};
    infos_add(arguments, ARG_REQUESTOR, requestor, requestor ? PMIX_PROC : PMIX_UNDEF);
    for (size_t i = 0; i < directives.count + arguments->count; i++)
        *PUSH(all.items, all.count) =
            i < directives.count ? directives.items[i] : arguments->items[i - directives.count];
    errand_t *errand = errand_new(service, requestor, all, finish, cbdata);
    free(all.items);
    infos_free(arguments);
    return errand;
}

void plea_add_array(infos_t *arguments, const char *key, pmix_data_type_t type, const void *items,
                    size_t count)
{
    infos_add(arguments, key, &(pmix_data_array_t){type, items ? count : 0, (void *)items},
              PMIX_DATA_ARRAY);
}

void plea_answer(petition_t *petition, pmix_status_t status, infos_t *results, const char *reason)
{
    infos_t all = results ? *results : (infos_t){0};
    writer_t out = {0};
    if (reason)
        infos_add(&all, PMIX_EVENT_TEXT_MESSAGE, reason, PMIX_STRING);
    reason = infos_string(all, PMIX_EVENT_TEXT_MESSAGE);
    if (reason)
        petition_trace(petition, "request.denied", reason);
    write_infos(&out, all);
    petition_reply(petition, status, &out, NULL);
    infos_free(&all);
    if (results)
        *results = (infos_t){0};
}

pmix_status_t plea_refuse(plea_t *plea, pmix_status_t status, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    *(char **)value_make(&infos_slot(&plea->results, PMIX_EVENT_TEXT_MESSAGE)->value, PMIX_STRING) =
        mem_vformat(format, arguments);
    va_end(arguments);
    return status;
}

const cluster_job_t *plea_job_of(const plea_t *plea, const pmix_proc_t *proc)
{
    pmix_nspace_t name;
    PMIx_Load_nspace(name, proc->nspace);
    const cluster_job_t *job = cluster_job(plea->cluster, name);
    return job && !job->waits && (proc->rank < job->size || proc->rank == PMIX_RANK_WILDCARD)
               ? job
               : NULL;
}

static void act_as(plea_t *plea, const cluster_job_t *job, uint32_t process)
{
    plea->job = job;
    plea->process = process;
    plea->uid = job->user->uid;
    plea->privileged = plea->uid == 0;
}

/* Over a real library all run as one user, so the scenario says whose a process is. */
static pmix_status_t identify(plea_t *plea)
{
    const pmix_proc_t *sender = infos_proc(plea->info, ARG_REQUESTOR),
                      *behind = infos_proc(plea->info, PMIX_REQUESTOR);
    if (plea->petition->job) {
        act_as(plea, plea->petition->job, plea->petition->process);
    } else {
        infos_integer(plea->info, PMIX_USERID, 0, UINT32_MAX, &plea->uid);
        plea->privileged = !plea->uid || (sender && strcmp(sender->nspace, HOST_NSPACE) == 0);
    }
    if (!behind || (sender && PMIx_Check_procid(sender, behind)))
        return PMIX_SUCCESS;
    const cluster_job_t *job = plea_job_of(plea, behind);
    if (!job || behind->rank >= job->size)
        return plea_refuse(plea, PMIX_ERR_NOT_FOUND, "PMIX_REQUESTOR names no process");
    if (!plea_commands(plea, job))
        return plea_refuse(plea, PMIX_ERR_NO_PERMISSIONS,
                           "PMIX_REQUESTOR is another user's process");
    act_as(plea, job, job->first_process + behind->rank);
    return PMIX_SUCCESS;
}

void plea_serve(petition_t *petition, infos_t directives, pmix_status_t (*handle)(plea_t *plea))
{
    plea_t plea = {.controller = petition->controller,
                   .cluster = petition->controller->cluster,
                   .petition = petition,
                   .info = directives,
                   .process = NOWHERE,
                   .uid = -1};
    pmix_status_t status = identify(&plea);
    if (status == PMIX_SUCCESS)
        status = handle(&plea);
    if (status != PLEA_HELD)
        plea_answer(petition, status, &plea.results, NULL);
    infos_free(&plea.results);
}

pmix_status_t plea_suspend(plea_t *plea)
{
    writer_t out = {0};
    write_infos(&out, plea->info);
    counted_drop(plea->petition->payload);
    plea->petition->payload = blob_new(out.bytes.data, out.bytes.size);
    free(out.bytes.data);
    return PLEA_HELD;
}

void plea_resume(petition_t *petition, pmix_status_t (*handle)(plea_t *plea))
{
    reader_t in = reader_on(petition->payload->data, petition->payload->size);
    infos_t directives = read_infos(&in);
    plea_serve(petition, directives, handle);
    infos_free(&directives);
}

uint64_t plea_number(const plea_t *plea, const char *key)
{
    int64_t number = 0;
    infos_integer(plea->info, key, INT64_MIN, INT64_MAX, &number);
    return (uint64_t)number;
}

bool plea_commands(const plea_t *plea, const cluster_job_t *job)
{
    return plea->privileged || plea->uid == job->user->uid;
}

uint32_t plea_session(const plea_t *plea)
{
    return plea->job ? plea->job->session : NOWHERE;
}
