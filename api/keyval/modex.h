/* The posted data that a server has: its clients' cards, and decks from other nodes. */
#ifndef API_KEYVAL_MODEX_H
#define API_KEYVAL_MODEX_H

#include "api/keyval/modex_blob.h"

/* Takes over the deck, and answers the gets that were waiting for it. */
void modex_add(server_t *server, deck_t *deck);
/* The newest card of a process on another node. */
bool modex_remote(server_t *server, const char *nspace, pmix_rank_t rank, dealt_t *dealt);
/* The card of any process of the namespace on another node that has the key. */
bool modex_search(server_t *server, const char *nspace, const char *key, infos_t directives,
                  dealt_t *dealt);

/* Looks again at the gets that wait for one process, or with NULL at all of them. In get.c. */
void gets_retry(server_t *server, const char *nspace, pmix_rank_t rank);

#endif
