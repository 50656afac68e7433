/* Connect and disconnect at the server. Each member's reply has the jobs that take part. */
#include "api/collective/collective.h"
#include "api/collective/server.h"
#include "api/core/request.h"
#include "api/jobinfo/known_jobs.h"

static void finish(pmix_status_t status, void *cbdata)
{
    collective_t *collective = cbdata;
    job_list_t *jobs = job_list_new();
    for (size_t i = 0; i < collective->proc_count; i++) {
        const nspace_t *nspace = server_nspace(collective->server, collective->procs[i].nspace);
        if (nspace && (!jobs->count || jobs->items[jobs->count - 1] != nspace->job))
            *PUSH(jobs->items, jobs->count) = counted_hold(nspace->job);
    }
    while (status == PMIX_SUCCESS && collective->members) {
        message_t *body = request_body(collective->members);
        body->shared = counted_hold(jobs);
        request_reply(collective->members, status, body);
    }
    counted_drop(jobs);
    collective_finish(collective, status);
}

static void pass_to_host(collective_t *collective, pmix_server_connect_fn_t upcall)
{
    pmix_status_t returned =
        upcall ? upcall(collective->procs, collective->proc_count, collective->directives.items,
                        collective->directives.count, finish, collective)
               : PMIX_ERR_NOT_SUPPORTED;
    if (returned != PMIX_SUCCESS)
        finish(returned == PMIX_OPERATION_SUCCEEDED ? collective->local_status : returned,
               collective);
}

static void start_connect(collective_t *collective)
{
    pass_to_host(collective, collective->server->module.connect);
}

static void start_disconnect(collective_t *collective)
{
    pass_to_host(collective, collective->server->module.disconnect);
}

static void serve(request_t *request)
{
    static const collective_kind_t connects = {start_connect, .ends_on_exit = true},
                                   disconnects = {start_disconnect, .ends_on_exit = true};
    infos_t directives = read_infos(&request->in);
    collective_join(request,
                    request->message->operation == &connect_operation ? &connects : &disconnects,
                    NULL, request->message->shared, directives);
    infos_free(&directives);
}

const operation_t connect_operation = {.name = "connect", .serve = serve, .declares = true};
const operation_t disconnect_operation = {.name = "disconnect", .serve = serve, .declares = true};
