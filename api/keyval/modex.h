/* The posted data that a server has from other nodes. The server owns it until it ends, and a newer
 * blob of the same processes replaces an older one. Its own clients' data is in their peer_t. */
#ifndef API_KEYVAL_MODEX_H
#define API_KEYVAL_MODEX_H

#include "api/keyval/modex_blob.h"

/* Takes over the blob, and answers the gets that were waiting for it. */
void modex_add(server_t *server, modex_blob_t *blob);
/* The newest data of a process on another node. */
bool modex_remote(server_t *server, const char *nspace, pmix_rank_t rank,
                  modex_entry_t *modex_entry);
/* The data of any process of the namespace on another node that has the key. */
bool modex_search(server_t *server, const char *nspace, const char *key, infos_t directives,
                  modex_entry_t *modex_entry);

/* Looks again at the gets that wait for one process, or with NULL at all of them. In get_server.c.
 */
void gets_retry(server_t *server, const char *nspace, pmix_rank_t rank);

#endif
