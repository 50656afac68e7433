/* A diff, in each format. */
#include "reports/diff/diff.h"

#include "reports/format/document.h"
#include "reports/format/escape.h"
#include "reports/format/facts.h"
#include "reports/format/markdown_text.h"
#include "reports/format/memory.h"
#include "reports/format/report.h"

#include <string.h>

static void write_verdict(const json_t *result, FILE *out)
{
    if (!result)
        fputs("absent", out);
    else if (result_is_flaky(result))
        fprintf(out, "flaky (%s)", result_rates(result).text);
    else
        fputs(result_kinds[result_kind(result)].name, out);
}

/* As "fail -> fail; it fails in another way". The caller frees it. */
static char *transition_of(const case_difference_t *one)
{
    written_t text;
    FILE *out = memory_stream(&text);
    write_verdict(one->before, out);
    fputs(" -> ", out);
    write_verdict(one->after, out);
    fprintf(out, "%s%s", *one->why ? "; " : "", one->why);
    if (case_was_changed(one->before, one->after))
        fputs("; the case itself was changed", out);
    fclose(out);
    return text.text;
}

static void write_abridged(const char *label, const char *text, FILE *out)
{
    char *shorter = abridged(text);
    if (*shorter)
        fprintf(out, "%s%s\n", label, shorter);
    free(shorter);
}

static void write_lines_lacking(const char *label, const json_t *result, const json_t *other,
                                FILE *out)
{
    const json_t *others = json_object_get(other, "observed");
    json_t *line;
    size_t i;
    json_array_foreach (json_object_get(result, "observed"), i, line) {
        size_t n = 0;
        while (n < json_array_size(others) && !json_equal(line, json_array_get(others, n)))
            n++;
        if (json_is_string(line) && n == json_array_size(others))
            write_abridged(label, json_string_value(line), out);
    }
}

/* The lines that stand under a case, which the caller frees. Good news needs none. */
static char *details_of(const run_difference_t *run, const case_difference_t *one)
{
    written_t text;
    FILE *out = memory_stream(&text);
    const char *replay = json_field(one->after, "replay");
    bool fails = result_failed(one->after);
    if (one->change == CASE_CHANGED || (fails && result_failed(one->before))) {
        write_lines_lacking("was: ", one->before, one->after, out);
        write_lines_lacking("now: ", one->after, one->before, out);
    }
    if (change_is_regression(one->change) || (one->change == CASE_NEW && fails)) {
        write_abridged("", json_field(one->after, "message"), out);
        char *facts = facts_text(facts_of(run->after, one->after));
        fprintf(out, "%s%s", facts, *facts ? "\n" : "");
        free(facts);
    }
    if (one->change == CASE_CHANGED && result_kind(one->after) == PASSED)
        write_abridged("", json_field(one->after, "warnings"), out);
    if (*replay && (one->change == CASE_WORSE || (fails && one->change != CASE_BETTER)))
        fprintf(out, "replay: %s\n", replay);
    fclose(out);
    if (text.size)
        text.text[text.size - 1] = '\0';
    return text.text;
}

static const char *id_of(const case_difference_t *one)
{
    return json_field(one->after ? one->after : one->before, "id");
}

static json_t *name_of(const json_t *document)
{
    const json_t *target = json_object_get(document, "target");
    const char *version = json_field(target, "version");
    if (!document)
        return json_string("none");
    return json_sprintf("%s (%s)%s%s", json_field(target, "name"), json_field(document, "profile"),
                        *version ? ", " : "", version);
}

/* Calls `write_line` for the names of the two runs, and for each note. */
static void write_head(const run_difference_t *run,
                       void (*write_line)(const char *label, const char *text, FILE *out),
                       FILE *out)
{
    json_t *before = name_of(run->before), *after = name_of(run->after), *note;
    size_t i;
    write_line("old", json_string_value(before), out);
    write_line("new", json_string_value(after), out);
    json_array_foreach (run->notes, i, note) {
        write_line("note", json_string_value(note), out);
    }
    json_decref(before);
    json_decref(after);
}

static void write_totals(const diff_t *diff, FILE *out)
{
    for (case_change_t change = 0; change < CASE_CHANGES; change++) {
        fprintf(out, "%s%zu %s", change ? ", " : "", diff->totals[change],
                case_changes[change].name);
        if (change == CASE_NEW && diff->new_failures)
            fprintf(out, " (%zu failing)", diff->new_failures);
    }
    fputc('\n', out);
}

static void write_text_line(const char *label, const char *text, FILE *out)
{
    fprintf(out, "%s: ", label);
    escape_line(text, out);
    fputc('\n', out);
}

void diff_write_notes(const run_difference_t *run, FILE *out)
{
    if (json_array_size(run->notes))
        write_head(run, write_text_line, out);
}

static void write_text(const diff_t *diff, FILE *out)
{
    static escapes_t indented = {['\n'] = "\n  "};
    for (const run_difference_t *run = diff->runs; run < diff->runs + diff->count; run++) {
        write_head(run, write_text_line, out);
        for (size_t i = 0; i < run->count && run->cases[i].change != CASE_SAME; i++) {
            const case_difference_t *one = &run->cases[i];
            char *transition = transition_of(one), *details = details_of(run, one);
            fprintf(out, "%s ", case_changes[one->change].label);
            escape_line(id_of(one), out);
            fprintf(out, ": %s\n%s", transition, *details ? "  " : "");
            escape_with(details, indented, out);
            fputs(*details ? "\n" : "", out);
            free(transition);
            free(details);
        }
        fputs(diff->count > 1 ? "\n" : "", out);
    }
    write_totals(diff, out);
}

static void write_markdown_line(const char *label, const char *text, FILE *out)
{
    fprintf(out, "\n**%s:**", label);
    markdown_between(" ", text, "\n", out);
}

static void write_markdown(const diff_t *diff, FILE *out)
{
    write_totals(diff, out);
    for (const run_difference_t *run = diff->runs; run < diff->runs + diff->count; run++) {
        fputs("\n---\n", out);
        write_head(run, write_markdown_line, out);
        for (size_t i = 0; i < run->count && run->cases[i].change != CASE_SAME; i++) {
            const case_difference_t *one = &run->cases[i];
            char *transition = transition_of(one), *details = details_of(run, one);
            if (!i || one->change != one[-1].change)
                fprintf(out, "\n## %s\n\n", case_changes[one->change].heading);
            markdown_between("- ", id_of(one), "", out);
            markdown_between(": ", transition, "\n", out);
            markdown_block(details, out);
            fputs(*details ? "\n" : "", out);
            free(transition);
            free(details);
        }
    }
}

/* The document without its cases and requirements. */
static json_t *run_json(const json_t *document)
{
    json_t *copy = json_copy((json_t *)document);
    json_object_del(copy, "cases");
    json_object_del(copy, "requirements");
    return copy;
}

static json_t *diff_json(const diff_t *diff)
{
    json_t *totals = json_object(), *runs = json_array();
    for (case_change_t change = 0; change < CASE_CHANGES; change++)
        json_object_set_new(totals, case_changes[change].name,
                            json_integer((json_int_t)diff->totals[change]));
    for (const run_difference_t *run = diff->runs; run < diff->runs + diff->count; run++) {
        json_t *cases = json_array();
        for (size_t i = 0; i < run->count && run->cases[i].change != CASE_SAME; i++) {
            const case_difference_t *one = &run->cases[i];
            json_array_append_new(cases, json_pack("{s:s, s:s, s:s*, s:O?, s:O?}", "id", id_of(one),
                                                   "change", case_changes[one->change].name, "why",
                                                   *one->why ? one->why : NULL, "old", one->before,
                                                   "new", one->after));
        }
        json_array_append_new(runs, json_pack("{s:o?, s:o?, s:O, s:o}", "old",
                                              run_json(run->before), "new", run_json(run->after),
                                              "notes", run->notes, "cases", cases));
    }
    return json_pack("{s:o, s:o}", "totals", totals, "runs", runs);
}

/* The case as a result that is unexpected only if it is a regression. */
static json_t *gated_result(const case_difference_t *one)
{
    bool regressed = change_is_regression(one->change);
    json_t *result = one->after ? json_copy((json_t *)one->after)
                                : json_pack("{s:s, s:s, s:s, s:s}", "id", id_of(one), "title",
                                            json_field(one->before, "title"), "verdict",
                                            result_kinds[SKIPPED].name, "message",
                                            "the new run lacks this case");
    char *transition = transition_of(one);
    json_object_del(result, "known");
    json_object_del(result, "unexpected");
    json_object_set_new(result, "expected", json_boolean(!regressed));
    if (one->change != CASE_SAME || result_failed(result))
        json_object_set_new(result, regressed ? "unexpected" : "known",
                            json_sprintf("%s: %s", case_changes[one->change].name, transition));
    /* Those formats fail for any error, and this one is no regression. */
    if (!regressed && result_kind(result) == IN_ERROR)
        json_object_set_new(result, "verdict", json_string(result_kinds[SKIPPED].name));
    free(transition);
    return result;
}

/* For JUnit and TAP: the new runs, with the old ones in the place of an expectation file. */
static json_t *gated_runs(const diff_t *diff)
{
    json_t *documents = json_array();
    for (const run_difference_t *run = diff->runs; run < diff->runs + diff->count; run++) {
        json_t *document = json_copy((json_t *)(run->after ? run->after : run->before)),
               *cases = json_array();
        for (size_t i = 0; i < run->count; i++)
            json_array_append_new(cases, gated_result(&run->cases[i]));
        json_object_set_new(document, "cases", cases);
        json_array_append_new(documents, document);
    }
    return documents;
}

static json_t *runs_side_by_side(const diff_t *diff)
{
    json_t *documents = json_array();
    for (const run_difference_t *run = diff->runs; run < diff->runs + diff->count; run++) {
        if (run->before)
            json_array_append(documents, (json_t *)run->before);
        if (run->after)
            json_array_append(documents, (json_t *)run->after);
    }
    return documents;
}

/* Takes over `results`. */
static void write_as_report(json_t *results, const char *format, FILE *out)
{
    report_write(results, format, &(report_style_t){0}, out);
    json_decref(results);
}

void diff_write(const diff_t *diff, const char *format, FILE *out)
{
    if (strcmp(format, "text") == 0)
        write_text(diff, out);
    else if (strcmp(format, "markdown") == 0)
        write_markdown(diff, out);
    else if (strcmp(format, "json") == 0)
        write_as_report(diff_json(diff), format, out);
    else if (strcmp(format, "html") == 0)
        write_as_report(runs_side_by_side(diff), format, out);
    else
        write_as_report(gated_runs(diff), format, out);
}
