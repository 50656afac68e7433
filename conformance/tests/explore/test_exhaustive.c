/* `explore --exhaustive`, its replays, and the races that `explain` shows, as users see them. */
#include "conformance/run/attempt.h"
#include "conformance/suite/suite.h"
#include "conformance/tests/support/documents.h"
#include "conformance/tests/support/shell.h"

#define SEARCH "cd $T; pmixsim explore --exhaustive s.yaml "

static const json_t *search(int status, const char *document, const char *options)
{
    char *command = mem_format(SEARCH "--format json %s", options);
    shell_file("s.yaml", document);
    const json_t *cases = json_object_get(shell_json(status, command), "cases");
    free(command);
    return json_object_get(json_array_get(cases, 0), "exploration");
}

static json_int_t number(const json_t *object, const char *name)
{
    return json_integer_value(json_object_get(object, name));
}

static void assert_complete(const json_t *found, json_int_t outcomes)
{
    assert_true(json_is_true(json_object_get(found, "complete")));
    assert_null(json_object_get(found, "left_out"));
    assert_int_equal(number(found, "distinct"), outcomes);
    assert_int_equal(json_array_size(json_object_get(found, "outcomes")), outcomes);
}

static void assert_left_out(const json_t *found, const char *why)
{
    assert_true(json_is_false(json_object_get(found, "complete")));
    assert_contains(json_string_value(json_array_get(json_object_get(found, "left_out"), 0)), why);
}

TEST(each_of_five_publishers_wins_in_one_outcome_whose_replay_shows_it)
{
    assert_complete(search(0, DOCUMENT("five publishers"), ""), 5);
    shell_file("s.yaml", DOCUMENT("five publishers"));
    assert_string_equal(
        shell(0, SEARCH
              "| sed -n 's/^      replay: //p' | while read -r replay; do "
              "$replay --trace t >/dev/null || exit; "
              "grep '\"return\".*\"publish\".*\"SUCCESS' t | grep -o 'app:[0-9]'; done | sort"),
        "app:0\napp:1\napp:2\napp:3\napp:4\n");
}

TEST(twelve_ranks_with_keys_of_their_own_need_few_runs)
{
    const char *names[] = {"ring that waits", "ring with a fence", "ring in two steps"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const json_t *found = search(0, DOCUMENT(names[i]), "");
        assert_complete(found, 1);
        assert_in_range(number(found, "runs"), 1, 199);
    }
}

TEST(a_timer_races_with_a_reply_that_is_due_about_then_and_with_no_other)
{
    assert_complete(search(1, DOCUMENT("publish at the timeout"), ""), 2);
    assert_complete(search(0, DOCUMENT("publish in good time"), ""), 1);
    assert_complete(search(1, DOCUMENT("slow network"), ""), 2);
}

TEST(a_timeout_can_win_though_the_default_order_never_sets_it)
{
    assert_complete(search(1, DOCUMENT("late publish on a slow network"), ""), 2);
    assert_complete(search(1, DOCUMENT("late fence on a slow network"), ""), 2);
}

TEST(what_was_slow_for_all_gives_no_timer_a_lead)
{
    assert_complete(search(0, DOCUMENT("many slow fences"), ""), 1);
    assert_complete(search(0, DOCUMENT("sleep after many calls"), ""), 1);
}

TEST(it_finds_the_failures_that_need_slow_messages_or_long_holds)
{
    assert_complete(search(1, DOCUMENT("quick enough unless slow"), ""), 2);
    assert_complete(search(1, DOCUMENT("spawn beside a node's loss"), ""), 2);
    assert_complete(search(1, DOCUMENT("brief retries"), ""), 2);
}

TEST(an_outcome_that_fails_for_what_it_never_reaches_does_so_in_its_replay)
{
    shell_file("s.yaml", DOCUMENT("no rounds"));
    shell(1, SEARCH "; pmixsim run --replay s.replay.json --outcome 1");
}

TEST(it_takes_each_choice_that_the_documents_leave_open)
{
    assert_complete(search(0, DOCUMENT("two values"), ""), 2);
    assert_complete(search(0, DOCUMENT("three wait for one read"), ""), 3);
}

TEST(with_faults_a_fence_can_fail_and_the_file_names_the_fault)
{
    assert_complete(search(0, DOCUMENT("fence"), ""), 1);
    assert_true(
        json_is_true(json_object_get(search(1, DOCUMENT("fence"), "--faults"), "complete")));
    shell_file("s.yaml", DOCUMENT("fence"));
    shell(0, SEARCH "--faults; for f in kill failed_collective; do "
                    "grep -q \"fault.*$f\" s.replay.json || exit; done; "
                    "pmixsim run --replay s.replay.json; test $? = 1");
}

TEST(the_search_and_its_file_are_the_same_on_any_number_of_cores)
{
    shell_file("s.yaml", DOCUMENT("open ring"));
    assert_contains(shell(0,
                          "for n in 1 3; do " SEARCH "--jobs $n --save r > $n; cat r >> $n; done; "
                          "cmp 1 3 && cat 1"),
                    "511 distinct outcomes");
}

TEST(a_search_that_is_cut_short_says_so)
{
    const json_t *found = search(0, DOCUMENT("five publishers"), "--runs 3");
    assert_left_out(found, "at its limit of runs");
    assert_int_equal(number(found, "runs"), 3);
    shell_file("s.yaml", DOCUMENT("five publishers"));
    shell(0, "for f in tap junit markdown html; do " SEARCH
             "--runs 3 --format $f | grep -q 'left out' || exit; done");
    assert_left_out(search(0, DOCUMENT("too wide"), "--runs 2"), "over 1024 tasks");
    assert_left_out(search(0, DOCUMENT("too long"), "--runs 2"), "over 16384 turns");
}

TEST(ctrl_c_gives_the_report_so_far_and_then_ends_it)
{
    for (int jobs = 1; jobs <= 2; jobs++) {
        char *command = mem_format("cd $T; timeout --preserve-status -s INT 0.5 env "
                                   "--default-signal pmixsim explore --exhaustive s.yaml --jobs %d",
                                   jobs);
        shell_file("s.yaml", DOCUMENT("endless"));
        assert_contains(shell(130, command), "the search stopped when it was interrupted");
        free(command);
    }
}

TEST(what_it_keeps_of_the_search_does_not_grow_with_its_runs)
{
    const json_t *left =
        json_object_get(search(0, DOCUMENT("endless"), "--runs 6000 --jobs 2"), "left_out");
    assert_in_range(strtol(json_string_value(json_array_get(left, 0)), NULL, 10), 1, 2500);
}

TEST(options_that_do_not_fit_are_refused)
{
    static const char *const refused[][2] = {
        {"explore --exhaustive s.yaml --shard 1/2", "--shard does not go with --exhaustive"},
        {"explore --exhaustive s.yaml --strategy pct", "--strategy does not go with --exhaustive"},
        {"run s.yaml --outcome 1", "--outcome needs --replay"},
        {"run --replay s.replay.json --outcome 6", "the last outcome in s.replay.json is number 5"},
        {"run --replay bad.json", "outcome 2: departure 1: \"turns\" must be a whole number"}};
    for (size_t i = 0; i < COUNT_OF(refused); i++) {
        char *command =
            mem_format(SEARCH "&& sed 's/\"turns\"/\"x\"/' s.replay.json > bad.json; pmixsim %s",
                       refused[i][0]);
        shell_file("s.yaml", DOCUMENT("five publishers"));
        shell(2, command);
        assert_contains(shell_errors(), refused[i][1]);
        free(command);
    }
}

TEST(a_story_sets_the_outcomes_of_its_race_side_by_side)
{
    const char *text = shell(0, "pmixsim explain scenarios/examples/race.yaml | tr -s ' \\n' ' '");
    assert_contains(text, "2 outcomes in all. They part at line 11, app:1: lookup.");
    assert_contains(text, "outcome 1 outcome 2 line 11, app:1: lookup SUCCESS, values {port: "
                          "\"tcp://a\"} NOT_FOUND verdict pass fail");
    assert_null(strstr(shell(0, "pmixsim explain scenarios/examples/wait.yaml"), "outcome"));
    assert_contains(shell(0, "pmixsim explain --exhaustive scenarios/examples/wait.yaml"),
                    "Every order was tried");
    shell_file("s.yaml", DOCUMENT("markup"));
    text = shell(
        0, "pmixsim explain $T/s.yaml --format html | sed -n '/<section class=race/,/section>/p'");
    assert_contains(text, "<td>SUCCESS, values {k: &quot;&lt;b&gt;");
}

TEST(seeds_and_schedules_let_any_fifth_of_a_large_job_win)
{
    enum { RANKS = 1000, PARTS = 5, SEEDS = 40 };

    suite_t suite = {0};
    assert_null(suite_add_text(&suite, "s.yaml", DOCUMENT("a thousand publishers")));
    attempt_subject_t subject = {.target = simulator_target(&(simulator_options_t){0}),
                                 .scenario = suite.cases->scenario};
    attempt_t usual = subject_measure(&subject);
    for (int steered = 0; steered < 2; steered++) {
        unsigned parts = 0;
        for (uint64_t seed = 0; seed < SEEDS; seed++) {
            attempt_t attempt = steered ? attempt_numbered(&subject, seed) : (attempt_t){0};
            if (!steered)
                subject.target->run(subject.target, subject.scenario, &(trial_t){.seed = seed},
                                    &attempt.outcome);
            assert_int_equal(attempt.outcome.finding_count, 1);
            parts |= 1U << strtol(strchr(attempt.outcome.findings->observed, '"') + 1, NULL, 10) *
                               PARTS / RANKS;
            attempt_release(&attempt);
        }
        assert_int_equal(parts, (1U << PARTS) - 1);
    }
    attempt_release(&usual);
    target_free(subject.target);
    suite_release(&suite);
}
