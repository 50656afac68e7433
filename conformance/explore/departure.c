#include "conformance/explore/departure.h"

#include "sim/world/world.h"

#include <assert.h>
#include <ctype.h>
#include <strings.h>

#define SPAWNED "(spawned process "

static const struct {
    uint32_t id;
    const char *name;
} fixed_actors[] = {
    {CONTROLLER_ID, "(controller)"}, {DRIVER_ID, "(driver)"}, {NO_ACTOR, "(outside)"}};

/* Both follow choice_t from CHOICE_LATENCY on. An amount is the member that has the value, if one
 * does. Replay files hold these names, so none may change. */
static const char *const kind_names[] = {"latency", "hold",   "answer", "duplicate", "fault",
                                         "order",   "waiter", "slow",   NULL};
static const char *const amounts[] = {"microseconds", "microseconds", NULL,    "index",
                                      NULL,           "turns",        "index", NULL};
/* From INJECT_KILL on. */
static const char *const fault_names[] = {"kill", "node_down", "delay", "failed_collective", NULL};
static const char *const fault_texts[] = {"is killed", "goes down with its node",
                                          "stalls for a long time",
                                          "has the next collectives fail"};

/* The last stands for all from THREAD_FROM on. */
enum { NETWORK_NAME = THREAD_MAIN + 1 };

static const char *const thread_names[] = {
    [THREAD_MAILBOX] = "progress", [THREAD_MAIN] = "main", [NETWORK_NAME] = "network", NULL};

_Static_assert(COUNT_OF(amounts) == CHOICE_KINDS - CHOICE_LATENCY, "each choice has its row");

static char *actor_name(const cluster_t *cluster, uint32_t id)
{
    for (size_t i = 0; i < COUNT_OF(fixed_actors); i++)
        if (fixed_actors[i].id == id)
            return mem_strdup(fixed_actors[i].name);
    if (id >= FIRST_DAEMON)
        return mem_strdup(cluster->nodes[id - FIRST_DAEMON].name);
    if (id >= cluster->process_count)
        return mem_format(SPAWNED "%u)", id - cluster->process_count + 1);
    return process_name(cluster, id);
}

static char *thread_text(const cluster_t *cluster, const char *actor, const departure_t *departure)
{
    if (departure->thread >= THREAD_FROM) {
        char *sender = actor_name(cluster, departure->thread - THREAD_FROM),
             *text = mem_format("the network from %s to %s", sender, actor);
        free(sender);
        return text;
    }
    if (departure->thread > THREAD_MAIN)
        return mem_format("%s's thread %u", actor, departure->thread - THREAD_MAIN);
    if (departure->thread == THREAD_MAIN || departure->actor < DRIVER_ID)
        return mem_format("%s's %s thread", actor, thread_names[departure->thread]);
    if (departure->actor == NO_ACTOR)
        return mem_strdup("the simulator");
    if (departure->actor >= FIRST_DAEMON)
        return mem_format("%s's daemon", actor);
    return mem_strdup(departure->actor == CONTROLLER_ID ? "the controller" : "the scenario");
}

static char *ordinal(uint64_t number)
{
    static const char *const endings[] = {"th", "st", "nd", "rd"};
    return mem_format("%llu%s", (unsigned long long)number,
                      endings[number % 10 < 4 && number % 100 / 10 != 1 ? number % 10 : 0]);
}

char *departure_text(const cluster_t *cluster, const departure_t *departure)
{
    char *actor = actor_name(cluster, departure->actor),
         *thread = thread_text(cluster, actor, departure),
         *nth = ordinal(departure->turn + UINT64_C(1)), *time = duration_text(departure->value),
         *text;
    if (departure->kind == CHOICE_HOLD)
        text = mem_format("%s is held back %s before its %s turn", thread, time, nth);
    else if (departure->kind == CHOICE_LATENCY)
        text = mem_format("the %s message from %s takes %s longer", nth, thread, time);
    else if (departure->kind == CHOICE_ANSWER)
        text = mem_format(
            "the %s call by %s that may give PMIX_OPERATION_SUCCEEDED does so, if it can", nth,
            thread);
    else if (departure->kind == CHOICE_DUPLICATE)
        text =
            mem_format("the %s time that %s finds several values under a key, it takes number %u",
                       nth, thread, departure->value + 1);
    else if (departure->kind == CHOICE_ORDER)
        text = mem_format("the %s task of %s lets %u other turn%s go first", nth, thread,
                          departure->value, departure->value == 1 ? "" : "s");
    else if (departure->kind == CHOICE_PACE)
        text = mem_strdup("every message takes as long as it can");
    else if (departure->kind == CHOICE_WAITER)
        text = mem_format("the %s time that several lookups wait for a value that can be read "
                          "once, number %u came first",
                          nth, departure->value + 1);
    else
        text = mem_format("%s %s before the %s turn of %s", actor,
                          fault_texts[departure->value - INJECT_KILL], nth, thread);
    free(actor);
    free(thread);
    free(nth);
    free(time);
    return text;
}

static json_t *thread_json(uint32_t thread)
{
    if (thread >= THREAD_FROM)
        return json_string(thread_names[NETWORK_NAME]);
    return thread > THREAD_MAIN ? json_integer(thread - THREAD_MAIN)
                                : json_string(thread_names[thread]);
}

json_t *departure_json(const cluster_t *cluster, const departure_t *departure)
{
    char *actor = actor_name(cluster, departure->actor);
    assert(departure->kind >= CHOICE_LATENCY && departure->kind < CHOICE_KINDS);
    size_t kind = departure->kind - CHOICE_LATENCY;
    json_t *entry =
        json_pack("{s:s, s:s, s:o, s:I}", "kind", kind_names[kind], "actor", actor, "thread",
                  thread_json(departure->thread), "turn", (json_int_t)departure->turn + 1);
    if (departure->thread >= THREAD_FROM) {
        char *sender = actor_name(cluster, departure->thread - THREAD_FROM);
        json_object_set_new(entry, "from", json_string(sender));
        free(sender);
    }
    if (amounts[kind])
        json_object_set_new(entry, amounts[kind], json_integer(departure->value));
    if (departure->kind == CHOICE_FAULT)
        json_object_set_new(entry, "fault",
                            json_string(fault_names[departure->value - INJECT_KILL]));
    free(actor);
    return entry;
}

/* Both store `base` plus the word's index, or plus the number less one. */
static char *read_word(const json_t *entry, const char *member, const char *const *words,
                       uint32_t base, uint32_t *value)
{
    const char *word = json_string_value(json_object_get(entry, member));
    if (!word)
        return mem_format("\"%s\" must be a word, such as \"%s\"", member, words[0]);
    for (*value = base; words[*value - base]; ++*value)
        if (strcasecmp(words[*value - base], word) == 0)
            return NULL;
    return unknown_name(member, word, nth_string, words);
}

static char *read_count(const json_t *entry, const char *member, uint32_t most, uint32_t base,
                        uint32_t *value)
{
    json_int_t number = json_integer_value(json_object_get(entry, member));
    *value = base + (uint32_t)number - 1;
    return number >= 1 && number <= most
               ? NULL
               : mem_format("\"%s\" must be a whole number from 1 to %u", member, most);
}

static char *read_thread(const json_t *entry, uint32_t *thread)
{
    if (json_is_integer(json_object_get(entry, "thread")))
        return read_count(entry, "thread", INT32_MAX - THREAD_MAIN, THREAD_MAIN + 1, thread);
    char *problem = read_word(entry, "thread", thread_names, 0, thread);
    if (problem || *thread != NETWORK_NAME)
        return problem;
    *thread = THREAD_FROM;
    return json_is_string(json_object_get(entry, "from"))
               ? NULL
               : mem_strdup("\"from\" must be a name, since \"thread\" is \"network\"");
}

char *departure_read(json_t *entry, departure_t *departure)
{
    uint32_t kind = 0;
    char *problem;
    if (!json_is_string(json_object_get(entry, "actor")))
        return mem_strdup("it must be an object whose \"actor\" is a name");
    if ((problem = read_word(entry, "kind", kind_names, 0, &kind)) ||
        (problem = read_count(entry, "turn", UINT32_MAX, 0, &departure->turn)) ||
        (problem = read_thread(entry, &departure->thread)))
        return problem;
    departure->kind = CHOICE_LATENCY + kind;
    departure->value = 1;
    if (departure->kind == CHOICE_FAULT)
        return read_word(entry, "fault", fault_names, INJECT_KILL, &departure->value);
    return amounts[kind] ? read_count(entry, amounts[kind],
                                      departure->kind == CHOICE_HOLD ? LONGEST_HOLD : UINT32_MAX, 1,
                                      &departure->value)
                         : NULL;
}

/* The number, if that and `rest` are all of the text; or else NOWHERE. */
static uint32_t number_before(const char *text, const char *rest)
{
    char *end;
    unsigned long long number = strtoull(text, &end, 10);
    return isdigit((unsigned char)*text) && strcmp(end, rest) == 0 && number < FIRST_DAEMON / 2
               ? (uint32_t)number
               : NOWHERE;
}

static uint32_t process_named(const cluster_t *cluster, const char *name)
{
    if (strncmp(name, SPAWNED, strlen(SPAWNED)) == 0) {
        uint32_t number = number_before(name + strlen(SPAWNED), ")");
        return number && number != NOWHERE ? cluster->process_count + number - 1 : NOWHERE;
    }
    const char *colon = strrchr(name, ':');
    if (!colon)
        return NOWHERE;
    char *nspace = mem_format("%.*s", (int)(colon - name), name);
    const cluster_job_t *job = cluster_job(cluster, nspace);
    uint32_t rank = number_before(colon + 1, "");
    free(nspace);
    return job && rank < job->size ? job->first_process + rank : NOWHERE;
}

static char *find_process(const cluster_t *cluster, const char *name, uint32_t *process)
{
    uint32_t node = cluster_node(cluster, name);
    *process = node == NOWHERE ? process_named(cluster, name) : FIRST_DAEMON + node;
    return *process == NOWHERE ? mem_format("there is no process or node \"%.80s\"", name) : NULL;
}

char *departure_find_actor(const cluster_t *cluster, const json_t *entry, departure_t *departure)
{
    if (departure->thread >= THREAD_FROM) {
        uint32_t sender;
        char *problem =
            find_process(cluster, json_string_value(json_object_get(entry, "from")), &sender);
        if (problem)
            return problem;
        departure->thread = THREAD_FROM + sender;
    }
    const char *name = json_string_value(json_object_get(entry, "actor"));
    for (size_t i = 0; i < COUNT_OF(fixed_actors); i++) {
        departure->actor = fixed_actors[i].id;
        if (strcmp(fixed_actors[i].name, name) == 0)
            return NULL;
    }
    return find_process(cluster, name, &departure->actor);
}
