/* A PMIx server: the namespaces and clients that its host has registered, and their requests. */
#ifndef API_SERVER_SERVER_H
#define API_SERVER_SERVER_H

#include "api/core/message.h"
#include "api/data/card.h"
#include "api/data/job.h"

/* What PMIx_server_setup_fork tells a client. */
#define ENV_SERVER "PMIX_SERVER_URI"
#define ENV_NAMESPACE "PMIX_NAMESPACE"
#define ENV_RANK "PMIX_RANK"

typedef struct server server_t;

typedef struct nspace {
    job_t *job;
    bool registered;    /* and not just named by a client's registration */
    size_t local_count; /* as the host declared it */
    map_t peers;        /* by rank */
    size_t lost_count;
} nspace_t;

/* A process that may connect: a client, or the server's own process. */
typedef struct peer {
    nspace_t *nspace;
    pmix_rank_t rank;
    uid_t uid;
    gid_t gid;
    pid_t pid;
    uint32_t commits;
    bool is_host, is_tool;
    bool lost; /* it went away without finalising */
    void *host_object;
    port_link_t *link; /* NULL unless it is connected */
    blob_t *card;      /* what it has committed, or NULL */
    request_t *requests;
} peer_t;

struct server {
    pmix_server_module_t module;
    char *hostname;
    char *address;
    map_t nspaces; /* by name */
    peer_t *self;
    request_t *orphans; /* requests whose sender has gone while the host has them */
    parts_t parts;
};

extern const operation_t hello_operation, goodbye_operation, commit_operation, get_operation,
    fence_operation, publish_operation, lookup_operation, unpublish_operation, query_operation;

/* A row of the registry `server_watchers`: a family that follows changes. Any member may be NULL.
 */
typedef struct {
    unsigned order; /* watchers are told in rising order, and no two share one */
    void (*registered)(server_t *server, nspace_t *nspace);
    void (*deregistering)(server_t *server, nspace_t *nspace);
    /* Its link has closed; `peer->lost` says whether that was a loss. */
    void (*departed)(server_t *server, peer_t *peer);
} server_watcher_t;

REGISTRY_DECLARE(server_watchers);
#define TELL_WATCHERS(change, ...)                                                                 \
    do {                                                                                           \
        const server_watcher_t *watcher;                                                           \
        REGISTRY_EACH (server_watchers, watcher)                                                   \
            if (watcher->change)                                                                   \
                watcher->change(__VA_ARGS__);                                                      \
    } while (0)

/* Accepts NULL. */
void server_destroy(server_t *server);
/* NULL if unknown. */
nspace_t *server_nspace(const server_t *server, const char *name);
peer_t *server_peer(const server_t *server, const char *nspace, pmix_rank_t rank);
/* Finds or makes them. */
nspace_t *server_add_nspace(server_t *server, const char *name) __attribute__((returns_nonnull));
peer_t *server_add_peer(server_t *server, const char *nspace, pmix_rank_t rank)
    __attribute__((returns_nonnull));
/* Whether the rank runs on this node, or will. */
bool nspace_has_local(const nspace_t *nspace, pmix_rank_t rank);
void peer_proc(const peer_t *peer, pmix_proc_t *proc);
/* Closes the peer's link, if it has one, and lets go of its requests. */
void peer_depart(server_t *server, peer_t *peer, bool lost);

/* Takes over the message. */
void server_receive(server_t *server, port_link_t *link, message_t *message);
void server_link_lost(server_t *server, port_link_t *link);

/* Whether a collective over `procs` includes this process. No procs means its namespace. */
bool procs_include_caller(const library_t *library, const pmix_proc_t *procs, size_t count);

#endif
