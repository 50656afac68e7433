#include "conformance/explain/history.h"

#include "conformance/explain/wording.h"

#include <ctype.h>
#include <pmixsim/mem.h>

/* Under a key alone is its last removal. Under a poster and a key is its last put or commit; and
 * under these with a scope and qualifiers, the last of each kind that has just those. */
typedef enum { BY_KEY, BY_POSTER, BY_SLOT } history_index_t;

static char *place(const json_t *event, history_index_t index, const char *kind)
{
    static const char *const fields[] = {"key", "poster", "scope", "qualifiers"};
    static const size_t fields_used[] = {
        [BY_KEY] = 1, [BY_POSTER] = 2, [BY_SLOT] = COUNT_OF(fields)};
    bytes_t text = {0};
    bytes_print(&text, "%s", kind);
    for (size_t i = 0; i < fields_used[index]; i++)
        bytes_quote(&text, json_field(event, fields[i]));
    return bytes_take(&text);
}

static void keep(json_t *history, json_t *event, history_index_t index, const char *kind)
{
    char *name = place(event, index, kind);
    json_object_set_nocheck(history, name, event);
    free(name);
}

static json_t *kept(const json_t *history, const json_t *event, history_index_t index,
                    const char *kind)
{
    char *name = place(event, index, kind);
    json_t *found = json_object_get(history, name);
    free(name);
    return found;
}

void history_note(json_t *history, json_t *event)
{
    const char *kind = json_field(event, "event");
    if (strcmp(kind, "datastore.remove") == 0)
        keep(history, event, BY_KEY, "");
    if (strcmp(kind, "put.store") != 0 && strcmp(kind, "commit.send") != 0)
        return;
    /* What a process stores about another is not that one's doing. */
    if (event_has(event, "readers", "self") &&
        !event_has(event, "poster", json_field(event, "actor")))
        return;
    keep(history, event, BY_POSTER, "");
    keep(history, event, BY_SLOT, kind);
}

static json_t *renamed(const json_t *event, const char *name)
{
    json_t *copy = json_copy((json_t *)event);
    json_object_set_new(copy, "event", json_string(name));
    return copy;
}

static json_t *about_absence(const json_t *history, const json_t *event)
{
    const char *rank = strrchr(json_field(event, "poster"), ':');
    const json_t *last = kept(history, event, BY_POSTER, "");
    if (!rank || !isdigit((unsigned char)rank[1]) || !json_object_get(event, "key"))
        return NULL;
    if (!last)
        return renamed(event, "history.not_put");
    if (event_has(event, "why", "own"))
        return NULL;
    if (event_has(last, "event", "put.store"))
        return renamed(last, event_has(last, "readers", "self") ? "history.kept_back"
                                                                : "history.not_committed");
    /* A wait for what has been committed is only for a message. */
    return event_has(event, "event", "get.wait") ? NULL : renamed(last, "history.committed");
}

static json_t *about_age(const json_t *history, const json_t *event)
{
    const json_t *commit = kept(history, event, BY_SLOT, "commit.send"),
                 *put = kept(history, event, BY_SLOT, "put.store");
    const char *value = json_field(event, "value");
    if (!commit || event_has(event, "reader", "self"))
        return NULL;
    if (!event_has(commit, "value", value))
        return renamed(commit, "history.outdated");
    return put && !event_has(put, "value", value) ? renamed(put, "history.put_again") : NULL;
}

json_t *history_about(const json_t *history, const json_t *event)
{
    const char *kind = json_field(event, "event");
    if (strcmp(kind, "get.wait") == 0 || strcmp(kind, "get.miss") == 0 ||
        strcmp(kind, "get.unanswered") == 0)
        return about_absence(history, event);
    if (strcmp(kind, "get.consider") == 0 && event_has(event, "why", "seen"))
        return about_age(history, event);
    const json_t *removal =
        strcmp(kind, "datastore.miss") == 0 ? kept(history, event, BY_KEY, "") : NULL;
    return removal ? renamed(removal, "history.removed") : NULL;
}
