/* `explore` and `--runs`, as users see them. */
#include "conformance/explore/signature.h"
#include "conformance/tests/support/documents.h"
#include "conformance/tests/support/shell.h"

#define RACE "cp scenarios/examples/race.yaml $T; cd $T; "

static const json_t *exploration_of(const json_t *results)
{
    return json_object_get(json_array_get(json_object_get(results, "cases"), 0), "exploration");
}

static json_int_t number(const json_t *object, const char *name)
{
    return json_integer_value(json_object_get(object, name));
}

TEST(the_race_is_found_and_shrunk_to_one_departure_from_any_seed)
{
    const char *text = shell(1, RACE "pmixsim explore race.yaml");
    assert_contains(text, "observed: NOT_FOUND");
    assert_contains(text, "pmixsim run --replay race.replay.json");
    assert_string_equal(shell_errors(), "");
    assert_string_equal(shell(0, RACE "for s in 10 20 30 40; do for how in uniform pct; do "
                                      "pmixsim explore race.yaml --seed $s --strategy $how; done; "
                                      "done | grep -c 'to 1 departure '"),
                        "8\n");
}

TEST(it_stops_at_the_first_failure_unless_it_is_to_keep_going)
{
    const json_t *found =
        exploration_of(shell_json(1, RACE "pmixsim explore race.yaml --seed 5 --format json"));
    assert_int_equal(number(found, "failed"), 1);
    assert_int_equal(number(found, "runs"), number(found, "first_failure") - 5 + 1);
    found = exploration_of(
        shell_json(1, RACE "pmixsim explore race.yaml --runs 201 --keep-going --format json"));
    const json_t *outcomes = json_object_get(found, "outcomes");
    assert_int_equal(number(found, "runs"), 201);
    assert_int_equal(number(found, "distinct"), 2);
    assert_int_equal(number(json_array_get(outcomes, 0), "count") +
                         number(json_array_get(outcomes, 1), "count"),
                     201);
}

TEST(the_report_and_the_file_are_the_same_on_any_number_of_cores)
{
    shell(0, RACE "for more in '--seed 1' '--keep-going --faults --runs 230'; do for n in 1 3; do "
                  "pmixsim explore race.yaml --jobs $n $more > $n; cat race.replay.json >> $n || "
                  "exit; done; cmp 1 3 || exit; done");
}

TEST(passes_are_told_apart_in_words_and_nothing_is_saved)
{
    shell_file("s.yaml", DOCUMENT("allowed race"));
    const char *text = shell(0, "cd $T; pmixsim explore s.yaml --runs 50 && test $(ls) = s.yaml");
    assert_contains(text, "50 schedules, 0 failed, 2 distinct outcomes");
    assert_contains(text, "app:1: lookup at line 5 gave NOT_FOUND");
    assert_contains(text, "app:1: lookup at line 5 gave SUCCESS");
    assert_null(strstr(text, "publish"));
}

TEST(a_failure_of_the_default_schedule_needs_no_departure)
{
    shell_file("s.yaml", DOCUMENT("failing lookup"));
    const char *text = shell(1, "cd $T; pmixsim explore s.yaml --save x.json; "
                                "pmixsim run --replay x.json");
    assert_contains(text, "the default schedule fails");
}

TEST(a_failure_that_needs_a_fault_shrinks_to_that_fault)
{
    shell_file("s.yaml", DOCUMENT("fence"));
    shell(0, "cd $T; pmixsim explore s.yaml --runs 50");
    shell_file("s.yaml", DOCUMENT("fence"));
    const char *text = shell(1, "cd $T; pmixsim explore s.yaml --faults; grep '\"kind\"' "
                                "s.replay.json; pmixsim run --replay s.replay.json");
    assert_contains(text, "shrinks to 1 departure ");
    assert_contains(text, "\"kind\": \"fault\"");
}

TEST(several_cases_are_explored_in_turn_and_saved_apart)
{
    shell_file("s.yaml", DOCUMENT("two races"));
    assert_string_equal(shell(0, "cd $T; pmixsim explore s.yaml > found; "
                                 "for f in x_1 y; do pmixsim run --replay "
                                 "$f.replay.json; done | grep ^FAIL"),
                        "FAIL x/1\nFAIL y\n");
}

TEST(a_saved_report_is_shown_again_by_report)
{
    assert_contains(
        shell(1, RACE
              "pmixsim explore race.yaml --format json --output r.json; pmixsim report r.json"),
        "shrinks to 1 departure");
}

TEST(wrong_calls_are_refused_before_anything_runs)
{
    static const char *const calls[][2] = {
        {"pmixsim explore", "explore needs a scenario file"},
        {RACE "pmixsim explore race.yaml --library x.so", "--library does not go with \"explore\""},
        {RACE "pmixsim explore race.yaml --launcher x", "--launcher does not go with \"explore\""},
        {RACE "pmixsim explore race.yaml --runs 0", "--runs: expected a whole number from 1"},
        {RACE "pmixsim explore race.yaml --strategy pcr", "unknown strategy"},
        {RACE "pmixsim explore race.yaml --save no/r.json", "cannot write no/r.json"},
        {RACE "pmixsim explore race.yaml --save r --output r", "named for two outputs"},
        {RACE "cp race.yaml b.yaml; pmixsim explore . --save r", "choose one with --case"},
        {RACE "pmixsim run race.yaml --runs 2 --repeat 2", "does not go with --repeat"},
        {RACE "pmixsim check race.yaml --runs 2 --library x.so", "use --repeat"},
    };
    for (size_t i = 0; i < COUNT_OF(calls); i++) {
        assert_string_equal(shell(2, calls[i][0]), "");
        assert_contains(shell_errors(), calls[i][1]);
    }
}

TEST(a_failure_under_runs_has_a_command_that_repeats_it)
{
    const char *text = shell(1, RACE "pmixsim check race.yaml --runs 30 --seed 1 > first; sh -c "
                                     "\"$(sed -n 's/^  replay: //p' first)\"");
    assert_contains(text, "observed: NOT_FOUND");
    assert_contains(text, "--runs 1");
}

static uint64_t signature_of(char *reason)
{
    return outcome_signature(&(outcome_t){.verdict = VERDICT_FAIL, .reason = reason});
}

TEST(failures_are_the_same_but_for_times_addresses_ranks_and_order)
{
    assert_int_equal(signature_of("app:1 waits after 1.5ms at 0x7f00\nb"),
                     signature_of("b\napp:2-4,7 waits after 80us at 0xabc\nb"));
    assert_int_not_equal(signature_of("app:1 exited with 1"), signature_of("app:1 exited with 2"));
    assert_int_not_equal(signature_of("at main.c:10"), signature_of("at main.c:20"));
    assert_int_not_equal(signature_of("a:1 died"), signature_of("b:1 died"));
}

TEST(every_case_passes_under_steered_schedules)
{
    const char *text = shell(0, "pmixsim check --runs 2 --jobs 2; pmixsim check --runs 2 --seed 2 "
                                "--jobs 2 --profile standard");
    assert_null(strstr(text, "replay:"));
    assert_contains(text, " passed, 0 failed\n");
}

TEST(shards_share_out_the_schedules_and_report_adds_them_up)
{
    const json_t *runs =
        shell_json(0, "cp scenarios/examples/race.yaml $T; cd $T; "
                      "explore() { pmixsim explore race.yaml --runs 50 --seed 7 --keep-going "
                      "--format json \"$@\"; }; "
                      "explore > whole; for i in 1 2 3; do explore --shard $i/3 > $i; done; "
                      "pmixsim report 3 1 > part; test $? = 2 || exit 1; "
                      "pmixsim report 3 1 2 --format json > merged; test $? = 1 || exit 1; "
                      "echo [; cat whole; echo ,; cat merged; echo ,; cat 2; echo ]");
    const json_t *explored[3];
    for (size_t i = 0; i < COUNT_OF(explored); i++)
        explored[i] = json_object_get(
            json_array_get(json_object_get(json_array_get(runs, i), "cases"), 0), "exploration");
    assert_int_equal(json_integer_value(json_object_get(explored[2], "runs")), 17);
    static const char *const members[] = {"runs", "failed", "distinct", "first_failure",
                                          "departures"};
    for (size_t i = 0; i < COUNT_OF(members); i++)
        assert_true(json_equal(json_object_get(explored[0], members[i]),
                               json_object_get(explored[1], members[i])));
    const json_t *outcome;
    size_t n;
    json_array_foreach (json_object_get(explored[0], "outcomes"), n, outcome) {
        const json_t *merged = json_array_get(json_object_get(explored[1], "outcomes"), n);
        assert_true(
            json_equal(json_object_get(outcome, "count"), json_object_get(merged, "count")));
        assert_true(
            json_equal(json_object_get(outcome, "first"), json_object_get(merged, "first")));
    }
    shell(2, "pmixsim explore scenarios/examples/race.yaml --runs 2 --shard 1/3");
}
