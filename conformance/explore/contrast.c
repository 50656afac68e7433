#include "conformance/explore/contrast.h"

#include "reports/format/document.h"

#include <sys/mman.h>

enum { MOST_LINES = 6 };

static char *sentence_for(const json_t *event)
{
    const char *name = json_field(event, "event"), *actor = json_field(event, "actor"),
               *text = json_field(event, "text"), *line = json_field(event, "line");
    if (strcmp(name, "output") == 0)
        return mem_format("%s printed: %.*s", actor, (int)strcspn(text, "\n"), text);
    if (strcmp(name, "return") != 0)
        return NULL;
    return mem_format("%s: %s%s%s gave %s", actor, json_field(event, "verb"),
                      *line ? " at line " : "", line, text);
}

static json_int_t count_of(const json_t *counts, const char *sentence)
{
    return json_integer_value(json_object_get(counts, sentence));
}

/* How often each sentence is true of the run. */
static json_t *observe(const subject_t *subject, uint64_t number)
{
    subject_t traced = *subject;
    /* A descriptor, since a program's trace is written by a copy of this process. */
    FILE *trace = traced.trial.trace = fdopen(memfd_create("trace", MFD_CLOEXEC), "w+");
    if (!trace)
        mem_exhausted();
    attempt_t attempt = attempt_numbered(&traced, number);
    attempt_release(&attempt);
    rewind(trace);
    json_t *counts = json_object();
    for (json_t *event; (event = json_loadf(trace, JSON_DISABLE_EOF_CHECK, NULL));
         json_decref(event)) {
        char *sentence = sentence_for(event);
        if (sentence)
            json_object_set_new(counts, sentence, json_integer(count_of(counts, sentence) + 1));
        free(sentence);
    }
    fclose(trace);
    return counts;
}

static json_t *peculiarities(json_t *own, const json_t *all)
{
    json_t *texts = json_array(), *times;
    const char *sentence;
    size_t found = 0;
    json_object_foreach (own, sentence, times) {
        json_int_t count = json_integer_value(times);
        bool common = true;
        for (size_t i = 0; i < json_array_size(all); i++)
            common &= count_of(json_array_get(all, i), sentence) == count;
        if (!common && found++ < MOST_LINES)
            json_array_append_new(texts, count > 1
                                             ? json_sprintf("%s (%lld times)", sentence, count)
                                             : json_string(sentence));
    }
    if (found > MOST_LINES)
        json_array_append_new(texts, json_sprintf("and %zu more", found - MOST_LINES));
    return texts;
}

json_t *contrast(const subject_t *subject, const uint64_t *numbers, size_t count)
{
    json_t *all = json_array(), *lists = json_array();
    for (size_t i = 0; i < count; i++)
        json_array_append_new(all, observe(subject, numbers[i]));
    for (size_t i = 0; i < count; i++)
        json_array_append_new(lists, peculiarities(json_array_get(all, i), all));
    json_decref(all);
    return lists;
}
