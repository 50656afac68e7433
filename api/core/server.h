/* A PMIx server: the namespaces and clients that its host has registered, and their requests. The
 * library owns the server, which owns its namespaces, which own their peers. A peer lasts as long
 * as its namespace, whether or not it is connected. */
#ifndef API_CORE_SERVER_H
#define API_CORE_SERVER_H

#include "api/core/message.h"

#include <pmixsim/footprint.h>
#include <pmixsim/map.h>

typedef struct nspace {
    job_t *job;
    bool visited;        /* by a client that has connected */
    bool registered;     /* and not just named by a client's registration */
    size_t local_count;  /* as the host declared it */
    struct peer **peers; /* in order of rank */
    size_t peer_count;
    size_t lost_count; /* of the peers that are `lost` */
} nspace_t;

/* A process that may connect: a client, or the server's own process. */
typedef struct peer {
    nspace_t *nspace;
    pmix_rank_t rank;
    uid_t uid;
    gid_t gid;
    pid_t pid;        /* 0 until it has connected for the first time */
    uint32_t commits; /* how many have changed its data, so that other nodes can tell which copy is
                         newer */
    uint32_t log_commit; /* the first of them that had the present log */
    uint64_t committed_size : 56;
    bool is_host : 1, is_tool : 1;
    bool lost : 1; /* it went away without finalising */
    void *host_object;
    port_link_t *link;          /* NULL unless it is connected */
    struct proc_log *committed; /* that begins with its data as of its last commit, or NULL */
    request_t *requests;
} peer_t;

struct server {
    pmix_server_module_t module;
    char *hostname;
    char *address;
    infos_t settings; /* the first PMIx_server_init's `lasting_attributes`; none for a tool */
    map_t nspaces;    /* by name */
    nspace_t *recent; /* the one that was found last, or NULL */
    peer_t *self;
    request_t *orphans; /* requests whose sender has gone while the host has them */
    parts_t parts;
};

/* A server that listens, with an empty module, and whose own process has that id. */
server_t *server_new(const char *hostname, const char *nspace, pmix_rank_t rank)
    __attribute__((returns_nonnull));
/* Accepts NULL. */
void server_destroy(server_t *server);
/* NULL if unknown. */
nspace_t *server_nspace(const server_t *server, const char *name);
peer_t *server_peer(const server_t *server, const char *nspace, pmix_rank_t rank);
peer_t *nspace_peer(const nspace_t *nspace, pmix_rank_t rank);
/* The body may add no peer to the namespace. */
#define PEERS_EACH(nspace, peer)                                                                   \
    for (size_t at_##peer = 0;                                                                     \
         at_##peer < (nspace)->peer_count && ((peer) = (nspace)->peers[at_##peer]); at_##peer++)
/* Finds or makes them. */
nspace_t *server_add_nspace(server_t *server, const char *name) __attribute__((returns_nonnull));
peer_t *server_add_peer(server_t *server, const char *nspace, pmix_rank_t rank)
    __attribute__((returns_nonnull));

/* Declares that the turn changes the peer, or its requests. */
static inline void peer_use(const peer_t *peer)
{
    if (footprint_ops)
        footprint_use(USE_WRITE, "peer", peer->nspace->job->nspace, peer->rank);
}

void peer_proc(const peer_t *peer, pmix_proc_t *proc);
/* Closes the peer's link, if it has one, and lets go of its requests. */
void peer_depart(server_t *server, peer_t *peer, bool lost);

/* Takes over the message. */
void server_receive(server_t *server, port_link_t *link, message_t *message);
void server_link_lost(server_t *server, port_link_t *link);

/* Reads PMIX_SINGLETON, which is "nspace.rank". False if it is malformed. */
bool singleton_parse(const char *text, pmix_proc_t *proc);

/* Frees a namespace that has been taken out of the server's table, and closes its peers' links. */
void nspace_free(void *object);

#endif
