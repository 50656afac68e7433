/* Finding a key in a large card without reading all of it each time. An index is built only once a
 * card has been searched several times, so a process that reads one key of each peer pays nothing.
 */
#ifndef API_KEYVAL_PROC_DATA_INDEX_H
#define API_KEYVAL_PROC_DATA_INDEX_H

#include "api/keyval/proc_data.h"

typedef struct card_index card_index_t;

/* A part of the card that has every entry of the key. `*index` starts as NULL, and belongs to that
 * card, which may grow at its end and move. After any other change, drop the index. */
card_t card_narrow(card_index_t **index, card_t card, const char *key);
/* Frees it, and leaves NULL. */
void card_index_drop(card_index_t **index);

#endif
