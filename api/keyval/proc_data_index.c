#include "api/keyval/proc_data_index.h"

#include <pmixsim/map.h>

enum { SMALL_CARD = 1024 /* bytes */, FEW_SEARCHES = 8 };

/* From the start of a key's first entry to the end of its last. */
typedef struct {
    size_t start, end;
} span_t;

struct card_index {
    map_t spans;
    size_t indexed; /* bytes of the card */
    unsigned searches;
};

static void catch_up(card_index_t *index, card_t card)
{
    reader_t in = reader_on(card.bytes + index->indexed, card.size - index->indexed);
    for (card_entry_t entry; card_next(&in, &entry);) {
        span_t *span = map_get(&index->spans, TEXT_KEY(entry.key));
        if (!span) {
            span = NEW(span_t);
            span->start = index->indexed;
            map_put(&index->spans, TEXT_KEY(entry.key), span);
        }
        span->end = index->indexed = (size_t)(in.at - card.bytes);
    }
}

card_t card_narrow(card_index_t **index, card_t card, const char *key)
{
    if (card.size <= SMALL_CARD)
        return card;
    if (!*index)
        *index = NEW(card_index_t);
    if ((*index)->searches < FEW_SEARCHES) {
        (*index)->searches++;
        return card;
    }
    catch_up(*index, card);
    const span_t *span = map_get(&(*index)->spans, TEXT_KEY(key));
    if (!span)
        return (card_t){card.holder, card.bytes, 0};
    return (card_t){card.holder, card.bytes + span->start, span->end - span->start};
}

void card_index_drop(card_index_t **index)
{
    if (*index)
        map_clear(&(*index)->spans, free);
    free(*index);
    *index = NULL;
}
