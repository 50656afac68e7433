/* The runner, on a fake target whose behaviour each case's title names. */
#include "conformance/run/expectations.h"
#include "conformance/run/runner.h"
#include "conformance/system/exit_status.h"
#include "conformance/system/output.h"
#include "conformance/tests/support/shell.h"
#include "reports/format/document.h"

#include <poll.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MAX_CASES = 12 };

static struct {
    atomic_int arrived, cleaned;
} * shared;

static bool await(const atomic_int *counter, int count)
{
    for (int i = 0; i < 20000 && *counter < count; i++)
        usleep(1000);
    return *counter >= count;
}

static void clean_up(int number)
{
    poll(NULL, 0, 20);
    shared->cleaned++;
    signal(number, SIG_DFL);
    raise(number);
}

static void fake_run(target_t *target, const scenario_t *scenario, const trial_t *trial,
                     outcome_t *outcome)
{
    const char *title = scenario->title;
    if (trial->trace)
        fprintf(trial->trace, "%s\n", scenario->id);
    if (strcmp(title, "dies") == 0)
        raise(SIGKILL);
    if (strcmp(title, "exits") == 0)
        _exit(3);
    if (strcmp(title, "stays") == 0) {
        signal(SIGTERM, clean_up);
        signal(SIGHUP, clean_up);
        shared->arrived++;
        sleep(20);
    }
    if (strcmp(title, "meets") == 0) {
        shared->arrived++;
        outcome->verdict = await(&shared->arrived, 4) ? VERDICT_PASS : VERDICT_HANG;
    }
    if (strcmp(title, "odd") == 0 && trial->seed % 2)
        outcome_set(outcome, VERDICT_FAIL, mem_strdup("odd"));
    if (strcmp(title, "mild") == 0 || strcmp(title, "both") == 0)
        outcome_raise(outcome, VERDICT_FAIL, true);
    if (strcmp(title, "both") == 0)
        outcome_raise(outcome, VERDICT_HANG, false);
    for (verdict_t verdict = VERDICT_SKIP; verdict < VERDICT_COUNT; verdict++)
        if (strcmp(title, verdict_names[verdict]) == 0)
            outcome_set(outcome, verdict, mem_strdup("as told"));
}

#define REQUIREMENT(its_id, its_source, its_level, party)                                          \
    {                                                                                              \
        .id = (its_id), .source = (its_source), .statement = "It may.", .level = (its_level),      \
        .binds = (party)                                                                           \
    }

static const requirement_t must = REQUIREMENT("r.must", "a page", LEVEL_MUST, BINDS_LIBRARY),
                           should = REQUIREMENT("r.should", "a page", LEVEL_SHOULD, BINDS_LIBRARY),
                           may = REQUIREMENT("r.may", "a page", LEVEL_MAY, BINDS_LIBRARY),
                           hosts = REQUIREMENT("r.host", "a page", LEVEL_SHOULD, BINDS_HOST);

typedef struct {
    const char *title;
    const requirement_t *requirement;
} fake_case_t;

#define CASES(...) ((fake_case_t[MAX_CASES + 1]){__VA_ARGS__})
#define CASE(what)                                                                                 \
    {                                                                                              \
        .title = (what)                                                                            \
    }

static const target_t simulated = {.kind = "simulator",
                                   .name = "fake",
                                   .version = "1",
                                   .run = fake_run},
                      library = {.kind = "library",
                                 .name = "fake",
                                 .version = "1",
                                 .real = true,
                                 .our_host = true,
                                 .run = fake_run};

/* The result is valid until the next run. */
static json_t *run_traced(target_t target, options_t options, fake_case_t *fakes, FILE *trace)
{
    static json_t *results;
    scenario_t scenarios[MAX_CASES] = {0};
    case_t cases[MAX_CASES];
    char ids[MAX_CASES][2] = {{0}};
    suite_t suite = {.cases = cases};
    for (size_t i = 0; fakes[i].title; i = ++suite.count) {
        ids[i][0] = (char)('a' + i);
        scenarios[i].id = ids[i];
        scenarios[i].title = fakes[i].title;
        cases[i] = (case_t){.scenario = &scenarios[i],
                            .built_in = true,
                            .requirements = &fakes[i].requirement,
                            .requirement_count = fakes[i].requirement != NULL};
    }
    options.program = "pmixsim";
    options.format = "text";
    options.command = options.command ? options.command : "check";
    json_decref(results);
    return results = runner_run(&options, &suite, &target, NULL, trace);
}

static json_t *run(target_t target, options_t options, fake_case_t *fakes)
{
    return run_traced(target, options, fakes, NULL);
}

static json_t *nth_case(const json_t *results, size_t n)
{
    return json_array_get(json_object_get(results, "cases"), n);
}

static void assert_each(const json_t *results, const char *field, const char *expected)
{
    bytes_t all = {0};
    for (size_t i = 0; nth_case(results, i); i++)
        bytes_join(&all, " ", json_field(nth_case(results, i), field));
    assert_string_equal(all.data, expected);
    free(all.data);
}

static void share_counters(void)
{
    if (!shared)
        shared =
            mmap(NULL, sizeof(*shared), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    shared->arrived = shared->cleaned = 0;
}

TEST(workers_give_the_document_of_a_serial_run)
{
    fake_case_t *cases =
        CASES({"fail", &must}, CASE("pass"), CASE("odd"), {"hang", &may}, CASE("skip"));
    json_t *serial = json_incref(run(simulated, (options_t){.repeat = 2}, cases));
    assert_each(serial, "verdict", "fail pass fail hang skip");
    assert_true(json_equal(serial, run(simulated, (options_t){.repeat = 2, .jobs = 3}, cases)));
    json_decref(serial);
}

TEST(a_worker_that_dies_costs_only_its_case)
{
    json_t *results = run(
        simulated, (options_t){.jobs = 2},
        CASES(CASE("pass"), CASE("dies"), CASE("exits"), CASE("dies"), CASE("fail"), CASE("pass")));
    assert_each(results, "verdict", "pass error error error fail pass");
    assert_contains(json_at(results, "cases/1/message"), "signal 9");
    assert_contains(json_at(results, "cases/2/message"), "status 3");
    assert_each(run(library, (options_t){0}, CASES(CASE("dies"))), "verdict", "error");
}

TEST(a_real_target_runs_four_cases_at_once_per_job)
{
    share_counters();
    assert_each(run(library, (options_t){0},
                    CASES(CASE("meets"), CASE("meets"), CASE("meets"), CASE("meets"))),
                "verdict", "pass pass pass pass");
}

TEST(a_real_target_is_traced_in_order_and_a_lost_trace_is_an_error)
{
    char text[32] = "";
    FILE *trace = tmpfile(), *full = fopen("/dev/full", "we");
    run_traced(library, (options_t){.jobs = 2}, CASES(CASE("pass"), CASE("pass"), CASE("pass")),
               trace);
    assert_int_equal(pread(fileno(trace), text, sizeof(text) - 1, 0), 6);
    assert_string_equal(text, "a\nb\nc\n");
    assert_contains(
        json_at(run_traced(library, (options_t){0}, CASES(CASE("pass")), full), "cases/0/message"),
        "No space");
    fclose(trace);
    fclose(full);
}

static void interrupt(int number, const char *report)
{
    int status;
    share_counters();
    fflush(NULL);
    pid_t child = fork();
    if (child == 0) {
        output_file_t output;
        signal(SIGHUP, SIG_DFL);
        free(output_open(&output, report));
        run(library, (options_t){0},
            CASES(CASE("stays"), CASE("stays"), CASE("stays"), CASE("stays"), CASE("stays")));
        _exit(0);
    }
    assert_true(await(&shared->arrived, 4));
    kill(child, number);
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFSIGNALED(status));
    assert_int_equal(WTERMSIG(status), number);
}

TEST(a_signal_waits_for_the_workers_to_clean_up_and_leaves_no_file)
{
    char folder[] = "/tmp/pmixsim-test-XXXXXX", *report = mem_format("%s/report", mkdtemp(folder));
    interrupt(SIGHUP, report);
    assert_int_equal(shared->cleaned, 4);
    assert_int_equal(shared->arrived, 4);
    assert_int_equal(rmdir(folder), 0);
    free(report);
}

TEST(workers_clean_up_when_the_runner_is_killed)
{
    interrupt(SIGKILL, NULL);
    assert_true(await(&shared->cleaned, 4));
}

TEST(shards_deal_the_cases_in_turn)
{
    fake_case_t *cases =
        CASES({"pass", &must}, {"pass", &may}, CASE("pass"), CASE("pass"), CASE("pass"));
    assert_each(run(simulated, (options_t){.shard = 1, .shards = 2}, cases), "id", "a c e");
    json_t *second = run(simulated, (options_t){.shard = 2, .shards = 2}, cases);
    assert_each(second, "id", "b d");
    assert_string_equal(json_at(second, "requirements/r.may/statement"), "It may.");
    assert_null(json_at(second, "requirements/r.must/level"));
}

TEST(repeats_count_their_verdicts_and_replay_the_failing_seed)
{
    json_t *results =
        run(simulated, (options_t){.seed = 4, .repeat = 5}, CASES(CASE("odd"), CASE("fail")));
    json_t *counts = json_pack("{s:i, s:i}", "pass", 3, "fail", 2);
    assert_each(results, "verdict", "fail fail");
    assert_true(json_equal(json_object_get(nth_case(results, 0), "flaky"), counts));
    assert_null(json_object_get(nth_case(results, 1), "flaky"));
    assert_string_equal(json_at(results, "cases/0/replay"),
                        "pmixsim check --case a --profile manual --seed 5");
    json_decref(counts);

    known_verdict_t entry = {.glob = "*", .reason = "racy", .verdicts = 1U << VERDICT_FAIL};
    expectations_t expectations = {
        .path = "file", .entries = mem_copy(&entry, sizeof(entry)), .count = 1};
    expectations_index(&expectations);
    expectations_apply(&expectations, results);
    assert_int_equal(results_status(results), EXIT_FAILED);
    expectations.entries->verdicts |= 1U << VERDICT_PASS;
    expectations_apply(&expectations, results);
    assert_int_equal(results_status(results), EXIT_PASSED);
    expectations_release(&expectations);
}

TEST(only_a_mild_failure_of_a_should_is_a_warning)
{
    fake_case_t *cases =
        CASES({"mild", &must}, {"mild", &should}, {"mild", &may}, {"fail", &should},
              {"both", &should}, {"hang", &should}, {"hang", &may}, {"crash", &may});
    json_t *results = run(library, (options_t){0}, cases);
    assert_each(results, "verdict", "fail warn fail fail fail hang hang crash");
    assert_contains(json_at(results, "cases/1/message"), "only under --strict");
    assert_each(run(library, (options_t){.strict = true}, cases), "verdict",
                "fail fail fail fail fail hang hang crash");
    assert_each(run(library, (options_t){.command = "run"}, cases), "verdict",
                "fail fail fail fail fail hang hang crash");
}

TEST(a_warning_fails_the_run_only_under_strict)
{
    fake_case_t *cases = CASES({"mild", &should});
    assert_int_equal(results_status(run(library, (options_t){0}, cases)), EXIT_PASSED);
    assert_int_equal(results_status(run(library, (options_t){.strict = true}, cases)), EXIT_FAILED);
}

TEST(a_case_of_the_host_runs_on_a_library_and_its_failure_is_the_librarys)
{
    fake_case_t *cases = CASES({"pass", &hosts}, {"mild", &hosts}, {"pass", &must});
    json_t *results = run(library, (options_t){0}, cases);
    assert_each(results, "verdict", "pass fail pass");
    assert_int_equal(document_totals(results).hosts_passes, 1);
    results = run(simulated, (options_t){0}, cases);
    assert_each(results, "verdict", "pass warn pass");
    assert_int_equal(document_totals(results).hosts_passes, 0);
}

TEST(the_standard_profile_takes_what_only_the_manual_asks_as_a_should)
{
    static const requirement_t manual =
                                   REQUIREMENT("m", "manual PMIx_Put", LEVEL_MUST, BINDS_LIBRARY),
                               both = REQUIREMENT("b", "manual PMIx_Put; Standard 5.0", LEVEL_MUST,
                                                  BINDS_LIBRARY),
                               outside = {.id = "o",
                                          .source = "manual",
                                          .statement = "",
                                          .outside_standard = true};
    fake_case_t *cases =
        CASES({"mild", &manual}, {"mild", &both}, {"fail", &manual}, {"hang", &outside});
    options_t options = {.has_profile = true, .profile = PROFILE_STANDARD};
    assert_each(run(library, (options_t){0}, cases), "verdict", "fail fail fail hang");
    assert_each(run(library, options, cases), "verdict", "warn fail fail skip");
    options.strict = true;
    assert_each(run(library, options, cases), "verdict", "fail fail fail hang");
}

TEST(a_real_target_has_times_and_replays_with_its_options_but_no_seed)
{
    options_t options = {
        .strict = true, .name = "mine", .target_words = (char *[]){"--library", "a b.so", NULL}};
    json_t *results = run(library, options, CASES(CASE("fail")));
    assert_string_equal(json_at(results, "cases/0/replay"),
                        "pmixsim check --case a --profile manual --strict --library 'a b.so'");
    assert_true(json_is_real(json_object_get(nth_case(results, 0), "seconds")));
    assert_string_equal(json_at(results, "target/name"), "mine");
    assert_string_equal(json_at(results, "target/judged/0"), "library");
    assert_null(json_at(results, "target/judged/1"));
    results = run(simulated, (options_t){0}, CASES(CASE("fail")));
    assert_null(json_object_get(nth_case(results, 0), "seconds"));
    assert_string_equal(json_at(results, "target/judged/1"), "host");
}
