/* A summary to publish: the counts, the ranked failures, the other deviations by their reasons, and
 * what was declined. */
#include "reports/format/document.h"
#include "reports/format/facts.h"
#include "reports/format/formats.h"
#include "reports/format/markdown_text.h"

#include <string.h>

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
        markdown_between("", json_string_value(json_array_get(labels, i)), "", out);
        fputs(" | ", out);
        markdown_between("", json_field(json_object_get(document, "target"), "version"), "", out);
        fputs(" |", out);
        for (result_kind_t kind = 0; kind < RESULT_KINDS; kind++) {
            fprintf(out, " %zu", totals.kinds[kind]);
            if (kind == PASSED && totals.hosts_passes)
                fprintf(out, " (%zu bind only our host)", totals.hosts_passes);
            fputs(" |", out);
        }
    }
    fputc('\n', out);
}

static void add_to(json_t *group, const char *set, const char *name)
{
    json_object_set_new(report_member(group, set, json_object), name, json_null());
}

/* A case's rows are named by the case. */
static void add_case(json_t *group, const json_t *result, const char *label)
{
    const char *id = json_field(result, "id");
    rates_t rates = result_rates(result);
    json_t *name = result_is_flaky(result)
                       ? json_sprintf("%s (flaky on %s: %s)", id, label, rates.text)
                       : json_stringn(id, json_array_size(json_object_get(result, "requirements"))
                                              ? strcspn(id, "/")
                                              : strlen(id));
    add_to(group, "Cases", json_string_value(name));
    json_decref(name);
}

static void add_remark(json_t *groups, const char *field, const json_t *result, const char *label)
{
    if (!*json_field(result, field))
        return;
    json_t *group = report_member(groups, json_field(result, field), json_object);
    add_to(group, "Seen on", label);
    add_case(group, result, label);
}

static void sort_results(const json_t *document, const char *label, json_t *deviations,
                         json_t *declined, json_t *warnings, json_t *notes)
{
    json_t *result;
    size_t i;
    json_array_foreach (json_object_get(document, "cases"), i, result) {
        add_remark(warnings, "warnings", result, label);
        add_remark(notes, "note", result, label);
        if (result_kind(result) == UNSUPPORTED && !result_deviates(result))
            add_case(report_member(declined, label, json_object), result, label);
        if (!result_deviates(result) || result_is_ranked(result) ||
            (result_kind(result) == PASSED && !result_is_flaky(result)))
            continue;
        const char *reason = json_field(result, "known");
        json_t *group =
            report_member(deviations, *reason ? reason : "No reason is listed.", json_object);
        if (*json_field(result, "unexpected"))
            add_to(group, "Unexpected", json_field(result, "id"));
        add_to(group, "Seen on", label);
        add_case(group, result, label);
    }
}

static void write_groups(const char *heading, json_t *groups, FILE *out)
{
    const char *title, *caption, *name;
    json_t *group, *set, *unused;
    if (json_object_size(groups))
        fprintf(out, "\n## %s\n\n", heading);
    json_object_foreach (groups, title, group) {
        fputs("- ", out);
        markdown_between("", title, "", out);
        json_object_foreach (group, caption, set) {
            const char *separator = "";
            if (json_object_size(set))
                fprintf(out, "\n  - %s: ", caption);
            json_object_foreach (set, name, unused) {
                fputs(separator, out);
                markdown_between("", name, "", out);
                separator = "; ";
            }
        }
        fputc('\n', out);
    }
    json_decref(groups);
}

void markdown_write(const json_t *documents, FILE *out)
{
    json_t *labels = document_labels(documents), *deviations = json_object(),
           *declined = json_object(), *warnings = json_object(), *notes = json_object();
    write_table(documents, labels, out);
    markdown_write_ranking(documents, labels, out);
    for (size_t i = 0; i < json_array_size(documents); i++)
        sort_results(json_array_get(documents, i), json_string_value(json_array_get(labels, i)),
                     deviations, declined, warnings, notes);
    write_groups("Deviations", deviations, out);
    write_groups("Warnings", warnings, out);
    write_groups("Notes", notes, out);
    write_groups("Declined", declined, out);
    json_decref(labels);
}
