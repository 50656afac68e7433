/* The ranked failures, and their counts, for a terminal. */
#include "reports/format/document.h"
#include "reports/format/escape.h"
#include "reports/format/formats.h"
#include "reports/format/ranking.h"

#include <string.h>

enum { HARM_WIDTH = 16, COUNT_WIDTH = 17, LEAD_SIZE = 32 };

/* The first requirement stands before the case, and any other after it. */
static void write_requirement(const char *lead, const char *indent, const char *id,
                              const json_t *requirement, FILE *out)
{
    char source[LEAD_SIZE], below[LEAD_SIZE];
    snprintf(below, sizeof(below), "%*s", snprintf(source, sizeof(source), "%ssource: ", indent),
             "");
    fputs(lead, out);
    escape_line(id, out);
    if (*json_field(requirement, "level")) {
        fputs(" (", out);
        escape_line(json_field(requirement, "level"), out);
        fputs(", binds the ", out);
        escape_line(json_field(requirement, "binds"), out);
        fputc(')', out);
    }
    fputc('\n', out);
    if (*json_field(requirement, "statement"))
        escape_wrapped(indent, indent, json_field(requirement, "statement"), out);
    if (*json_field(requirement, "source"))
        escape_wrapped(source, below, json_field(requirement, "source"), out);
}

/* `failures` are those of one case, in `count` runs. */
static void write_case(const ranked_failure_t *failures, size_t count, const json_t *labels,
                       const report_style_t *style, FILE *out)
{
    const json_t *result = failures->result;
    text_write_result(failures->document, result, style, out);
    for (size_t i = 0; json_array_size(labels) > 1 && i < count; i++) {
        fputs(i ? "; " : "  seen on: ", out);
        escape_line(json_string_value(json_array_get(labels, failures[i].run)), out);
        fputs(i + 1 == count ? "\n" : "", out);
    }
    for (size_t n = 1; *cited_id(result, n); n++)
        write_requirement("  also tests ", "    ", cited_id(result, n),
                          cited_requirement(failures->document, result, n), out);
}

void text_write_ranking(const json_t *documents, const report_style_t *style, FILE *out)
{
    ranking_t ranking = ranking_new(documents, text_shows_failure);
    json_t *labels = document_labels(documents);
    for (size_t i = 0; i < ranking.count; i++) {
        const ranked_group_t *group = &ranking.groups[i];
        if (!i || group_heading(group) != group_heading(group - 1))
            fprintf(out, "== %s ==\n\n", group_heading(group));
        write_requirement("Requirement ", "  ", group->id, group->requirement, out);
        for (size_t first = 0, count; first < group->count; first += count) {
            count = group_runs_of_case(group, first);
            write_case(&group->failures[first], count, labels, style, out);
        }
        fputc('\n', out);
    }
    json_decref(labels);
    ranking_release(&ranking);
}

static void write_row(const char *name, const size_t counts[PROMISERS], FILE *out)
{
    fprintf(out, "%-*s%*zu%*zu\n", HARM_WIDTH, name, COUNT_WIDTH, counts[BY_STANDARD], COUNT_WIDTH,
            counts[BY_MANUAL]);
}

void text_write_failure_counts(const json_t *document, FILE *out)
{
    failure_counts_t counts = failure_counts(document);
    size_t rows = 0;
    if (!counts.all)
        return;
    fprintf(out, "%-*s%*s%*s\n", HARM_WIDTH, "failures against", COUNT_WIDTH, "the Standard",
            COUNT_WIDTH, "only the manual");
    for (harm_t harm = 0; harm < HARMS; harm++) {
        if (!counts.by_harm[harm][BY_STANDARD] && !counts.by_harm[harm][BY_MANUAL])
            continue;
        write_row(harms[harm].name, counts.by_harm[harm], out);
        rows++;
    }
    if (rows > 1)
        write_row("all", counts.by_promiser, out);
}
