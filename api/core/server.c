/* Starting and ending a server, and its tables of namespaces and peers. */
#include "api/core/server.h"
#include "api/core/core.h"
#include "api/core/hooks.h"
#include "api/core/module.h"
#include "api/core/request.h"

#include <sys/param.h>

static const char *const init_attributes[] = {PMIX_HOSTNAME,
                                              PMIX_SERVER_NSPACE,
                                              PMIX_SERVER_RANK,
                                              PMIX_SERVER_REMOTE_CONNECTIONS,
                                              PMIX_SERVER_ALLOW_FOREIGN_TOOLS,
                                              PMIX_LAUNCHER_RENDEZVOUS_FILE,
                                              PMIX_IOF_LOCAL_OUTPUT,
                                              PMIX_SERVER_TMPDIR,
                                              PMIX_SYSTEM_TMPDIR,
                                              PMIX_SERVER_TOOL_SUPPORT,
                                              PMIX_SERVER_SYSTEM_SUPPORT,
                                              PMIX_SERVER_SESSION_SUPPORT,
                                              PMIX_SERVER_GATEWAY,
                                              PMIX_TOPOLOGY2,
                                              PMIX_SERVER_SCHEDULER,
                                              PMIX_SINGLETON,
                                              PMIX_EXTERNAL_PROGRESS,
                                              NULL};
static const char *const lasting_attributes[] = {PMIX_SERVER_TMPDIR,
                                                 PMIX_SYSTEM_TMPDIR,
                                                 PMIX_SERVER_GATEWAY,
                                                 PMIX_SERVER_SCHEDULER,
                                                 PMIX_SERVER_SYS_CONTROLLER,
                                                 PMIX_TOPOLOGY2,
                                                 NULL};
SUPPORT(PMIx_server_init, ROLE_SERVER, NULL, init_attributes);
SUPPORT(PMIx_server_finalize, ROLE_SERVER, NULL, no_attributes);

nspace_t *server_nspace(const server_t *server, const char *name)
{
    if (server->recent && strcmp(server->recent->job->nspace, name) == 0)
        return server->recent;
    return ((server_t *)server)->recent =
               map_get(&server->nspaces, name, strnlen(name, PMIX_MAX_NSLEN));
}

/* Of the first peer whose rank is at least that. A node's ranks are often one unbroken run. */
static size_t place_of(const nspace_t *nspace, pmix_rank_t rank)
{
    size_t low = 0, high = nspace->peer_count,
           guess = high ? MIN(rank - nspace->peers[0]->rank, high) : 0;
    if (guess < high ? nspace->peers[guess]->rank == rank
                     : !high || nspace->peers[high - 1]->rank < rank)
        return guess;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (nspace->peers[middle]->rank < rank)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

peer_t *nspace_peer(const nspace_t *nspace, pmix_rank_t rank)
{
    size_t place = place_of(nspace, rank);
    return place < nspace->peer_count && nspace->peers[place]->rank == rank ? nspace->peers[place]
                                                                            : NULL;
}

peer_t *server_peer(const server_t *server, const char *nspace, pmix_rank_t rank)
{
    const nspace_t *found = server_nspace(server, nspace);
    return found ? nspace_peer(found, rank) : NULL;
}

nspace_t *server_add_nspace(server_t *server, const char *name)
{
    nspace_t *nspace = server_nspace(server, name);
    if (!nspace) {
        pmix_nspace_t bounded;
        PMIx_Load_nspace(bounded, name);
        nspace = NEW(nspace_t);
        nspace->job = job_new(bounded, server->hostname);
        map_put(&server->nspaces, TEXT_KEY(bounded), nspace);
    }
    return nspace;
}

peer_t *server_add_peer(server_t *server, const char *nspace, pmix_rank_t rank)
{
    nspace_t *own = server_add_nspace(server, nspace);
    size_t place = place_of(own, rank), later = own->peer_count - place;
    if (later && own->peers[place]->rank == rank)
        return own->peers[place];
    (void)PUSH(own->peers, own->peer_count);
    memmove((void *)(own->peers + place + 1), (void *)(own->peers + place), later * sizeof(void *));
    return own->peers[place] = mem_copy(&(peer_t){.nspace = own, .rank = rank}, sizeof(peer_t));
}

void peer_proc(const peer_t *peer, pmix_proc_t *proc)
{
    PMIx_Load_procid(proc, peer->nspace->job->nspace, peer->rank);
}

static void free_peer(peer_t *peer)
{
    requests_free(&peer->requests);
    if (peer->link)
        port_close(peer->link);
    counted_drop(peer->committed);
    free(peer);
}

void nspace_free(void *object)
{
    nspace_t *nspace = object;
    peer_t *peer;
    PEERS_EACH (nspace, peer)
        __builtin_prefetch(peer->committed);
    PEERS_EACH (nspace, peer)
        free_peer(peer);
    free((void *)nspace->peers);
    counted_drop(nspace->job);
    free(nspace);
}

server_t *server_new(const char *hostname, const char *nspace, pmix_rank_t rank)
{
    server_t *server = NEW(server_t);
    server->hostname = mem_strdup(hostname);
    server->address = port_listen();
    server->self = server_add_peer(server, nspace, rank);
    server->self->is_host = true;
    server->self->pid = port_pid();
    return server;
}

void server_destroy(server_t *server)
{
    if (!server)
        return;
    /* Parts point to peers and requests, so they go first. Requests are then freed without being
     * withdrawn. */
    parts_release(&server->parts);
    server->recent = NULL;
    map_clear(&server->nspaces, nspace_free);
    requests_free(&server->orphans);
    infos_free(&server->settings);
    free(server->address);
    free(server->hostname);
    free(server);
}

bool singleton_parse(const char *text, pmix_proc_t *proc)
{
    const char *dot = strrchr(text, '.');
    if (!dot || dot == text || dot - text > PMIX_MAX_NSLEN || !dot[1] ||
        dot[1 + strspn(dot + 1, "0123456789")])
        return false;
    unsigned long long rank = strtoull(dot + 1, NULL, 10);
    *proc = (pmix_proc_t){.rank = (pmix_rank_t)rank};
    memcpy(proc->nspace, text, (size_t)(dot - text));
    return rank < PMIX_RANK_VALID;
}

static pmix_status_t init_again(library_t *library, const pmix_server_module_t *module)
{
    static const pmix_server_module_t empty;
    if (!library->server)
        return PMIX_ERR_INIT;
    if (memcmp(&library->server->module, &empty, sizeof(empty)) == 0)
        library->server->module = *module;
    library->uses++;
    return PMIX_SUCCESS;
}

pmix_status_t PMIx_server_init(pmix_server_module_t *module, pmix_info_t *info, size_t ninfo)
{
    LOOK_UP(library);
    infos_t directives = INFOS(info, ninfo);
    int64_t rank = 0;

    const char *hostname = infos_string(directives, PMIX_HOSTNAME),
               *nspace = infos_string(directives, PMIX_SERVER_NSPACE),
               *singleton = infos_string(directives, PMIX_SINGLETON);
    if (!infos_understood(directives, init_attributes))
        return PMIX_ERR_NOT_SUPPORTED;
    if (!infos_integer(directives, PMIX_SERVER_RANK, 0, PMIX_RANK_VALID - 1, &rank) ||
        (nspace && (!nspace[0] || strlen(nspace) > PMIX_MAX_NSLEN)) ||
        (singleton && !singleton_parse(singleton, &(pmix_proc_t){0})))
        return PMIX_ERR_BAD_PARAM;
    pmix_server_module_t taken;
    if (!module_take(module, &taken))
        return PMIX_ERR_BAD_PARAM;
    if (library->uses)
        return init_again(library, &taken);

    server_t *server = library->server = server_new(
        hostname ? hostname : port_hostname(), nspace ? nspace : "pmix-server", (pmix_rank_t)rank);
    server->module = taken;
    for (size_t i = 0; i < directives.count; i++)
        if (argv_has(lasting_attributes, directives.items[i].key))
            infos_append(&server->settings, &directives.items[i]);
    library->role = ROLE_SERVER;
    library->uses = 1;
    library->rank = server->self->rank;
    library->job = counted_hold(server->self->nspace->job);
    /* The host's own calls of the client API take the same way as any client's. */
    library->link = port_connect(server->address);
    pmix_status_t status = PMIX_ERR_UNREACH;
    if (library->link) {
        port_send(library->link, message_new(&adopt_operation, TO_SERVER), adopt_operation.name);
        status = hooks_server_started(server, directives);
    }
    if (status != PMIX_SUCCESS) {
        library_reset(library);
        return status;
    }
    library_set_progress_mode(library, directives);
    return PMIX_SUCCESS;
}

pmix_status_t PMIx_server_finalize(void)
{
    ENTER(library, NEED_INIT);
    if (!library->server)
        return PMIX_ERR_INIT;
    if (library->uses > 1) {
        library->uses--;
        return PMIX_SUCCESS;
    }
    library_reset(library);
    port_set_progress(true);
    return PMIX_SUCCESS;
}
