#include "api/keyval/proc_data.h"

static void write_entry(writer_t *out, const proc_data_entry_t *entry)
{
    write_string(out, entry->key);
    write_number(out, entry->scope, sizeof(uint8_t));
    write_bytes(out, entry->qualifiers, entry->qualifiers_size);
    write_bytes(out, entry->value, entry->value_size);
}

void proc_data_write(writer_t *out, const char *key, pmix_scope_t scope, infos_t qualifiers,
                     const pmix_value_t *value)
{
    writer_t parts = {0};
    if (qualifiers.count)
        write_items(&parts, PMIX_INFO, qualifiers.items, qualifiers.count);
    size_t split = parts.bytes.size;
    write_item(&parts, PMIX_VALUE, value);
    write_fail(out, parts.status);
    write_entry(out, &(proc_data_entry_t){key, scope, parts.bytes.data, parts.bytes.data + split,
                                          split, parts.bytes.size - split});
    free(parts.bytes.data);
}

bool proc_data_next(reader_t *in, proc_data_entry_t *entry)
{
    entry->key = read_string(in);
    entry->scope = (pmix_scope_t)read_number(in, sizeof(uint8_t));
    entry->qualifiers = read_bytes(in, &entry->qualifiers_size);
    entry->value = read_bytes(in, &entry->value_size);
    return entry->key && in->status == PMIX_SUCCESS;
}

void proc_data_export(proc_data_t proc_data, writer_t *out)
{
    reader_t in = reader_on(proc_data.bytes, proc_data.size);
    for (proc_data_entry_t entry; proc_data_next(&in, &entry);) {
        if (entry.scope == PMIX_LOCAL)
            entry.value = NULL;
        write_entry(out, &entry);
    }
}

bool scope_reaches(pmix_scope_t scope, reader_location_t reader)
{
    return reader == READER_SELF || scope == PMIX_GLOBAL ||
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
    reader_t in = reader_on(proc_data.bytes, proc_data.size);
    for (proc_data_entry_t entry; proc_data_next(&in, &entry);) {
        size_t score = 0;
        if (strcmp(entry.key, key) != 0)
            continue;
        entry_visibility_t visibility = entry_visibility(&entry, directives, reader, &score);
        if (visibility == ENTRY_VISIBLE && score >= best) {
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

/* In the form in which it was put. */
static void list_qualified(const proc_data_entry_t *entry, infos_t *all)
{
    infos_t qualifiers = proc_data_qualifiers(entry), parts = {0};
    if (!is_listed(*all, entry->key, qualifiers)) {
        proc_data_value(entry, &infos_slot(&parts, entry->key)->value);
        for (size_t i = 0; i < qualifiers.count; i++)
            infos_append(&parts, &qualifiers.items[i]);
        infos_nest(all, PMIX_QUALIFIED_VALUE, &parts);
    }
    infos_free(&qualifiers);
}

void proc_data_list(proc_data_t proc_data, infos_t directives, reader_location_t reader,
                    infos_t *all)
{
    reader_t in = reader_on(proc_data.bytes, proc_data.size);
    for (proc_data_entry_t entry; proc_data_next(&in, &entry);) {
        proc_data_entry_t chosen;
        if (entry.qualifiers) {
            if (entry.value && searched(&entry, directives) && scope_reaches(entry.scope, reader))
                list_qualified(&entry, all);
        } else if (!infos_find(*all, entry.key) &&
                   proc_data_find(proc_data, entry.key, directives, reader, &chosen) ==
                       PMIX_SUCCESS) {
            proc_data_value(&chosen, &infos_slot(all, entry.key)->value);
        }
    }
}
