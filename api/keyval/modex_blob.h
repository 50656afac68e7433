/* A modex blob is what crosses between nodes. It has an entry for each of some processes: a
 * namespace, a rank, the number of a commit, and the data as of that commit. Two blobs joined end
 * to end are a blob.
 *
 * An entry may leave out a beginning of the data that an earlier fence has brought to the same
 * nodes. It counts as missing until it has been completed from a blob that has that beginning.
 *
 * A large fence hands the same bytes to every server, so a blob is indexed and completed once, and
 * found again through the port's shared cache. Blobs are counted. */
#ifndef API_KEYVAL_MODEX_BLOB_H
#define API_KEYVAL_MODEX_BLOB_H

#include "api/core/server.h"
#include "api/keyval/proc_data.h"

typedef struct modex_blob modex_blob_t;

typedef struct {
    proc_data_t proc_data;
    pmix_rank_t rank;
    uint32_t commit;
} modex_entry_t;

/* What the peer has committed, which must be something. */
modex_entry_t modex_entry_of(const peer_t *peer);

/* Appends nothing for a peer that has not committed. It leaves out what `known` has, which may be
 * NULL. */
void modex_blob_write(writer_t *out, const peer_t *peer, modex_blob_t *known);
/* The same for data that is already fit for other nodes. */
void modex_blob_write_entry(writer_t *out, const char *nspace, modex_entry_t modex_entry);
/* NULL if the bytes are not a blob; no bytes are an empty one. Without `release` they are copied.
 * With it they must stay as they are until it is called, which may be when the blob is dropped. */
modex_blob_t *modex_blob_open(const char *data, size_t size, pmix_release_cbfunc_t release,
                              void *release_data);
/* Yields the n-th blob that may have earlier data of a process, or NULL past the last. */
typedef modex_blob_t *modex_older_fn(void *context, const char *nspace, pmix_rank_t rank, size_t n);
/* Completes what entries it can. Whole ones that are long come to share the older ones' logs. */
void modex_blob_complete(modex_blob_t *blob, modex_older_fn *older, void *context);
/* The n-th namespace that it has entries of, or NULL past the last. */
const char *modex_blob_nspace(const modex_blob_t *blob, size_t n);
/* The entry of the lowest rank that is at least `from`. False if there is none. */
bool modex_blob_next(modex_blob_t *blob, const char *nspace, pmix_rank_t from,
                     modex_entry_t *modex_entry);
/* Whether both have entries of the same processes, and none of `newer` is older or incomplete. */
bool modex_blob_replaces(modex_blob_t *newer, const modex_blob_t *older);
/* The process of a blob's only entry, as a key for a map; 0 if it has several or none. */
size_t modex_blob_single(const modex_blob_t *blob, proc_key_t *key);

#endif
