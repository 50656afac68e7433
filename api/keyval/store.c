#include "api/keyval/store.h"
#include "api/core/library.h"
#include "api/keyval/store_trace.h"
#include "api/keyval/versions.h"

#include <pmixsim/map.h>

/* A store has room in itself for its process and two neighbours. Up to FEW_RECORDS are searched in
 * turn; a map for each rank of a large job costs too much. */
enum { FIRST_RECORDS = 3, FEW_RECORDS = 8, USUAL_LOG = 112 /* bytes */ };

_Static_assert((FIRST_RECORDS & (FIRST_RECORDS + 1)) == 0, "PUSH goes on from a power of two");

/* What is known of one process. */
typedef struct {
    char *nspace;        /* its own, unless it is that of the store's job */
    proc_log_t *written; /* entries stored by this process itself, or NULL */
    versions_t held;
} store_record_t;

typedef struct store {
    job_t *job;       /* which it holds */
    size_t committed; /* bytes of its own log */
    uint32_t record_count;
    bool changed;

    /* Oldest first. They move as they grow. */
    union {
        store_record_t room[FIRST_RECORDS];

        struct {
            store_record_t *records;
            map_t index; /* their places */
        } many;
    };
} store_t;

static store_record_t *records_of(store_t *store)
{
    return store->record_count > FIRST_RECORDS ? store->many.records : store->room;
}

static proc_data_t written_of(const store_record_t *record)
{
    return proc_log_view(record->written, proc_log_size(record->written));
}

void store_release(library_t *library)
{
    store_t *store = library->store;
    for (store_record_t *record = records_of(store), *end = record + store->record_count;
         record < end; record++) {
        versions_drop(&record->held);
        counted_drop(record->written);
        if (record->nspace != store->job->nspace)
            free(record->nspace);
    }
    if (store->record_count > FIRST_RECORDS) {
        free(store->many.records);
        map_clear(&store->many.index, free);
    }
    counted_drop(store->job);
    free(store);
    library->store = NULL;
}

void store_fetch_ahead(const library_t *library, unsigned depth)
{
    const store_t *store = library->store;
    if (!depth)
        fetch_object(store, sizeof(*store));
    else if (store->record_count && store->record_count <= FIRST_RECORDS && store->room[0].written)
        fetch_object(store->room[0].written, USUAL_LOG);
}

static store_t *store_of(library_t *library)
{
    if (library->store)
        return library->store;
    store_t *store = library->store = mem_block(sizeof(*store));
    memset(store, 0, offsetof(store_t, room));
    store->job = counted_hold(library->job);
    return store;
}

static store_record_t *find_record(store_t *store, const char *nspace, pmix_rank_t rank)
{
    if (store->record_count > FEW_RECORDS) {
        proc_key_t key;
        const uint32_t *place = map_get(&store->many.index, &key, proc_key(&key, nspace, rank));
        return place ? &store->many.records[*place] : NULL;
    }
    for (store_record_t *record = records_of(store), *end = record + store->record_count;
         record < end; record++)
        if (record->held.rank == rank &&
            (record->nspace == nspace || strcmp(record->nspace, nspace) == 0))
            return record;
    return NULL;
}

static void index_records(store_t *store)
{
    for (uint32_t place = store->many.index.entries ? store->record_count - 1 : 0;
         place < store->record_count; place++) {
        proc_key_t key;
        const store_record_t *record = &store->many.records[place];
        map_put(&store->many.index, &key, proc_key(&key, record->nspace, record->held.rank),
                mem_copy(&place, sizeof(place)));
    }
}

static store_record_t *make_record(store_t *store, const char *nspace, pmix_rank_t rank)
{
    store_record_t *record = find_record(store, nspace, rank);
    if (record)
        return record;
    if (store->record_count == FIRST_RECORDS) {
        record =
            memcpy(mem_array(FIRST_RECORDS + 1, sizeof(*record)), store->room, sizeof(store->room));
        store->many.records = record;
        store->many.index = (map_t){0};
    }
    record = store->record_count < FIRST_RECORDS ? &store->room[store->record_count++]
                                                 : PUSH(store->many.records, store->record_count);
    bool own_job = nspace == store->job->nspace || strcmp(nspace, store->job->nspace) == 0;
    *record = (store_record_t){.nspace = own_job ? store->job->nspace : mem_strdup(nspace),
                               .held.rank = rank};
    if (store->record_count > FEW_RECORDS)
        index_records(store);
    return record;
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
        bool own = !about || record == find_record(store, library->job->nspace, library->rank);
        proc_log_append(&record->written, &out.bytes, own ? &store->committed : &(size_t){0});
        store->changed |= scope != PMIX_INTERNAL;
        if (port_tracing())
            trace_posted("put.store", record->nspace, record->held.rank,
                         (proc_data_t){NULL, out.bytes.data, out.bytes.size}, 0, READER_WRITER);
    }
    free(out.bytes.data);
    return out.status == PMIX_ERR_OUT_OF_RESOURCE ? PMIX_ERR_NOMEM : out.status;
}

proc_data_t store_own(library_t *library)
{
    return written_of(make_record(store_of(library), library->job->nspace, library->rank));
}

proc_data_t store_commit(library_t *library)
{
    store_t *store = store_of(library);
    if (!store->changed)
        return (proc_data_t){0};
    proc_data_t own = store_own(library);
    if (port_tracing())
        trace_posted("commit.send", library->job->nspace, library->rank, own, store->committed,
                     READER_SELF);
    store->changed = false;
    store->committed = own.size;
    return own;
}

void store_remember(library_t *library, const pmix_proc_t *peer, proc_data_t proc_data,
                    reader_location_t reader)
{
    versions_add(&make_record(store_of(library), peer->nspace, peer->rank)->held, proc_data,
                 reader);
}

void store_forget(library_t *library, const pmix_proc_t *peer)
{
    store_t *store = store_of(library);
    store_record_t *record = find_record(store, peer->nspace, peer->rank);
    if (record)
        versions_drop(&record->held);
    if (peer->rank == PMIX_RANK_WILDCARD || peer->rank == PMIX_RANK_UNDEF)
        for (record = records_of(store); record < records_of(store) + store->record_count; record++)
            if (strcmp(record->nspace, peer->nspace) == 0)
                versions_drop(&record->held);
}

static pmix_status_t record_list(const store_record_t *record, bool with_held, infos_t directives,
                                 pmix_value_t *value)
{
    proc_data_listing_t listing = {0};
    proc_data_list(written_of(record), 0, directives, READER_WRITER, &listing);
    if (with_held)
        versions_list(&record->held, directives, &listing);
    map_clear(&listing.keys, NULL);
    if (!listing.all.count)
        return PMIX_ERR_NOT_FOUND;
    value_adopt_array(value, PMIX_INFO, listing.all.items, listing.all.count);
    return PMIX_SUCCESS;
}

/* Searches what was written, and `with_held` what the peer has posted too. */
static pmix_status_t record_get(const store_record_t *record, bool with_held, const char *key,
                                infos_t directives, pmix_value_t *value)
{
    if (!record)
        return PMIX_ERR_NOT_FOUND;
    if (!key)
        return record_list(record, with_held, directives, value);
    proc_data_entry_t entry;
    pmix_status_t status =
        proc_data_find(written_of(record), key, directives, READER_WRITER, &entry);
    for (size_t n = 0; status != PMIX_SUCCESS && with_held && n < record->held.count;
         n = versions_next(&record->held, n, key)) {
        data_version_t held = versions_at(&record->held, n);
        pmix_status_t found = proc_data_find(held.proc_data, key, directives, held.reader, &entry);
        if (found != PMIX_ERR_NOT_FOUND)
            status = found;
    }
    return status == PMIX_SUCCESS ? proc_data_value(&entry, value) : status;
}

pmix_status_t store_get(library_t *library, const pmix_proc_t *proc, const char *key,
                        infos_t directives, pmix_value_t *value)
{
    store_t *store = store_of(library);
    pmix_status_t status =
        record_get(find_record(store, proc->nspace, proc->rank), true, key, directives, value);
    if (proc->rank != PMIX_RANK_UNDEF || !key)
        return status;
    for (size_t i = store->record_count; i-- > 0 && status != PMIX_SUCCESS;)
        if (strcmp(records_of(store)[i].nspace, proc->nspace) == 0)
            status = record_get(&records_of(store)[i], true, key, directives, value);
    return status == PMIX_SUCCESS ? status : PMIX_ERR_NOT_FOUND;
}

pmix_status_t store_get_written(library_t *library, const pmix_proc_t *proc, const char *key,
                                infos_t directives, pmix_value_t *value)
{
    return record_get(find_record(store_of(library), proc->nspace, proc->rank), false, key,
                      directives, value);
}

void store_trace_get(library_t *library, const pmix_proc_t *proc, const char *key,
                     infos_t directives, bool fresh)
{
    const store_record_t *record = find_record(store_of(library), proc->nspace, proc->rank);
    if (!record || !key ||
        trace_search(proc, written_of(record), READER_WRITER, key, directives, "own"))
        return;
    for (size_t n = 0; n < record->held.count; n = versions_next(&record->held, n, key)) {
        data_version_t held = versions_at(&record->held, n);
        if (trace_search(proc, held.proc_data, held.reader, key, directives,
                         fresh ? "server" : "cache"))
            return;
    }
}

bool store_has_neighbour(library_t *library, const pmix_proc_t *proc)
{
    const store_record_t *record = find_record(store_of(library), proc->nspace, proc->rank);
    return record && record->held.count && record->held.first_reader == READER_SAME_NODE;
}

static void free_lent(void *value)
{
    PMIx_Value_free(value, 1);
}

static void release_lent(void *by_packed)
{
    map_clear(by_packed, free_lent);
}

pmix_value_t *store_lend(library_t *library, pmix_value_t *value)
{
    static const part_kind_t kind = {sizeof(map_t), release_lent};
    map_t *by_packed = parts_get(&library->parts, &kind);
    writer_t out = {0};
    write_item(&out, PMIX_VALUE, value);
    pmix_value_t *lent = map_get(by_packed, out.bytes.data, out.bytes.size);
    if (lent)
        PMIx_Value_destruct(value);
    else
        map_put(by_packed, out.bytes.data, out.bytes.size, lent = mem_copy(value, sizeof(*value)));
    free(out.bytes.data);
    return lent;
}
