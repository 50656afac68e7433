#include "api/keyval/modex.h"
#include "api/core/request.h"
#include "api/jobinfo/jobinfo.h"
#include "api/keyval/keyval.h"

#include <utlist.h>

SUPPORT(PMIx_server_dmodex_request, ROLE_SERVER, NULL, no_attributes);

/* A host's request for a card that has not been committed yet. */
typedef struct export
{
    struct export *prev, *next;
    pmix_proc_t proc;
    pmix_dmodex_response_fn_t cbfunc;
    void *cbdata;
}

export_t;

typedef struct {
    deck_t **decks; /* from fences */
    size_t deck_count;
    map_t singles; /* decks of one card, by process */
    export_t *exports;
} modex_t;

static void release_modex(void *part)
{
    modex_t *modex = part;
    export_t *export, *next;
    while (modex->deck_count)
        counted_drop(modex->decks[--modex->deck_count]);
    free(modex->decks);
    map_clear(&modex->singles, counted_drop);
    DL_FOREACH_SAFE (modex->exports, export, next)
        free(export);
}

static modex_t *modex_of(server_t *server)
{
    static const part_kind_t kind = {sizeof(modex_t), release_modex};
    return parts_get(&server->parts, &kind);
}

void modex_add(server_t *server, deck_t *deck)
{
    modex_t *modex = modex_of(server);
    proc_key_t key = {0};
    size_t key_size = deck_single(deck, &key);
    if (key_size) {
        deck_t *held = map_get(&modex->singles, &key, key_size);
        counted_drop(held && !deck_replaces(deck, held)
                         ? deck
                         : map_put(&modex->singles, &key, key_size, deck));
        gets_retry(server, key.nspace, key.rank);
        return;
    }
    size_t slot = 0;
    while (slot < modex->deck_count && !deck_replaces(deck, modex->decks[slot]))
        slot++;
    if (slot == modex->deck_count)
        *PUSH(modex->decks, modex->deck_count) = NULL;
    counted_drop(modex->decks[slot]);
    modex->decks[slot] = deck;
    gets_retry(server, NULL, 0);
}

bool modex_remote(server_t *server, const char *nspace, pmix_rank_t rank, dealt_t *dealt)
{
    modex_t *modex = modex_of(server);
    proc_key_t key;
    deck_t *single = map_get(&modex->singles, &key, proc_key(&key, nspace, rank));
    bool found = single && deck_next(single, nspace, rank, dealt);
    for (size_t i = 0; i < modex->deck_count; i++) {
        dealt_t other;
        if (deck_next(modex->decks[i], nspace, rank, &other) && other.rank == rank &&
            (!found || other.commit > dealt->commit)) {
            *dealt = other;
            found = true;
        }
    }
    return found;
}

static bool search_deck(server_t *server, deck_t *deck, const char *nspace, const char *key,
                        infos_t directives, dealt_t *dealt)
{
    card_entry_t entry;
    for (pmix_rank_t from = 0; deck_next(deck, nspace, from, dealt); from = dealt->rank + 1)
        if (!server_peer(server, nspace, dealt->rank) &&
            card_find(dealt->card, key, directives, READER_OTHER_NODE, &entry) !=
                PMIX_ERR_NOT_FOUND)
            return modex_remote(server, nspace, dealt->rank, dealt);
    return false;
}

bool modex_search(server_t *server, const char *nspace, const char *key, infos_t directives,
                  dealt_t *dealt)
{
    modex_t *modex = modex_of(server);
    deck_t *deck;
    for (size_t i = 0; i < modex->deck_count; i++)
        if (search_deck(server, modex->decks[i], nspace, key, directives, dealt))
            return true;
    MAP_EACH (&modex->singles, deck)
        if (search_deck(server, deck, nspace, key, directives, dealt))
            return true;
    return false;
}

/* False if the answer has to wait. `ending`, if any, is about to be forgotten. */
static bool write_export(server_t *server, const pmix_proc_t *proc, const nspace_t *ending,
                         writer_t *out)
{
    if (proc->rank == PMIX_RANK_WILDCARD)
        return job_info_write(out, server, proc->nspace) ||
               (ending && server_nspace(server, proc->nspace) == ending);
    const peer_t *peer = server_peer(server, proc->nspace, proc->rank);
    if (peer)
        deck_write(out, peer);
    return (peer && (peer->card || peer->lost)) ||
           (ending && server_nspace(server, proc->nspace) == ending);
}

/* Answers the host's requests that can be answered. */
static void serve_exports(server_t *server, const nspace_t *ending)
{
    modex_t *modex = modex_of(server);
    for (export_t *export = modex->exports; export;) {
        writer_t out = {0};
        if (!write_export(server, &export->proc, ending, &out)) {
            export = export->next;
            continue;
        }
        DL_DELETE(modex->exports, export);
        if (out.status != PMIX_SUCCESS || !out.bytes.size)
            export->cbfunc(out.status != PMIX_SUCCESS ? out.status : PMIX_ERR_NOT_FOUND, NULL, 0,
                           export->cbdata);
        else
            export->cbfunc(PMIX_SUCCESS, out.bytes.data, out.bytes.size, export->cbdata);
        free(out.bytes.data);
        free(export);
        export = modex->exports; /* the callback may have changed the list */
    }
}

static void serve_new_export(void *unused)
{
    LOOK_UP(library);
    if (library->server)
        serve_exports(library->server, NULL);
}

pmix_status_t PMIx_server_dmodex_request(const pmix_proc_t *proc, pmix_dmodex_response_fn_t cbfunc,
                                         void *cbdata)
{
    ENTER(library, NEED_SERVER);
    if (!proc || !cbfunc || !proc_is_valid(proc) ||
        (proc->rank >= PMIX_RANK_VALID && proc->rank != PMIX_RANK_WILDCARD))
        return PMIX_ERR_BAD_PARAM;
    export_t *export =
        mem_copy(&(export_t){.proc = *proc, .cbfunc = cbfunc, .cbdata = cbdata}, sizeof(*export));
    DL_APPEND(modex_of(library->server)->exports, export);
    port_after(0, serve_new_export, NULL, NULL);
    return PMIX_SUCCESS;
}

static void serve_commit(request_t *request)
{
    server_t *server = request->server;
    peer_t *peer = request->peer;
    if (request->message->shared) {
        counted_drop(peer->card);
        peer->card = counted_hold(request->message->shared);
        peer->commits++;
        gets_retry(server, peer->nspace->job->nspace, peer->rank);
        serve_exports(server, NULL);
    }
    request_reply(request, PMIX_SUCCESS, NULL);
}

const operation_t commit_operation = {.name = "commit", .serve = serve_commit};

void modex_on_departed(server_t *server, peer_t *peer)
{
    if (!peer->lost)
        return;
    gets_retry(server, peer->nspace->job->nspace, peer->rank);
    serve_exports(server, NULL);
}

void modex_on_registered(server_t *server, nspace_t *nspace)
{
    if (modex_of(server)->exports)
        port_after(0, serve_new_export, NULL, NULL);
}

void modex_on_deregistering(server_t *server, nspace_t *nspace)
{
    /* Nothing more will come from these, so gets that wait for them are told now. */
    peer_t *peer;
    MAP_EACH (&nspace->peers, peer)
        peer->lost = true;
    gets_retry(server, NULL, 0);
    serve_exports(server, nspace);
}
