/* What a client and its server say about posted data. Neither copies it: a message shares the
 * immutable bytes, which live until their last holder drops them. */
#ifndef API_KEYVAL_KEYVAL_H
#define API_KEYVAL_KEYVAL_H

#include "api/core/server.h"

/* Shares its sender's log up to `shared_size`, or nothing if that has not changed. */
extern const operation_t commit_operation;
/* Counts what the process has put as committed. The caller sends the message. */
message_t *commit_message(library_t *library) __attribute__((returns_nonnull));
/* Carries a process, a key or NULL, and directives. The reply is a value; or, if it shares
 * something, the poster's rank, where the reader is, and the address and size of the poster's data
 * within what is shared. */
extern const operation_t get_operation;

/* Hooks, which api/core/server_hooks.c lists. */
void modex_on_registered(server_t *server, nspace_t *nspace);
void modex_on_deregistering(server_t *server, nspace_t *nspace);
void modex_on_departed(server_t *server, peer_t *peer);

#endif
