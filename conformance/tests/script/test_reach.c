/* Whatever a run never reaches fails it, unless the scenario allows for that. */
#include "conformance/script/step_executor.h"
#include "conformance/tests/support/shell.h"
#include "conformance/tests/support/simulate.h"

#define JOBS                                                                                       \
    "nodes: ['n[1-2]']\n"                                                                          \
    "jobs: [{namespace: a, ranks: 2}, {namespace: later, spawned: true}]\n"
#define WAIT "lookup: {keys: [k], info: {wait: 0}}, background: true"
#define EITHER "lookup: [k], expect: {status: [SUCCESS, NOT_FOUND], values: {k: v}}"
#define HANDLER "register_event_handler: {name: h, codes: 7001, steps: [{initialized: {}}]}"

/* `step` is the inside of the one that goes unreached. It stands on line 5. */
typedef struct {
    const char *before, *step, *after, *why;
} gap_t;

static const gap_t gaps[] = {
    {"{fault: {kill: a}}", "commit: {}", "", "no process was left"},
    {"{fault: {kill: a}}", "by: a, commit: {}, expect: ANY", "", "no process was left"},
    {"{fence: {procs: [{nspace: a, rank: '${rank}'}]}}, {lookup: {keys: [k], info: {wait: 0}}, "
     "expect: DEADLOCK}",
     "commit: {}", "", "no process was left"},
    {"{fault: {kill: a}}", "by: [a, n1], initialized: {}", "", "a job that it names"},
    {"", WAIT, "{fault: {kill: a}}", "ended during the call"},
    {"", "repeat: 0, steps: [{commit: {}}]", "", "repeated 0 times"},
    {"", "repeat: 2, steps: [{commit: {}}, {exit: 0}]", "", "no process was left"},
    {"", "parallel: {x: [{fault: {fail: lookup}}]}", "", "never inflicted"},
    {"", HANDLER, "{notify_event: {status: 7002}}, {sleep: 1s}", "handler was never called"},
    {"", EITHER, "", "values were never compared"},
    {"", "lookup: [k], expect: {status: ANY, publishers: {k: 'a:0'}}", "", "never compared"},
    {"",
     "lookup: [k], expect: {outcomes: [{count: 2, status: [SUCCESS, NOT_FOUND], values: {k: v}}]}",
     "", "never compared"},
    {"", "fault: {fail: lookup}", "{fence: {}}", "never inflicted"},
    {"{fault: {fail: fence}}", "fault: {fail: fence}", "{fence: {}, expect: ERROR}",
     "never inflicted"},
    {"{by: 'a:0', exit: 0}", "fault: {kill: 'a:0'}", "", "was gone"},
    {"{fault: {kill: 'a:0'}}", "fault: {kill: 'a:0-1'}", "", "a:0: fault"},
    {"{fault: {kill: a}}", "fault: {kill: a}", "", "was gone"},
    {"", "fault: {kill: later}", "", "not yet spawned"},
    {"{fault: {disconnect: 'a:0'}}", "fault: {disconnect: 'a:0'}", "", "cut off"},
    {"{fault: {node_down: n2}}", "fault: {node_down: n2}", "", "was gone"},
    {"{fault: {partition: [n1, n2]}}", "fault: {partition: [n1, n2]}", "", "cut off"},
    {"{by: 'a:0', publish: {data: {k: {status: NOT_FOUND}}}}",
     "lookup: [k], expect: {values: {k: {not: NOT_FOND}}}", "", "Check its spelling"},
    {"{by: 'a:0', register_event_handler: {name: h}}",
     "by: 'a:1', await_event: {handler: h, timeout: 1s}, expect: TIMEOUT", "",
     "no event could come"},
    {"{by: 'a:0', register_event_handler: {name: h}}",
     "by: 'a:1', await_event: {timeout: 1s}, expect: TIMEOUT", "", "no event could come"},
    {"", "c: progress_while_idle", "", "ran no CHECK"},
};

static char *play_gap(const gap_t *gap, const char *more)
{
    char *yaml = mem_format(JOBS "steps: [\n%s%s\n{%s%s},\n%s]", gap->before,
                            *gap->before ? "," : "", gap->step, more, gap->after);
    char *report = simulate_text(yaml, 0);
    free(yaml);
    return report;
}

TEST(each_kind_of_gap_fails_the_run_at_its_place)
{
    for (const gap_t *gap = gaps; gap < gaps + COUNT_OF(gaps); gap++) {
        char *report = play_gap(gap, "");
        if (!report)
            fail_msg("%s passed", gap->step);
        assert_contains(report, "fail: ");
        assert_contains(report, "line 5: ");
        assert_contains(report, gap->why);
        assert_contains(report, "allow_unreached: true");
        free(report);
    }
}

TEST(each_kind_of_gap_can_be_allowed)
{
    for (const gap_t *gap = gaps; gap < gaps + COUNT_OF(gaps); gap++) {
        char *report = play_gap(gap, ", allow_unreached: true");
        assert_string_equal(report ? report : "", "");
    }
}

static void assert_fails_with(const char *yaml, const char *part)
{
    char *report = simulate_text(yaml, 0);
    assert_contains(report, "fail: ");
    assert_contains(report, part);
    free(report);
}

TEST(a_step_that_is_allowed_to_go_unreached_is_still_judged_when_it_is_reached)
{
    assert_fails_with(JOBS "steps: [{lookup: [k], allow_unreached: true}]", "observed NOT_FOUND");
}

TEST(one_process_or_round_is_enough_to_reach_values_and_handlers)
{
    assert_passes(JOBS
                  "steps: [{repeat: 2, steps: [{" EITHER
                  "}, {by: 'a:0', publish: {data: {k: v}}, expect: [SUCCESS, DUPLICATE_KEY]}]}]");
    assert_passes(JOBS "steps: [{" HANDLER "}, {by: 'a:0', notify_event: {status: 7001, range: "
                       "proc_local}}, {by: 'a:0', await_event: h}]");
}

TEST(a_range_names_its_ranks_even_if_it_covers_the_job)
{
    assert_fails_with(JOBS "steps: [{fault: {kill: 'a:0'}}, {by: 'a:0-1', commit: {}}]",
                      "a:0: commit: expected SUCCESS, observed TERMINATED");
    assert_passes(JOBS
                  "steps: [{fault: {kill: 'a:0'}}, {by: a, commit: {}}, {by: 'a:*', commit: {}}]");
}

TEST(a_step_that_expects_terminated_checks_the_processes_that_have_ended)
{
    assert_passes(JOBS "steps: [{fault: {kill: a}}, {by: a, commit: {}, expect: TERMINATED}]");
    assert_fails_with(JOBS
                      "steps: [{fault: {kill: 'a:0'}}, {by: a, commit: {}, expect: TERMINATED}]",
                      "a:1: commit");
}

TEST(an_abort_of_its_own_job_need_not_say_that_it_ends_the_caller)
{
    assert_passes(JOBS "steps: [{by: 'a:0', abort: 3}]");
    assert_passes(JOBS "steps: [abort: {msg: enough}]");
    assert_fails_with(JOBS "steps: [{by: 'a:0', abort: {}}, {sleep: 1s}, {by: a, commit: {}}]",
                      "no process was left");
}

TEST(a_job_that_aborts_leaves_its_later_steps_unreached)
{
    assert_fails_with("jobs: [{namespace: a, ranks: 4, on_failure: abort}]\n"
                      "steps: [{fault: {kill: 'a:0'}}, {sleep: 1s}, {commit: {}}]",
                      "no process was left");
}

TEST(a_rank_that_is_ended_in_a_call_is_missed_only_if_it_was_named)
{
#define KILLED_IN(by)                                                                              \
    "jobs: [{namespace: a, ranks: 2}, {namespace: b}]\nsteps: [{by: '" by "', " WAIT               \
    "}, {fault: {kill: 'a:0'}}, {by: b, publish: {data: {k: v}}}]"
    assert_passes(KILLED_IN("a"));
    assert_fails_with(KILLED_IN("a:0-1"), "a:0: lookup");
}

TEST(nothing_watches_the_upcalls_of_a_scenarios_own_server)
{
    assert_fails_with("jobs: [{namespace: h, init: false}]\n"
                      "steps: [{environment: {}}, {server_init: {}},\n"
                      "  {notify_event: {status: 7001, range: local}, expect: {upcall: none}}]",
                      "Use await_upcall");
}

TEST(a_run_that_makes_no_call_is_no_pass)
{
    assert_fails_with("jobs: [{namespace: a, init: false}]\nsteps: [{sleep: 1s}]",
                      "test.yaml:1:1: no process made any call");
    assert_passes("jobs: [{namespace: a}]");
}

TEST(what_an_earlier_finding_may_have_caused_is_not_reported)
{
    char *report = simulate_text(JOBS "steps: [{fault: {fail: fence}}, {lookup: [k]}]", 0);
    assert_contains(report, "observed NOT_FOUND");
    assert_null(strstr(report, "unreached"));
    free(report);
}

static char *play_on_other_library(const char *yaml)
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
    assert_null(play_on_other_library(JOBS "steps: [{" EITHER "}]"));
    char *report = play_on_other_library(JOBS "steps: [{fault: {fail: lookup}}]");
    assert_contains(report, "skip: ");
    free(report);
}

#define WRITTEN(steps) "cd $T && cat > s.yaml <<'END'\n" JOBS "steps: [" steps "]\nEND\npmixsim "

TEST(a_schedule_is_not_blamed_for_what_its_faults_leave_unreached)
{
    shell(0,
          WRITTEN(
              "{fault: {fail: lookup}}, {by: 'a:0', lookup: [k], expect: ANY_ERROR}") "explore "
                                                                                      "s.yaml "
                                                                                      "--faults "
                                                                                      "--runs 200");
}

TEST(a_schedule_is_not_blamed_for_its_choice_among_allowed_statuses)
{
#define RACE(lookup)                                                                               \
    WRITTEN("{by: 'a:0', publish: {data: {k: v}}, background: true}, {by: 'a:1', " lookup "}")
    assert_contains(shell(1, RACE("lookup: [k]") "explore s.yaml --runs 50"), "NOT_FOUND");
    shell(0, RACE(EITHER) "explore s.yaml --runs 50");
    shell(0, RACE(EITHER) "run s.yaml --runs 50");
}

TEST(what_no_schedule_reaches_is_reported)
{
    assert_contains(shell(1, WRITTEN("{" EITHER "}") "explore s.yaml --runs 5"), "never compared");
    assert_contains(shell(1, WRITTEN("{" EITHER "}") "run s.yaml --runs 5"), "never compared");
    assert_contains(shell(1, WRITTEN("{" HANDLER "}") "run s.yaml --runs 5"), "never called");
}
