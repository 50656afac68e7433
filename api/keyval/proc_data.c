#include "api/keyval/proc_data.h"

bool entry_is_known(const proc_data_entry_t *entry, reader_location_t reader)
{
    return entry->scope != PMIX_INTERNAL || reader == READER_WRITER;
}

bool scope_reaches(pmix_scope_t scope, reader_location_t reader)
{
    return reader <= READER_SELF || scope == PMIX_GLOBAL ||
           scope == (reader == READER_SAME_NODE ? PMIX_LOCAL : PMIX_REMOTE);
}

/* PMIX_DATA_SCOPE narrows the search. Global data belongs to both the local and the remote scope.
 */
static bool searched(const proc_data_entry_t *entry, infos_t directives)
{
    int64_t scope = PMIX_SCOPE_UNDEF;
    infos_integer(directives, PMIX_DATA_SCOPE, 0, UINT8_MAX, &scope);
    return scope == PMIX_SCOPE_UNDEF || scope == entry->scope ||
           (scope != PMIX_INTERNAL && entry->scope != PMIX_INTERNAL &&
            (scope == PMIX_GLOBAL || entry->scope == PMIX_GLOBAL));
}

static bool holds(infos_t infos, const pmix_info_t *wanted)
{
    return item_compare(PMIX_VALUE, infos_find(infos, wanted->key), &wanted->value) == 0;
}

infos_t proc_data_qualifiers(const proc_data_entry_t *entry)
{
    infos_t own = {0};
    if (entry->qualifiers) {
        reader_t in = reader_on(entry->qualifiers, entry->qualifiers_size);
        own.items = read_items(&in, PMIX_INFO, &own.count);
    }
    return own;
}

enum { FIT_NONE, FIT_MARKED, FIT_ALL_ASKED };

/* How well an entry's qualifiers fit a request. It must have each directive that
 * is marked as a qualifier. The manual does not ask for that mark, so an entry also fits when all
 * its own qualifiers are among the directives; the more it has of them, the better. */
static size_t fit(const proc_data_entry_t *entry, infos_t directives)
{
    if (!entry->qualifiers && !directives.count)
        return FIT_ALL_ASKED;
    infos_t own = proc_data_qualifiers(entry);
    size_t marked = 0, marked_held = 0, own_asked = 0;
    for (size_t i = 0; i < directives.count; i++) {
        marked += PMIx_Info_is_qualifier(&directives.items[i]);
        marked_held +=
            PMIx_Info_is_qualifier(&directives.items[i]) && holds(own, &directives.items[i]);
    }
    for (size_t i = 0; i < own.count; i++)
        own_asked += holds(directives, &own.items[i]);
    size_t score = FIT_NONE;
    if (marked_held == marked && own_asked == own.count)
        score = FIT_ALL_ASKED + own.count;
    else if (marked_held == marked && marked)
        score = FIT_MARKED;
    infos_free(&own);
    return score;
}

entry_visibility_t entry_visibility(const proc_data_entry_t *entry, infos_t directives,
                                    reader_location_t reader, size_t *score)
{
    if (!searched(entry, directives))
        return ENTRY_NOT_SEARCHED;
    if (!(*score = fit(entry, directives)))
        return ENTRY_OTHERWISE_QUALIFIED;
    return entry->value && scope_reaches(entry->scope, reader) ? ENTRY_VISIBLE : ENTRY_OUT_OF_SCOPE;
}

pmix_status_t proc_data_find(proc_data_t proc_data, const char *key, infos_t directives,
                             reader_location_t reader, proc_data_entry_t *found)
{
    pmix_status_t status = PMIX_ERR_NOT_FOUND;
    size_t best = 0;
    const char *latest = NULL; /* of those with that score */
    proc_data_cursor_t cursor = proc_data_under(proc_data, key);
    for (proc_data_entry_t entry; proc_data_step(&cursor, &entry);) {
        size_t score = 0;
        if (!entry_is_known(&entry, reader))
            continue;
        entry_visibility_t visibility = entry_visibility(&entry, directives, reader, &score);
        if (visibility == ENTRY_VISIBLE &&
            (score > best || (score == best && entry.start > latest))) {
            latest = entry.start;
            best = score;
            *found = entry;
            status = PMIX_SUCCESS;
        } else if (visibility == ENTRY_OUT_OF_SCOPE && status == PMIX_ERR_NOT_FOUND) {
            *found = entry;
            status = PMIX_ERR_EXISTS_OUTSIDE_SCOPE;
        }
    }
    return status;
}

pmix_status_t proc_data_value(const proc_data_entry_t *entry, pmix_value_t *value)
{
    reader_t in = reader_on(entry->value, entry->value_size);
    read_item(&in, PMIX_VALUE, value);
    return in.status;
}

static bool is_listed(infos_t all, const char *key, infos_t qualifiers)
{
    for (size_t i = 0; i < all.count; i++) {
        infos_t parts = infos_in(&all.items[i].value);
        bool same = PMIX_CHECK_KEY(&all.items[i], PMIX_QUALIFIED_VALUE) &&
                    parts.count == qualifiers.count + 1 && strcmp(parts.items->key, key) == 0;
        for (size_t n = 0; same && n < qualifiers.count; n++)
            same = holds(INFOS(parts.items + 1, qualifiers.count), &qualifiers.items[n]);
        if (same)
            return true;
    }
    return false;
}

/* The values of a listing's `keys`. */
static const char listed_plain = 'p', listed_qualified = 'q', listed_both = 'b';

/* Whether the listing had the key in that form already. */
static bool note_listed(proc_data_listing_t *listing, const char *key, const char *form)
{
    const char *before = map_put(&listing->keys, TEXT_KEY(key), (void *)form);
    if (before && before != form)
        map_put(&listing->keys, TEXT_KEY(key), (void *)&listed_both);
    return before == form || before == &listed_both;
}

/* In the form in which it was put. */
static void list_qualified(const proc_data_entry_t *entry, proc_data_listing_t *listing)
{
    infos_t qualifiers = proc_data_qualifiers(entry), parts = {0};
    if (!note_listed(listing, entry->key, &listed_qualified) ||
        !is_listed(listing->all, entry->key, qualifiers)) {
        proc_data_value(entry, &infos_slot(&parts, entry->key)->value);
        for (size_t i = 0; i < qualifiers.count; i++)
            infos_append(&parts, &qualifiers.items[i]);
        infos_nest(&listing->all, PMIX_QUALIFIED_VALUE, &parts);
    }
    infos_free(&qualifiers);
}

void proc_data_list(proc_data_t proc_data, size_t from, infos_t directives,
                    reader_location_t reader, proc_data_listing_t *listing)
{
    proc_data_cursor_t cursor = proc_data_from(proc_data, from);
    for (proc_data_entry_t entry, chosen; proc_data_step(&cursor, &entry);) {
        if (!entry_is_known(&entry, reader))
            continue;
        if (entry.qualifiers) {
            if (entry.value && searched(&entry, directives) && scope_reaches(entry.scope, reader))
                list_qualified(&entry, listing);
        } else if (proc_data_find(proc_data, entry.key, directives, reader, &chosen) ==
                       PMIX_SUCCESS &&
                   !note_listed(listing, entry.key, &listed_plain)) {
            proc_data_value(&chosen, &infos_slot(&listing->all, entry.key)->value);
        }
    }
}
