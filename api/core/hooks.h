/* The occasions on which core, or a lower family, calls on the families above it. client_hooks.c
 * and server_hooks.c list who is called for each, in order; no other file of the library includes
 * upward. */
#ifndef API_CORE_HOOKS_H
#define API_CORE_HOOKS_H

#include "api/core/server.h"

#include <pmixsim/events.h>

struct notification;
struct proc_list;

/* In any process: a client, a tool or a server. */

/* The first PMIx_Init has reached the server. An error undoes the initialisation. `call` names any
 * wait. */
pmix_status_t hooks_first_init(library_t *library, const char *call);
/* A PMIx_Init, the first or a later one, is about to succeed. */
void hooks_init(library_t *library, infos_t directives);
/* The last PMIx_Finalize has begun, and the library still works. It finalises even after an error.
 */
pmix_status_t hooks_finalize(library_t *library, infos_t directives);
/* The other end of a link has gone. True if a family has handled that, and closed the link. */
bool hooks_link_lost(library_t *library, port_link_t *link);
/* The process has lost its server, and its open calls have failed. */
void hooks_server_lost(library_t *library);

/* As store_release and store_fetch_ahead. */
void hooks_release_store(library_t *library);
void hooks_fetch_store(const library_t *library, unsigned depth);

/* These three run on the progress engine. A hook may call the program back, so the caller keeps the
 * event and the results alive, and no hook runs once the library has been finalised. */

/* An event has reached the process, and the program's handlers have not seen it yet. */
void hooks_observe(library_t *library, const struct notification *event);
/* The handlers have completed, and one of them was registered for that very code. */
void hooks_epilogue(library_t *library, const struct notification *event);
/* The handlers are done, or none has matched. `results` has the statuses and results that they
 * gave. */
void hooks_review(library_t *library, const struct notification *event, infos_t results);

/* A group's name may stand for a namespace in an event's range, a get or a collective, and groups
 * are themselves built on those three. api/group/groups.h says what each member does. */
typedef struct {
    bool (*any_named)(const library_t *library, const pmix_proc_t *procs, size_t count);
    struct proc_list *(*expand)(const library_t *library, procs_t procs);
    bool (*translate)(const library_t *library, pmix_proc_t *proc);
    pmix_status_t (*names)(const library_t *library, pmix_value_t *value);
    bool (*get)(const library_t *library, const pmix_proc_t *proc, const char *key,
                infos_t directives, pmix_value_t *value);
    bool (*recall)(library_t *library, const pmix_proc_t *proc, bool even_neighbours);
    pmix_status_t (*fence)(library_t *library, procs_t procs, infos_t directives,
                           pmix_op_cbfunc_t cbfunc, void *cbdata, const char *name);
} group_hooks_t;

extern const group_hooks_t group_hooks;

/* In a server. */

/* PMIx_server_init has made the server, which listens. The first error ends the list and undoes the
 * initialisation. A tool's own server is started apart from this list, in api/tool/init.c. */
pmix_status_t hooks_server_started(server_t *server, infos_t directives);
/* A namespace has been registered, perhaps not for the first time. */
void hooks_registered(server_t *server, nspace_t *nspace);
/* A namespace is about to be freed. Its connected peers have already departed. */
void hooks_deregistering(server_t *server, nspace_t *nspace);
/* A peer's link has closed, and it has no requests any more. `peer->lost` says whether that was a
 * loss. */
void hooks_departed(server_t *server, peer_t *peer);
/* A link has closed before its process was admitted. The caller closes this end. */
void hooks_unadmitted_link_lost(server_t *server, port_link_t *link);
/* The host is registering resources. Appends to `rest` those that no family keeps for itself. */
pmix_status_t hooks_take_resources(server_t *server, infos_t info, infos_t *rest);
/* A query is about to go to the host, and keys may be added to it. */
void hooks_query_asking(server_t *server, pmix_query_t *query);
/* The host has answered a query, or will not. True if the answers have been changed. */
bool hooks_query_answered(const request_t *request, const pmix_query_t *query, infos_t *answers);

#endif
