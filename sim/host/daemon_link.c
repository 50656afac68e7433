/* The daemon's end of the link: it sends requests, and passes on the replies and commands that come
 * back. link.h has the format. */
#include "sim/host/link.h"
#include "sim/host/upcall.h"

REGISTRY_DECLARE(orders);

errand_t *errand_new(const char *service, const pmix_proc_t *requester, infos_t directives,
                     errand_finish_fn *finish, void *cbdata)
{
    errand_t *errand = NEW(errand_t);
    *errand = (errand_t){.daemon = daemon_current(), .finish = finish, .cbdata = cbdata};
    const cluster_job_t *job =
        requester ? cluster_job(errand->daemon->env->cluster, requester->nspace) : NULL;
    /* This may be the library's thread, so dispatch fills the ticket in. */
    write_number(&errand->body, NO_TICKET, TICKET_WIDTH);
    write_string(&errand->body, service);
    write_number(
        &errand->body,
        job && requester->rank < job->size ? job->first_process + requester->rank : NOWHERE, 4);
    write_infos(&errand->body, directives);
    return errand;
}

static void errand_free(void *object)
{
    errand_t *errand = object;
    free(errand->body.bytes.data);
    counted_drop(errand->payload);
    free(errand);
}

static void dispatch(void *argument)
{
    errand_t *errand = argument;
    daemon_t *daemon = errand->daemon;
    blob_t *head = blob_new(errand->body.bytes.data, errand->body.bytes.size);
    uint32_t ticket = errand->finish ? ++daemon->last_ticket : NO_TICKET;
    for (int i = 0; i < TICKET_WIDTH; i++)
        head->data[i] = (char)(ticket >> 8 * (TICKET_WIDTH - 1 - i));
    daemon->env->send(daemon->env, daemon->node, head, errand->payload);
    counted_drop(head);
    counted_drop(errand->payload);
    errand->payload = NULL;
    free(bytes_take(&errand->body.bytes));
    if (ticket != NO_TICKET)
        map_put(&daemon->errands, &ticket, sizeof(ticket), errand);
    else
        errand_free(errand);
}

pmix_status_t errand_send(errand_t *errand)
{
    pmix_status_t status = errand->body.status;
    if (status == PMIX_SUCCESS)
        errand->daemon->env->post(errand->daemon->env, dispatch, errand_free, errand);
    else
        errand_free(errand);
    return status;
}

void errands_free(daemon_t *daemon)
{
    map_clear(&daemon->errands, errand_free);
}

void daemon_receive(daemon_t *daemon, blob_t *head, blob_t *payload)
{
    reader_t in = reader_on(head->data, head->size);
    uint32_t ticket = (uint32_t)read_number(&in, TICKET_WIDTH);
    errand_t *errand = map_remove(&daemon->errands, &ticket, sizeof(ticket));
    if (errand) {
        errand->finish(errand, (pmix_status_t)read_number(&in, 4), &in, payload);
        errand_free(errand);
    } else if (ticket == NO_TICKET) {
        const char *name = read_string(&in);
        const order_t *order;
        REGISTRY_EACH (orders, order)
            if (name && strcmp(order->name, name) == 0)
                order->obey(daemon, &in, payload);
    }
}

void errand_finish_op(errand_t *errand, pmix_status_t status, reader_t *reply, blob_t *payload)
{
    if (errand->callback.op)
        errand->callback.op(status, errand->cbdata);
}

void errand_finish_modex(errand_t *errand, pmix_status_t status, reader_t *reply, blob_t *payload)
{
    if (payload && payload->size)
        errand->callback.modex(status, payload->data, payload->size, errand->cbdata, counted_drop,
                               counted_hold(payload));
    else
        errand->callback.modex(status, NULL, 0, errand->cbdata, NULL, NULL);
}

static void release_infos(void *infos)
{
    infos_free(infos);
    free(infos);
}

void errand_finish_info(errand_t *errand, pmix_status_t status, reader_t *reply, blob_t *payload)
{
    infos_t results = read_infos(reply);
    quirks_export(&errand->daemon->env->quirks, NULL, results);
    errand->callback.info(status, results.items, results.count, errand->cbdata, release_infos,
                          mem_copy(&results, sizeof(results)));
}

const char *host_message_name(const blob_t *head, bool to_controller)
{
    reader_t in = reader_on(head->data, head->size);
    return read_number(&in, TICKET_WIDTH) && !to_controller ? "reply" : read_string(&in);
}
