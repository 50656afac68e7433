#include "api/keyval/modex.h"
#include "api/core/request.h"
#include "api/jobinfo/jobinfo.h"
#include "api/keyval/keyval.h"

#include <utlist.h>

SUPPORT(PMIx_server_dmodex_request, ROLE_SERVER, NULL, no_attributes);

/* A host's request for data that has not been committed yet. */
typedef struct dmodex_request {
    struct dmodex_request *prev, *next;
    pmix_proc_t proc;
    pmix_dmodex_response_fn_t cbfunc;
    void *cbdata;
} dmodex_request_t;

typedef struct {
    modex_blob_t *blob;
    uint64_t reach;
} collected_t;

/* The blobs from fences that have entries of one namespace, oldest first. */
typedef struct {
    collected_t *items;
    size_t count;
} collection_t;

typedef struct {
    map_t collections; /* by namespace */
    map_t singles;     /* the other blobs, which have one entry; by process */
    dmodex_request_t *dmodex_requests;
} server_modex_t;

static void free_collection(void *object)
{
    collection_t *collection = object;
    while (collection->count)
        counted_drop(collection->items[--collection->count].blob);
    free(collection->items);
    free(collection);
}

static void release_modex(void *part)
{
    server_modex_t *modex = part;
    dmodex_request_t *dmodex, *next;
    map_clear(&modex->collections, free_collection);
    map_clear(&modex->singles, counted_drop);
    DL_FOREACH_SAFE (modex->dmodex_requests, dmodex, next)
        free(dmodex);
}

static server_modex_t *modex_of(server_t *server)
{
    static const part_kind_t kind = {sizeof(server_modex_t), release_modex};
    return parts_get(&server->parts, &kind);
}

/* A get from any process of a namespace conflicts with each of these, which commute. */
static void note_posted(const char *nspace, pmix_rank_t rank)
{
    footprint_use(USE_WRITE, "posted", nspace, rank);
    footprint_use(USE_ADD, "posted", nspace, PMIX_RANK_UNDEF);
}

static collection_t collection_of(const server_modex_t *modex, const char *nspace)
{
    const collection_t *collection = map_get(&modex->collections, TEXT_KEY(nspace));
    return collection ? *collection : (collection_t){0};
}

/* As modex_older_fn: the process's single, and then its namespace's blobs from the newest on. */
static modex_blob_t *nth_blob(void *modex, const char *nspace, pmix_rank_t rank, size_t n)
{
    proc_key_t key;
    const map_t *singles = &((server_modex_t *)modex)->singles;
    modex_blob_t *single =
        singles->entries ? map_get(singles, &key, proc_key(&key, nspace, rank)) : NULL;
    if (single && n-- == 0)
        return single;
    collection_t collection = collection_of(modex, nspace);
    return n < collection.count ? collection.items[collection.count - 1 - n].blob : NULL;
}

/* A blob stays until one of its own reach replaces it, since the next of that reach builds on it.
 */
static void collect(server_modex_t *modex, const char *nspace, collected_t fresh)
{
    collection_t *collection = map_get(&modex->collections, TEXT_KEY(nspace));
    size_t kept = 0;
    if (!collection)
        map_put(&modex->collections, TEXT_KEY(nspace), collection = NEW(collection_t));
    for (size_t i = 0; i < collection->count; i++)
        if (collection->items[i].reach == fresh.reach &&
            modex_blob_replaces(fresh.blob, collection->items[i].blob))
            counted_drop(collection->items[i].blob);
        else
            collection->items[kept++] = collection->items[i];
    collection->count = kept;
    counted_hold(fresh.blob);
    *PUSH(collection->items, collection->count) = fresh;
}

void modex_add(server_t *server, modex_blob_t *blob, uint64_t reach)
{
    server_modex_t *modex = modex_of(server);
    proc_key_t key = {0};
    const char *nspace;
    size_t key_size = modex_blob_single(blob, &key);
    modex_blob_complete(blob, nth_blob, modex);
    if (key_size)
        note_posted(key.nspace, key.rank);
    else
        footprint_use(USE_WRITE, "collected", NULL, 0);
    if (key_size && !reach) {
        modex_blob_t *held = map_get(&modex->singles, &key, key_size);
        if (!held || modex_blob_replaces(blob, held))
            blob = map_put(&modex->singles, &key, key_size, blob);
    } else {
        for (size_t n = 0; (nspace = modex_blob_nspace(blob, n)); n++)
            collect(modex, nspace, (collected_t){blob, reach});
    }
    counted_drop(blob);
    gets_retry(server, key_size ? key.nspace : NULL, key.rank);
}

modex_blob_t *modex_known(server_t *server, const char *nspace, uint64_t reach)
{
    collection_t collection = collection_of(modex_of(server), nspace);
    while (reach && collection.count--)
        if (collection.items[collection.count].reach == reach)
            return collection.items[collection.count].blob;
    return NULL;
}

/* The newest data of a process on another node. */
static bool newest_remote(server_t *server, const char *nspace, pmix_rank_t rank,
                          modex_entry_t *modex_entry)
{
    server_modex_t *modex = modex_of(server);
    modex_blob_t *blob;
    bool found = false;
    for (size_t n = 0; (blob = nth_blob(modex, nspace, rank, n)); n++) {
        modex_entry_t other;
        if (modex_blob_next(blob, nspace, rank, &other) && other.rank == rank &&
            (!found || other.commit > modex_entry->commit)) {
            *modex_entry = other;
            found = true;
        }
    }
    return found;
}

bool modex_newest(server_t *server, const pmix_proc_t *proc, const peer_t **local,
                  modex_entry_t *modex_entry)
{
    const peer_t *peer = *local = server_peer(server, proc->nspace, proc->rank);
    if (peer && peer->committed)
        *modex_entry = modex_entry_of(peer);
    return peer ? peer->committed != NULL
                : newest_remote(server, proc->nspace, proc->rank, modex_entry);
}

static bool search_blob(server_t *server, modex_blob_t *blob, const char *nspace, const char *key,
                        infos_t directives, modex_entry_t *modex_entry)
{
    proc_data_entry_t entry;
    for (pmix_rank_t from = 0; modex_blob_next(blob, nspace, from, modex_entry);
         from = modex_entry->rank + 1)
        if (!server_peer(server, nspace, modex_entry->rank) &&
            proc_data_find(modex_entry->proc_data, key, directives, READER_OTHER_NODE, &entry) !=
                PMIX_ERR_NOT_FOUND)
            return newest_remote(server, nspace, modex_entry->rank, modex_entry);
    return false;
}

bool modex_search(server_t *server, const char *nspace, const char *key, infos_t directives,
                  modex_entry_t *modex_entry)
{
    server_modex_t *modex = modex_of(server);
    modex_blob_t *blob;
    collection_t collection = collection_of(modex, nspace);
    for (size_t i = 0; i < collection.count; i++)
        if (search_blob(server, collection.items[i].blob, nspace, key, directives, modex_entry))
            return true;
    MAP_EACH (&modex->singles, blob)
        if (search_blob(server, blob, nspace, key, directives, modex_entry))
            return true;
    return false;
}

/* False if the answer has to wait. `ending`, if any, is about to be forgotten. */
static bool write_dmodex_reply(server_t *server, const pmix_proc_t *proc, const nspace_t *ending,
                               writer_t *out)
{
    if (proc->rank == PMIX_RANK_WILDCARD)
        return job_info_write(out, server, proc->nspace) ||
               (ending && server_nspace(server, proc->nspace) == ending);
    const peer_t *peer = server_peer(server, proc->nspace, proc->rank);
    if (peer)
        modex_blob_write(out, peer, NULL);
    return (peer && (peer->committed || peer->lost)) ||
           (ending && server_nspace(server, proc->nspace) == ending);
}

/* Answers the host's requests that can be answered. */
static void serve_dmodex_requests(server_t *server, const nspace_t *ending)
{
    server_modex_t *modex = modex_of(server);
    for (dmodex_request_t *dmodex = modex->dmodex_requests; dmodex;) {
        writer_t out = {0};
        if (!write_dmodex_reply(server, &dmodex->proc, ending, &out)) {
            dmodex = dmodex->next;
            continue;
        }
        DL_DELETE(modex->dmodex_requests, dmodex);
        if (out.status != PMIX_SUCCESS || !out.bytes.size)
            dmodex->cbfunc(out.status != PMIX_SUCCESS ? out.status : PMIX_ERR_NOT_FOUND, NULL, 0,
                           dmodex->cbdata);
        else
            dmodex->cbfunc(PMIX_SUCCESS, out.bytes.data, out.bytes.size, dmodex->cbdata);
        free(out.bytes.data);
        free(dmodex);
        dmodex = modex->dmodex_requests; /* the callback may have changed the list */
    }
}

static void serve_dmodex_later(void *unused)
{
    LOOK_UP(library);
    if (library->server)
        serve_dmodex_requests(library->server, NULL);
}

pmix_status_t PMIx_server_dmodex_request(const pmix_proc_t *proc, pmix_dmodex_response_fn_t cbfunc,
                                         void *cbdata)
{
    ENTER(library, NEED_SERVER);
    if (!proc || !cbfunc || !proc_is_valid(proc) ||
        (proc->rank >= PMIX_RANK_VALID && proc->rank != PMIX_RANK_WILDCARD))
        return PMIX_ERR_BAD_PARAM;
    dmodex_request_t *dmodex = mem_copy(
        &(dmodex_request_t){.proc = *proc, .cbfunc = cbfunc, .cbdata = cbdata}, sizeof(*dmodex));
    DL_APPEND(modex_of(library->server)->dmodex_requests, dmodex);
    port_after(0, serve_dmodex_later, NULL, NULL);
    return PMIX_SUCCESS;
}

static void serve_commit(request_t *request)
{
    server_t *server = request->server;
    peer_t *peer = request->peer;
    if (request->message->shared) {
        peer->commits++;
        if (peer->committed != request->message->shared)
            peer->log_commit = peer->commits;
        counted_drop(peer->committed);
        peer->committed = counted_hold(request->message->shared);
        peer->committed_size = request->message->shared_size;
        note_posted(peer->nspace->job->nspace, peer->rank);
        /* A fence that it is in may be about to collect its data. */
        if (peer->requests->next)
            footprint_extend(EXTENT_PROCESS);
        gets_retry(server, peer->nspace->job->nspace, peer->rank);
        serve_dmodex_requests(server, NULL);
    }
    request_reply(request, PMIX_SUCCESS, NULL);
}

const operation_t commit_operation = {.name = "commit", .serve = serve_commit, .declares = true};

void modex_on_departed(server_t *server, peer_t *peer)
{
    if (!peer->lost)
        return;
    gets_retry(server, peer->nspace->job->nspace, peer->rank);
    serve_dmodex_requests(server, NULL);
}

void modex_on_registered(server_t *server, nspace_t *nspace)
{
    if (modex_of(server)->dmodex_requests)
        port_after(0, serve_dmodex_later, NULL, NULL);
}

void modex_on_deregistering(server_t *server, nspace_t *nspace)
{
    /* Nothing more will come from these, so gets that wait for them are told now. */
    peer_t *peer;
    PEERS_EACH (nspace, peer)
        peer->lost = true;
    gets_retry(server, NULL, 0);
    serve_dmodex_requests(server, nspace);
}
