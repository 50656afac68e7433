/* What a server knows of jobs from its host, and what a client asks about where they are. The
 * server owns each namespace; job_data.h has the reserved keys. */
#ifndef API_JOBINFO_JOBINFO_H
#define API_JOBINFO_JOBINFO_H

#include "api/core/server.h"

/* Carries whether peers or nodes are wanted, a node's name and a namespace. The reply is one value.
 */
extern const operation_t resolve_operation;

/* Whether the rank runs on this node, or will. */
bool nspace_has_local(const nspace_t *nspace, pmix_rank_t rank);

/* Registers a job of one local process, for which no host will. It runs no hooks. */
void nspace_register_single(nspace_t *nspace);

/* Packs a job's data for another server. Appends nothing, and is false, if this one has none. */
bool job_info_write(writer_t *out, const server_t *server, const char *name);
/* Registers the jobs in the bytes of a buffer that PMIx_server_collect_job_info has filled. */
pmix_status_t job_info_take(server_t *server, const pmix_value_t *value);

/* Hooks, which api/core/server_hooks.c lists. */
pmix_status_t singleton_on_server_started(server_t *server, infos_t directives);
void resources_on_registered(server_t *server, nspace_t *nspace);
void resources_on_deregistering(server_t *server, nspace_t *nspace);
void leases_on_deregistering(server_t *server, nspace_t *nspace);

#endif
