#include "conformance/explain/entries.h"

#include "conformance/explain/history.h"
#include "conformance/explain/wording.h"

#include <pmixsim/map.h>
#include <pmixsim/mem.h>
#include <utlist.h>

enum { MOST_REASONS = 12 };

/* A call whose result has not come. */
typedef struct open_call {
    struct open_call *prev, *next;
    story_entry_t *entry;
    json_t *early;       /* its reasons up to when it began to wait, or NULL */
    const json_t *asked; /* the event of a get's wait, or NULL */
    size_t began;
} open_call_t;

typedef struct {
    open_call_t *open;
    story_entry_t *last; /* of its calls, the last that has ended */
} story_caller_t;

/* A lookup has found nothing under a key. */
typedef struct lookup_miss {
    struct lookup_miss *next;
    story_entry_t *entry;
    size_t event;
    const wording_t *wording;
} lookup_miss_t;

struct entry_list {
    story_entry_t *list;
    map_t callers, misses; /* by name; by key, the latest first */
    json_t *held;          /* the events that entries borrow their texts from */
    json_t *history;       /* see history.h */
    json_t *host_timeouts; /* each is [its place in the trace, its event] */
    char *group_name;
    size_t count; /* of the events before the one that is being taken */
    size_t group;
    uint64_t now;
};

entry_list_t *entry_list_new(void)
{
    return mem_copy(&(entry_list_t){.held = json_array(),
                                    .history = json_object(),
                                    .host_timeouts = json_array()},
                    sizeof(entry_list_t));
}

static bool is_call_of_program(const json_t *call)
{
    return strncmp(json_field(call, "text"), "PMIx_", strlen("PMIx_")) == 0;
}

static bool is_receive(const json_t *call)
{
    return json_object_get(call, "peer") && strstr(json_field(call, "text"), " from ");
}

/* Takes over `group_name`. */
static story_entry_t *entry_add(entry_list_t *entries, const char *actor, const json_t *call,
                                char *group_name)
{
    entries->group += !entries->group_name || strcmp(entries->group_name, group_name) != 0;
    free(entries->group_name);
    entries->group_name = group_name;
    story_entry_t *entry = mem_copy(&(story_entry_t){.actor = actor,
                                                     .call = call,
                                                     .time = entries->now,
                                                     .first_event = entries->count,
                                                     .event = entries->count,
                                                     .group = entries->group,
                                                     .reasons = json_array()},
                                    sizeof(*entry));
    DL_APPEND(entries->list, entry);
    return entry;
}

static story_entry_t *call_add(entry_list_t *entries, const json_t *call, const char *phase)
{
    return entry_add(
        entries, json_field(call, "actor"), call,
        mem_format("%s %s %s", phase, json_field(call, "verb"), json_field(call, "line")));
}

static void reason_append(json_t *reasons, json_t *reason)
{
    for (size_t i = 0; i < json_array_size(reasons); i++)
        if (json_equal(json_array_get(reasons, i), reason))
            return;
    if (json_array_size(reasons) < MOST_REASONS)
        json_array_append(reasons, reason);
    else if (json_array_size(reasons) == MOST_REASONS)
        json_array_append_new(reasons, json_pack("{s:s, s:s}", "rule", "more", "text",
                                                 "The trace has more reasons."));
}

static void reason_add(story_entry_t *entry, const json_t *event)
{
    const wording_t *wording = wording_of(event);
    if (!wording)
        return;
    char *text = wording_text(wording, event, entry->actor),
         *shared = wording_text(wording, event,
                                wording->kind == REASON_INCIDENT ? "{who}" : "the caller");
    json_t *reason = json_pack("{s:s, s:s, s:s, s:b}", "rule", wording->rule, "text", text,
                               "shared", shared, "remark", wording->kind == REASON_REMARK);
    reason_append(entry->reasons, reason);
    json_decref(reason);
    free(text);
    free(shared);
}

/* Adds the event's reason, and what the past says of it. A key that is gone was published once. */
static void reasons_add(entry_list_t *entries, story_entry_t *entry, const json_t *event)
{
    json_t *past = history_about(entries->history, event);
    if (!event_has(past, "event", "history.removed"))
        reason_add(entry, event);
    if (past)
        reason_add(entry, past);
    json_decref(past);
}

static void reason_add_as(entry_list_t *entries, story_entry_t *entry, const json_t *event,
                          const char *name)
{
    json_t *copy = json_copy((json_t *)event);
    json_object_set_new(copy, "event", json_string(name));
    reasons_add(entries, entry, copy);
    json_decref(copy);
}

/* The one open call whose verb begins so. With several, an event may be about any of them. */
static open_call_t *only_call(const story_caller_t *caller, const char *verb)
{
    open_call_t *open, *found = NULL;
    DL_FOREACH (caller->open, open) {
        if (strncmp(json_field(open->entry->call, "verb"), verb, strlen(verb)) != 0)
            continue;
        if (found)
            return NULL;
        found = open;
    }
    return found;
}

static void free_misses(void *list)
{
    lookup_miss_t *miss, *next;
    LL_FOREACH_SAFE ((lookup_miss_t *)list, miss, next)
        free(miss);
}

/* That somebody is publishing the key replaces that nobody has. */
static void overtake(entry_list_t *entries, const lookup_miss_t *miss, const json_t *publication)
{
    char *text = wording_text(miss->wording, publication, miss->entry->actor);
    for (size_t i = json_array_size(miss->entry->reasons); i-- > 0;)
        if (event_has(json_array_get(miss->entry->reasons, i), "text", text))
            json_array_remove(miss->entry->reasons, i);
    free(text);
    reason_add_as(entries, miss->entry, publication, "history.overtaken");
}

/* A lookup has lost a race if it missed the key while this publish was under way. */
static void follow_race(entry_list_t *entries, const open_call_t *open, const json_t *event)
{
    const char *key = json_field(event, "key");
    if (event_has(event, "event", "datastore.miss"))
        map_put(&entries->misses, TEXT_KEY(key),
                mem_copy(&(lookup_miss_t){map_get(&entries->misses, TEXT_KEY(key)), open->entry,
                                          entries->count, wording_of(event)},
                         sizeof(lookup_miss_t)));
    if (!event_has(event, "event", "datastore.add"))
        return;
    lookup_miss_t *list = map_remove(&entries->misses, TEXT_KEY(key));
    for (const lookup_miss_t *miss = list; miss && miss->event > open->began; miss = miss->next)
        if (!miss->entry->waits)
            overtake(entries, miss, event);
    free_misses(list);
}

/* The process whose call a server or the datastore has decided about. */
static const char *caller_in(const json_t *event)
{
    if (json_object_get(event, "requester"))
        return json_field(event, "requester");
    return json_field(event, json_object_get(event, "publisher") ? "publisher" : "actor");
}

static void take_decision(entry_list_t *entries, const wording_t *wording, const json_t *event)
{
    const char *name = caller_in(event);
    const story_caller_t *caller = map_get(&entries->callers, TEXT_KEY(name));
    open_call_t *open = caller ? only_call(caller, wording->verb) : NULL;
    if (!open) {
        if (caller && wording->kind != REASON_REMARK)
            reasons_add(entries, entry_add(entries, name, NULL, mem_format("%zu", entries->count)),
                        event);
        return;
    }
    reasons_add(entries, open->entry, event);
    follow_race(entries, open, event);
    if (event_has(event, "event", "get.wait"))
        open->asked = event;
    if (!open->early && (wording->kind == REASON_WAIT || open->asked)) {
        open->early = open->entry->reasons;
        open->entry->reasons = json_array();
        open->entry->waits = true;
        open->entry->event = entries->count;
    }
}

static void take_call(entry_list_t *entries, const json_t *event)
{
    const char *name = json_field(event, "actor");
    story_caller_t *caller = map_get(&entries->callers, TEXT_KEY(name));
    if (!caller)
        map_put(&entries->callers, TEXT_KEY(name), caller = NEW(story_caller_t));
    open_call_t *open =
        mem_copy(&(open_call_t){.entry = call_add(entries, event, "call"), .began = entries->count},
                 sizeof(*open));
    DL_PREPEND(caller->open, open);
}

/* The entry that a call's result belongs in: its first, unless other things happened as it waited.
 * A result that `is_news` must not be told before them, however soon it came. */
static story_entry_t *ending_of(entry_list_t *entries, open_call_t *open, bool is_news)
{
    story_entry_t *entry = open->entry;
    json_t *late = entry->reasons;
    entry->reasons = open->early ? open->early : json_array();
    entry->waits = (is_news || open->early || entries->now - entry->time >= NOTICEABLE_TIME) &&
                   entry->group != entries->group;
    if (entry->waits) {
        entry = call_add(entries, entry->call, "end");
        entry->resumes = true;
        entry->start = open->entry;
    }
    for (size_t i = 0; i < json_array_size(late); i++)
        reason_append(entry->reasons, json_array_get(late, i));
    json_decref(late);
    entry->elapsed = entries->now - open->entry->time;
    entry->event = entries->count;
    return entry;
}

/* The host times a collective out as a whole, so that names no process. */
static void add_host_timeout(entry_list_t *entries, story_entry_t *entry, size_t began)
{
    size_t count = json_array_size(entries->host_timeouts);
    const json_t *last = json_array_get(entries->host_timeouts, count - 1),
                 *before = json_array_get(entries->host_timeouts, count - 2);
    if ((size_t)json_integer_value(json_array_get(last, 0)) > began &&
        (size_t)json_integer_value(json_array_get(before, 0)) <= began)
        reason_add(entry, json_array_get(last, 1));
}

static void account_for_failure(entry_list_t *entries, story_entry_t *entry,
                                const open_call_t *open)
{
    for (size_t i = json_array_size(entry->reasons); i-- > 0;)
        if (json_is_true(json_object_get(json_array_get(entry->reasons, i), "remark")))
            json_array_remove(entry->reasons, i);
    bool timed_out = strcmp(entry->result, "TIMEOUT") == 0;
    if (open->asked && (timed_out || strcmp(entry->result, "DEADLOCK") == 0))
        reason_add_as(entries, entry, open->asked, "get.unanswered");
    if (timed_out && !json_array_size(entry->reasons))
        add_host_timeout(entries, entry, open->began);
    if (!json_array_size(entry->reasons) && status_meaning(entry->result))
        json_array_append_new(entry->reasons, json_pack("{s:s, s:s}", "rule", "status", "text",
                                                        status_meaning(entry->result)));
}

static void take_result(entry_list_t *entries, const json_t *event)
{
    story_caller_t *caller = map_get(&entries->callers, TEXT_KEY(json_field(event, "actor")));
    const char *verb = json_field(event, "verb"), *result = json_field(event, "text");
    open_call_t *open = caller ? caller->open : NULL;
    while (open && !event_has(open->entry->call, "verb", verb))
        open = open->next;
    if (!open || (event_has(event, "event", "return") && is_call_of_program(open->entry->call) &&
                  strstr(verb, "_nb") && strcmp(result, "SUCCESS") == 0))
        return; /* its callback has the result */
    bool deadlocked = event_has(event, "event", "deadlock"),
         blocked = event_has(event, "event", "blocked"),
         matched = json_object_get(event, "matched");
    story_entry_t *entry = caller->last =
        ending_of(entries, open, blocked || matched || is_receive(open->entry->call));
    entry->stuck = deadlocked || blocked;
    entry->result = deadlocked ? "DEADLOCK" : result;
    if (blocked)
        entry->result = "BLOCKED";
    if (matched)
        reason_add_as(entries, entry, event, "mpi.matched");
    if (strncmp(entry->result, "SUCCESS", strlen("SUCCESS")) != 0 &&
        !strstr(entry->result, "OPERATION_SUCCEEDED"))
        account_for_failure(entries, entry, open);
    if (entry->stuck && *result)
        reason_add(entry, event);
    DL_DELETE(caller->open, open);
    free(open);
}

/* A call that its process does not live to finish has no result to be the last. */
static void take_mismatch(entry_list_t *entries, const json_t *event)
{
    const story_caller_t *caller = map_get(&entries->callers, TEXT_KEY(json_field(event, "actor")));
    story_entry_t *entry = caller && caller->last && caller->last->event + 1 == entries->count
                               ? caller->last
                               : call_add(entries, event, "mismatch");
    entry->expected = json_field(event, "text");
}

void entry_list_take(entry_list_t *entries, json_t *event, size_t place)
{
    const char *kind = json_field(event, "event");
    const wording_t *wording = wording_of(event);
    bool kept = true;
    entries->count = place;
    entries->now = (uint64_t)json_integer_value(json_object_get(event, "time"));
    history_note(entries->history, event);
    if (strcmp(kind, "call") == 0)
        take_call(entries, event);
    else if (strcmp(kind, "return") == 0 || strcmp(kind, "callback") == 0 ||
             strcmp(kind, "deadlock") == 0 || strcmp(kind, "blocked") == 0)
        take_result(entries, event);
    else if (strcmp(kind, "mismatch") == 0)
        take_mismatch(entries, event);
    else if (strcmp(kind, "host.timeout") == 0)
        json_array_append_new(entries->host_timeouts,
                              json_pack("[I, O]", (json_int_t)entries->count, event));
    else if (wording && wording->kind == REASON_INCIDENT)
        reason_add(entry_add(entries, json_field(event, "actor"), NULL, mem_strdup(kind)), event);
    else if (wording)
        take_decision(entries, wording, event);
    else
        kept = false;
    if (kept)
        json_array_append(entries->held, event);
}

const story_entry_t *entry_list_finish(entry_list_t *entries)
{
    const story_caller_t *caller;
    MAP_EACH (&entries->callers, caller) {
        for (open_call_t *open = caller->open; open; open = open->next) {
            json_array_extend(open->early, open->entry->reasons);
            if (open->early) {
                json_decref(open->entry->reasons);
                open->entry->reasons = open->early;
            }
            open->early = NULL;
        }
    }
    return entries->list;
}

static void free_caller(void *object)
{
    story_caller_t *caller = object;
    open_call_t *open, *next;
    DL_FOREACH_SAFE (caller->open, open, next) {
        json_decref(open->early);
        free(open);
    }
    free(caller);
}

void entry_list_free(entry_list_t *entries)
{
    story_entry_t *entry, *next;
    DL_FOREACH_SAFE (entries->list, entry, next) {
        json_decref(entry->reasons);
        free(entry);
    }
    map_clear(&entries->callers, free_caller);
    map_clear(&entries->misses, free_misses);
    json_decref(entries->held);
    json_decref(entries->history);
    json_decref(entries->host_timeouts);
    free(entries->group_name);
    free(entries);
}
