/* Each format, over results.json: every kind of result, and a case with a hostile name. */
#include "conformance/tests/support/shell.h"
#include "reports/format/report.h"

enum { BOTH = -1 };

/* Takes `results`. The text lasts until the next call. */
static const char *written(json_t *results, const char *format)
{
    static char *text;
    size_t size;
    assert_non_null(results);
    free(text);
    FILE *out = open_memstream(&text, &size);
    report_write(results, format, &(report_style_t){0}, out);
    assert_int_equal(fclose(out), 0);
    json_decref(results);
    return text;
}

static const char *sample(int which, const char *format)
{
    json_t *all = json_load_file("reports/tests/results.json", 0, NULL);
    const char *text =
        written(json_incref(which == BOTH ? all : json_array_get(all, which)), format);
    json_decref(all);
    return text;
}

/* Runs the command with the report in $T/report. */
static const char *read_by(int status, const char *command, const char *report)
{
    char *script = mem_format("cat > $T/report <<'END'\n%sEND\n%s", report, command);
    const char *output = shell(status, script);
    free(script);
    return output;
}

static size_t occurrences(const char *text, const char *part)
{
    size_t count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

TEST(text_shows_surprises_and_only_counts_the_rest)
{
    const char *text = sample(0, "text");
    assert_contains(text, "UNEXPECTED PASS mended\n  known: Was broken.\n");
    assert_contains(text, "ERROR odd\n  flaky: pass 1/2, error 1/2\n");
    assert_contains(text, "SKIP 2 cases: too large\n");
    assert_contains(text, "2 skipped; failures: 2 known, 1 new; 1 passed unexpectedly; 2 flaky\n");
    assert_null(strstr(text, "listed"));
    assert_null(strchr(text, '\033'));
}

TEST(text_compares_runs_by_the_cases_that_differ)
{
    const char *text = sample(BOTH, "text");
    assert_contains(
        text, " 1     2     2     1     0     1     0           1     2  lib (manual), run 1\n");
    assert_contains(text, "hang        pass        listed\nfail        -           twin\n");
    assert_contains(text, "8 of 9 cases differ\n");
    assert_null(strstr(text, "good"));
}

TEST(a_junit_parser_finds_each_case_and_its_outcome)
{
    assert_string_equal(
        read_by(0, "/usr/bin/python3 reports/tests/read_junit.py $T/report", sample(BOTH, "junit")),
        "lib (manual), run 1 9 2 1 5\n'good' 1.5\n"
        "'</script>\"&]]> \\\\# TODO\\nok 9\\\\x1b\\\\x85\\\\ufffe\\\\uffff\\xe9' 0.0 Failure\n"
        "'listed' 0.0 Skipped\n'twin' 0.0 Skipped\n'mended' 0.0 Failure\n"
        "'declined' 0.0 Skipped\n'big' 0.0 Skipped\n'huge' 0.0 Skipped\n'odd' 0.0 Error\n"
        "lib (manual), run 2 2 0 0 0\n'good' 0.0\n'listed' 0.0\n");
}

TEST(prove_fails_new_failures_unexpected_passes_and_errors_only)
{
    const char *text = read_by(1, "prove --norc -e cat $T/report", sample(BOTH, "tap"));
    assert_contains(text, "Tests: 11 Failed: 3");
    assert_contains(text, "Failed tests:  2, 5, 9\n");
    assert_contains(text, "less 3 skipped");
    assert_null(strstr(text, "Parse errors"));
    assert_contains(read_by(0, "prove --norc -e cat $T/report", sample(1, "tap")), "Result: PASS");
}

/* test_matrix_page.py has what the page shows in a browser. */
TEST(html_has_its_counts_without_a_script_and_each_text_once)
{
    const char *page = sample(BOTH, "html");
    assert_contains(page, "<th scope=row>lib (manual), run 1 <small>judged as library</small>");
    assert_contains(page, "<td data-name=\"passes of our host\" class=zero>0");
    assert_int_equal(occurrences(page, "\"listed\""), 1);
    assert_int_equal(occurrences(page, "\"No \\u003cb>|reply.\""), 1);
    assert_int_equal(occurrences(page, "</script>"), 2);
}

TEST(markdown_has_a_line_for_each_reason)
{
    const char *text = sample(BOTH, "markdown");
    assert_contains(text, "| lib (manual), run 1 | 4.2 | 2 | 2 | 1 | 0 | 1 | 0 | 1 | 2 |\n");
    assert_contains(text, "### put.a\n\nRequirement (must): It &lt;copies&gt;. Source: manual "
                          "PMIx\\_Put: DESCRIPTION; Standard 5.0, Sharing: PMIx\\_Put.\n\n"
                          "**hang** in listed: No &lt;b&gt;\\|reply.\n");
    assert_contains(text, "- Likewise: twin\n- Seen on: lib (manual), run 1, where listed is flaky "
                          "(pass 3/5, hang 2/5); lib (manual), run 1\n");
    assert_contains(text,
                    "\n- No reason is listed.\n  - Seen on: lib (manual), run 1\n  - Cases: &lt;");
    assert_contains(text, "## Declined\n\n- lib (manual), run 1\n  - Cases: declined\n");
    assert_null(strstr(text, "Was broken"));
}

TEST(every_format_takes_absent_and_mistyped_fields)
{
    static const char *const inputs[] = {
        "[]", "{}",
        "[1, {\"requirements\": {\"\": 1}, \"target\": {\"judged\": [1]}, \"cases\": [2, {\"id\": "
        "3, \"requirements\": [4, \"\"], \"flaky\": {\"x\": 1}}]}]"};
    for (size_t i = 0; i < COUNT_OF(inputs); i++)
        for (const char *const *format = report_formats; *format; format++)
            assert_contains(written(json_loads(inputs[i], 0, NULL), *format), "\n");
}
