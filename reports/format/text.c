/* One run, for a terminal. */
#include "reports/format/document.h"
#include "reports/format/escape.h"
#include "reports/format/facts.h"
#include "reports/format/formats.h"

#include <stdlib.h>
#include <string.h>

static escapes_t indented = {['\n'] = "\n  "};

static void write_label(result_kind_t kind, const char *label, const report_style_t *style,
                        FILE *out)
{
    if (style->colour)
        fprintf(out, "\033[%sm%s\033[0m ", result_kinds[kind].colour, label);
    else
        fprintf(out, "%s ", label);
}

static void write_detail(const char *name, const char *text, escapes_t escapes, FILE *out)
{
    if (!*text)
        return;
    fprintf(out, "  %s", name);
    escape_with(text, escapes, out);
    fputc('\n', out);
}

void text_write_result(const json_t *document, const json_t *result, const report_style_t *style,
                       FILE *out)
{
    static escapes_t one_line = {0};
    rates_t rates = result_rates(result);
    if (result_standing(result) == UNEXPECTED_PASS)
        write_label(FAILED, "UNEXPECTED PASS", style, out);
    else
        write_label(result_kind(result), result_kinds[result_kind(result)].label, style, out);
    escape_line(json_field(result, "id"), out);
    fputs(*json_field(result, "title") ? ": " : "", out);
    escape_line(json_field(result, "title"), out);
    fputc('\n', out);
    char *shorter = document ? abridged(json_field(result, "message")) : NULL;
    write_detail("", shorter ? shorter : json_field(result, "message"), indented, out);
    free(shorter);
    write_detail("", json_field(result, "warnings"), indented, out);
    write_detail("note: ", json_field(result, "note"), indented, out);
    write_detail("unexpected: ", json_field(result, "unexpected"), indented, out);
    write_detail("flaky: ", rates.text, one_line, out);
    write_detail("known: ", json_field(result, "known"), indented, out);
    if (strcmp(json_field(result, "profile"), "manual") != 0)
        write_detail("profile: ", json_field(result, "profile"), one_line, out);
    exploration_write(result, out);
    char *facts = facts_text(facts_of(document, result));
    write_detail("", facts, indented, out);
    free(facts);
    write_detail("replay: ", json_field(result, "replay"), one_line, out);
}

void text_write_case(const json_t *result, const report_style_t *style, FILE *out)
{
    text_write_result(NULL, result, style, out);
}

static bool is_shown(const json_t *result, const report_style_t *style)
{
    standing_t standing = result_standing(result);
    if (standing == HARNESS_ERROR || (standing == AS_REQUIRED && style->show_passes) ||
        *json_field(result, "warnings"))
        return true;
    if (json_is_true(json_object_get(result, "expected")))
        return false;
    return standing != AS_REQUIRED || result_is_flaky(result);
}

bool text_shows_failure(const json_t *result)
{
    return is_shown(result, &(report_style_t){0});
}

static void write_summary(const json_t *document, FILE *out)
{
    totals_t totals = document_totals(document);
    for (result_kind_t kind = 0; kind < RESULT_KINDS; kind++)
        if (totals.kinds[kind] || kind <= FAILED)
            fprintf(out, "%s%zu %s", kind ? ", " : "", totals.kinds[kind],
                    result_kinds[kind].summary);
    if (totals.hosts_passes)
        fprintf(out, "; %zu of the passes bind only our host", totals.hosts_passes);
    if (totals.standings[KNOWN_FAILURE] ||
        totals.standings[NEW_FAILURE] >
            totals.kinds[FAILED] + totals.kinds[HUNG] + totals.kinds[CRASHED])
        fprintf(out, "; failures: %zu known, %zu new", totals.standings[KNOWN_FAILURE],
                totals.standings[NEW_FAILURE]);
    if (totals.standings[UNEXPECTED_PASS])
        fprintf(out, "; %zu passed unexpectedly", totals.standings[UNEXPECTED_PASS]);
    if (totals.flaky)
        fprintf(out, "; %zu flaky", totals.flaky);
    fputc('\n', out);
}

void text_write(const json_t *document, const report_style_t *style, FILE *out)
{
    json_t *skips = json_object(), *result, *group;
    const char *reason;
    size_t i;
    /* Whoever wants to see each pass is running scenarios, and wants them in their order. */
    bool ranks = !style->show_passes;
    if (ranks) {
        json_t *documents = json_pack("[O]", document);
        text_write_ranking(documents, style, out);
        json_decref(documents);
    }
    json_array_foreach (json_object_get(document, "cases"), i, result) {
        if (result_kind(result) == SKIPPED && result_standing(result) == NOT_JUDGED)
            json_array_append(report_member(skips, json_field(result, "message"), json_array),
                              result);
        else if (is_shown(result, style) && !(ranks && result_is_ranked(result)))
            text_write_case(result, style, out);
    }
    json_object_foreach (skips, reason, group) {
        write_label(SKIPPED, result_kinds[SKIPPED].label, style, out);
        fprintf(out, "%zu case%s%s", json_array_size(group), json_array_size(group) > 1 ? "s" : "",
                *reason ? ": " : "");
        escape_with(reason, indented, out);
        fputc('\n', out);
    }
    json_decref(skips);
    if (ranks)
        text_write_failure_counts(document, out);
    if (style->show_target) {
        fputs("target: ", out);
        escape_line(json_field(json_object_get(document, "target"), "name"), out);
        fputc('\n', out);
    }
    write_summary(document, out);
}
