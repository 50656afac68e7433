/* The harness's end of its links. It admits a helper whose hello has this run's token, and drops
 * any other caller. The token is among a helper's arguments, since a launcher need not pass the
 * environment on, so it keeps out the network but not users who can list a node's processes. */
#ifndef CONFORMANCE_TARGETS_REAL_LISTENER_H
#define CONFORMANCE_TARGETS_REAL_LISTENER_H

#include "conformance/targets/link/frame.h"
#include "conformance/targets/link/loop.h"

enum { TOKEN_DIGITS = 32 }; /* hexadecimal */

typedef struct helper_listener helper_listener_t;
typedef struct helper_connection helper_connection_t;

struct helper_connection {
    int fd; /* -1 once it has closed */
    /* Set by whoever admits it. `body` is NULL when the helper has gone. */
    void (*receive)(helper_connection_t *connection, frame_kind_t kind, reader_t *body);
    void *owner;
    uint32_t index;

    helper_connection_t *next;
    helper_listener_t *listener;
    inbox_t inbox;
};

struct helper_listener {
    char *address;
    char token[TOKEN_DIGITS + 1];
    bool overflowed; /* a helper has sent more than MAX_FRAME_BYTES at once, and was dropped */

    loop_t *loop;
    int fd;
    helper_connection_t *connections;
    void (*admit)(void *owner, helper_connection_t *connection, const hello_t *hello);
    void *owner;
    void (*witnessed)(void *owner, uint32_t job); /* the owner may set it */
};

/* `admit` sets the connection's `receive`, or else it is dropped. On failure the result is NULL,
 * and the caller frees `*problem`. */
helper_listener_t *listener_open(loop_t *loop, const char *address,
                                 void (*admit)(void *owner, helper_connection_t *connection,
                                               const hello_t *hello),
                                 void *owner, char **problem);
/* Closes and frees every connection, which tells its helper to exit. Until then a connection stays
 * valid, even after it has closed. Accepts NULL. */
void listener_close(helper_listener_t *listener);

#endif
