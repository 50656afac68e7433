/* A summary to publish: the counts, and each target's deviations by their reasons. */
#include "reports/document.h"
#include "reports/escape.h"
#include "reports/formats.h"

#include <string.h>

static escapes_t inline_text = {
    ['\\'] = "\\\\", ['`'] = "\\`",  ['*'] = "\\*",  ['_'] = "\\_",   ['['] = "\\[",
    [']'] = "\\]",   ['<'] = "&lt;", ['>'] = "&gt;", ['&'] = "&amp;", ['|'] = "\\|",
    ['#'] = "\\#",   ['~'] = "\\~",  ['$'] = "\\$",  ['\n'] = " "};

static void write_table(const json_t *documents, const json_t *labels, FILE *out)
{
    fputs("| Target | Version |", out);
    for (result_kind_t kind = 0; kind < RESULT_KINDS; kind++)
        fprintf(out, " %s |", result_kinds[kind].name);
    fputs("\n|---|---|", out);
    for (result_kind_t kind = 0; kind < RESULT_KINDS; kind++)
        fputs("--:|", out);
    for (size_t i = 0; i < json_array_size(documents); i++) {
        const json_t *document = json_array_get(documents, i);
        totals_t totals = document_totals(document);
        fputs("\n| ", out);
        escape_with(json_string_value(json_array_get(labels, i)), inline_text, out);
        fputs(" | ", out);
        escape_with(report_field(json_object_get(document, "target"), "version"), inline_text, out);
        fputs(" |", out);
        for (result_kind_t kind = 0; kind < RESULT_KINDS; kind++)
            fprintf(out, " %zu |", totals.kinds[kind]);
    }
    fputc('\n', out);
}

/* A source is citations joined by "; ", each a document and, after a colon, a place in it. */
static void add_documents(json_t *set, const char *source)
{
    while (*source) {
        json_t *name = json_stringn(source, strcspn(source, ":;"));
        json_object_set_new(set, json_string_value(name), json_null());
        json_decref(name);
        source += strcspn(source, ";");
        source += strspn(source, "; ");
    }
}

static void write_reason(const json_t *document, const char *reason, const json_t *results,
                         FILE *out)
{
    json_t *sources = json_object(), *result, *value;
    const char *name, *separator = " Rests on: ";
    size_t i, j;
    fputs("- ", out);
    escape_with(*reason ? reason : "No reason is listed.", inline_text, out);
    json_array_foreach (results, i, result) {
        rates_t rates = result_rates(result);
        fputs(i ? ", " : " (Cases: ", out);
        escape_with(report_field(result, "id"), inline_text, out);
        if (result_is_flaky(result))
            fprintf(out, " (flaky: %s)", rates.text);
        json_array_foreach (json_object_get(result, "requirements"), j, value) {
            const json_t *requirement = json_object_get(json_object_get(document, "requirements"),
                                                        json_string_value(value));
            add_documents(sources, report_field(requirement, "source"));
        }
    }
    fputc('.', out);
    json_object_foreach (sources, name, value) {
        fputs(separator, out);
        escape_with(name, inline_text, out);
        separator = "; ";
    }
    fputs(json_object_size(sources) ? ".)\n" : ")\n", out);
    json_decref(sources);
}

static void write_deviations(const json_t *document, const char *label, FILE *out)
{
    json_t *reasons = json_object(), *result, *results;
    const char *reason;
    size_t i;
    json_array_foreach (json_object_get(document, "cases"), i, result) {
        reason = report_field(result, "known");
        bool held = (result_kind(result) == PASSED || result_kind(result) == SKIPPED) &&
                    !result_is_flaky(result);
        if (!held && (*reason || result_deviates(result)))
            json_array_append(report_member(reasons, reason, json_array), result);
    }
    if (json_object_size(reasons)) {
        fputs("\n## ", out);
        escape_with(label, inline_text, out);
        fputs("\n\n", out);
    }
    json_object_foreach (reasons, reason, results) {
        write_reason(document, reason, results, out);
    }
    json_decref(reasons);
}

void markdown_write(const json_t *documents, FILE *out)
{
    json_t *labels = document_labels(documents);
    write_table(documents, labels, out);
    for (size_t i = 0; i < json_array_size(documents); i++)
        write_deviations(json_array_get(documents, i), json_string_value(json_array_get(labels, i)),
                         out);
    json_decref(labels);
}
