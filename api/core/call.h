/* A client's request to its server, from sending it until its callback has run.
 *
 * A family that needs more state puts call_t first in a larger struct. Arguments are packed into
 * the message, so nothing of the caller's is kept. */
#ifndef API_CORE_CALL_H
#define API_CORE_CALL_H

#include "api/core/message.h"

typedef struct call call_t;

/* Runs once, on the progress engine. If the server is lost, `reply` has only a status. */
typedef void call_finish_fn(library_t *library, call_t *call, message_t *reply);

struct call {
    call_t *prev, *next;
    uint32_t tag;
    bool indexed;
    const port_link_t *link; /* that it went out on, or NULL */
    call_finish_fn *finish;
    void (*release)(call_t *call); /* empties the larger struct; may be NULL */

    union {
        pmix_op_cbfunc_t op;
        pmix_value_cbfunc_t value;
        pmix_lookup_cbfunc_t lookup;
        pmix_info_cbfunc_t info;
        void (*other)(void);
    } callback;

    void *cbdata;
};

call_t *call_new(size_t size, call_finish_fn *finish, void *cbdata)
    __attribute__((returns_nonnull));
/* Both take over the call and the message. If the message could not be packed, or there is no
 * server, they return the error and `finish` never runs. */
pmix_status_t call_send(library_t *library, call_t *call, message_t *message);
/* Finishes the call with a reply of our own making, after the API function has returned. */
pmix_status_t call_answer(library_t *library, call_t *call, message_t *reply);

/* Opens a call that something other than a server will answer, through call_receive. Takes over the
 * call, and returns its tag. */
uint32_t call_open(library_t *library, call_t *call);

/* As call_send, on any link. */
pmix_status_t call_send_on(library_t *library, port_link_t *link, call_t *call, message_t *message);

/* Sends a request whose whole result is a status. Without `cbfunc` it blocks, as `name`. */
pmix_status_t call_for_status(library_t *library, message_t *message, pmix_op_cbfunc_t cbfunc,
                              void *cbdata, const char *name);

/* A pmix_op_cbfunc_t for a call whose outcome nobody needs. */
void ignore_status(pmix_status_t status, void *cbdata);

/* Finishes the call that has the tag of the reply, if that is still open. The caller keeps the
 * reply. */
void call_receive(library_t *library, message_t *reply);
/* Finishes every open call with `status`. */
void calls_fail(library_t *library, pmix_status_t status);
/* Finishes those that went out on one link: a tool may have several. */
void calls_fail_on(library_t *library, const port_link_t *link, pmix_status_t status);
/* Frees every open call without finishing it. */
void calls_forget(library_t *library);

#endif
