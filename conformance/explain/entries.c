#include "conformance/explain/entries.h"

#include "conformance/explain/history.h"
#include "conformance/explain/wording.h"

#include <pmixsim/map.h>
#include <pmixsim/mem.h>
#include <utlist.h>

enum { MOST_REASONS = 12 };

/* A call whose result has not come. */
typedef struct open {
    struct open *prev, *next;
    beat_t *beat;
    json_t *early;       /* its reasons up to when it began to wait, or NULL */
    const json_t *asked; /* the event of a get's wait, or NULL */
    size_t began;
} open_t;

typedef struct {
    open_t *open;
    beat_t *last; /* of its calls, the last that has ended */
} caller_t;

/* A lookup has found nothing under a key. */
typedef struct miss {
    struct miss *next;
    beat_t *beat;
    size_t event;
    const wording_t *wording;
} miss_t;

struct beats {
    beat_t *list;
    map_t callers, misses; /* by name; by key, the latest first */
    json_t *held, *memory;
    json_t *host_timeouts;
    char *group_name;
    size_t count, group;
    uint64_t now;
};

beats_t *beats_new(void)
{
    return mem_copy(
        &(beats_t){.held = json_array(), .memory = json_object(), .host_timeouts = json_array()},
        sizeof(beats_t));
}

static bool is_programs(const json_t *call)
{
    return strncmp(json_field(call, "text"), "PMIx_", strlen("PMIx_")) == 0;
}

/* Takes over `group_name`. */
static beat_t *beat_add(beats_t *beats, const char *actor, const json_t *call, char *group_name)
{
    beats->group += !beats->group_name || strcmp(beats->group_name, group_name) != 0;
    free(beats->group_name);
    beats->group_name = group_name;
    beat_t *beat = mem_copy(&(beat_t){.actor = actor,
                                      .call = call,
                                      .time = beats->now,
                                      .first_event = beats->count,
                                      .event = beats->count,
                                      .group = beats->group,
                                      .reasons = json_array()},
                            sizeof(*beat));
    DL_APPEND(beats->list, beat);
    return beat;
}

static beat_t *call_add(beats_t *beats, const json_t *call, const char *phase)
{
    return beat_add(
        beats, json_field(call, "actor"), call,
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

static void reason_add(beat_t *beat, const json_t *event)
{
    const wording_t *wording = wording_of(event);
    if (!wording)
        return;
    char *text = wording_say(wording, event, beat->actor),
         *shared = wording_say(wording, event, wording->mood == INCIDENT ? "{who}" : "the caller");
    json_t *reason = json_pack("{s:s, s:s, s:s, s:b}", "rule", wording->rule, "text", text,
                               "shared", shared, "remark", wording->mood == REMARK);
    reason_append(beat->reasons, reason);
    json_decref(reason);
    free(text);
    free(shared);
}

/* Adds the event's reason, and what the past says of it. A key that is gone was published once. */
static void reasons_add(beats_t *beats, beat_t *beat, const json_t *event)
{
    json_t *past = recall_about(beats->memory, event);
    if (!event_has(past, "event", "recall.removed"))
        reason_add(beat, event);
    if (past)
        reason_add(beat, past);
    json_decref(past);
}

static void reason_add_as(beats_t *beats, beat_t *beat, const json_t *event, const char *name)
{
    json_t *copy = json_copy((json_t *)event);
    json_object_set_new(copy, "event", json_string(name));
    reasons_add(beats, beat, copy);
    json_decref(copy);
}

/* The one open call whose verb begins so. With several, an event may be about any of them. */
static open_t *only_call(const caller_t *caller, const char *verb)
{
    open_t *open, *found = NULL;
    DL_FOREACH (caller->open, open) {
        if (strncmp(json_field(open->beat->call, "verb"), verb, strlen(verb)) != 0)
            continue;
        if (found)
            return NULL;
        found = open;
    }
    return found;
}

static void free_misses(void *list)
{
    miss_t *miss, *next;
    LL_FOREACH_SAFE ((miss_t *)list, miss, next)
        free(miss);
}

/* That somebody is publishing the key replaces that nobody has. */
static void overtake(beats_t *beats, const miss_t *miss, const json_t *publication)
{
    char *text = wording_say(miss->wording, publication, miss->beat->actor);
    for (size_t i = json_array_size(miss->beat->reasons); i-- > 0;)
        if (event_has(json_array_get(miss->beat->reasons, i), "text", text))
            json_array_remove(miss->beat->reasons, i);
    free(text);
    reason_add_as(beats, miss->beat, publication, "recall.overtaken");
}

/* A lookup has lost a race if it missed the key while this publish was under way. */
static void follow_race(beats_t *beats, const open_t *open, const json_t *event)
{
    const char *key = json_field(event, "key");
    if (event_has(event, "event", "datastore.miss"))
        map_put(&beats->misses, TEXT_KEY(key),
                mem_copy(&(miss_t){map_get(&beats->misses, TEXT_KEY(key)), open->beat, beats->count,
                                   wording_of(event)},
                         sizeof(miss_t)));
    if (!event_has(event, "event", "datastore.add"))
        return;
    miss_t *list = map_remove(&beats->misses, TEXT_KEY(key));
    for (const miss_t *miss = list; miss && miss->event > open->began; miss = miss->next)
        if (!miss->beat->waits)
            overtake(beats, miss, event);
    free_misses(list);
}

static void take_decision(beats_t *beats, const wording_t *wording, const json_t *event)
{
    const char *name = json_field(event, json_object_get(event, "requester")   ? "requester"
                                         : json_object_get(event, "publisher") ? "publisher"
                                                                               : "actor");
    const caller_t *caller = map_get(&beats->callers, TEXT_KEY(name));
    open_t *open = caller ? only_call(caller, wording->verb) : NULL;
    if (!open) {
        if (caller && wording->mood != REMARK)
            reasons_add(beats, beat_add(beats, name, NULL, mem_format("%zu", beats->count)), event);
        return;
    }
    reasons_add(beats, open->beat, event);
    follow_race(beats, open, event);
    if (event_has(event, "event", "get.wait"))
        open->asked = event;
    if (!open->early && (wording->mood == HOLDING || open->asked)) {
        open->early = open->beat->reasons;
        open->beat->reasons = json_array();
        open->beat->waits = true;
        open->beat->event = beats->count;
    }
}

static void take_call(beats_t *beats, const json_t *event)
{
    const char *name = json_field(event, "actor");
    caller_t *caller = map_get(&beats->callers, TEXT_KEY(name));
    if (!caller)
        map_put(&beats->callers, TEXT_KEY(name), caller = NEW(caller_t));
    open_t *open = mem_copy(
        &(open_t){.beat = call_add(beats, event, "call"), .began = beats->count}, sizeof(*open));
    DL_PREPEND(caller->open, open);
}

/* The beat that a call's result belongs in: its first, unless other things happened as it waited.
 */
static beat_t *ending_of(beats_t *beats, open_t *open)
{
    beat_t *beat = open->beat;
    json_t *late = beat->reasons;
    beat->reasons = open->early ? open->early : json_array();
    beat->waits =
        (open->early || beats->now - beat->time >= NOTICEABLE_TIME) && beat->group != beats->group;
    if (beat->waits) {
        beat = call_add(beats, beat->call, "end");
        beat->resumes = true;
        beat->start = open->beat;
    }
    for (size_t i = 0; i < json_array_size(late); i++)
        reason_append(beat->reasons, json_array_get(late, i));
    json_decref(late);
    beat->elapsed = beats->now - open->beat->time;
    beat->event = beats->count;
    return beat;
}

/* The host times a collective out as a whole, so that names no process. */
static void add_host_timeout(beats_t *beats, beat_t *beat, size_t began)
{
    size_t count = json_array_size(beats->host_timeouts);
    const json_t *last = json_array_get(beats->host_timeouts, count - 1),
                 *before = json_array_get(beats->host_timeouts, count - 2);
    if ((size_t)json_integer_value(json_array_get(last, 0)) > began &&
        (size_t)json_integer_value(json_array_get(before, 0)) <= began)
        reason_add(beat, json_array_get(last, 1));
}

static void account_for_failure(beats_t *beats, beat_t *beat, const open_t *open)
{
    for (size_t i = json_array_size(beat->reasons); i-- > 0;)
        if (json_is_true(json_object_get(json_array_get(beat->reasons, i), "remark")))
            json_array_remove(beat->reasons, i);
    bool timed_out = strcmp(beat->result, "TIMEOUT") == 0;
    if (open->asked && (timed_out || strcmp(beat->result, "DEADLOCK") == 0))
        reason_add_as(beats, beat, open->asked, "get.unanswered");
    if (timed_out && !json_array_size(beat->reasons))
        add_host_timeout(beats, beat, open->began);
    if (!json_array_size(beat->reasons) && status_meaning(beat->result))
        json_array_append_new(beat->reasons, json_pack("{s:s, s:s}", "rule", "status", "text",
                                                       status_meaning(beat->result)));
}

static void take_result(beats_t *beats, const json_t *event)
{
    caller_t *caller = map_get(&beats->callers, TEXT_KEY(json_field(event, "actor")));
    const char *verb = json_field(event, "verb"), *result = json_field(event, "text");
    open_t *open = caller ? caller->open : NULL;
    while (open && !event_has(open->beat->call, "verb", verb))
        open = open->next;
    if (!open || (event_has(event, "event", "return") && is_programs(open->beat->call) &&
                  strstr(verb, "_nb") && strcmp(result, "SUCCESS") == 0))
        return; /* its callback has the result */
    beat_t *beat = caller->last = ending_of(beats, open);
    bool stuck = event_has(event, "event", "deadlock");
    beat->result = stuck ? "DEADLOCK" : result;
    if (strncmp(beat->result, "SUCCESS", strlen("SUCCESS")) != 0 &&
        !strstr(beat->result, "OPERATION_SUCCEEDED"))
        account_for_failure(beats, beat, open);
    if (stuck)
        reason_add(beat, event);
    DL_DELETE(caller->open, open);
    free(open);
}

/* A call that its process does not live to finish has no result to be the last. */
static void take_mismatch(beats_t *beats, const json_t *event)
{
    const caller_t *caller = map_get(&beats->callers, TEXT_KEY(json_field(event, "actor")));
    beat_t *beat = caller && caller->last && caller->last->event + 1 == beats->count
                       ? caller->last
                       : call_add(beats, event, "mismatch");
    beat->expected = json_field(event, "text");
}

void beats_take(beats_t *beats, json_t *event)
{
    const char *kind = json_field(event, "event");
    const wording_t *wording = wording_of(event);
    bool kept = true;
    beats->now = (uint64_t)json_integer_value(json_object_get(event, "time"));
    recall_note(beats->memory, event);
    if (strcmp(kind, "call") == 0)
        take_call(beats, event);
    else if (strcmp(kind, "return") == 0 || strcmp(kind, "callback") == 0 ||
             strcmp(kind, "deadlock") == 0)
        take_result(beats, event);
    else if (strcmp(kind, "mismatch") == 0)
        take_mismatch(beats, event);
    else if (strcmp(kind, "host.timeout") == 0)
        json_array_append_new(beats->host_timeouts,
                              json_pack("[I, O]", (json_int_t)beats->count, event));
    else if (wording && wording->mood == INCIDENT)
        reason_add(beat_add(beats, json_field(event, "actor"), NULL, mem_strdup(kind)), event);
    else if (wording)
        take_decision(beats, wording, event);
    else
        kept = false;
    if (kept)
        json_array_append(beats->held, event);
    beats->count++;
}

const beat_t *beats_finish(beats_t *beats)
{
    const caller_t *caller;
    MAP_EACH (&beats->callers, caller) {
        for (open_t *open = caller->open; open; open = open->next) {
            json_array_extend(open->early, open->beat->reasons);
            if (open->early) {
                json_decref(open->beat->reasons);
                open->beat->reasons = open->early;
            }
            open->early = NULL;
        }
    }
    return beats->list;
}

static void free_caller(void *object)
{
    caller_t *caller = object;
    open_t *open, *next;
    DL_FOREACH_SAFE (caller->open, open, next) {
        json_decref(open->early);
        free(open);
    }
    free(caller);
}

void beats_free(beats_t *beats)
{
    beat_t *beat, *next;
    DL_FOREACH_SAFE (beats->list, beat, next) {
        json_decref(beat->reasons);
        free(beat);
    }
    map_clear(&beats->callers, free_caller);
    map_clear(&beats->misses, free_misses);
    json_decref(beats->held);
    json_decref(beats->memory);
    json_decref(beats->host_timeouts);
    free(beats->group_name);
    free(beats);
}
