/* The daemon's end of the link: it sends requests, and passes on the replies and commands that come
 * back. link.h has the format. */
#include "sim/host/link.h"
#include "sim/host/upcall.h"

#include <limits.h>

REGISTRY_DECLARE(daemon_commands);

upcall_request_t *upcall_request_new(const char *service, const pmix_proc_t *requester,
                                     infos_t directives, upcall_finish_fn *finish, void *cbdata)
{
    upcall_request_t *request = NEW(upcall_request_t);
    *request = (upcall_request_t){.daemon = daemon_current(), .finish = finish, .cbdata = cbdata};
    const cluster_job_t *job =
        requester ? cluster_job(request->daemon->env->cluster, requester->nspace) : NULL;
    /* This may be the library's thread, so dispatch fills the ticket in. */
    write_number(&request->body, NO_TICKET, TICKET_WIDTH);
    write_string(&request->body, service);
    write_number(&request->body,
                 job && requester->rank < job->size ? job->first_process + requester->rank
                                                    : NOWHERE,
                 sizeof(uint32_t));
    write_infos(&request->body, directives);
    return request;
}

static void upcall_request_free(void *object)
{
    upcall_request_t *request = object;
    free(request->body.bytes.data);
    counted_drop(request->payload);
    free(request);
}

static void dispatch(void *argument)
{
    upcall_request_t *request = argument;
    daemon_t *daemon = request->daemon;
    /* A ticket is only a name, and the requests keep the order in which they were posted. */
    footprint_extend(EXTENT_NOTHING);
    blob_t *head = blob_new(request->body.bytes.data, request->body.bytes.size);
    uint32_t ticket = request->finish ? ++daemon->last_ticket : NO_TICKET;
    /* The most significant byte comes first, as write_number has it. */
    for (int i = 0; i < TICKET_WIDTH; i++)
        head->data[i] = (char)(ticket >> CHAR_BIT * (TICKET_WIDTH - 1 - i));
    daemon->env->send(daemon->env, daemon->node, head, request->payload);
    counted_drop(head);
    counted_drop(request->payload);
    request->payload = NULL;
    free(bytes_take(&request->body.bytes));
    if (ticket != NO_TICKET)
        map_put(&daemon->requests, &ticket, sizeof(ticket), request);
    else
        upcall_request_free(request);
}

pmix_status_t upcall_request_send(upcall_request_t *request)
{
    pmix_status_t status = request->body.status;
    if (status == PMIX_SUCCESS)
        request->daemon->env->post(request->daemon->env, dispatch, upcall_request_free, request);
    else
        upcall_request_free(request);
    return status;
}

void upcall_requests_discard(daemon_t *daemon)
{
    map_clear(&daemon->requests, upcall_request_free);
}

void daemon_receive(daemon_t *daemon, blob_t *head, blob_t *payload)
{
    reader_t in = reader_on(head->data, head->size);
    uint32_t ticket = (uint32_t)read_number(&in, TICKET_WIDTH);
    upcall_request_t *request = map_remove(&daemon->requests, &ticket, sizeof(ticket));
    if (request) {
        if (request->declares)
            footprint_extend(EXTENT_DECLARED);
        request->finish(request, (pmix_status_t)read_number(&in, sizeof(uint32_t)), &in, payload);
        upcall_request_free(request);
    } else if (ticket == NO_TICKET) {
        const char *name = read_string(&in);
        const daemon_command_t *command;
        REGISTRY_EACH (daemon_commands, command)
            if (name && strcmp(command->name, name) == 0)
                command->run(daemon, &in, payload);
    }
}

void upcall_finish_op(upcall_request_t *request, pmix_status_t status, reader_t *reply,
                      blob_t *payload)
{
    if (request->callback.op)
        request->callback.op(status, request->cbdata);
}

void upcall_finish_modex(upcall_request_t *request, pmix_status_t status, reader_t *reply,
                         blob_t *payload)
{
    if (payload && payload->size)
        request->callback.modex(status, payload->data, payload->size, request->cbdata, counted_drop,
                                counted_hold(payload));
    else
        request->callback.modex(status, NULL, 0, request->cbdata, NULL, NULL);
}

static void release_infos(void *infos)
{
    infos_free(infos);
    free(infos);
}

void upcall_finish_info(upcall_request_t *request, pmix_status_t status, reader_t *reply,
                        blob_t *payload)
{
    infos_t results = read_infos(reply);
    quirks_export(&request->daemon->env->quirks, NULL, results);
    request->callback.info(status, results.items, results.count, request->cbdata, release_infos,
                           mem_copy(&results, sizeof(results)));
}

const char *host_message_name(const blob_t *head, bool to_controller)
{
    reader_t in = reader_on(head->data, head->size);
    return read_number(&in, TICKET_WIDTH) && !to_controller ? "reply" : read_string(&in);
}
