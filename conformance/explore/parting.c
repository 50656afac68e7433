#include "conformance/explore/parting.h"

#include "conformance/explore/contrast.h"
#include "reports/format/document.h"

#include <sys/param.h>

enum { MOST_COLUMNS = 8, MOST_ROWS = 16 };

#define NEVER "(does not happen)"

typedef struct {
    json_t *rows;   /* by key, in the order that they first came */
    json_t *counts; /* of each thing that is done, in the run that is being read */
    size_t column, columns;
} parting_table_t;

/* The n-th time that a process does one thing is one row, in every run. */
static void add_cell(parting_table_t *table, const json_t *event, const char *what,
                     const char *result)
{
    const char *line = json_field(event, "line");
    char *thing = mem_format("%s\n%s\n%s", json_field(event, "actor"), what, line);
    json_int_t count = json_integer_value(json_object_get(table->counts, thing)) + 1;
    json_object_set_new(table->counts, thing, json_integer(count));
    char *key = mem_format("%s\n%lld", thing, count);
    json_t *row = json_object_get(table->rows, key);
    if (!row) {
        row =
            json_pack("{s:s, s:s, s:o*, s:[]}", "process", json_field(event, "actor"), "what", what,
                      "line", *line ? json_integer(strtol(line, NULL, 10)) : NULL, "results");
        for (size_t i = 0; i < table->columns; i++)
            json_array_append_new(json_object_get(row, "results"), json_string(NEVER));
        json_object_set_new(table->rows, key, row);
    }
    json_array_set_new(json_object_get(row, "results"), table->column,
                       json_stringn(result, strcspn(result, "\n")));
    free(key);
    free(thing);
}

static void add_event(void *table, const json_t *event)
{
    const char *name = json_field(event, "event"), *verb = json_field(event, "verb");
    if (strcmp(name, "return") == 0)
        add_cell(table, event, verb, json_field(event, "text"));
    else if (strcmp(name, "deadlock") == 0)
        add_cell(table, event, verb, "never returns");
    else if (strcmp(name, "output") == 0)
        add_cell(table, event, "output", json_field(event, "text"));
    else if (strcmp(name, "process.killed") == 0)
        add_cell(table, event, "end", "is killed");
}

static bool differs(const json_t *row)
{
    const json_t *results = json_object_get(row, "results");
    for (size_t i = 1; i < json_array_size(results); i++)
        if (!json_equal(json_array_get(results, 0), json_array_get(results, i)))
            return true;
    return false;
}

json_t *parting_json(const attempt_subject_t *subject, const exhaustive_result_t *found)
{
    parting_table_t table = {.rows = json_object(),
                             .columns = MIN(found->outcome_count, MOST_COLUMNS)};
    json_t *verdicts = json_array(), *steps = json_array(), *row;
    for (; table.column < table.columns; table.column++) {
        const found_outcome_t *outcome = &found->outcomes[table.column];
        table.counts = json_object();
        schedule_each_event(subject, (known_schedule_t){.given = &outcome->example}, add_event,
                            &table);
        json_decref(table.counts);
        json_array_append_new(verdicts, json_string(verdict_names[outcome->verdict]));
    }
    const char *key;
    json_int_t differing = 0;
    json_object_foreach (table.rows, key, row)
        if (differs(row) && differing++ < MOST_ROWS)
            json_array_append(steps, row);
    json_decref(table.rows);
    return json_pack("{s:b, s:I, s:o, s:I, s:o}", "complete", exhaustive_is_complete(found),
                     "distinct", (json_int_t)found->outcome_count, "verdicts", verdicts,
                     "step_count", differing, "steps", steps);
}
