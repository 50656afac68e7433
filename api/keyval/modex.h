/* The posted data that a server has from other nodes. The server owns it until it ends, and a newer
 * blob of the same processes replaces an older one. Its own clients' data is in their peer_t. */
#ifndef API_KEYVAL_MODEX_H
#define API_KEYVAL_MODEX_H

#include "api/keyval/modex_blob.h"

/* Takes over the blob, and answers the gets that were waiting for it. `reach` is 0, or stands for a
 * set of nodes that have all been given it. */
void modex_add(server_t *server, modex_blob_t *blob, uint64_t reach);
/* The newest blob with data of the namespace that was added with that reach, or NULL. */
modex_blob_t *modex_known(server_t *server, const char *nspace, uint64_t reach);
/* The newest data of a process. `*local` is its peer, or NULL if it is on another node. */
bool modex_newest(server_t *server, const pmix_proc_t *proc, const peer_t **local,
                  modex_entry_t *modex_entry);
/* The data of any process of the namespace on another node that has the key. */
bool modex_search(server_t *server, const char *nspace, const char *key, infos_t directives,
                  modex_entry_t *modex_entry);

/* Looks again at the gets that wait for one process, or with NULL at all of them. In get_server.c.
 */
void gets_retry(server_t *server, const char *nspace, pmix_rank_t rank);

#endif
