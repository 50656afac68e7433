#include "api/keyval/modex_blob.h"
#include <pmixsim/fnv.h>

/* Blobs below this size are simply copied by each server, which frees the host at once. */
enum { WORTH_SHARING = 1024 };

typedef struct {
    const char *nspace;
    pmix_rank_t rank;
    uint32_t commit;
    const char *proc_data;
    size_t size;
} indexed_entry_t;

struct modex_blob {
    counted_t counted;
    const char *bytes; /* the host's if there is `release`, else `copy` */
    pmix_release_cbfunc_t release;
    void *release_data;
    indexed_entry_t *entries; /* sorted */
    size_t count, size;
    uint64_t members; /* a hash of the processes, and the sum of their commits: see
                         modex_blob_replaces */
    uint64_t commits;
    char copy[];
};

void modex_blob_write_entry(writer_t *out, const char *nspace, modex_entry_t modex_entry)
{
    write_string(out, nspace);
    write_number(out, modex_entry.rank, sizeof(pmix_rank_t));
    write_number(out, modex_entry.commit, sizeof(uint32_t));
    write_bytes(out, modex_entry.proc_data.bytes, modex_entry.proc_data.size);
}

void modex_blob_write(writer_t *out, const peer_t *peer)
{
    if (!peer->committed)
        return;
    writer_t proc_data = {0};
    proc_data_export((proc_data_t){peer->committed, peer->committed->data, peer->committed->size},
                     &proc_data);
    modex_blob_write_entry(out, peer->nspace->job->nspace,
                           (modex_entry_t){{NULL, proc_data.bytes.data, proc_data.bytes.size},
                                           peer->rank,
                                           peer->commits});
    free(proc_data.bytes.data);
}

static int compare(const char *nspace, pmix_rank_t rank, const indexed_entry_t *entry)
{
    /* Neighbouring entries share one pointer to their namespace, which saves most comparisons. */
    int order = nspace == entry->nspace ? 0 : strcmp(nspace, entry->nspace);
    return order ? order : (rank > entry->rank) - (rank < entry->rank);
}

static int by_process(const void *a, const void *b)
{
    return compare(((const indexed_entry_t *)a)->nspace, ((const indexed_entry_t *)a)->rank, b);
}

static void destroy_blob(void *object)
{
    modex_blob_t *blob = object;
    if (blob->release) {
        port_shared_set(blob->bytes, NULL);
        blob->release(blob->release_data);
    }
    free(blob->entries);
}

static bool index_blob(modex_blob_t *blob)
{
    reader_t in = reader_on(blob->bytes, blob->size);
    const char *previous = "";
    while (in.at < in.end) {
        indexed_entry_t *entry = PUSH(blob->entries, blob->count);
        entry->nspace = read_string(&in);
        entry->rank = (pmix_rank_t)read_number(&in, sizeof(pmix_rank_t));
        entry->commit = (uint32_t)read_number(&in, sizeof(uint32_t));
        entry->proc_data = read_bytes(&in, &entry->size);
        if (in.status != PMIX_SUCCESS || !entry->nspace)
            return false;
        if (strcmp(entry->nspace, previous) == 0)
            entry->nspace = previous;
        previous = entry->nspace;
        blob->commits += entry->commit;
    }
    if (!blob->count)
        return true;
    qsort(blob->entries, blob->count, sizeof(indexed_entry_t), by_process);
    for (const indexed_entry_t *entry = blob->entries; entry < blob->entries + blob->count;
         entry++) {
        blob->members = fnv_add_bytes(blob->members, entry->nspace, strlen(entry->nspace));
        blob->members = fnv_add(blob->members, entry->rank);
    }
    return true;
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

bool modex_blob_next(modex_blob_t *blob, const char *nspace, pmix_rank_t from,
                     modex_entry_t *modex_entry)
{
    size_t low = 0, high = blob->count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (compare(nspace, from, &blob->entries[middle]) > 0)
            low = middle + 1;
        else
            high = middle;
    }
    if (low == blob->count || strcmp(blob->entries[low].nspace, nspace) != 0)
        return false;
    const indexed_entry_t *entry = &blob->entries[low];
    *modex_entry =
        (modex_entry_t){{blob, entry->proc_data ? entry->proc_data : blob->bytes, entry->size},
                        entry->rank,
                        entry->commit};
    return true;
}

/* Every server asks this of every large blob, so it must not walk them. Fences over one set of
 * processes end in order, which makes the sum of commits enough. */
bool modex_blob_replaces(modex_blob_t *newer, const modex_blob_t *older)
{
    return newer->count == older->count && newer->members == older->members &&
           newer->commits >= older->commits;
}

size_t modex_blob_single(const modex_blob_t *blob, proc_key_t *key)
{
    return blob->count == 1 ? proc_key(key, blob->entries->nspace, blob->entries->rank) : 0;
}
