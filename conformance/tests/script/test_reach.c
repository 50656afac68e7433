/* Whatever a run never reaches fails it, unless the scenario allows for that. */
#include "conformance/script/step_executor.h"
#include "conformance/tests/support/shell.h"
#include "conformance/tests/support/simulate.h"

#define MARK "} # unreached"

static const test_file_t *gaps(void)
{
    const test_file_t *file = test_file_read("conformance/tests/script/gaps.yaml");
    assert_true(file->count > 0);
    return file;
}

/* The length of the text before the mark. */
static size_t mark_in(const char *yaml)
{
    const char *mark = strstr(yaml, MARK);
    assert_non_null(mark);
    return (size_t)(mark - yaml);
}

static unsigned marked_line(const char *yaml)
{
    unsigned line = 1;
    for (size_t left = mark_in(yaml); left; left--)
        line += yaml[left - 1] == '\n';
    return line;
}

TEST(each_kind_of_gap_fails_the_run_at_its_place)
{
    for (size_t i = 0; i < gaps()->count; i++) {
        const test_document_t *gap = &gaps()->documents[i];
        char *report = simulate_text(gap->text, 0),
             *place = mem_format("line %u: ", marked_line(gap->text));
        if (!report)
            fail_msg("%s:%u passed", gap->path, gap->line);
        assert_contains(report, "fail: ");
        assert_contains(report, place);
        assert_contains(report, test_document_directive(gap, "fails"));
        assert_contains(report, "allow_unreached: true");
        free(place);
        free(report);
    }
}

TEST(each_kind_of_gap_can_be_allowed)
{
    for (size_t i = 0; i < gaps()->count; i++) {
        const char *text = gaps()->documents[i].text;
        size_t mark = mark_in(text);
        char *yaml = mem_format("%.*s, allow_unreached: true%s", (int)mark, text, text + mark);
        char *report = simulate_text(yaml, 0);
        assert_string_equal(report ? report : "", "");
        free(yaml);
    }
}

TEST(a_run_that_makes_no_call_is_no_pass)
{
    char *report = simulate_text(DOCUMENT("no call"), 0);
    assert_contains(report, "fail: ");
    assert_contains(report, "test.yaml:1:1: no process made any call");
    free(report);
}

TEST(what_an_earlier_finding_may_have_caused_is_not_reported)
{
    char *report = simulate_text(DOCUMENT("finding before a gap"), 0);
    assert_contains(report, "observed NOT_FOUND");
    assert_null(strstr(report, "unreached"));
    free(report);
}

static char *simulate_on_other_library(const char *yaml)
{
    char *error;
    scenarios_t *scenarios = scenarios_parse("test.yaml", yaml, &script_vocabulary, &error);
    assert_non_null(scenarios);
    char *report =
        simulate(scenarios->items[0], &(trial_t){0}, &(simulator_options_t){.api = &pmix_own_api});
    scenarios_free(scenarios);
    return report;
}

TEST(another_library_is_not_blamed_for_the_way_that_it_takes)
{
    assert_null(simulate_on_other_library(DOCUMENT("values never compared")));
    char *report = simulate_on_other_library(DOCUMENT("fault never inflicted"));
    assert_contains(report, "skip: ");
    free(report);
}

/* Runs pmixsim in $T, where s.yaml is the document of that name. */
static const char *with_file(int status, const char *name, const char *arguments)
{
    shell_file("s.yaml", DOCUMENT(name));
    char *command = mem_format("cd $T && pmixsim %s", arguments);
    const char *output = shell(status, command);
    free(command);
    return output;
}

TEST(a_schedule_is_not_blamed_for_what_its_faults_leave_unreached)
{
    with_file(0, "fault inflicted", "explore s.yaml --faults --runs 200");
}

TEST(a_schedule_is_not_blamed_for_its_choice_among_allowed_statuses)
{
    assert_contains(with_file(1, "race", "explore s.yaml --runs 50"), "NOT_FOUND");
    with_file(0, "allowed race", "explore s.yaml --runs 50");
    with_file(0, "allowed race", "run s.yaml --runs 50");
}

TEST(what_no_schedule_reaches_is_reported)
{
    assert_contains(with_file(1, "values never compared", "explore s.yaml --runs 5"),
                    "never compared");
    assert_contains(with_file(1, "values never compared", "run s.yaml --runs 5"), "never compared");
    assert_contains(with_file(1, "handler never called", "run s.yaml --runs 5"), "never called");
}
