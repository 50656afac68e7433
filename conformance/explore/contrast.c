#include "conformance/explore/contrast.h"

#include "conformance/explain/mpi_view.h"
#include "conformance/run/results.h"
#include "reports/format/document.h"

#include <sys/mman.h>

enum { MOST_LINES = 6 };

static char *line_for(const json_t *event)
{
    const char *name = json_field(event, "event"), *actor = json_field(event, "actor"),
               *text = json_field(event, "text"), *line = json_field(event, "line");
    if (strcmp(name, "output") == 0)
        return mem_format("%s printed: %.*s", actor, (int)strcspn(text, "\n"), text);
    if (strcmp(name, "deadlock") == 0)
        return mem_format("%s: %s%s%s never returned", actor, json_field(event, "verb"),
                          *line ? " at line " : "", line);
    if (strcmp(name, "process.killed") == 0)
        return mem_format("%s was killed", actor);
    /* That an MPI call has returned sets no run apart. */
    if (strcmp(name, "return") != 0 || event_is_mpi(event))
        return NULL;
    return mem_format("%s: %s%s%s gave %s", actor, json_field(event, "verb"),
                      *line ? " at line " : "", line, text);
}

static json_int_t count_of(const json_t *counts, const char *line)
{
    return json_integer_value(json_object_get(counts, line));
}

static attempt_t run_again(const attempt_subject_t *subject, known_schedule_t schedule)
{
    return schedule.given ? attempt_given(subject, *schedule.given)
                          : attempt_numbered(subject, schedule.number);
}

json_t *schedule_message(const attempt_subject_t *subject, known_schedule_t schedule)
{
    attempt_t attempt = run_again(subject, schedule);
    char *message = outcome_message(&attempt.outcome);
    json_t *text = json_text(message);
    free(message);
    attempt_release(&attempt);
    return text;
}

void schedule_each_event(const attempt_subject_t *subject, known_schedule_t schedule,
                         void (*visit)(void *context, const json_t *event), void *context)
{
    attempt_subject_t traced = *subject;
    FILE *trace = traced.trial.trace = fdopen(memfd_create("trace", MFD_CLOEXEC), "w+");
    if (!trace)
        mem_exhausted();
    attempt_t attempt = run_again(&traced, schedule);
    attempt_release(&attempt);
    rewind(trace);
    mpi_view_t view = {0};
    for (json_t *event; (event = json_loadf(trace, JSON_DISABLE_EOF_CHECK, NULL));
         json_decref(event))
        if (mpi_view_shows(&view, event))
            visit(context, event);
    mpi_view_release(&view);
    fclose(trace);
}

static void count_line(void *counts, const json_t *event)
{
    char *line = line_for(event);
    if (line)
        json_object_set_new(counts, line, json_integer(count_of(counts, line) + 1));
    free(line);
}

/* How many of the runs have the line just as often. */
static size_t sharers_of(const json_t *all, const char *line, json_int_t count)
{
    size_t sharers = 0;
    for (size_t i = 0; i < json_array_size(all); i++)
        sharers += count_of(json_array_get(all, i), line) == count;
    return sharers;
}

/* If there are too many, it keeps those that the fewest others have. */
static json_t *lines_not_shared(json_t *own, const json_t *all)
{
    json_t *texts = json_array(), *times;
    const char *line;
    size_t found = 0, shares[MOST_LINES + 1] = {0};
    json_object_foreach (own, line, times) {
        json_int_t count = json_integer_value(times);
        size_t kept = json_array_size(texts), commonest = 0;
        if ((shares[kept] = sharers_of(all, line, count)) == json_array_size(all))
            continue;
        json_array_append_new(texts, count > 1 ? json_sprintf("%s (%lld times)", line, count)
                                               : json_string(line));
        if (found++ < MOST_LINES)
            continue;
        for (size_t i = 0; i <= kept; i++)
            commonest = shares[i] >= shares[commonest] ? i : commonest;
        json_array_remove(texts, commonest);
        memmove(&shares[commonest], &shares[commonest + 1], (kept - commonest) * sizeof(size_t));
    }
    if (found > MOST_LINES)
        json_array_append_new(texts, json_sprintf("and %zu more", found - MOST_LINES));
    return texts;
}

json_t *contrast(const attempt_subject_t *subject, const known_schedule_t *schedules, size_t count)
{
    json_t *all = json_array(), *lists = json_array();
    for (size_t i = 0; i < count; i++) {
        json_array_append_new(all, json_object());
        schedule_each_event(subject, schedules[i], count_line, json_array_get(all, i));
    }
    for (size_t i = 0; i < count; i++)
        json_array_append_new(lists, lines_not_shared(json_array_get(all, i), all));
    json_decref(all);
    return lists;
}
