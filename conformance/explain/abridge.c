#include "conformance/explain/abridge.h"

#include "conformance/explain/mpi_view.h"
#include "conformance/explain/wording.h"

#include <assert.h>
#include <ctype.h>
#include <pmixsim/map.h>
#include <pmixsim/mem.h>

/* Of one step: how many ways it went that are told, besides those that were not expected. */
enum { MOST_VARIANTS = 6, MOST_RUNS_NAMED = 8, MOST_PROCESSES_LISTED = 256 };

/* Entries that differ only in who. */
typedef struct {
    const story_entry_t *first;
    const char **actors;
    size_t count, first_event, event;
} entry_variant_t;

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
        if (continues)
            bytes_print(&text, ",%s", names[start] + at);
        else
            bytes_join(&text, " and ", names[start]);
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
static size_t sort_actors(entry_variant_t *variant)
{
    assert(variant->count > 0);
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
    _Static_assert(NOTICEABLE_TIME == 10000, "it is a hundredth of a second");
    uint64_t hundredths = (time + NOTICEABLE_TIME / 2) / NOTICEABLE_TIME;
    bytes_print(text, "%s%.10g s", before, (double)hundredths / 100);
}

static void describe_incident(bytes_t *text, const story_entry_t *entry, const char *who)
{
    const json_t *reason = json_array_get(entry->reasons, 0);
    if (strncmp(shared_text(reason), "{who}", strlen("{who}")) == 0)
        bytes_print(text, "%s%s", who, shared_text(reason) + strlen("{who}"));
    else
        bytes_print(text, "%s", json_field(reason, "text"));
}

static void describe_call(bytes_t *text, const story_entry_t *entry, const char *who, size_t times)
{
    const char *verb = json_field(entry->call, "verb");
    bool stuck = entry->stuck;
    /* An MPI call goes by its own name, which its text begins with. */
    if (event_is_mpi(entry->call))
        verb = json_field(entry->call, "text");
    if (event_has(entry->call, "event", "mismatch"))
        bytes_print(text, "%s does not complete its %s", who, verb);
    else if (!entry->resumes)
        bytes_print(text, "%s calls %s", who, json_field(entry->call, "text"));
    if (times > 1 && !entry->resumes)
        bytes_print(text, " %zu times", times);
    if (entry->resumes)
        bytes_print(text,
                    stuck ? "%s never returns from its %.*s" : "%s returns from its %.*s with ",
                    who, (int)strcspn(verb, " "), verb);
    else if (stuck)
        bytes_print(text, ", and never returns");
    else if (entry->waits)
        bytes_print(text, ", and waits");
    else if (entry->result)
        bytes_print(text, ", and gets ");
    if (entry->result && !stuck)
        bytes_print(text, "%s", entry->result);
    if (entry->elapsed >= NOTICEABLE_TIME && !stuck)
        print_seconds(text, ", after ", entry->elapsed);
    bytes_print(text, ".");
}

typedef struct {
    json_t *described;
    uint64_t now; /* that the reader knows of */
    const char *note;
} abridger_t;

static json_t *describe_variant(abridger_t *abridger, entry_variant_t *variant)
{
    const story_entry_t *entry = variant->first;
    size_t count = sort_actors(variant);
    char *names = names_in_words(variant->actors, count);
    bytes_t text = {0};
    if (entry->time >= abridger->now + NOTICEABLE_TIME) {
        print_seconds(&text, "At ", entry->time);
        bytes_print(&text, ", ");
    }
    abridger->now = entry->resumes ? entry->time : entry->time + entry->elapsed;
    const char *each = text.size ? "each of " : "Each of ";
    char *who = mem_format("%s%s", count == 1 ? "" : each, names);
    if (entry->call)
        describe_call(&text, entry, who, variant->count % count ? 1 : variant->count / count);
    else
        describe_incident(&text, entry, who);

    json_t *processes = json_array(), *reasons = json_array();
    for (size_t i = 0; i < count && i < MOST_PROCESSES_LISTED; i++)
        json_array_append_new(processes, json_string(variant->actors[i]));
    for (size_t i = entry->call ? 0 : 1; i < json_array_size(entry->reasons); i++) {
        const json_t *reason = json_array_get(entry->reasons, i);
        json_array_append_new(
            reasons, json_pack("{s:s, s:s}", "rule", json_field(reason, "rule"), "text",
                               count > 1 ? shared_text(reason) : json_field(reason, "text")));
    }
    const char *note = json_field(entry->call, "note");
    bool fresh = *note && !entry->resumes && strcmp(note, abridger->note) != 0;
    abridger->note = entry->resumes || !entry->call ? abridger->note : note;
    json_t *described =
        json_pack("{s:s, s:o, s:o, s:I, s:I, s:O*, s:O*, s:s*, s:s*, s:s*}", "text", text.data,
                  "reasons", reasons, "processes", processes, "time", (json_int_t)entry->time,
                  "event", (json_int_t)variant->event, "verb", json_object_get(entry->call, "verb"),
                  "line", json_object_get(entry->call, "line"), "note", fresh ? note : NULL,
                  "result", entry->result, "expected", entry->expected);
    json_object_set_new(described, "first_event", json_integer((json_int_t)variant->first_event));
    free(text.data);
    free(names);
    free(who);
    return described;
}

static bytes_t likeness(const story_entry_t *entry)
{
    bytes_t key = {0};
    bytes_quote(&key, json_field(entry->call, "text"));
    bytes_quote(&key, entry->result ? entry->result : "");
    bytes_quote(&key, entry->expected ? entry->expected : "");
    bytes_print(&key, "%d %llu", entry->waits,
                (unsigned long long)(entry->elapsed + NOTICEABLE_TIME / 2) / NOTICEABLE_TIME);
    for (size_t i = 0; i < json_array_size(entry->reasons); i++)
        bytes_quote(&key, shared_text(json_array_get(entry->reasons, i)));
    return key;
}

/* Every process is initialised and finalised without a step that says so. */
static bool is_routine(const story_entry_t *entry)
{
    const char *call = json_field(entry->call, "text");
    return !entry->expected && !json_object_get(entry->call, "line") &&
           (strcmp(call, "init") == 0 || strcmp(call, "finalize") == 0);
}

/* Calls that were made together are told in the order of their callers; but MPI's messages, whose
 * order may decide the run, in their own. */
static int by_caller(const void *a, const void *b)
{
    const entry_variant_t *one = a, *other = b;
    if (json_object_get(one->first->call, "peer"))
        return (one->first_event > other->first_event) - (one->first_event < other->first_event);
    uint64_t when = one->first->time / NOTICEABLE_TIME,
             other_when = other->first->time / NOTICEABLE_TIME;
    int order = when != other_when ? (when > other_when) - (when < other_when)
                                   : strverscmp(one->first->actor, other->first->actor);
    return order ? order
                 : (one->first->event > other->first->event) -
                       (one->first->event < other->first->event);
}

static void add_variants(abridger_t *abridger, entry_variant_t *variants, size_t count)
{
    size_t left_out = 0, event = 0, unexpected = 0;
    qsort(variants, count, sizeof(*variants), by_caller);
    for (entry_variant_t *variant = variants; variant < variants + count; variant++) {
        if (variant < variants + MOST_VARIANTS ||
            (variant->first->expected && unexpected++ < MOST_VARIANTS))
            json_array_append_new(abridger->described, describe_variant(abridger, variant));
        else
            left_out += variant->count;
        event = variant->event > event ? variant->event : event;
        free((void *)variant->actors);
    }
    if (left_out)
        json_array_append_new(abridger->described,
                              json_pack("{s:o, s:[], s:[], s:I, s:I}", "text",
                                        json_sprintf("And %zu more of this kind.", left_out),
                                        "reasons", "processes", "time",
                                        (json_int_t)variants[count - 1].first->time, "event",
                                        (json_int_t)event));
}

/* Adds the entries of one group, and returns the next. */
static const story_entry_t *add_group(abridger_t *abridger, const story_entry_t *entry)
{
    map_t places = {0};
    entry_variant_t *variants = NULL;
    size_t count = 0;
    for (size_t group = entry->group; entry && entry->group == group; entry = entry->next) {
        if (is_routine(entry))
            continue;
        bytes_t key = likeness(entry);
        size_t *place = map_get(&places, key.data, key.size);
        if (!place) {
            map_put(&places, key.data, key.size, place = mem_copy(&count, sizeof(count)));
            *PUSH(variants, count) =
                (entry_variant_t){.first = entry, .first_event = entry->first_event};
        }
        entry_variant_t *variant = &variants[*place];
        *PUSH(variant->actors, variant->count) = entry->actor;
        variant->event = entry->event > variant->event ? entry->event : variant->event;
        if (entry->time < variant->first->time + NOTICEABLE_TIME &&
            strverscmp(entry->actor, variant->first->actor) < 0)
            variant->first = entry;
        free(key.data);
    }
    if (count)
        add_variants(abridger, variants, count);
    map_clear(&places, free);
    free(variants);
    return entry;
}

json_t *abridge(const story_entry_t *first, size_t most, bool *cut)
{
    abridger_t abridger = {.described = json_array(), .note = ""};
    while (first && json_array_size(abridger.described) < most)
        first = add_group(&abridger, first);
    *cut = first;
    return abridger.described;
}
