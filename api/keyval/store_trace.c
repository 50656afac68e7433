#include "api/keyval/store_trace.h"

#include "api/core/port.h"

static const char *const reader_names[] = {"self", "same_node", "other_node"};

typedef struct {
    const char *readers, *reader, *source, *why, *needs_scope;
} decision_t;

static void trace_entry(const char *event, const pmix_proc_t *poster, const card_entry_t *entry,
                        decision_t decision)
{
    pmix_value_t value = {0};
    bytes_t name = {0}, qualifiers = {0};
    infos_t own = card_qualifiers(entry);
    char *text =
        entry->value && card_value(entry, &value) == PMIX_SUCCESS ? value_text(&value) : NULL;
    item_print(PMIX_PROC, poster, &name);
    if (own.count)
        item_print(PMIX_DATA_ARRAY, &(pmix_data_array_t){PMIX_INFO, own.count, own.items},
                   &qualifiers);
    port_trace(event, "key", entry->key, "value", text, "poster", name.data, "scope",
               constant_short_name(&pmix_scope_t_names, entry->scope), "qualifiers",
               qualifiers.data, "readers", decision.readers, "reader", decision.reader, "source",
               decision.source, "why", decision.why, "needs_scope", decision.needs_scope, NULL);
    PMIx_Value_destruct(&value);
    infos_free(&own);
    free(text);
    free(name.data);
    free(qualifiers.data);
}

void trace_posted(const char *event, const char *nspace, pmix_rank_t rank, card_t card)
{
    pmix_proc_t poster;
    PMIx_Load_procid(&poster, nspace, rank);
    reader_t in = reader_on(card.bytes, card.size);
    for (card_entry_t entry; card_next(&in, &entry);) {
        bool near = scope_reaches(entry.scope, READER_SAME_NODE),
             far = scope_reaches(entry.scope, READER_OTHER_NODE);
        trace_entry(event, &poster, &entry,
                    (decision_t){.readers = near && far ? "all"
                                                        : reader_names[near  ? READER_SAME_NODE
                                                                       : far ? READER_OTHER_NODE
                                                                             : READER_SELF]});
    }
}

bool trace_search(const pmix_proc_t *poster, card_t card, card_reader_t reader, const char *key,
                  infos_t directives, const char *source)
{
    static const char *const sights[] = {[CARD_SEEN] = "seen",
                                         [CARD_NOT_SEARCHED] = "searched_scope",
                                         [CARD_OTHERWISE_QUALIFIED] = "qualifiers",
                                         [CARD_OUT_OF_SCOPE] = "scope"};
    card_entry_t chosen;
    bool found = card_find(card, key, directives, reader, &chosen) == PMIX_SUCCESS;
    const char *enough = constant_short_name(
        &pmix_scope_t_names, scope_reaches(PMIX_LOCAL, reader) ? PMIX_LOCAL : PMIX_REMOTE);
    reader_t in = reader_on(card.bytes, card.size);
    for (card_entry_t entry; card_next(&in, &entry);) {
        if (strcmp(entry.key, key) != 0)
            continue;
        card_sight_t sight = card_sight(&entry, directives, reader, &(size_t){0});
        if (sight != CARD_SEEN || entry.key == chosen.key)
            trace_entry("get.consider", poster, &entry,
                        (decision_t){NULL, reader_names[reader], source, sights[sight],
                                     sight == CARD_OUT_OF_SCOPE ? enough : NULL});
    }
    return found;
}

void trace_miss(const pmix_proc_t *poster, const char *key, const char *why)
{
    bytes_t name = {0};
    item_print(PMIX_PROC, poster, &name);
    port_trace("get.miss", "poster", name.data, "key", key, "why", why, NULL);
    free(name.data);
}
