/* A card is everything that one process has posted, packed: a run of entries, each a key, a scope,
 * qualifiers and a value. Cards are immutable, so clients and servers share them by reference. */
#ifndef API_KEYVAL_PROC_DATA_H
#define API_KEYVAL_PROC_DATA_H

#include <pmixsim/wire.h>

typedef struct {
    void *holder; /* the counted object that keeps the bytes alive; NULL for no card */
    const char *bytes;
    size_t size;
} card_t;

/* Points into a card. */
typedef struct {
    const char *key;
    pmix_scope_t scope;
    const char *qualifiers, *value; /* packed; `value` is NULL if it was left out for its scope */
    size_t qualifiers_size, value_size;
} card_entry_t;

/* Where the reader of a card stands, seen from its poster. */
typedef enum { READER_SELF, READER_SAME_NODE, READER_OTHER_NODE } card_reader_t;

void card_write(writer_t *out, const char *key, pmix_scope_t scope, infos_t qualifiers,
                const pmix_value_t *value);
/* False at the end. */
bool card_next(reader_t *in, card_entry_t *entry);
/* Appends the card as other nodes may have it: it names its PMIX_LOCAL keys without their values.
 */
void card_export(card_t card, writer_t *out);

/* The first rule that keeps an entry from a get of its key. */
typedef enum {
    CARD_SEEN,
    CARD_NOT_SEARCHED,
    CARD_OTHERWISE_QUALIFIED,
    CARD_OUT_OF_SCOPE
} card_sight_t;

bool scope_reaches(pmix_scope_t scope, card_reader_t reader);
/* Of the entries that are seen, the last with the highest `*score` is selected. */
card_sight_t card_sight(const card_entry_t *entry, infos_t directives, card_reader_t reader,
                        size_t *score);
/* The caller frees them. */
infos_t card_qualifiers(const card_entry_t *entry);
/* Finds the entry that a get of `key` with these directives selects: PMIX_SUCCESS,
 * PMIX_ERR_EXISTS_OUTSIDE_SCOPE (which also fills `found`) or PMIX_ERR_NOT_FOUND. */
pmix_status_t card_find(card_t card, const char *key, infos_t directives, card_reader_t reader,
                        card_entry_t *found);
pmix_status_t card_value(const card_entry_t *entry, pmix_value_t *value);
/* Appends each value that the reader may see and that `all` does not have yet. A qualified one is
 * a PMIX_QUALIFIED_VALUE. */
void card_list(card_t card, infos_t directives, card_reader_t reader, infos_t *all);

#endif
