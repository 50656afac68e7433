#include "api/keyval/store_trace.h"

#include "api/core/port.h"

static const char *const reader_names[] = {"self", "self", "same_node", "other_node"};

typedef struct {
    const char *readers, *reader, *source, *why, *needs_scope;
} get_decision_t;

static void trace_entry(const char *event, const pmix_proc_t *poster,
                        const proc_data_entry_t *entry, get_decision_t decision)
{
    pmix_value_t value = {0};
    bytes_t name = {0}, qualifiers = {0};
    infos_t own = proc_data_qualifiers(entry);
    char *text =
        entry->value && proc_data_value(entry, &value) == PMIX_SUCCESS ? value_text(&value) : NULL;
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

static const char *readers_of(pmix_scope_t scope)
{
    bool near = scope_reaches(scope, READER_SAME_NODE),
         far = scope_reaches(scope, READER_OTHER_NODE);
    if (near)
        return far ? "all" : reader_names[READER_SAME_NODE];
    return reader_names[far ? READER_OTHER_NODE : READER_SELF];
}

void trace_posted(const char *event, const char *nspace, pmix_rank_t rank, proc_data_t proc_data,
                  size_t from, reader_location_t reader)
{
    pmix_proc_t poster;
    PMIx_Load_procid(&poster, nspace, rank);
    proc_data_cursor_t cursor = proc_data_from(proc_data, from);
    for (proc_data_entry_t entry; proc_data_step(&cursor, &entry);)
        if (entry_is_known(&entry, reader))
            trace_entry(event, &poster, &entry,
                        (get_decision_t){.readers = readers_of(entry.scope)});
}

bool trace_search(const pmix_proc_t *poster, proc_data_t proc_data, reader_location_t reader,
                  const char *key, infos_t directives, const char *source)
{
    static const char *const reasons[] = {[ENTRY_VISIBLE] = "seen",
                                          [ENTRY_NOT_SEARCHED] = "searched_scope",
                                          [ENTRY_OTHERWISE_QUALIFIED] = "qualifiers",
                                          [ENTRY_OUT_OF_SCOPE] = "scope"};
    proc_data_entry_t chosen = {0};
    bool found = proc_data_find(proc_data, key, directives, reader, &chosen) == PMIX_SUCCESS;
    const char *enough = constant_short_name(
        &pmix_scope_t_names, scope_reaches(PMIX_LOCAL, reader) ? PMIX_LOCAL : PMIX_REMOTE);
    proc_data_cursor_t cursor = proc_data_under(proc_data, key);
    for (proc_data_entry_t entry; proc_data_step(&cursor, &entry);) {
        if (!entry_is_known(&entry, reader))
            continue;
        entry_visibility_t visibility = entry_visibility(&entry, directives, reader, &(size_t){0});
        if (visibility != ENTRY_VISIBLE || entry.key == chosen.key)
            trace_entry("get.consider", poster, &entry,
                        (get_decision_t){NULL, reader_names[reader], source, reasons[visibility],
                                         visibility == ENTRY_OUT_OF_SCOPE ? enough : NULL});
    }
    return found;
}

void trace_get(const char *event, const pmix_proc_t *poster, const char *key, const char *why)
{
    bytes_t name = {0};
    item_print(PMIX_PROC, poster, &name);
    port_trace(event, "poster", name.data, "key", key, "why", why, NULL);
    free(name.data);
}
