/* The controller's end of the link: it passes each request to its service, and sends replies and
 * commands. link.h has the format. */
#include "sim/host/link.h"
#include "sim/host/service.h"

#include <assert.h>
#include <utlist.h>

REGISTRY_DECLARE(services);

static void rm_request_free(rm_request_t *request)
{
    controller_t *controller = request->controller;
    DL_DELETE(controller->requests[request->node], request);
    if (request->timer)
        controller->env->cancel(controller->env, request->timer);
    counted_drop(request->head);
    counted_drop(request->payload);
    free(request);
}

/* Takes over the bytes of `start`. */
static void send(controller_t *controller, uint32_t node, writer_t *start, const writer_t *rest,
                 blob_t *payload)
{
    if (rest)
        bytes_add(&start->bytes, rest->bytes.data, rest->bytes.size);
    blob_t *head = blob_new(start->bytes.data, start->bytes.size);
    controller->env->send(controller->env, node, head, payload);
    counted_drop(head);
    free(start->bytes.data);
}

static void send_reply(const rm_request_t *request, pmix_status_t status, const writer_t *results,
                       blob_t *payload)
{
    writer_t start = {0};
    host_env_t *env = request->controller->env;
    if (request->ticket == NO_TICKET)
        return;
    if (env->note_request && request->service)
        env->note_request(env, request->node, request->process, request->service, NULL, status);
    write_number(&start, request->ticket, TICKET_WIDTH);
    write_number(&start, (uint32_t)status, sizeof(uint32_t));
    send(request->controller, request->node, &start, results, payload);
}

void rm_request_reply(rm_request_t *request, pmix_status_t status, writer_t *results,
                      blob_t *payload)
{
    send_reply(request, status, results, payload);
    if (results)
        free(results->bytes.data);
    rm_request_free(request);
}

void rm_request_reply_early(rm_request_t *request, pmix_status_t status)
{
    send_reply(request, status, NULL, NULL);
    request->ticket = NO_TICKET;
}

void controller_command(controller_t *controller, uint32_t node, const char *name,
                        const writer_t *arguments, blob_t *payload)
{
    writer_t start = {0};
    if (controller->nodes[node] != NODE_UP)
        return;
    write_number(&start, NO_TICKET, TICKET_WIDTH);
    write_string(&start, name);
    send(controller, node, &start, arguments, payload);
}

uint32_t rm_request_rank(const rm_request_t *request)
{
    assert(request->job);
    return request->process - request->job->first_process;
}

static const service_t *service_named(const char *name)
{
    const service_t *service;
    REGISTRY_EACH (services, service)
        if (name && strcmp(service->name, name) == 0)
            return service;
    return NULL;
}

/* Why the request does not reach its service, or PMIX_SUCCESS. */
static pmix_status_t refusal(rm_request_t *request, const service_t *service, infos_t directives)
{
    if (!service || (service->attributes && !infos_understood(directives, service->attributes)))
        return PMIX_ERR_NOT_SUPPORTED;
    request->service = service->name;
    if (request->in.status != PMIX_SUCCESS)
        return request->in.status;
    /* A run still has to learn that a process beyond a partition has ended. */
    if (request->controller->nodes[request->node] != NODE_UP &&
        strcmp(service->name, "changed") != 0)
        return PMIX_ERR_UNREACH;
    return service->collective ? PMIX_SUCCESS
                               : controller_take_failure(request->controller, service->name);
}

void controller_receive(controller_t *controller, uint32_t node, blob_t *head, blob_t *payload)
{
    host_env_t *env = controller->env;
    rm_request_t *request = NEW(rm_request_t);
    *request = (rm_request_t){.controller = controller,
                              .node = node,
                              .head = counted_hold(head),
                              .payload = counted_hold(payload),
                              .in = reader_on(head->data, head->size)};
    DL_APPEND(controller->requests[node], request);
    request->ticket = (uint32_t)read_number(&request->in, TICKET_WIDTH);
    const service_t *service = service_named(read_string(&request->in));
    request->process = (uint32_t)read_number(&request->in, sizeof(uint32_t));
    if (request->process < controller->cluster->process_count)
        request->job = cluster_job_of(controller->cluster, request->process);
    else
        request->process = NOWHERE;
    infos_t directives = read_infos(&request->in);
    quirks_import(&env->quirks, directives);

    if (service && env->note_request)
        env->note_request(env, node, request->process, service->name, &directives, PMIX_SUCCESS);
    if (service && env->upcalled)
        env->upcalled(env, node, request->process, service->name, directives);
    pmix_status_t status = refusal(request, service, directives);
    if (status != PMIX_SUCCESS)
        rm_request_reply(request, status, NULL, NULL);
    else
        service->serve(request, directives);
    infos_free(&directives);
}

/* A collective's request is its node's, with no requester, and so stands for each process there. */
void controller_describe_wait(controller_t *controller, uint32_t process, bytes_t *out)
{
    const cluster_job_t *job = cluster_job_of(controller->cluster, process);
    uint32_t node = job_node_of(job, process - job->first_process);
    const rm_request_t *request;
    DL_FOREACH (controller->requests[node], request) {
        if (request->describe && (request->process == process || !request->job)) {
            request->describe(request, out);
            return;
        }
    }
}

void rm_request_trace(const rm_request_t *request, const char *event, const char *why)
{
    host_env_t *env = request->controller->env;
    if (!env->trace)
        return;
    char *requester = request->job ? process_name(env->cluster, request->process) : NULL;
    bytes_t awaited = {0};
    if (request->describe)
        request->describe(request, &awaited);
    env->trace(env, event, "request", request->service, "requester", requester, "awaited",
               awaited.data, "why", why, NULL);
    free(requester);
    free(awaited.data);
}

blob_t *rm_requests_join_payloads(rm_request_t *const *requests, size_t count)
{
    size_t size = 0;
    for (size_t i = 0; i < count; i++)
        size += requests[i]->payload ? requests[i]->payload->size : 0;
    blob_t *joined = blob_new(NULL, size);
    char *at = joined->data;
    for (size_t i = 0; i < count; i++)
        if (requests[i]->payload)
            at = mempcpy(at, requests[i]->payload->data, requests[i]->payload->size);
    return joined;
}

void rm_requests_reply(rm_request_t *const *requests, size_t count, pmix_status_t status,
                       const writer_t *results, blob_t *payload)
{
    for (size_t i = 0; i < count; i++) {
        send_reply(requests[i], status, results, payload);
        rm_request_free(requests[i]);
    }
}

void rm_requests_discard(controller_t *controller)
{
    rm_request_t *request, *next;
    for (uint32_t node = 0; node < controller->cluster->node_count; node++)
        DL_FOREACH_SAFE (controller->requests[node], request, next)
            rm_request_free(request);
}
