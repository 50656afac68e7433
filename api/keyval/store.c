#include "api/keyval/store.h"
#include "api/core/library.h"
#include "api/keyval/proc_data_index.h"
#include "api/keyval/store_trace.h"

#include <pmixsim/map.h>
#include <utlist.h>

/* Up to this many processes are searched in turn; a map for each rank of a large job costs too
 * much.
 */
enum { FEW_RECORDS = 8 };

typedef struct {
    proc_data_t proc_data;
    proc_data_index_t *index;
    reader_location_t reader;
} store_version_t;

/* What is known of one process. */
typedef struct store_record {
    struct store_record *next;
    bytes_t written; /* entries stored by this process itself */
    proc_data_index_t *written_index;
    store_version_t *held;
    size_t held_count;
    pmix_rank_t rank;
    char nspace[]; /* follows `rank`, so that the two make a key */
} store_record_t;

typedef struct {
    store_record_t *records;
    size_t record_count;
    map_t index;
    map_t lent; /* packed value to pmix_value_t */
    bool changed;
} store_t;

static void drop_versions(store_record_t *record)
{
    while (record->held_count) {
        store_version_t *held = &record->held[--record->held_count];
        proc_data_index_drop(&held->index);
        counted_drop(held->proc_data.holder);
    }
}

static void free_lent(void *value)
{
    PMIx_Value_free(value, 1);
}

static void release_store(void *part)
{
    store_t *store = part;
    store_record_t *record, *next;
    LL_FOREACH_SAFE (store->records, record, next) {
        drop_versions(record);
        free(record->held);
        free(record->written.data);
        proc_data_index_drop(&record->written_index);
        free(record);
    }
    map_clear(&store->index, NULL);
    map_clear(&store->lent, free_lent);
}

static store_t *store_of(library_t *library)
{
    static const part_kind_t kind = {sizeof(store_t), release_store};
    return parts_get(&library->parts, &kind);
}

static store_record_t *find_record(store_t *store, const char *nspace, pmix_rank_t rank)
{
    if (store->index.entries) {
        proc_key_t key;
        return map_get(&store->index, &key, proc_key(&key, nspace, rank));
    }
    store_record_t *record = store->records;
    while (record && (record->rank != rank || strcmp(record->nspace, nspace) != 0))
        record = record->next;
    return record;
}

static store_record_t *make_record(store_t *store, const char *nspace, pmix_rank_t rank)
{
    store_record_t *record = find_record(store, nspace, rank);
    if (record)
        return record;
    size_t length = strnlen(nspace, PMIX_MAX_NSLEN);
    record = mem_array(1, sizeof(*record) + length + 1);
    record->rank = rank;
    memcpy(record->nspace, nspace, length);
    LL_PREPEND(store->records, record);
    if (++store->record_count > FEW_RECORDS) {
        const store_record_t *indexed = store->index.entries ? record->next : NULL;
        for (store_record_t *each = record; each != indexed; each = each->next) {
            proc_key_t key;
            map_put(&store->index, &key, proc_key(&key, each->nspace, each->rank), each);
        }
    }
    return record;
}

static bool same_slot(const proc_data_entry_t *a, const proc_data_entry_t *b)
{
    return a->scope == b->scope && a->qualifiers_size == b->qualifiers_size &&
           strcmp(a->key, b->key) == 0 &&
           (!a->qualifiers || memcmp(a->qualifiers, b->qualifiers, a->qualifiers_size) == 0);
}

/* The n-th version of a process's data, starting with what this process has stored about it. */
static store_version_t version_at(const store_record_t *record, size_t n)
{
    if (n)
        return record->held[n - 1];
    return (store_version_t){.proc_data = {NULL, record->written.data, record->written.size},
                             .reader = READER_SELF};
}

/* The part of that version which has the key's entries. */
static proc_data_t entries_at(store_record_t *record, size_t n, const char *key)
{
    return proc_data_narrow(n ? &record->held[n - 1].index : &record->written_index,
                            version_at(record, n).proc_data, key);
}

static void replace(store_record_t *record, const bytes_t *packed)
{
    bytes_t *entries = &record->written;
    proc_data_entry_t fresh, entry;
    reader_t in = reader_on(packed->data, packed->size);
    proc_data_next(&in, &fresh);
    proc_data_t earlier = entries_at(record, 0, fresh.key);
    in = reader_on(earlier.bytes, earlier.size);
    for (const char *start = in.at; proc_data_next(&in, &entry); start = in.at) {
        if (same_slot(&entry, &fresh)) {
            memmove((char *)start, in.at, (size_t)(entries->data + entries->size - in.at));
            entries->size -= (size_t)(in.at - start);
            proc_data_index_drop(&record->written_index);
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
    proc_data_write(&out, key, scope, qualifiers, value);
    if (out.status == PMIX_SUCCESS) {
        store_record_t *record = make_record(store, about ? about->nspace : library->job->nspace,
                                             about ? about->rank : library->rank);
        replace(record, &out.bytes);
        store->changed |= scope != PMIX_INTERNAL;
        if (port_tracing())
            trace_posted("put.store", record->nspace, record->rank,
                         (proc_data_t){NULL, out.bytes.data, out.bytes.size});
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
    const bytes_t *written = &make_record(store, library->job->nspace, library->rank)->written;
    blob_t *proc_data = blob_new(NULL, written->size);
    proc_data->size = 0;
    reader_t in = reader_on(written->data, written->size);
    proc_data_entry_t entry;
    for (const char *start = in.at; proc_data_next(&in, &entry); start = in.at) {
        if (entry.scope == PMIX_INTERNAL)
            continue;
        memcpy(proc_data->data + proc_data->size, start, (size_t)(in.at - start));
        proc_data->size += (size_t)(in.at - start);
    }
    if (port_tracing())
        trace_posted("commit.send", library->job->nspace, library->rank,
                     (proc_data_t){NULL, proc_data->data, proc_data->size});
    return proc_data;
}

void store_remember(library_t *library, const pmix_proc_t *peer, proc_data_t proc_data,
                    reader_location_t reader)
{
    store_record_t *record = make_record(store_of(library), peer->nspace, peer->rank);
    if (record->held_count &&
        record->held[record->held_count - 1].proc_data.bytes == proc_data.bytes)
        return;
    counted_hold(proc_data.holder);
    *PUSH(record->held, record->held_count) =
        (store_version_t){.proc_data = proc_data, .reader = reader};
}

void store_forget(library_t *library, const pmix_proc_t *peer)
{
    store_t *store = store_of(library);
    store_record_t *record = find_record(store, peer->nspace, peer->rank);
    if (record)
        drop_versions(record);
    if (peer->rank == PMIX_RANK_WILDCARD || peer->rank == PMIX_RANK_UNDEF)
        LL_FOREACH (store->records, record)
            if (strcmp(record->nspace, peer->nspace) == 0)
                drop_versions(record);
}

proc_data_t store_own(library_t *library)
{
    return version_at(make_record(store_of(library), library->job->nspace, library->rank), 0)
        .proc_data;
}

/* Searches what was written, and `with_held` what the peer has posted too. */
static pmix_status_t record_get(store_record_t *record, bool with_held, const char *key,
                                infos_t directives, pmix_value_t *value)
{
    pmix_status_t status = PMIX_ERR_NOT_FOUND;
    infos_t all = {0};
    for (size_t n = 0; record && n <= (with_held ? record->held_count : 0); n++) {
        store_version_t held = version_at(record, n);
        proc_data_entry_t entry;
        if (!key) {
            proc_data_list(held.proc_data, directives, held.reader, &all);
            continue;
        }
        pmix_status_t found =
            proc_data_find(entries_at(record, n, key), key, directives, held.reader, &entry);
        if (found == PMIX_SUCCESS)
            return proc_data_value(&entry, value);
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
        record_get(find_record(store, proc->nspace, proc->rank), true, key, directives, value);
    if (proc->rank != PMIX_RANK_UNDEF || !key)
        return status;
    for (store_record_t *record = store->records; record && status != PMIX_SUCCESS;
         record = record->next)
        if (strcmp(record->nspace, proc->nspace) == 0)
            status = record_get(record, true, key, directives, value);
    return status == PMIX_SUCCESS ? status : PMIX_ERR_NOT_FOUND;
}

pmix_status_t store_get_written(library_t *library, const pmix_proc_t *proc, const char *key,
                                infos_t directives, pmix_value_t *value)
{
    return record_get(make_record(store_of(library), proc->nspace, proc->rank), false, key,
                      directives, value);
}

void store_trace_get(library_t *library, const pmix_proc_t *proc, const char *key,
                     infos_t directives, bool fresh)
{
    const store_record_t *record = find_record(store_of(library), proc->nspace, proc->rank);
    const char *source = fresh ? "server" : "cache";
    for (size_t n = 0; record && key && n <= record->held_count; n++) {
        store_version_t held = version_at(record, n);
        if (trace_search(proc, held.proc_data, held.reader, key, directives, n ? source : "own"))
            return;
    }
}

bool store_has_neighbour(library_t *library, const pmix_proc_t *proc)
{
    const store_record_t *record = find_record(store_of(library), proc->nspace, proc->rank);
    return record && record->held_count && record->held[0].reader == READER_SAME_NODE;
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
