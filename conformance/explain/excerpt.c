#include "conformance/explain/excerpt.h"

#include "conformance/explain/wording.h"

#include <assert.h>
#include <pmixsim/mem.h>

/* Spawned processes may join those that were chosen at the start. */
enum { MOST_EVENTS = 5000, MOST_CHOSEN = 12, MOST_FOLLOWED = 16, FEW_CHOSEN = 6 };

static void follow(excerpt_t *excerpt, json_t *process)
{
    excerpt->process_count++;
    json_object_set_new(process, "followed", json_true());
    json_object_set_new(excerpt->followed, json_field(process, "name"), json_true());
    json_object_set_new(excerpt->followed, json_field(process, "node"), json_true());
}

/* How like those that are followed it is: another job counts for more than another node. */
static size_t likeness(const json_t *processes, const json_t *process)
{
    size_t count = 0;
    for (size_t i = 0; i < json_array_size(processes); i++) {
        const json_t *other = json_array_get(processes, i);
        if (json_object_get(other, "followed"))
            count += event_has(other, "namespace", json_field(process, "namespace")) *
                         (size_t)MOST_FOLLOWED +
                     event_has(other, "node", json_field(process, "node"));
    }
    return count;
}

static json_t *least_like_the_followed(const json_t *processes)
{
    json_t *best = NULL;
    size_t least = 0;
    for (size_t i = 0; i < json_array_size(processes); i++) {
        json_t *process = json_array_get(processes, i);
        if (json_object_get(process, "followed") || !json_object_get(process, "node"))
            continue;
        size_t like = likeness(processes, process);
        if (!best || like < least) {
            best = process;
            least = like;
        }
    }
    assert(best); /* no more are followed than have a node */
    return best;
}

excerpt_t excerpt_begin(json_t *processes)
{
    excerpt_t excerpt = {.events = json_array(),
                         .followed = json_pack("{s:b}", "(controller)", true),
                         .listed = json_object()};
    size_t placed = 0;
    for (size_t i = 0; i < json_array_size(processes); i++) {
        const json_t *process = json_array_get(processes, i);
        json_object_set_new(excerpt.listed, json_field(process, "name"), json_true());
        placed += json_object_get(process, "node") != NULL;
    }
    excerpt.partial = placed > MOST_CHOSEN;
    while (excerpt.process_count < (excerpt.partial ? FEW_CHOSEN : placed))
        follow(&excerpt, least_like_the_followed(processes));
    return excerpt;
}

void excerpt_admit(excerpt_t *excerpt, json_t *process)
{
    json_object_set_new(excerpt->listed, json_field(process, "name"), json_true());
    if (excerpt->process_count < MOST_FOLLOWED)
        follow(excerpt, process);
    else
        excerpt->partial = true;
}

static bool changes_state(const excerpt_t *excerpt, const json_t *event)
{
    const char *kind = json_field(event, "event");
    if (strcmp(kind, "put.store") == 0 || strcmp(kind, "commit.send") == 0 ||
        strncmp(kind, "process.", strlen("process.")) == 0)
        return json_object_get(excerpt->listed, json_field(event, "actor"));
    return strcmp(kind, "datastore.add") == 0 || strcmp(kind, "datastore.audience") == 0 ||
           strcmp(kind, "datastore.remove") == 0 || strncmp(kind, "node.", strlen("node.")) == 0;
}

static bool is_among_followed(const excerpt_t *excerpt, const json_t *event)
{
    static const char *const parties[] = {"actor", "to", "from", "requester"};
    for (size_t i = 0; i < COUNT_OF(parties); i++)
        if (json_object_get(event, parties[i]) &&
            !json_object_get(excerpt->followed, json_field(event, parties[i])))
            return false;
    return true;
}

void excerpt_take(excerpt_t *excerpt, const json_t *event, size_t index)
{
    if (!event || excerpt->full ||
        (excerpt->partial && !changes_state(excerpt, event) && !is_among_followed(excerpt, event)))
        return;
    excerpt->full = json_array_size(excerpt->events) == MOST_EVENTS;
    if (excerpt->full)
        return;
    json_t *copy = json_copy((json_t *)event);
    json_object_set_new(copy, "index", json_integer((json_int_t)index));
    json_array_append_new(excerpt->events, copy);
}

void excerpt_finish(excerpt_t *excerpt, json_t *story)
{
    json_object_set_new(story, "events", excerpt->events);
    json_object_set_new(story, "events_cut", json_boolean(excerpt->full));
    json_decref(excerpt->followed);
    json_decref(excerpt->listed);
}
