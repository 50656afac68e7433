/* TAP version 13: one plan for all the documents. */
#include "reports/format/document.h"
#include "reports/format/escape.h"
#include "reports/format/formats.h"
#include "reports/format/ranking.h"

#include <string.h>

static escapes_t description = {['\\'] = "\\\\", ['#'] = "\\#", ['\n'] = "\\n"};
static escapes_t quoted = {['\\'] = "\\\\", ['"'] = "\\\"", ['\n'] = "\\n"};

static void write_words(const char *before, const char *text, FILE *out)
{
    fputs(*text ? before : "", out);
    escape_with(text, description, out);
}

/* Readers of TAP take only a part of YAML, in which a key is one word. */
static void write_key(const char *key, FILE *out)
{
    static escapes_t joined = {[' '] = "_"};
    fputs("  ", out);
    escape_with(key, joined, out);
}

static void write_entry(const char *key, const char *text, FILE *out)
{
    if (!*text)
        return;
    write_key(key, out);
    fputs(": \"", out);
    escape_with(text, quoted, out);
    fputs("\"\n", out);
}

/* Quotes would add backslashes to it, and it must work as it stands. */
static void write_command(const char *key, const char *command, FILE *out)
{
    if (!strpbrk(command, "\\\"")) {
        write_entry(key, command, out);
        return;
    }
    write_key(key, out);
    fputs(": |\n    ", out);
    escape_line(command + strspn(command, " "), out);
    fputc('\n', out);
}

static void write_diagnostics(const json_t *document, const json_t *result, FILE *out)
{
    facts_t facts = facts_with_requirements(document, result);
    rates_t rates = result_rates(result);
    fputs("  ---\n", out);
    write_entry("verdict", result_kinds[result_kind(result)].name, out);
    write_entry("message",
                result_standing(result) == UNEXPECTED_PASS ? "unexpected pass"
                                                           : json_field(result, "message"),
                out);
    write_entry("unexpected", json_field(result, "unexpected"), out);
    write_entry("flaky", rates.text, out);
    write_entry("known", json_field(result, "known"), out);
    write_entry("warnings", json_field(result, "warnings"), out);
    write_entry("note", json_field(result, "note"), out);
    for (const fact_t *fact = facts.items; fact < facts.items + facts.count; fact++)
        (fact->form == FACT_COMMAND ? write_command : write_entry)(fact->label, fact->text, out);
    facts_release(&facts);
    write_command("replay", json_field(result, "replay"), out);
    fputs("  ...\n", out);
}

static void write_case(const json_t *document, const json_t *result, size_t number,
                       const char *label, FILE *out)
{
    standing_t standing = result_standing(result);
    bool ok = standing == AS_REQUIRED || standing == NOT_JUDGED || standing == ADVISED;
    fprintf(out, "%s %zu -", ok ? "ok" : "not ok", number);
    write_words(" ", label, out);
    write_words(*label ? ": " : " ", json_field(result, "id"), out);
    write_words(": ", json_field(result, "title"), out);
    if (standing == NOT_JUDGED) {
        fputs(result_kind(result) == UNSUPPORTED ? " # SKIP unsupported:" : " # SKIP", out);
        write_words(" ", json_field(result, "message"), out);
    } else if (standing == KNOWN_FAILURE) {
        fputs(" # TODO", out);
        write_words(" ", json_field(result, "known"), out);
    }
    fputc('\n', out);
    if (result_deviates(result) || *json_field(result, "note"))
        write_diagnostics(document, result, out);
}

void tap_write(const json_t *documents, FILE *out)
{
    json_t *labels = document_labels(documents), *document, *result;
    size_t planned = 0, number = 0, column, i;
    json_array_foreach (documents, column, document) {
        planned += document_totals(document).cases;
    }
    fprintf(out, "TAP version 13\n1..%zu%s\n", planned, planned ? "" : " # SKIP no cases");
    json_array_foreach (documents, column, document) {
        const char *label =
            json_array_size(labels) > 1 ? json_string_value(json_array_get(labels, column)) : "";
        write_words("# ", json_string_value(json_array_get(labels, column)), out);
        fputc('\n', out);
        json_array_foreach (json_object_get(document, "cases"), i, result) {
            write_case(document, result, ++number, label, out);
        }
        failure_counts_t counts = failure_counts(document);
        if (counts.all)
            fprintf(out, "# failures: %zu against the Standard, %zu against only the manual\n",
                    counts.by_promiser[BY_STANDARD], counts.by_promiser[BY_MANUAL]);
    }
    json_decref(labels);
}
