/* The matrix page. Its summary is written here, so that it reads without a script. The scripts
 * beside this file make the other views, from the data. */
#include "reports/format/document.h"
#include "reports/format/embed.h"
#include "reports/format/escape.h"
#include "reports/format/formats.h"
#include "reports/format/html/page.h"
#include "reports/format/matrix/data.h"
#include "reports/format/matrix/pack.h"
#include "reports/format/ranking.h"

EMBED(matrix_controls, "reports/format/matrix/controls.html");
EMBED(matrix_page_css, "reports/format/matrix/page.css");
EMBED(matrix_grids_css, "reports/format/matrix/grids.css");
EMBED(matrix_results_js, "reports/format/matrix/results.js");
EMBED(matrix_address_js, "reports/format/matrix/address.js");
EMBED(matrix_filters_js, "reports/format/matrix/filters.js");
EMBED(matrix_parts_js, "reports/format/matrix/parts.js");
EMBED(matrix_failures_js, "reports/format/matrix/failures.js");
EMBED(matrix_grids_js, "reports/format/matrix/grids.js");
EMBED(matrix_case_js, "reports/format/matrix/case.js");
EMBED(matrix_main_js, "reports/format/matrix/main.js");

static const char page_title[] = "PMIx conformance";

/* The page's filters for what a cell counts. Each lacks only its last value. */
static const char failures_by[] = "verdict=crash&amp;verdict=hang&amp;verdict=fail&amp;source=",
                  cases_with[] = "view=cases&amp;verdict=";

typedef struct {
    const char *name;
    size_t count;
    const char *filter, *value; /* NULL if no filter shows it */
} summary_cell_t;

static void write_column_name(summary_cell_t cell, FILE *out)
{
    fprintf(out, "<th scope=col>%s", cell.name);
}

static void write_count(summary_cell_t cell, FILE *out)
{
    fprintf(out, "<td data-name=\"%s\"", cell.name);
    if (!cell.count)
        fputs(" class=zero", out);
    else if (cell.filter)
        fprintf(out, " class=%s data-filter=\"%s%s\"", cell.value, cell.filter, cell.value);
    fprintf(out, ">%zu", cell.count);
}

static void write_cells(const json_t *document, void (*write)(summary_cell_t, FILE *), FILE *out)
{
    static const char *const failures[PROMISERS] = {
        [BY_STANDARD] = "against the Standard", [BY_MANUAL] = "against the manual only"};
    totals_t totals = document_totals(document);
    failure_counts_t failed = failure_counts(document);
    for (promiser_t by = 0; by < PROMISERS; by++)
        write(
            (summary_cell_t){failures[by], failed.by_promiser[by], failures_by, promiser_names[by]},
            out);
    for (result_kind_t kind = 0; kind < RESULT_KINDS; kind++) {
        const char *verdict = result_kinds[kind].name;
        write((summary_cell_t){verdict, totals.kinds[kind], cases_with, verdict}, out);
    }
    write((summary_cell_t){"known", totals.standings[KNOWN_FAILURE], cases_with, "known"}, out);
    write((summary_cell_t){"flaky", totals.flaky, cases_with, "flaky"}, out);
    write((summary_cell_t){"passes of our host", totals.hosts_passes, NULL, NULL}, out);
    fputc('\n', out);
}

static void write_target(const json_t *document, const json_t *label, FILE *out)
{
    const json_t *target = json_object_get(document, "target");
    json_t *party;
    size_t i;
    escape_markup(json_string_value(label), out);
    fputs(" <small>", out);
    json_array_foreach (json_object_get(target, "judged"), i, party) {
        if (json_is_string(party))
            markup_between(i ? " and " : "judged as ", json_string_value(party), "", out);
    }
    fputs("</small>", out);
    markup_between(" <small class=version>", json_field(target, "version"), "</small>", out);
}

static void write_summary(const json_t *documents, const json_t *labels, FILE *out)
{
    json_t *document;
    size_t i;
    fputs(
        "<section id=summary>\n<p class=hint>The counts are of cases. The first two share out the "
        "failures, hangs and crashes by the document that promises the behaviour. The manual may "
        "be newer than the release.\n<table><thead><tr><th scope=col>Run",
        out);
    write_cells(NULL, write_column_name, out);
    fputs("<tbody>\n", out);
    json_array_foreach (documents, i, document) {
        fputs("<tr><th scope=row>", out);
        write_target(document, json_array_get(labels, i), out);
        write_cells(document, write_count, out);
    }
    fputs("</table></section>\n", out);
}

static void write_header(const json_t *documents, const json_t *labels, FILE *out)
{
    fprintf(out, "<header><h1>%s</h1>\n<p>", page_title);
    if (json_array_size(documents) == 1)
        write_target(json_array_get(documents, 0), json_array_get(labels, 0), out);
    else
        fprintf(out, "%zu runs, side by side", json_array_size(documents));
    fputs("</header>\n", out);
}

void html_write(const json_t *documents, FILE *out)
{
    json_t *labels = document_labels(documents), *data = matrix_data(documents, labels),
           *packed = pack_json(data);
    page_begin(page_title, (const char *[]){matrix_page_css, matrix_grids_css, NULL}, out);
    write_header(documents, labels, out);
    fprintf(out, "%s<main>\n<div id=view tabindex=-1></div>\n", matrix_controls);
    write_summary(documents, labels, out);
    fputs("</main>\n", out);
    page_write_json(packed, out);
    page_end((const char *[]){matrix_results_js, matrix_address_js, matrix_filters_js,
                              matrix_parts_js, matrix_failures_js, matrix_grids_js, matrix_case_js,
                              matrix_main_js, NULL},
             out);
    json_decref(packed);
    json_decref(data);
    json_decref(labels);
}
