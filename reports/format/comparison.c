/* Several runs side by side, for a terminal. Targets are numbered, to keep the columns narrow. */
#include "reports/format/document.h"
#include "reports/format/escape.h"
#include "reports/format/formats.h"
#include "reports/format/ranking.h"

#include <string.h>

/* Of its name, and a space before it. */
static int width_of(result_kind_t kind)
{
    return kind == UNSUPPORTED ? 12 : 6;
}

static void write_counts(const json_t *documents, FILE *out)
{
    json_t *labels = document_labels(documents);
    fputs(" #", out);
    for (result_kind_t kind = 0; kind < RESULT_KINDS; kind++)
        fprintf(out, "%*s", width_of(kind), result_kinds[kind].name);
    fputs("  target\n", out);
    for (size_t i = 0; i < json_array_size(documents); i++) {
        totals_t totals = document_totals(json_array_get(documents, i));
        fprintf(out, "%2zu", i + 1);
        for (result_kind_t kind = 0; kind < RESULT_KINDS; kind++)
            fprintf(out, "%*zu", width_of(kind), totals.kinds[kind]);
        fputs("  ", out);
        escape_line(json_string_value(json_array_get(labels, i)), out);
        fputc('\n', out);
    }
    json_decref(labels);
}

static void write_failure_counts(const json_t *documents, FILE *out)
{
    const char *before = "\n";
    for (size_t i = 0; i < json_array_size(documents); i++) {
        failure_counts_t counts = failure_counts(json_array_get(documents, i));
        if (!counts.all)
            continue;
        fprintf(out, "%s#%zu has failures: %zu against the Standard, %zu against only the manual\n",
                before, i + 1, counts.by_promiser[BY_STANDARD], counts.by_promiser[BY_MANUAL]);
        before = "";
    }
}

/* A new object: for each case's id, an array of its result in each document, or null. */
static json_t *results_by_case(const json_t *documents)
{
    json_t *rows = json_object(), *document, *result;
    size_t column, i;
    json_array_foreach (documents, column, document) {
        json_array_foreach (json_object_get(document, "cases"), i, result) {
            json_t *row = report_member(rows, json_field(result, "id"), json_array);
            while (json_array_size(row) < json_array_size(documents))
                json_array_append_new(row, json_null());
            json_array_set(row, column, result);
        }
    }
    return rows;
}

static const char *verdict_in(const json_t *row, size_t column)
{
    const json_t *result = json_array_get(row, column);
    return json_is_null(result) ? "-" : result_kinds[result_kind(result)].name;
}

static bool differs(const json_t *row)
{
    for (size_t column = 1; column < json_array_size(row); column++)
        if (strcmp(verdict_in(row, column), verdict_in(row, 0)) != 0)
            return true;
    return false;
}

static void write_warnings(const json_t *documents, FILE *out)
{
    static escapes_t indented = {['\n'] = "\n  "};
    json_t *document, *result;
    size_t column, i;
    json_array_foreach (documents, column, document) {
        json_array_foreach (json_object_get(document, "cases"), i, result) {
            if (!*json_field(result, "warnings"))
                continue;
            fprintf(out, "\n#%zu ", column + 1);
            escape_line(json_field(result, "id"), out);
            fputs("\n  ", out);
            escape_with(json_field(result, "warnings"), indented, out);
            fputc('\n', out);
        }
    }
}

void comparison_write(const json_t *documents, FILE *out)
{
    json_t *rows = results_by_case(documents), *row;
    size_t columns = json_array_size(documents), count = 0;
    const char *id;
    text_write_ranking(documents, &(report_style_t){0}, out);
    write_counts(documents, out);
    write_failure_counts(documents, out);
    json_object_foreach (rows, id, row) {
        if (!differs(row))
            continue;
        if (!count++) {
            fputc('\n', out);
            for (size_t column = 0; column < columns; column++)
                fprintf(out, "#%-11zu", column + 1);
            fputs("case\n", out);
        }
        for (size_t column = 0; column < columns; column++)
            fprintf(out, "%-12s", verdict_in(row, column));
        escape_line(id, out);
        fputc('\n', out);
    }
    write_warnings(documents, out);
    if (columns > 1)
        fprintf(out, "\n%zu of %zu cases differ%s\n", count, json_object_size(rows),
                count == 1 ? "s" : "");
    json_decref(rows);
}
