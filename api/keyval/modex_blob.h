/* A deck is what crosses between nodes: the cards of some processes, each after its namespace, its
 * rank and the number of its commit. Two decks joined end to end are a deck.
 *
 * A large fence hands the same bytes to every server, so a deck is indexed once, and found again
 * through the port's shared cache. Decks are counted. */
#ifndef API_KEYVAL_MODEX_BLOB_H
#define API_KEYVAL_MODEX_BLOB_H

#include "api/core/server.h"
#include "api/keyval/proc_data.h"

typedef struct deck deck_t;

typedef struct {
    card_t card;
    pmix_rank_t rank;
    uint32_t commit;
} dealt_t;

/* Appends nothing for a peer that has not committed. */
void deck_write(writer_t *out, const peer_t *peer);
/* The same for a card that is already fit for other nodes. */
void deck_write_card(writer_t *out, const char *nspace, dealt_t dealt);
/* NULL if the bytes are not a deck; no bytes are an empty one. Without `release` they are copied.
 * With it they must stay as they are until it is called, which may be when the deck is dropped. */
deck_t *deck_open(const char *data, size_t size, pmix_release_cbfunc_t release, void *release_data);
/* The card of the lowest rank that is at least `from`. False if there is none. */
bool deck_next(deck_t *deck, const char *nspace, pmix_rank_t from, dealt_t *dealt);
/* Whether both have cards of the same processes, and none of `newer` is older. */
bool deck_replaces(deck_t *newer, const deck_t *older);
/* The namespace and rank of a deck's only card, as a key for a map; 0 if it has several or none. */
size_t deck_single(const deck_t *deck, proc_key_t *key);

#endif
