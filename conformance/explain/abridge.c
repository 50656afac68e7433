#include "conformance/explain/abridge.h"

#include "conformance/explain/wording.h"

#include <ctype.h>
#include <pmixsim/map.h>
#include <pmixsim/mem.h>

/* Of one step: how many ways it went that are told, besides those that were not expected. */
enum { MOST_VARIANTS = 6, MOST_RUNS_NAMED = 8, MOST_PROCESSES_LISTED = 256 };

/* Beats that differ only in who. */
typedef struct {
    const beat_t *first;
    const char **actors;
    size_t count, first_event, event;
} variant_t;

/* Where the rank begins in "app:3"; for a node, its end. */
static size_t rank_at(const char *name)
{
    const char *colon = strrchr(name, ':');
    return colon && isdigit((unsigned char)colon[1]) ? (size_t)(colon + 1 - name) : strlen(name);
}

static bool same_job(const char *a, const char *b)
{
    return a[rank_at(a)] && rank_at(a) == rank_at(b) && strncmp(a, b, rank_at(a)) == 0;
}

/* "ocean:0-2,5 and viewer:0". The caller frees it. */
static char *names_in_words(const char *const *names, size_t count)
{
    bytes_t text = {0};
    size_t i = 0;
    for (size_t runs = 0; i < count && runs < MOST_RUNS_NAMED; runs++) {
        size_t start = i++, at = rank_at(names[start]);
        unsigned long rank = strtoul(names[start] + at, NULL, 10);
        while (i < count && same_job(names[start], names[i]) &&
               strtoul(names[i] + at, NULL, 10) == rank + i - start)
            i++;
        bool continues = start && same_job(names[start - 1], names[start]);
        bytes_print(&text, "%s%s",
                    continues ? ","
                    : start   ? " and "
                              : "",
                    names[start] + (continues ? at : 0));
        if (i - start > 1)
            bytes_print(&text, "-%s", names[i - 1] + at);
    }
    if (i < count)
        bytes_print(&text, " and %zu more", count - i);
    return bytes_take(&text);
}

static int by_name(const void *a, const void *b)
{
    return strverscmp(*(const char *const *)a, *(const char *const *)b);
}

/* Leaves each actor once, in order. Returns how many there are, which is at least one. */
static size_t sort_actors(variant_t *variant)
{
    size_t count = 1;
    qsort((void *)variant->actors, variant->count, sizeof(char *), by_name);
    for (size_t i = 1; i < variant->count; i++)
        if (strcmp(variant->actors[count - 1], variant->actors[i]) != 0)
            variant->actors[count++] = variant->actors[i];
    return count;
}

static const char *shared_text(const json_t *reason)
{
    return json_field(reason, json_object_get(reason, "shared") ? "shared" : "text");
}

static void print_seconds(bytes_t *text, const char *before, uint64_t time)
{
    uint64_t hundredths = (time + NOTICEABLE_TIME / 2) / NOTICEABLE_TIME;
    bytes_print(text, "%s%.10g s", before, (double)hundredths / 100);
}

static void tell_incident(bytes_t *text, const beat_t *beat, const char *who)
{
    const json_t *reason = json_array_get(beat->reasons, 0);
    if (strncmp(shared_text(reason), "{who}", strlen("{who}")) == 0)
        bytes_print(text, "%s%s", who, shared_text(reason) + strlen("{who}"));
    else
        bytes_print(text, "%s", json_field(reason, "text"));
}

static void tell_call(bytes_t *text, const beat_t *beat, const char *who, size_t times)
{
    const char *verb = json_field(beat->call, "verb");
    bool stuck = beat->result && strcmp(beat->result, "DEADLOCK") == 0;
    if (event_has(beat->call, "event", "mismatch"))
        bytes_print(text, "%s does not complete its %s", who, verb);
    else if (!beat->resumes)
        bytes_print(text, "%s calls %s", who, json_field(beat->call, "text"));
    if (times > 1 && !beat->resumes)
        bytes_print(text, " %zu times", times);
    if (beat->resumes)
        bytes_print(text, stuck ? "%s never returns from its %s" : "%s returns from its %s with ",
                    who, verb);
    else if (beat->result || beat->waits)
        bytes_print(text, stuck         ? ", and never returns"
                          : beat->waits ? ", and waits"
                                        : ", and gets ");
    if (beat->result && !stuck)
        bytes_print(text, "%s", beat->result);
    if (beat->elapsed >= NOTICEABLE_TIME && !stuck)
        print_seconds(text, ", after ", beat->elapsed);
    bytes_print(text, ".");
}

typedef struct {
    json_t *told;
    uint64_t now; /* that the reader knows of */
    const char *note;
} teller_t;

static json_t *tell(teller_t *teller, variant_t *variant)
{
    const beat_t *beat = variant->first;
    size_t count = sort_actors(variant);
    char *names = names_in_words(variant->actors, count);
    bytes_t text = {0};
    if (beat->time >= teller->now + NOTICEABLE_TIME) {
        print_seconds(&text, "At ", beat->time);
        bytes_print(&text, ", ");
    }
    teller->now = beat->resumes ? beat->time : beat->time + beat->elapsed;
    char *who = mem_format("%s%s", count == 1 ? "" : text.size ? "each of " : "Each of ", names);
    if (beat->call)
        tell_call(&text, beat, who, variant->count % count ? 1 : variant->count / count);
    else
        tell_incident(&text, beat, who);

    json_t *processes = json_array(), *reasons = json_array();
    for (size_t i = 0; i < count && i < MOST_PROCESSES_LISTED; i++)
        json_array_append_new(processes, json_string(variant->actors[i]));
    for (size_t i = beat->call ? 0 : 1; i < json_array_size(beat->reasons); i++) {
        const json_t *reason = json_array_get(beat->reasons, i);
        json_array_append_new(
            reasons, json_pack("{s:s, s:s}", "rule", json_field(reason, "rule"), "text",
                               count > 1 ? shared_text(reason) : json_field(reason, "text")));
    }
    const char *note = json_field(beat->call, "note");
    bool fresh = *note && !beat->resumes && strcmp(note, teller->note) != 0;
    teller->note = beat->resumes || !beat->call ? teller->note : note;
    json_t *told =
        json_pack("{s:s, s:o, s:o, s:I, s:I, s:O*, s:O*, s:s*, s:s*, s:s*}", "text", text.data,
                  "reasons", reasons, "processes", processes, "time", (json_int_t)beat->time,
                  "event", (json_int_t)variant->event, "verb", json_object_get(beat->call, "verb"),
                  "line", json_object_get(beat->call, "line"), "note", fresh ? note : NULL,
                  "result", beat->result, "expected", beat->expected);
    json_object_set_new(told, "first_event", json_integer((json_int_t)variant->first_event));
    free(text.data);
    free(names);
    free(who);
    return told;
}

static bytes_t likeness(const beat_t *beat)
{
    bytes_t key = {0};
    bytes_quote(&key, json_field(beat->call, "text"));
    bytes_quote(&key, beat->result ? beat->result : "");
    bytes_quote(&key, beat->expected ? beat->expected : "");
    bytes_print(&key, "%d %llu", beat->waits,
                (unsigned long long)(beat->elapsed + NOTICEABLE_TIME / 2) / NOTICEABLE_TIME);
    for (size_t i = 0; i < json_array_size(beat->reasons); i++)
        bytes_quote(&key, shared_text(json_array_get(beat->reasons, i)));
    return key;
}

/* Every process is initialised and finalised without a step that says so. */
static bool is_routine(const beat_t *beat)
{
    const char *call = json_field(beat->call, "text");
    return !beat->expected && !json_object_get(beat->call, "line") &&
           (strcmp(call, "init") == 0 || strcmp(call, "finalize") == 0);
}

/* Calls that were made together are told in the order of their callers. */
static int by_caller(const void *a, const void *b)
{
    const variant_t *one = a, *other = b;
    uint64_t when = one->first->time / NOTICEABLE_TIME,
             other_when = other->first->time / NOTICEABLE_TIME;
    int order = when != other_when ? (when > other_when) - (when < other_when)
                                   : strverscmp(one->first->actor, other->first->actor);
    return order ? order
                 : (one->first->event > other->first->event) -
                       (one->first->event < other->first->event);
}

static void tell_variants(teller_t *teller, variant_t *variants, size_t count)
{
    size_t untold = 0, event = 0, unexpected = 0;
    qsort(variants, count, sizeof(*variants), by_caller);
    for (variant_t *variant = variants; variant < variants + count; variant++) {
        if (variant < variants + MOST_VARIANTS ||
            (variant->first->expected && unexpected++ < MOST_VARIANTS))
            json_array_append_new(teller->told, tell(teller, variant));
        else
            untold += variant->count;
        event = variant->event > event ? variant->event : event;
        free((void *)variant->actors);
    }
    if (untold)
        json_array_append_new(teller->told,
                              json_pack("{s:o, s:[], s:[], s:I, s:I}", "text",
                                        json_sprintf("And %zu more of this kind.", untold),
                                        "reasons", "processes", "time",
                                        (json_int_t)variants[count - 1].first->time, "event",
                                        (json_int_t)event));
}

/* Tells the beats of one group, and returns the next. */
static const beat_t *tell_group(teller_t *teller, const beat_t *beat)
{
    map_t places = {0};
    variant_t *variants = NULL;
    size_t count = 0;
    for (size_t group = beat->group; beat && beat->group == group; beat = beat->next) {
        if (is_routine(beat))
            continue;
        bytes_t key = likeness(beat);
        size_t *place = map_get(&places, key.data, key.size);
        if (!place) {
            map_put(&places, key.data, key.size, place = mem_copy(&count, sizeof(count)));
            *PUSH(variants, count) = (variant_t){.first = beat, .first_event = beat->first_event};
        }
        variant_t *variant = &variants[*place];
        *PUSH(variant->actors, variant->count) = beat->actor;
        variant->event = beat->event > variant->event ? beat->event : variant->event;
        if (beat->time < variant->first->time + NOTICEABLE_TIME &&
            strverscmp(beat->actor, variant->first->actor) < 0)
            variant->first = beat;
        free(key.data);
    }
    if (count)
        tell_variants(teller, variants, count);
    map_clear(&places, free);
    free(variants);
    return beat;
}

json_t *abridge(const beat_t *first, size_t most, bool *cut)
{
    teller_t teller = {.told = json_array(), .note = ""};
    while (first && json_array_size(teller.told) < most)
        first = tell_group(&teller, first);
    *cut = first;
    return teller.told;
}
