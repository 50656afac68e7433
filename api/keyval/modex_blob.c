#include "api/keyval/modex_blob.h"

#include "api/keyval/compact.h"

#include <pmixsim/fnv.h>
#include <sys/param.h>

/* Blobs below this size are simply copied by each server, which frees the host at once. */
enum { WORTH_SHARING = 1024 };

/* What follows an entry's namespace and rank. */
typedef struct {
    uint32_t commit;
    uint32_t log;    /* the commit that began the poster's log */
    size_t log_size; /* which is more than the data's if that has left out private values */
    size_t left_out; /* bytes at the beginning of the data */
    const char *rest;
    size_t rest_size;
} packed_entry_t;

typedef struct {
    const char *packed; /* its packed_entry_t */
    proc_log_t *log;    /* that has its data; NULL while the blob's bytes have all or part */
    uint32_t nspace;    /* among the blob's */
    pmix_rank_t rank;
} indexed_entry_t;

struct modex_blob {
    counted_t counted;
    const char *bytes; /* the host's if there is `release`, else `copy` */
    pmix_release_cbfunc_t release;
    void *release_data;
    const char **nspaces; /* in the order of the bytes */
    size_t nspace_count;
    map_t numbers;            /* their places from 1, but for the first's */
    indexed_entry_t *entries; /* sorted */
    size_t count, size;
    size_t incomplete;         /* entries */
    bool compared;             /* with a server's older blobs */
    uint64_t members, commits; /* hashes of its processes, and of each with its commit */
    uint64_t weighed;          /* the `commits` of the last blob that it was asked to replace */
    bool outweighs;            /* that one */
    char copy[];
};

modex_entry_t modex_entry_of(const peer_t *peer)
{
    return (modex_entry_t){proc_log_view(peer->committed, peer->committed_size), peer->rank,
                           peer->commits};
}

static void write_head(writer_t *out, const char *nspace, pmix_rank_t rank, packed_entry_t entry)
{
    compact_write_run(out, nspace, strlen(nspace) + 1);
    compact_write(out, rank);
    compact_write(out, entry.commit);
    compact_write(out, entry.log);
    compact_write(out, entry.log_size);
    compact_write(out, entry.left_out);
}

static packed_entry_t read_packed(reader_t *in)
{
    packed_entry_t entry = {.commit = (uint32_t)compact_read(in)};
    entry.log = (uint32_t)compact_read(in);
    entry.log_size = compact_read(in);
    entry.left_out = compact_read(in);
    entry.rest = compact_read_run(in, &entry.rest_size);
    return entry;
}

static packed_entry_t packed_of(const modex_blob_t *blob, const indexed_entry_t *entry)
{
    reader_t in = reader_on(entry->packed, (size_t)(blob->bytes + blob->size - entry->packed));
    return read_packed(&in);
}

static uint64_t order_of(const indexed_entry_t *entry)
{
    return (uint64_t)entry->nspace << 32 | entry->rank;
}

static uint32_t number_of(const modex_blob_t *blob, const char *nspace)
{
    if (blob->nspaces && strcmp(nspace, blob->nspaces[0]) == 0)
        return 1;
    const uint32_t *number = map_get(&blob->numbers, TEXT_KEY(nspace));
    return number ? *number : 0;
}

/* The namespace's first entry from that rank on, or NULL. In a whole job's blob that is its place.
 */
static indexed_entry_t *seek(const modex_blob_t *blob, uint32_t nspace, pmix_rank_t rank)
{
    uint64_t wanted = order_of(&(indexed_entry_t){.nspace = nspace, .rank = rank});
    size_t low = 0, high = blob->count;
    if (rank < high && order_of(&blob->entries[rank]) == wanted)
        return &blob->entries[rank];
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (order_of(&blob->entries[middle]) < wanted)
            low = middle + 1;
        else
            high = middle;
    }
    return low < blob->count && blob->entries[low].nspace == nspace ? &blob->entries[low] : NULL;
}

/* The process's entry, if it is complete and is of that log. */
static indexed_entry_t *entry_of_log(const modex_blob_t *blob, uint32_t nspace, pmix_rank_t rank,
                                     uint32_t log, packed_entry_t *packed)
{
    indexed_entry_t *entry = seek(blob, nspace, rank);
    if (!entry || entry->rank != rank)
        return NULL;
    *packed = packed_of(blob, entry);
    return packed->log == log && (entry->log || !packed->left_out) ? entry : NULL;
}

/* Of an entry that is complete. */
static proc_data_t data_of(modex_blob_t *blob, indexed_entry_t *entry, packed_entry_t packed)
{
    proc_data_t own = {blob, packed.rest ? packed.rest : blob->bytes, packed.rest_size};
    if (!entry->log && proc_data_is_long(own))
        entry->log = proc_log_continue(own, own.size, NULL, 0);
    return entry->log ? proc_log_view(entry->log, packed.left_out + packed.rest_size) : own;
}

void modex_blob_write_entry(writer_t *out, const char *nspace, modex_entry_t modex_entry)
{
    write_head(out, nspace, modex_entry.rank, (packed_entry_t){.commit = modex_entry.commit});
    compact_write_run(out, modex_entry.proc_data.bytes, modex_entry.proc_data.size);
}

void modex_blob_write(writer_t *out, const peer_t *peer, modex_blob_t *known)
{
    const char *nspace = peer->nspace->job->nspace;
    packed_entry_t sent;
    if (!peer->committed)
        return;
    if (!known ||
        !entry_of_log(known, number_of(known, nspace), peer->rank, peer->log_commit, &sent))
        sent = (packed_entry_t){0};
    write_head(out, nspace, peer->rank,
               (packed_entry_t){.commit = peer->commits,
                                .log = peer->log_commit,
                                .log_size = peer->committed_size,
                                .left_out = sent.left_out + sent.rest_size});
    size_t start = compact_open(out);
    proc_data_export(modex_entry_of(peer).proc_data, sent.log_size, out);
    compact_close(out, start);
}

static int by_process(const void *a, const void *b)
{
    return (order_of(a) > order_of(b)) - (order_of(a) < order_of(b));
}

static void destroy_blob(void *object)
{
    modex_blob_t *blob = object;
    if (blob->release) {
        port_shared_set(blob->bytes, NULL);
        blob->release(blob->release_data);
    }
    for (size_t i = 0; i < blob->count; i++)
        counted_drop(blob->entries[i].log);
    map_clear(&blob->numbers, free);
    free((void *)blob->nspaces);
    free(blob->entries);
}

static uint32_t add_nspace(modex_blob_t *blob, const char *nspace)
{
    *PUSH(blob->nspaces, blob->nspace_count) = nspace;
    uint32_t number = (uint32_t)blob->nspace_count;
    if (number > 1)
        map_put(&blob->numbers, TEXT_KEY(nspace), mem_copy(&number, sizeof(number)));
    return number;
}

/* So that a sum of hashes is one too. */
static uint64_t mixed(uint64_t hash)
{
    return fnv_add(hash, hash >> 32) ^ hash >> 29;
}

/* False if the bytes are malformed. */
static bool read_entry(modex_blob_t *blob, reader_t *in, indexed_entry_t *entry,
                       packed_entry_t *packed)
{
    const char *nspace = compact_read_text(in);
    *entry = (indexed_entry_t){.rank = (pmix_rank_t)compact_read(in)};
    entry->packed = in->at;
    *packed = read_packed(in);
    if (in->status != PMIX_SUCCESS || !nspace)
        return false;
    if (!(entry->nspace = number_of(blob, nspace)))
        entry->nspace = add_nspace(blob, nspace);
    return true;
}

/* Where a whole job has committed, each rank is its entry's place, and nothing has to be sorted. */
static bool place_entries(modex_blob_t *blob, bool by_rank)
{
    reader_t in = reader_on(blob->bytes, blob->size);
    indexed_entry_t entry;
    packed_entry_t packed;
    for (size_t n = 0; n < blob->count && read_entry(blob, &in, &entry, &packed); n++) {
        if (by_rank && blob->entries[entry.rank].packed)
            return false;
        blob->entries[by_rank ? entry.rank : n] = entry;
    }
    if (!by_rank)
        qsort(blob->entries, blob->count, sizeof(entry), by_process);
    return true;
}

static bool index_blob(modex_blob_t *blob)
{
    reader_t in = reader_on(blob->bytes, blob->size);
    indexed_entry_t entry;
    packed_entry_t packed;
    size_t count = 0, highest = 0;
    for (; in.at < in.end; count++) {
        if (!read_entry(blob, &in, &entry, &packed))
            return false;
        const char *nspace = blob->nspaces[entry.nspace - 1];
        uint64_t hash = fnv_add(fnv_add_bytes(FNV_EMPTY, TEXT_KEY(nspace)), entry.rank);
        blob->members += mixed(hash);
        blob->commits += mixed(fnv_add(mixed(hash), packed.commit));
        blob->incomplete += packed.left_out > 0;
        highest = MAX(highest, entry.rank);
    }
    blob->entries = mem_array(blob->count = count, sizeof(entry));
    return (blob->nspace_count == 1 && highest < count && place_entries(blob, true)) ||
           place_entries(blob, false);
}

modex_blob_t *modex_blob_open(const char *data, size_t size, pmix_release_cbfunc_t release,
                              void *release_data)
{
    bool share = release && size >= WORTH_SHARING;
    modex_blob_t *blob = share ? port_shared_get(data) : NULL;
    if (blob && blob->size == size) {
        release(release_data);
        return counted_hold(blob);
    }
    share &= !blob;
    blob = counted_new(sizeof(*blob) + (share ? 0 : size), destroy_blob);
    blob->size = size;
    blob->bytes = share ? data : blob->copy;
    if (!share && size)
        memcpy(blob->copy, data, size);
    if (share) {
        blob->release = release;
        blob->release_data = release_data;
        port_shared_set(data, blob);
    } else if (release) {
        release(release_data);
    }
    if (index_blob(blob))
        return blob;
    counted_drop(blob);
    return NULL;
}

static void complete_entry(modex_blob_t *blob, indexed_entry_t *entry, modex_older_fn *older,
                           void *context)
{
    const char *nspace = blob->nspaces[entry->nspace - 1];
    packed_entry_t packed = packed_of(blob, entry), earlier;
    if (!packed.left_out && !proc_data_is_long((proc_data_t){NULL, packed.rest, packed.rest_size}))
        return;
    modex_blob_t *other;
    for (size_t n = 0; !entry->log && (other = older(context, nspace, entry->rank, n)); n++) {
        indexed_entry_t *base =
            entry_of_log(other, number_of(other, nspace), entry->rank, packed.log, &earlier);
        if (other == blob || !base || earlier.left_out + earlier.rest_size < packed.left_out)
            continue;
        entry->log = proc_log_continue(data_of(other, base, earlier), packed.left_out, packed.rest,
                                       packed.rest_size);
        blob->incomplete -= packed.left_out > 0;
    }
}

void modex_blob_complete(modex_blob_t *blob, modex_older_fn *older, void *context)
{
    if (blob->compared && !blob->incomplete)
        return;
    blob->compared = true;
    for (size_t i = 0; i < blob->count; i++)
        complete_entry(blob, &blob->entries[i], older, context);
}

const char *modex_blob_nspace(const modex_blob_t *blob, size_t n)
{
    return n < blob->nspace_count ? blob->nspaces[n] : NULL;
}

bool modex_blob_next(modex_blob_t *blob, const char *nspace, pmix_rank_t from,
                     modex_entry_t *modex_entry)
{
    uint32_t number = number_of(blob, nspace);
    for (indexed_entry_t *entry = seek(blob, number, from);
         entry && entry < blob->entries + blob->count && entry->nspace == number; entry++) {
        packed_entry_t packed = packed_of(blob, entry);
        if (packed.left_out && !entry->log)
            continue;
        *modex_entry = (modex_entry_t){data_of(blob, entry, packed), entry->rank, packed.commit};
        return true;
    }
    return false;
}

static bool has_nothing_older(const modex_blob_t *newer, const modex_blob_t *older)
{
    for (const indexed_entry_t *old = older->entries; old < older->entries + older->count; old++) {
        const indexed_entry_t *entry =
            seek(newer, number_of(newer, older->nspaces[old->nspace - 1]), old->rank);
        if (!entry || entry->rank != old->rank ||
            packed_of(newer, entry).commit < packed_of(older, old).commit)
            return false;
    }
    return true;
}

/* Every server asks this of the same two large blobs, so the last answer is kept. */
bool modex_blob_replaces(modex_blob_t *newer, const modex_blob_t *older)
{
    if (newer->count != older->count || newer->members != older->members || newer->incomplete)
        return false;
    if (newer->commits != older->commits && newer->weighed != older->commits) {
        newer->weighed = older->commits;
        newer->outweighs = has_nothing_older(newer, older);
    }
    return newer->commits == older->commits || newer->outweighs;
}

size_t modex_blob_single(const modex_blob_t *blob, proc_key_t *key)
{
    return blob->count == 1 ? proc_key(key, blob->nspaces[0], blob->entries->rank) : 0;
}
