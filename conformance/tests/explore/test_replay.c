/* Departures repeat a run, and `run --replay` repeats a file of them. */
#include "conformance/explore/departure.h"
#include "conformance/tests/support/shell.h"
#include "conformance/tests/support/simulate.h"

#define FIXTURE "conformance/tests/explore/race-1.replay.json"
#define SAVED "cp scenarios/examples/race.yaml $T; cd $T; pmixsim explore race.yaml > found; "
#define EDITED(script) "sed '" script "' " FIXTURE " > $T/r.json; pmixsim run --replay $T/r.json"

/* By its number, unless `given` has departures. The caller frees the trace. */
static attempt_t traced(attempt_subject_t subject, uint64_t number, const departures_t *given,
                        char **trace)
{
    size_t size;
    subject.trial.trace = open_memstream(trace, &size);
    attempt_t attempt =
        given ? attempt_given(&subject, *given) : attempt_numbered(&subject, number);
    fclose(subject.trial.trace);
    return attempt;
}

static void pass_through_json(const cluster_t *cluster, departures_t departures)
{
    for (departure_t *each = departures.items; each && each < departures.items + departures.count;
         each++) {
        json_t *entry = departure_json(cluster, each);
        *each = (departure_t){0};
        assert_null(departure_read(entry, each));
        assert_null(departure_find_actor(cluster, entry, each));
        json_decref(entry);
    }
}

static void assert_repeats(const scenario_t *scenario, uint64_t number)
{
    attempt_subject_t subject = {.target = simulator_target(&(simulator_options_t){0}),
                                 .scenario = scenario,
                                 .faults = number / 2 % 2};
    char *first, *second;
    attempt_t usual = subject_measure(&subject), random = traced(subject, number, NULL, &first);
    pass_through_json(&subject.scenario->cluster, random.taken);
    attempt_t again = traced(subject, 0, &random.taken, &second);
    if (strcmp(first, second) != 0 || again.taken.count != random.taken.count ||
        again.outcome.verdict != random.outcome.verdict ||
        again.outcome.digest != random.outcome.digest)
        fail_msg("%s, schedule %zu", subject.scenario->id, (size_t)number);
    attempt_release(&usual);
    attempt_release(&random);
    attempt_release(&again);
    free(first);
    free(second);
    target_free(subject.target);
}

/* PMIXSIM_TEST_STRIDE=1 tries every case. */
TEST(stored_departures_repeat_a_run_trace_and_all_with_faults_too)
{
    const suite_t *suite = built_in_suite();
    const char *stride = getenv("PMIXSIM_TEST_STRIDE");
    for (size_t i = 0; i < suite->count; i += stride ? strtoul(stride, NULL, 10) : 13)
        assert_repeats(suite->cases[i].scenario, i);
}

TEST(they_do_so_when_hundreds_of_ranks_are_ready_at_once)
{
    suite_t suite = {0};
    assert_null(suite_add_text(&suite, "crowd.yaml", DOCUMENT("300 ranks")));
    for (uint64_t number = 0; number < 2; number++)
        assert_repeats(suite.cases[0].scenario, number);
    suite_release(&suite);
}

TEST(a_file_of_version_1_still_repeats_its_failure)
{
    const char *text = shell(1, "pmixsim run --replay " FIXTURE);
    assert_contains(text, "app:1: lookup {keys: [port]}");
    assert_contains(text, "observed: NOT_FOUND");
    shell(1, "(printf '\\357\\273\\277'; sed 's/$/\\r/; s/\"latency\"/\"Latency\"/' " FIXTURE
             ") > $T/r.json; pmixsim run --replay $T/r.json");
}

TEST(a_replay_gives_the_same_trace_from_any_folder_and_beside_its_scenario)
{
    shell(0, SAVED
          "sh -c \"$(sed -n 's/^  replay: //p' found) --trace a\"; test $? = 1 && mkdir sub && cd "
          "sub && "
          "{ pmixsim run --replay ../race.replay.json --trace ../b; mv ../race.yaml moved.yaml; "
          "pmixsim run moved.yaml --replay ../race.replay.json --trace ../c; cd ..; } && "
          "grep -q NOT_FOUND a && cmp a b && cmp a c");
}

TEST(a_scenario_still_fits_with_other_comments_layout_and_title)
{
    shell(1, SAVED
          "sed -i 's/^title: .*/Title: other  # note/; s/^steps/\\nSteps/; s/$/\\r/' race.yaml; "
          "pmixsim run --replay race.replay.json");
}

TEST(a_changed_scenario_or_cluster_file_no_longer_fits)
{
    assert_string_equal(
        shell(2, SAVED
              "sed -i 's/ranks: 2/ranks: 3/' race.yaml; pmixsim run --replay race.replay.json"),
        "");
    assert_contains(shell_errors(),
                    "race.replay.json no longer fits: the scenario in race.yaml has changed");
    shell(2, "sed 's/^nodes:/cluster: c.yaml/; /name: node/d' scenarios/examples/race.yaml > "
             "$T/race.yaml; cd $T; "
             "echo 'nodes: [a, b]' > c.yaml; pmixsim explore race.yaml; echo 'nodes: [a, b, c]' > "
             "c.yaml; "
             "pmixsim run --replay race.replay.json");
    assert_contains(shell_errors(), "or its cluster file, has changed");
}

TEST(departures_that_never_come_no_longer_fit)
{
    shell(2, EDITED("s/\"turn\": [0-9]*/\"turn\": 912/"));
    assert_contains(shell_errors(), "no longer fits: the run never comes to departure 1, where the "
                                    "912th message from node1's daemon");
    shell(2, EDITED("s/\"node1\"/\"app:2\"/"));
    assert_contains(shell_errors(), "no longer fits: there is no process or node \"app:2\"");
}

TEST(a_run_that_follows_the_file_and_passes_says_so)
{
    shell(0, EDITED("s/\"node1\"/\"node2\"/"));
    assert_contains(shell_errors(), "no longer fails");
}

TEST(a_bad_file_is_refused_with_the_place_and_the_cause)
{
    static const char *const calls[][2] = {
        {"pmixsim run --replay $T/none", "none: cannot read it"},
        {EDITED("5,$d"), "r.json:5:0: malformed JSON"},
        {"echo '[]' > $T/r.json; pmixsim run --replay $T/r.json", "it is no replay file"},
        {EDITED("s/\"version\": 1/\"version\": 4/"), "it has version 4"},
        {EDITED("/\"folder\"/d"), "\"folder\" is missing"},
        {EDITED("s/\"manual\"/\"manuel\"/"), "unknown profile"},
        {EDITED("s/\"path\": .*/\"path\": 1,/"), "scenario: \"path\" must be text"},
        {EDITED("s/\"latency\"/\"late\"/"), "departure 1: unknown kind"},
        {EDITED("s/\"turn\": [0-9]*/\"turn\": -1/"),
         "departure 1: \"turn\" must be a whole number"},
        {EDITED("s/\"latency\"/\"fault\"/"), "departure 1: \"fault\" must be a word"},
        {EDITED("") " --library none.so", "--replay is for the simulator"},
        {EDITED("") " --launcher none", "--replay is for the simulator"},
        {EDITED("") " --runs 2", "repeats one schedule"},
        {EDITED("") " -- /bin/true", "it is for a scenario"},
    };
    for (size_t i = 0; i < COUNT_OF(calls); i++) {
        assert_string_equal(shell(2, calls[i][0]), "");
        assert_contains(shell_errors(), calls[i][1]);
    }
}
