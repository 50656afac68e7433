/* One page: a summary, and the matrix. What a cell opens to is a list of numbered details; each is
 * written once, as a template, and page.js copies it into the cell that is opened. */
#include "reports/format/document.h"
#include "reports/format/embed.h"
#include "reports/format/escape.h"
#include "reports/format/formats.h"
#include "reports/format/matrix.h"
#include "reports/format/memory.h"

#include <stdlib.h>

EMBED(report_page_css, "reports/format/page.css");
EMBED(report_page_js, "reports/format/page.js");

enum { CASES_SHOWN = 3 };

typedef struct {
    const json_t *documents;
    json_t *labels;
    json_t *details; /* markup: its number */
    FILE *out;
} matrix_page_t;

static void describe_requirement(const json_t *requirement, FILE *out)
{
    markup_between("<dt>Statement<dd>", json_field(requirement, "statement"), "", out);
    markup_between("<dt>Rests on<dd>", json_field(requirement, "source"), "", out);
    markup_between("<dt>Binds<dd>the ", json_field(requirement, "binds"), "", out);
}

static void describe_case(const json_t *result, FILE *out)
{
    const char *verdict = result_kinds[result_kind(result)].name;
    rates_t rates = result_rates(result);
    fprintf(out, "<dt class=case>%s%s<dd class=case>",
            result_standing(result) == UNEXPECTED_PASS ? "unexpected " : "", verdict);
    markup_between("<code>", json_field(result, "id"), "</code> ", out);
    escape_markup(json_field(result, "title"), out);
    markup_between("<dt>Known<dd>", json_field(result, "known"), "", out);
    markup_between("<dt>Unexpected<dd>", json_field(result, "unexpected"), "", out);
    markup_between("<dt>Flaky<dd>", rates.text, "", out);
    /* The message has each finding's place, and its expected and observed values. */
    markup_between("<dt>Result<dd><pre>", json_field(result, "message"), "</pre>", out);
    markup_between("<dt>Warnings<dd><pre>", json_field(result, "warnings"), "</pre>", out);
}

static void describe_replay(const json_t *result, FILE *out)
{
    markup_between("<dt>Replay<dd><kbd>", json_field(result, "replay"), "</kbd>", out);
}

/* Writes the number of the detail that `describe` makes. */
static void cite(matrix_page_t *page, void (*describe)(const json_t *, FILE *),
                 const json_t *subject)
{
    written_t markup;
    FILE *stream = memory_stream(&markup);
    describe(subject, stream);
    fclose(stream);
    if (!json_object_get(page->details, markup.text))
        json_object_set_new(page->details, markup.text,
                            json_integer((json_int_t)json_object_size(page->details)));
    fprintf(page->out, "%" JSON_INTEGER_FORMAT " ",
            json_integer_value(json_object_get(page->details, markup.text)));
    free(markup.text);
}

/* Cites the worst cases, and returns how many more there are to show. */
static size_t cite_cases(matrix_page_t *page, const json_t *results)
{
    size_t count = 0, i;
    json_t *result;
    for (int severity = RESULT_KINDS - 1; severity >= 0; severity--) {
        json_array_foreach (results, i, result) {
            result_kind_t kind = result_kind(result);
            if (result_kinds[kind].severity != severity ||
                (kind == PASSED && !result_deviates(result)) || ++count > CASES_SHOWN)
                continue;
            cite(page, describe_case, result);
            if (kind != SKIPPED)
                cite(page, describe_replay, result);
        }
    }
    return count > CASES_SHOWN ? count - CASES_SHOWN : 0;
}

static void write_counts(const totals_t *totals, result_kind_t worst, FILE *out)
{
    fputs(result_kinds[worst].name, out);
    if (totals->cases > 1)
        fprintf(out, " %zu/%zu", totals->kinds[worst], totals->cases);
    if (totals->standings[KNOWN_FAILURE] && !totals->standings[NEW_FAILURE])
        fputs(" <i>known</i>", out);
    if (totals->standings[UNEXPECTED_PASS])
        fputs(" <i>unexpected pass</i>", out);
    if (totals->flaky)
        fputs(" <i>flaky</i>", out);
}

static void write_cell(matrix_page_t *page, const json_t *document, const json_t *about,
                       const json_t *results)
{
    FILE *out = page->out;
    bool judged = document_judges(document, about), deviates = false;
    result_kind_t worst = SKIPPED;
    totals_t totals = {0};
    for (size_t i = 0; i < json_array_size(results); i++) {
        const json_t *result = json_array_get(results, i);
        totals_add(&totals, result);
        deviates |= result_deviates(result);
        if (result_kinds[result_kind(result)].severity > result_kinds[worst].severity)
            worst = result_kind(result);
    }
    /* What goes wrong under our host is the library's doing, whomever the requirement binds. */
    judged |= deviates && worst != PASSED;
    const char *class = judged && totals.cases ? result_kinds[worst].name : "none";
    fprintf(out, deviates ? "<td class=\"%s deviates\">" : "<td class=%s>", class);
    if (judged && worst == PASSED && !deviates) {
        write_counts(&totals, worst, out);
        return;
    }
    fputs("<details data-d=\"", out);
    cite(page, describe_requirement, about);
    size_t more = judged || deviates ? cite_cases(page, results) : 0;
    if (more)
        fprintf(out, "\" data-more=\"%zu", more);
    fputs("\"><summary>", out);
    if (!judged)
        fputs(deviates ? "not judged <i>a case deviates</i>" : "not judged", out);
    else if (!totals.cases)
        fputs("no case", out);
    else
        write_counts(&totals, worst, out);
    fputs("</summary></details>", out);
}

static void write_label(const matrix_page_t *page, size_t column)
{
    escape_markup(json_string_value(json_array_get(page->labels, column)), page->out);
}

static void write_summary(const matrix_page_t *page)
{
    FILE *out = page->out;
    json_t *document, *party;
    size_t column, i;
    fputs("<table id=summary><thead><tr><th>Target<th>Version<th>Judged as", out);
    for (result_kind_t kind = 0; kind < RESULT_KINDS; kind++)
        fprintf(out, "<th class=n>%s", result_kinds[kind].name);
    fputs("<th class=n>known<th class=n>flaky<th class=n>passes of our host<tbody>\n", out);
    json_array_foreach (page->documents, column, document) {
        const json_t *target = json_object_get(document, "target");
        totals_t totals = document_totals(document);
        fputs("<tr><th scope=row>", out);
        write_label(page, column);
        fputs("<td>", out);
        escape_markup(json_field(target, "version"), out);
        fputs("<td>", out);
        json_array_foreach (json_object_get(target, "judged"), i, party) {
            markup_between(i ? ", " : "", json_is_string(party) ? json_string_value(party) : "", "",
                           out);
        }
        for (result_kind_t kind = 0; kind < RESULT_KINDS; kind++)
            fprintf(out, "<td class=\"n %s\">%zu",
                    totals.kinds[kind] ? result_kinds[kind].name : "none", totals.kinds[kind]);
        fprintf(out, "<td class=n>%zu<td class=n>%zu<td class=n>%zu\n",
                totals.standings[KNOWN_FAILURE], totals.flaky, totals.hosts_passes);
    }
    fputs("</table>\n", out);
}

static void write_matrix(matrix_page_t *page)
{
    json_t *matrix = matrix_new(page->documents), *family, *row;
    size_t columns = json_array_size(page->documents);
    const char *name, *id;
    FILE *out = page->out;
    fputs("<table id=matrix><thead><tr><th>Requirement", out);
    for (size_t column = 0; column < columns; column++) {
        fputs("<th>", out);
        write_label(page, column);
    }
    json_object_foreach (matrix, name, family) {
        fprintf(out, "\n<tbody><tr class=family><th scope=rowgroup colspan=%zu>", columns + 1);
        escape_markup(name, out);
        json_object_foreach (family, id, row) {
            const json_t *about = json_object_get(row, "about");
            fputs("\n<tr><th scope=row>", out);
            escape_markup(id, out);
            markup_between(" <i>", json_field(about, "level"), "</i>", out);
            for (size_t column = 0; column < columns; column++)
                write_cell(page, json_array_get(page->documents, column), about,
                           json_array_get(json_object_get(row, "cells"), column));
        }
    }
    fputs("\n</table>\n", out);
    json_decref(matrix);
}

void html_write(const json_t *documents, FILE *out)
{
    matrix_page_t page = {documents, document_labels(documents), json_object(), out};
    const char *markup;
    json_t *number;
    fprintf(out,
            "<!DOCTYPE html>\n<html lang=en>\n<meta charset=utf-8>\n"
            "<meta name=viewport content=\"width=device-width, initial-scale=1\">\n"
            "<link rel=icon href=\"data:,\">\n<title>PMIx conformance</title>\n"
            "<style>\n%s</style>\n<h1>PMIx conformance</h1>\n<h2>Cases</h2>\n",
            report_page_css);
    write_summary(&page);
    fputs("<h2>Requirements</h2>\n<p>A cell is the worst verdict of the requirement's cases, with "
          "how many of them gave it; beside a pass, the rest were skipped. Open a cell to see why. "
          "A library earns nothing by what binds the host, which is ours; but it is blamed if "
          "such a case fails.\n"
          "<p><label><input type=checkbox id=only> Only deviations</label> <output></output>\n",
          out);
    write_matrix(&page);
    json_object_foreach (page.details, markup, number) {
        fprintf(out, "<template>%s</template>\n", markup);
    }
    fprintf(out, "<script>\n%s</script>\n</html>\n", report_page_js);
    json_decref(page.details);
    json_decref(page.labels);
}
