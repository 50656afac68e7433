#include "api/keyval/store.h"
#include "api/core/library.h"
#include "api/keyval/proc_data_index.h"
#include "api/keyval/store_trace.h"

#include <pmixsim/map.h>
#include <utlist.h>

/* Up to this many shelves are searched in turn; a map for each rank of a large job costs too much.
 */
enum { FEW_SHELVES = 8 };

typedef struct {
    card_t card;
    card_index_t *index;
    card_reader_t reader;
} held_t;

/* What is known of one process. */
typedef struct shelf {
    struct shelf *next;
    bytes_t written; /* entries stored by this process itself */
    card_index_t *written_index;
    held_t *held;
    size_t held_count;
    pmix_rank_t rank;
    char nspace[]; /* follows `rank`, so that the two make a key */
} shelf_t;

typedef struct {
    shelf_t *shelves;
    size_t shelf_count;
    map_t index;
    map_t lent; /* packed value to pmix_value_t */
    bool changed;
} store_t;

static void drop_cards(shelf_t *shelf)
{
    while (shelf->held_count) {
        held_t *held = &shelf->held[--shelf->held_count];
        card_index_drop(&held->index);
        counted_drop(held->card.holder);
    }
}

static void free_lent(void *value)
{
    PMIx_Value_free(value, 1);
}

static void release_store(void *part)
{
    store_t *store = part;
    shelf_t *shelf, *next;
    LL_FOREACH_SAFE (store->shelves, shelf, next) {
        drop_cards(shelf);
        free(shelf->held);
        free(shelf->written.data);
        card_index_drop(&shelf->written_index);
        free(shelf);
    }
    map_clear(&store->index, NULL);
    map_clear(&store->lent, free_lent);
}

static store_t *store_of(library_t *library)
{
    static const part_kind_t kind = {sizeof(store_t), release_store};
    return parts_get(&library->parts, &kind);
}

static shelf_t *find_shelf(store_t *store, const char *nspace, pmix_rank_t rank)
{
    if (store->index.entries) {
        proc_key_t key;
        return map_get(&store->index, &key, proc_key(&key, nspace, rank));
    }
    shelf_t *shelf = store->shelves;
    while (shelf && (shelf->rank != rank || strcmp(shelf->nspace, nspace) != 0))
        shelf = shelf->next;
    return shelf;
}

static shelf_t *make_shelf(store_t *store, const char *nspace, pmix_rank_t rank)
{
    shelf_t *shelf = find_shelf(store, nspace, rank);
    if (shelf)
        return shelf;
    size_t length = strnlen(nspace, PMIX_MAX_NSLEN);
    shelf = mem_array(1, sizeof(*shelf) + length + 1);
    shelf->rank = rank;
    memcpy(shelf->nspace, nspace, length);
    LL_PREPEND(store->shelves, shelf);
    if (++store->shelf_count > FEW_SHELVES) {
        const shelf_t *indexed = store->index.entries ? shelf->next : NULL;
        for (shelf_t *each = shelf; each != indexed; each = each->next) {
            proc_key_t key;
            map_put(&store->index, &key, proc_key(&key, each->nspace, each->rank), each);
        }
    }
    return shelf;
}

static bool same_slot(const card_entry_t *a, const card_entry_t *b)
{
    return a->scope == b->scope && a->qualifiers_size == b->qualifiers_size &&
           strcmp(a->key, b->key) == 0 &&
           (!a->qualifiers || memcmp(a->qualifiers, b->qualifiers, a->qualifiers_size) == 0);
}

/* The n-th card of a shelf, starting with what the process wrote itself. */
static held_t card_at(const shelf_t *shelf, size_t n)
{
    if (n)
        return shelf->held[n - 1];
    return (held_t){.card = {NULL, shelf->written.data, shelf->written.size},
                    .reader = READER_SELF};
}

/* The part of that card which has the key's entries. */
static card_t entries_at(shelf_t *shelf, size_t n, const char *key)
{
    return card_narrow(n ? &shelf->held[n - 1].index : &shelf->written_index,
                       card_at(shelf, n).card, key);
}

static void replace(shelf_t *shelf, const bytes_t *packed)
{
    bytes_t *entries = &shelf->written;
    card_entry_t fresh, entry;
    reader_t in = reader_on(packed->data, packed->size);
    card_next(&in, &fresh);
    card_t earlier = entries_at(shelf, 0, fresh.key);
    in = reader_on(earlier.bytes, earlier.size);
    for (const char *start = in.at; card_next(&in, &entry); start = in.at) {
        if (same_slot(&entry, &fresh)) {
            memmove((char *)start, in.at, (size_t)(entries->data + entries->size - in.at));
            entries->size -= (size_t)(in.at - start);
            card_index_drop(&shelf->written_index);
            break;
        }
    }
    bytes_add(entries, packed->data, packed->size);
}

pmix_status_t store_put(library_t *library, const pmix_proc_t *about, const char *key,
                        pmix_scope_t scope, infos_t qualifiers, const pmix_value_t *value)
{
    store_t *store = store_of(library);
    writer_t out = {0};
    card_write(&out, key, scope, qualifiers, value);
    if (out.status == PMIX_SUCCESS) {
        shelf_t *shelf = make_shelf(store, about ? about->nspace : library->job->nspace,
                                    about ? about->rank : library->rank);
        replace(shelf, &out.bytes);
        store->changed |= scope != PMIX_INTERNAL;
        if (port_tracing())
            trace_posted("put.store", shelf->nspace, shelf->rank,
                         (card_t){NULL, out.bytes.data, out.bytes.size});
    }
    free(out.bytes.data);
    return out.status == PMIX_ERR_OUT_OF_RESOURCE ? PMIX_ERR_NOMEM : out.status;
}

blob_t *store_commit(library_t *library)
{
    store_t *store = store_of(library);
    if (!store->changed)
        return NULL;
    store->changed = false;
    const bytes_t *written = &make_shelf(store, library->job->nspace, library->rank)->written;
    blob_t *card = blob_new(NULL, written->size);
    card->size = 0;
    reader_t in = reader_on(written->data, written->size);
    card_entry_t entry;
    for (const char *start = in.at; card_next(&in, &entry); start = in.at) {
        if (entry.scope == PMIX_INTERNAL)
            continue;
        memcpy(card->data + card->size, start, (size_t)(in.at - start));
        card->size += (size_t)(in.at - start);
    }
    if (port_tracing())
        trace_posted("commit.send", library->job->nspace, library->rank,
                     (card_t){NULL, card->data, card->size});
    return card;
}

void store_remember(library_t *library, const pmix_proc_t *peer, card_t card, card_reader_t reader)
{
    shelf_t *shelf = make_shelf(store_of(library), peer->nspace, peer->rank);
    if (shelf->held_count && shelf->held[shelf->held_count - 1].card.bytes == card.bytes)
        return;
    counted_hold(card.holder);
    *PUSH(shelf->held, shelf->held_count) = (held_t){.card = card, .reader = reader};
}

void store_forget(library_t *library, const pmix_proc_t *peer)
{
    store_t *store = store_of(library);
    shelf_t *shelf = find_shelf(store, peer->nspace, peer->rank);
    if (shelf)
        drop_cards(shelf);
    if (peer->rank == PMIX_RANK_WILDCARD || peer->rank == PMIX_RANK_UNDEF)
        LL_FOREACH (store->shelves, shelf)
            if (strcmp(shelf->nspace, peer->nspace) == 0)
                drop_cards(shelf);
}

card_t store_own(library_t *library)
{
    return card_at(make_shelf(store_of(library), library->job->nspace, library->rank), 0).card;
}

/* Searches what was written, and `with_held` the peer's cards too. */
static pmix_status_t shelf_get(shelf_t *shelf, bool with_held, const char *key, infos_t directives,
                               pmix_value_t *value)
{
    pmix_status_t status = PMIX_ERR_NOT_FOUND;
    infos_t all = {0};
    for (size_t n = 0; shelf && n <= (with_held ? shelf->held_count : 0); n++) {
        held_t held = card_at(shelf, n);
        card_entry_t entry;
        if (!key) {
            card_list(held.card, directives, held.reader, &all);
            continue;
        }
        pmix_status_t found =
            card_find(entries_at(shelf, n, key), key, directives, held.reader, &entry);
        if (found == PMIX_SUCCESS)
            return card_value(&entry, value);
        if (found != PMIX_ERR_NOT_FOUND)
            status = found;
    }
    if (!all.count)
        return status;
    value_adopt_array(value, PMIX_INFO, all.items, all.count);
    return PMIX_SUCCESS;
}

pmix_status_t store_get(library_t *library, const pmix_proc_t *proc, const char *key,
                        infos_t directives, pmix_value_t *value)
{
    store_t *store = store_of(library);
    pmix_status_t status =
        shelf_get(find_shelf(store, proc->nspace, proc->rank), true, key, directives, value);
    if (proc->rank != PMIX_RANK_UNDEF || !key)
        return status;
    for (shelf_t *shelf = store->shelves; shelf && status != PMIX_SUCCESS; shelf = shelf->next)
        if (strcmp(shelf->nspace, proc->nspace) == 0)
            status = shelf_get(shelf, true, key, directives, value);
    return status == PMIX_SUCCESS ? status : PMIX_ERR_NOT_FOUND;
}

pmix_status_t store_get_written(library_t *library, const pmix_proc_t *proc, const char *key,
                                infos_t directives, pmix_value_t *value)
{
    return shelf_get(make_shelf(store_of(library), proc->nspace, proc->rank), false, key,
                     directives, value);
}

void store_trace_get(library_t *library, const pmix_proc_t *proc, const char *key,
                     infos_t directives, bool fresh)
{
    const shelf_t *shelf = find_shelf(store_of(library), proc->nspace, proc->rank);
    for (size_t n = 0; shelf && key && n <= shelf->held_count; n++) {
        held_t held = card_at(shelf, n);
        if (trace_search(proc, held.card, held.reader, key, directives,
                         !n      ? "own"
                         : fresh ? "server"
                                 : "cache"))
            return;
    }
}

bool store_has_neighbour(library_t *library, const pmix_proc_t *proc)
{
    const shelf_t *shelf = find_shelf(store_of(library), proc->nspace, proc->rank);
    return shelf && shelf->held_count && shelf->held[0].reader == READER_SAME_NODE;
}

pmix_value_t *store_lend(library_t *library, pmix_value_t *value)
{
    store_t *store = store_of(library);
    writer_t out = {0};
    write_item(&out, PMIX_VALUE, value);
    pmix_value_t *lent = map_get(&store->lent, out.bytes.data, out.bytes.size);
    if (lent)
        PMIx_Value_destruct(value);
    else
        map_put(&store->lent, out.bytes.data, out.bytes.size,
                lent = mem_copy(value, sizeof(*value)));
    free(out.bytes.data);
    return lent;
}
