/* What a client and its server say to each other. They share a node, so besides its packed body a
 * message may carry a reference to immutable memory, as real libraries use shared memory. */
#ifndef API_CORE_MESSAGE_H
#define API_CORE_MESSAGE_H

#include "api/core/library.h"

#include <pmixsim/wire.h>

typedef struct request request_t;

/* One kind of exchange. Its family's header declares it, and the file that serves it defines it. */
typedef struct {
    const char *name;
    /* Runs on the server, and must lead to one request_reply, now or later. */
    void (*serve)(request_t *request);
    /* Runs on a client, for a message that is not a reply. */
    void (*notice)(library_t *library, message_t *message);
    /* Runs on the server for the first message on a link, and NULL refuses that. It is true if the
     * link now has a peer, whose request is to be served; otherwise it has taken over the message.
     */
    bool (*admit)(server_t *server, port_link_t *link, message_t *message);
    /* The directives that the library meets by itself, ending with NULL; or NULL for none. Those
     * that a host has a part in, such as PMIX_COLLECT_DATA or a fence's timeout, are left to it. */
    const char *const *processed;
    bool declares; /* its footprint, so that it need not write all of the server */
} operation_t;

typedef enum { TO_SERVER, REPLY, TO_CLIENT } message_direction_t;

struct message {
    port_envelope_t envelope; /* first, where the port expects it */
    const operation_t *operation;
    uint32_t tag; /* pairs a reply with its request */
    pmix_status_t status;
    writer_t body;
    void *shared;              /* a counted object that the message holds, or NULL */
    uint64_t shared_size : 56; /* how much of it is meant, where that grows */
    message_direction_t direction : 8;
};

message_t *message_new(const operation_t *operation, message_direction_t direction)
    __attribute__((returns_nonnull));
/* Lets go of its body, and of what it shares. */
void message_empty(message_t *message);
reader_t message_reader(const message_t *message);
#endif
