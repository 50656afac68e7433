/* What a client and its server say to forward input and output. Output goes down to those that have
 * pulled it, and input up to the host.
 *
 * A pull is an id that the client has chosen, channels, processes and directives. Output is that
 * id, the source, its channel, the bytes and the host's infos. A push is targets, directives and
 * bytes. */
#ifndef API_IOF_IOF_H
#define API_IOF_IOF_H

#include "api/core/server.h"

extern const operation_t iof_pull_operation, iof_deregister_operation, iof_output_operation,
    iof_push_operation, iof_collect_operation, iof_flow_operation;

#define CACHE_ATTRIBUTES PMIX_IOF_CACHE_SIZE, PMIX_IOF_DROP_OLDEST, PMIX_IOF_DROP_NEWEST

/* Whether there are some, and each is a process or a whole namespace. */
bool iof_procs_are_valid(const pmix_proc_t *procs, size_t count);

/* Suspends or resumes those that have pushed input to the server; all of them for a NULL source. */
void iof_control_flow(server_t *server, const pmix_proc_t *source, bool xoff);

/* Hooks, which api/core/server_hooks.c lists. */
pmix_status_t iof_on_server_started(server_t *server, infos_t directives);
void iof_pulls_on_departed(server_t *server, peer_t *peer);
void iof_pushes_on_departed(server_t *server, peer_t *peer);

#endif
