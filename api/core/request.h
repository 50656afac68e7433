/* A request that a server is serving. It ends with one request_reply, which frees it.
 *
 * If its sender goes away first, a parked request is withdrawn and freed; any other is kept until
 * the host answers it, and that answer goes nowhere. */
#ifndef API_CORE_REQUEST_H
#define API_CORE_REQUEST_H

#include "api/core/server.h"

/* How a family holds a request back. */
typedef struct {
    /* Forgets the request, which is about to be answered or freed. */
    void (*withdraw)(request_t *request);
    /* Says what it waits for, for a deadlock report. */
    void (*describe)(const request_t *request, bytes_t *out);
} parking_ops_t;

struct request {
    request_t *prev, *next;
    server_t *server;
    peer_t *peer;       /* NULL once the sender has gone */
    message_t *message; /* NULL after request_forget_message */

    union {
        reader_t in; /* the arguments that have not been read yet */

        struct {
            const operation_t *operation;
            uint32_t tag;
        } forgotten;
    };

    struct kept *kept;
    const parking_ops_t *parking;
    port_timer_t *timer;
    void *state;                          /* the family's */
    request_t *parked_prev, *parked_next; /* for the family's list */
};

/* Zeroed items that live as long as the request, and are then released. */
void *request_keep(request_t *request, pmix_data_type_t type, size_t count)
    __attribute__((returns_nonnull));
/* Each reads the next argument, which lives as long as the request. */
void *request_item(request_t *request, pmix_data_type_t type) __attribute__((returns_nonnull));
void *request_items(request_t *request, pmix_data_type_t type, size_t *count);
infos_t request_infos(request_t *request);
/* The same for the last argument, which lives only until the server's next such call. The members
 * of a collective mostly send the same, and that is unpacked once. */
infos_t request_last_infos(request_t *request);
/* As request_infos, with PMIX_USERID and PMIX_GRPID set to the sender's, whatever it claimed
 * itself. */
infos_t request_infos_with_user(request_t *request);
/* The sender, for an upcall. */
pmix_proc_t *request_sender(request_t *request);

/* Releases now what the functions above have kept. */
void request_forget_arguments(request_t *request);
/* Frees its message, of which nothing more can be read. */
void request_forget_message(request_t *request);

static inline uint32_t request_tag(const request_t *request)
{
    return request->message ? request->message->tag : request->forgotten.tag;
}

static inline const operation_t *request_operation(const request_t *request)
{
    return request->message ? request->message->operation : request->forgotten.operation;
}

/* Holds the request back. After `timeout`, unless that is 0, it is answered PMIX_ERR_TIMEOUT. */
void request_park(request_t *request, const parking_ops_t *parking, uint64_t timeout);
/* `body` may be NULL, and is taken over. */
void request_reply(request_t *request, pmix_status_t status, message_t *body);
/* A hint that those of a list by parked_next are about to be answered. */
void requests_fetch_ahead(const request_t *first);
/* An empty reply, to fill and pass to request_reply. */
message_t *request_body(const request_t *request);
/* Traces a decision on a request whose sender is still there. The last three may be NULL. */
void request_trace(const request_t *request, const char *event, const pmix_proc_t *poster,
                   const char *key, const char *why);
/* A pmix_op_cbfunc_t for the host, whose `cbdata` is the request. */
void request_op_done(pmix_status_t status, void *cbdata);
/* The same for a pmix_info_cbfunc_t. The reply carries the infos. */
void request_results_done(pmix_status_t status, pmix_info_t *info, size_t ninfo, void *cbdata,
                          pmix_release_cbfunc_t release, void *release_data);
/* Takes what an upcall returned: unless the host is going to call back, answers the request. */
void request_upcalled(request_t *request, pmix_status_t returned);
/* Calls a slot of the host's module, or answers PMIX_ERR_NOT_SUPPORTED if that is empty. */
#define CALL_HOST(request, slot, ...)                                                              \
    request_upcalled((request), (request)->server->module.slot                                     \
                                    ? (request)->server->module.slot(__VA_ARGS__)                  \
                                    : PMIX_ERR_NOT_SUPPORTED)

/* For core itself. */

/* Takes over the message, and serves it. */

void request_start(server_t *server, peer_t *peer, message_t *message);
/* The peer is going: frees its parked requests, and keeps the others until the host answers them.
 */
void requests_orphan(server_t *server, peer_t *peer);
/* Frees them without a reply, and without withdrawing those that are parked. */
void requests_free(request_t **list);

/* Marks the required directives that the request's operation lists as `processed`. A host must
 * refuse a required one that it does not know, unless it has that mark. The functions above that
 * read infos call this. */
void request_mark_processed(const request_t *request, infos_t directives);

#endif
