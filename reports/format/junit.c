/* JUnit XML: a testsuite for each document. */
#include "reports/format/document.h"
#include "reports/format/escape.h"
#include "reports/format/facts.h"
#include "reports/format/formats.h"
#include "reports/format/ranking.h"

#include <stdlib.h>

static const struct {
    const char *element, *preface;
} outcomes[STANDINGS] = {[NOT_JUDGED] = {"skipped", ""},
                         [ADVISED] = {"skipped", ""},
                         [KNOWN_FAILURE] = {"skipped", "known "},
                         [NEW_FAILURE] = {"failure", ""},
                         [UNEXPECTED_PASS] = {"failure", "unexpected "},
                         [HARNESS_ERROR] = {"error", ""}};

static void write_outcome(const json_t *document, const json_t *result, FILE *out)
{
    standing_t standing = result_standing(result);
    const char *verdict = result_kinds[result_kind(result)].name;
    const char *known = json_field(result, "known"), *message = json_field(result, "message");
    bool by_reason = *known && (standing == KNOWN_FAILURE || standing == UNEXPECTED_PASS);
    fprintf(out, "<%s type=\"%s\" message=\"%s%s", outcomes[standing].element, verdict,
            outcomes[standing].preface, verdict);
    markup_between(": ", by_reason ? known : message, "", out);
    fputs("\">", out);
    markup_between("", json_field(result, "title"), "\n", out);
    markup_between("", message, "\n", out);
    markup_between("unexpected: ", json_field(result, "unexpected"), "\n", out);
    markup_between("known: ", known, "\n", out);
    char *facts = facts_text(facts_with_requirements(document, result));
    markup_between("", facts, "\n", out);
    free(facts);
    markup_between("replay: ", json_field(result, "replay"), "\n", out);
    fprintf(out, "</%s>", outcomes[standing].element);
}

static void write_case(const json_t *document, const json_t *result, const char *label, FILE *out)
{
    rates_t rates = result_rates(result);
    fputs("    <testcase", out);
    markup_between(" classname=\"", label, "\"", out);
    markup_between(" name=\"", json_field(result, "id"), "\"", out);
    fprintf(out, " time=\"%.3f\">", json_number_value(json_object_get(result, "seconds")));
    if (result_standing(result) != AS_REQUIRED)
        write_outcome(document, result, out);
    const char *note = json_field(result, "note");
    markup_between("<system-out>flaky: ", rates.text, *note ? "\n" : "</system-out>", out);
    markup_between(*rates.text ? "note: " : "<system-out>note: ", note, "</system-out>", out);
    markup_between("<system-err>", json_field(result, "warnings"), "</system-err>", out);
    fputs("</testcase>\n", out);
}

static void write_properties(const json_t *document, FILE *out)
{
    const char *version = json_field(json_object_get(document, "target"), "version");
    failure_counts_t counts = failure_counts(document);
    if (!*version && !counts.all)
        return;
    fputs("    <properties>", out);
    markup_between("<property name=\"version\" value=\"", version, "\"/>", out);
    for (promiser_t promiser = 0; counts.all && promiser < PROMISERS; promiser++)
        fprintf(out, "<property name=\"failures.%s\" value=\"%zu\"/>", promiser_names[promiser],
                counts.by_promiser[promiser]);
    fputs("</properties>\n", out);
}

static void write_suite(const json_t *document, const char *label, FILE *out)
{
    const json_t *cases = json_object_get(document, "cases");
    totals_t totals = document_totals(document);
    markup_between("  <testsuite name=\"", label, "\"", out);
    fprintf(out, " tests=\"%zu\" failures=\"%zu\" errors=\"%zu\" skipped=\"%zu\" time=\"%.3f\">\n",
            totals.cases, totals.standings[NEW_FAILURE] + totals.standings[UNEXPECTED_PASS],
            totals.standings[HARNESS_ERROR],
            totals.standings[NOT_JUDGED] + totals.standings[ADVISED] +
                totals.standings[KNOWN_FAILURE],
            totals.seconds);
    write_properties(document, out);
    for (size_t i = 0; i < json_array_size(cases); i++)
        write_case(document, json_array_get(cases, i), label, out);
    fputs("  </testsuite>\n", out);
}

void junit_write(const json_t *documents, FILE *out)
{
    json_t *labels = document_labels(documents);
    fputs("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"pmixsim\">\n", out);
    for (size_t i = 0; i < json_array_size(documents); i++)
        write_suite(json_array_get(documents, i), json_string_value(json_array_get(labels, i)),
                    out);
    fputs("</testsuites>\n", out);
    json_decref(labels);
}
