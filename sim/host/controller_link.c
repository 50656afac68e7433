/* The controller's end of the link: it passes each request to its service, and sends replies and
 * commands. link.h has the format. */
#include "sim/host/link.h"
#include "sim/host/service.h"

#include <utlist.h>

REGISTRY_DECLARE(services);

static void petition_free(petition_t *petition)
{
    controller_t *controller = petition->controller;
    DL_DELETE(controller->petitions, petition);
    if (petition->timer)
        controller->env->cancel(controller->env, petition->timer);
    counted_drop(petition->head);
    counted_drop(petition->payload);
    free(petition);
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

static void send_reply(const petition_t *petition, pmix_status_t status, const writer_t *results,
                       blob_t *payload)
{
    writer_t start = {0};
    if (petition->ticket == NO_TICKET)
        return;
    write_number(&start, petition->ticket, TICKET_WIDTH);
    write_number(&start, (uint32_t)status, 4);
    send(petition->controller, petition->node, &start, results, payload);
}

void petition_reply(petition_t *petition, pmix_status_t status, writer_t *results, blob_t *payload)
{
    send_reply(petition, status, results, payload);
    if (results)
        free(results->bytes.data);
    petition_free(petition);
}

void petition_disown(petition_t *petition, pmix_status_t status)
{
    send_reply(petition, status, NULL, NULL);
    petition->ticket = NO_TICKET;
}

void controller_order(controller_t *controller, uint32_t node, const char *name,
                      const writer_t *arguments, blob_t *payload)
{
    writer_t start = {0};
    if (controller->nodes[node] != NODE_UP)
        return;
    write_number(&start, NO_TICKET, TICKET_WIDTH);
    write_string(&start, name);
    send(controller, node, &start, arguments, payload);
}

uint32_t petition_rank(const petition_t *petition)
{
    return petition->process - petition->job->first_process;
}

static const service_t *service_named(const char *name)
{
    const service_t *service;
    REGISTRY_EACH (services, service)
        if (name && strcmp(service->name, name) == 0)
            return service;
    return NULL;
}

static pmix_status_t refusal(petition_t *petition, const service_t *service, infos_t directives)
{
    if (!service || (service->attributes && !infos_understood(directives, service->attributes)))
        return PMIX_ERR_NOT_SUPPORTED;
    petition->service = service->name;
    if (petition->in.status != PMIX_SUCCESS)
        return petition->in.status;
    /* A run still has to learn that a process beyond a partition has ended. */
    if (petition->controller->nodes[petition->node] != NODE_UP &&
        strcmp(service->name, "changed") != 0)
        return PMIX_ERR_UNREACH;
    return service->collective ? PMIX_SUCCESS
                               : controller_take_failure(petition->controller, service->name);
}

void controller_receive(controller_t *controller, uint32_t node, blob_t *head, blob_t *payload)
{
    host_env_t *env = controller->env;
    petition_t *petition = NEW(petition_t);
    *petition = (petition_t){.controller = controller,
                             .node = node,
                             .head = counted_hold(head),
                             .payload = counted_hold(payload),
                             .in = reader_on(head->data, head->size)};
    DL_APPEND(controller->petitions, petition);
    petition->ticket = (uint32_t)read_number(&petition->in, TICKET_WIDTH);
    const service_t *service = service_named(read_string(&petition->in));
    petition->process = (uint32_t)read_number(&petition->in, 4);
    if (petition->process < controller->cluster->process_count)
        petition->job = cluster_job_of(controller->cluster, petition->process);
    else
        petition->process = NOWHERE;
    infos_t directives = read_infos(&petition->in);
    quirks_import(&env->quirks, directives);

    if (service && env->upcalled)
        env->upcalled(env, node, petition->process, service->name, directives);
    pmix_status_t status = refusal(petition, service, directives);
    if (status != PMIX_SUCCESS)
        petition_reply(petition, status, NULL, NULL);
    else
        service->serve(petition, directives);
    infos_free(&directives);
}

void controller_describe_wait(controller_t *controller, uint32_t process, bytes_t *out)
{
    const cluster_job_t *job = cluster_job_of(controller->cluster, process);
    uint32_t node = job_node_of(job, process - job->first_process);
    const petition_t *petition;
    DL_FOREACH (controller->petitions, petition) {
        if (petition->describe && petition->node == node &&
            (petition->process == process || !petition->job)) {
            petition->describe(petition, out);
            return;
        }
    }
}

void petition_trace(const petition_t *petition, const char *event, const char *why)
{
    host_env_t *env = petition->controller->env;
    if (!env->trace)
        return;
    char *requester = petition->job ? process_name(env->cluster, petition->process) : NULL;
    bytes_t awaited = {0};
    if (petition->describe)
        petition->describe(petition, &awaited);
    env->trace(env, event, "request", petition->service, "requester", requester, "awaited",
               awaited.data, "why", why, NULL);
    free(requester);
    free(awaited.data);
}

blob_t *petitions_join_payloads(petition_t *const *petitions, size_t count)
{
    size_t size = 0;
    for (size_t i = 0; i < count; i++)
        size += petitions[i]->payload ? petitions[i]->payload->size : 0;
    blob_t *joined = blob_new(NULL, size);
    char *at = joined->data;
    for (size_t i = 0; i < count; i++)
        if (petitions[i]->payload)
            at = mempcpy(at, petitions[i]->payload->data, petitions[i]->payload->size);
    return joined;
}

void petitions_reply(petition_t *const *petitions, size_t count, pmix_status_t status,
                     const writer_t *results, blob_t *payload)
{
    for (size_t i = 0; i < count; i++) {
        send_reply(petitions[i], status, results, payload);
        petition_free(petitions[i]);
    }
}

void petitions_discard(controller_t *controller)
{
    petition_t *petition, *next;
    DL_FOREACH_SAFE (controller->petitions, petition, next)
        petition_free(petition);
}
