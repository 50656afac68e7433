/* Result files, replay files and expectation files. An input is read as each. */
#include "conformance/explore/departure.h"
#include "conformance/explore/replay_file.h"
#include "conformance/run/expectations.h"
#include "conformance/run/observed.h"
#include "conformance/run/result_file.h"
#include "conformance/run/shards.h"
#include "conformance/tests/fuzz/fuzz.h"
#include "conformance/triage/elsewhere.h"
#include "reports/diff/diff.h"
#include "reports/format/report.h"
#include "sim/world/world.h"

#define RACE "scenarios/examples/race.yaml"

static const scenario_t *the_race(void)
{
    static scenarios_t *loaded;
    return fuzz_fixture(&loaded, RACE)->items[0];
}

/* A document of one case, as a run would write it. */
static json_t *document_for(verdict_t verdict)
{
    const options_t options = {.program = "pmixsim", .command = "check"};
    const target_t simulator = {.kind = "simulator", .name = "pmixsim", .version = "1.0"};
    const requirement_t *cited = &(requirement_t){
        .id = "put.a", .source = "manual PMIx_Put: NOTES", .statement = "It copies."};
    const case_t one = {the_race(), RACE, .requirements = &cited, .requirement_count = 1};
    finding_t finding = {
        RACE,      1,           2, "app:1",         "lookup",
        "SUCCESS", "NOT_FOUND", 3, .why = "late\n", .problem = "k was not returned"};
    outcome_t outcome = {verdict, &finding, verdict == VERDICT_FAIL, .warnings = "careful"};
    json_t *results = results_new(&options, &simulator, 0);
    json_array_append_new(json_object_get(results, "cases"),
                          result_of(&options, &simulator, &one, &(trial_t){0}, &outcome));
    json_object_set_new(json_array_get(json_object_get(results, "cases"), 0), "observed",
                        json_pack("[s]", "lookup: NOT_FOUND"));
    results_cite(results, &one);
    return results;
}

/* No format lets a control character of the file through, or anything that is not UTF-8. */
static void check_report(const json_t *results, const char *format)
{
    bytes_t text = {0};
    FILE *out = open_memstream(&text.data, &text.size);
    report_write(results, format, &(report_style_t){.show_passes = true}, out);
    PROMISE(fclose(out) == 0 && text.size && strlen(text.data) == text.size);
    json_t *valid = json_string(text.data);
    PROMISE(valid && !strpbrk(text.data, "\x1b\r\b"));
    json_decref(valid);
    if (strcmp(format, "json") == 0) {
        json_t *back = json_loads(text.data, 0, NULL);
        PROMISE(json_equal(back, results));
        json_decref(back);
    }
    free(text.data);
}

/* What --write-expect writes is a file under which --expect finds every case as expected. */
static void check_written_expectations(const expectations_t *old, json_t *results)
{
    bytes_t text = {0};
    expectations_t written = {0};
    FILE *out = open_memstream(&text.data, &text.size);
    expectations_write(old, &(suite_t){0}, results, false, out);
    PROMISE(fclose(out) == 0);
    char *path = fuzz_write("written", text.data, text.size);
    PROMISE(!expectations_load(&written, path));
    expectations_apply(&written, results);
    const json_t *cases = json_object_get(results, "cases");
    /* Cases that share an id may differ, and one entry is for them all. */
    if (json_array_size(cases) == 1)
        PROMISE(json_is_true(json_object_get(json_array_get(cases, 0), "expected")));
    expectations_release(&written);
    free(path);
    free(text.data);
}

/* Runs do not differ from themselves, and their diff with any others is text in every format. */
static void check_diffs(json_t *runs, const json_t *others)
{
    observed_restore(json_array_get(json_object_get(json_array_get(runs, 0), "cases"), 0));
    diff_t same = diff_new(runs, runs), diff = diff_new(others, runs);
    for (case_change_t change = 0; change < CASE_SAME; change++)
        PROMISE(!same.totals[change]);
    for (const char *const *format = report_formats; *format; format++) {
        bytes_t text = {0};
        FILE *out = open_memstream(&text.data, &text.size);
        diff_write(&diff, *format, out);
        PROMISE(fclose(out) == 0 && !strpbrk(text.data, "\x1b\r\b"));
        free(text.data);
    }
    diff_release(&same);
    diff_release(&diff);
}

static bool take_results(const char *path, char **error)
{
    json_t *runs = result_file_read(path, error);
    if (!runs)
        return false;
    runs = shards_merge(runs);
    free(shards_missing(runs));
    json_t *results = json_array_get(runs, 0);
    json_t *pair = json_pack("[O, o]", results, document_for(VERDICT_FAIL));
    json_t *others = json_pack("[o]", document_for(VERDICT_FAIL));
    elsewhere_note(pair);
    check_diffs(runs, others);
    json_decref(others);
    for (const char *const *format = report_formats; *format; format++) {
        check_report(results, *format);
        check_report(pair, *format);
    }
    check_written_expectations(&(expectations_t){0}, results);
    json_decref(pair);
    json_decref(runs);
    return true;
}

static void check_departure(const cluster_t *cluster, json_t *entry)
{
    departure_t departure = {0}, again = {0};
    PROMISE(!departure_read(entry, &departure));
    char *problem = departure_find_actor(cluster, entry, &departure);
    if (!problem) {
        json_t *written = departure_json(cluster, &departure);
        PROMISE(!departure_read(written, &again) &&
                !departure_find_actor(cluster, written, &again));
        PROMISE(memcmp(&departure, &again, sizeof(again)) == 0);
        free(departure_text(cluster, &departure));
        json_decref(written);
    }
    free(problem);
}

static bool take_replay(const char *path, char **error)
{
    json_t *file = replay_file_read(path, error), *departures = json_object_get(file, "departures");
    bool taken = file;
    for (size_t i = 0; i < json_array_size(departures); i++)
        check_departure(&the_race()->cluster, json_array_get(departures, i));
    json_decref(file);
    return taken;
}

static bool take_expectations(const char *path, char **error)
{
    expectations_t expectations = {0};
    if (!(*error = expectations_load(&expectations, path))) {
        json_t *results = document_for(VERDICT_HANG);
        expectations_apply(&expectations, results);
        check_report(results, "text");
        check_written_expectations(&expectations, results);
        json_decref(results);
    }
    expectations_release(&expectations);
    return !*error;
}

static bool run(const char *data, size_t size)
{
    bool (*const readers[])(const char *, char **) = {take_results, take_replay, take_expectations};
    char *path = fuzz_write("input", data, size);
    bool taken = false;
    for (size_t i = 0; i < COUNT_OF(readers) && !taken; i++) {
        char *error = NULL;
        taken = readers[i](path, &error);
        PROMISE(taken ? !error : strncmp(error, path, strlen(path)) == 0);
        free(error);
    }
    free(path);
    return taken;
}

/* Takes over `json`. */
static void seed_json(const fuzz_seeds_t *seeds, json_t *json)
{
    char *text = json_dumps(json, JSON_COMPACT);
    seeds->input(text, strlen(text));
    free(text);
    json_decref(json);
}

static void seed_expectations(const fuzz_seeds_t *seeds, const json_t *results)
{
    bytes_t text = {0};
    FILE *out = open_memstream(&text.data, &text.size);
    expectations_write(&(expectations_t){0}, &(suite_t){0}, results, true, out);
    fclose(out);
    seeds->input(text.data, text.size);
    free(text.data);
}

static void seed_replays(const fuzz_seeds_t *seeds)
{
    for (uint32_t kind = CHOICE_LATENCY; kind < CHOICE_KINDS; kind++) {
        json_t *file = json_load_file("conformance/tests/explore/race-1.replay.json", 0, NULL);
        departure_t departure = {.kind = kind, .actor = kind, .thread = kind, .value = INJECT_KILL};
        json_array_set_new(json_object_get(file, "departures"), 0,
                           departure_json(&the_race()->cluster, &departure));
        if (kind == CHOICE_FAULT) {
            json_object_del(file, "scenario");
            json_object_set_new(file, "program",
                                json_pack("{s:[s], s:i}", "command", "a", "ranks", 2));
        }
        if (kind == CHOICE_ORDER)
            json_object_set_new(file, "outcomes",
                                json_pack("[{s:s, s:O}]", "verdict", "pass", "departures",
                                          json_object_get(file, "departures")));
        seed_json(seeds, file);
    }
}

static void seed(const fuzz_seeds_t *seeds)
{
    /* What --repeat, --expect and `explore` add to a case. */
    json_t *more = json_loads(
        "{\"flaky\": {\"pass\": 3, \"hang\": 2}, \"expected\": true, \"known\": \"No <b>|reply.\","
        " \"upstream\": [\"a/b#1\"], \"elsewhere\": {\"c\": \"pass\"}, \"backtrace\": [\"f\"],"
        " \"seconds\": 1.5, \"exploration\": {\"runs\": 9, \"failed\": 1, \"distinct\": 3,"
        " \"exhaustive\": false, \"left_out\": [\"some\"], \"first_failure\": 2, \"departures\": "
        "[\"late\"], \"outcomes\": [{\"verdict\": \"pass\","
        " \"count\": 7, \"first\": 1, \"message\": \"m\", \"differences\": [\"d\"]}]}}",
        0, NULL);
    for (verdict_t verdict = 0; verdict < VERDICT_COUNT; verdict++) {
        json_t *results = document_for(verdict);
        seed_expectations(seeds, results);
        seed_json(seeds, json_deep_copy(results));
        json_object_update(json_array_get(json_object_get(results, "cases"), 0), more);
        seed_json(seeds, results);
    }
    json_decref(more);
    seed_replays(seeds);
    fuzz_files(seeds, "conformance/tests/fuzz/seeds/expectations.yaml");
    fuzz_literals(seeds,
                  "{reports/*/*,conformance/{run/expectations,*/*_file,explore/departure}}.c");
    fuzz_words(seeds, (const char *[]){"\\u001b", "\\u0085", "\\ufffe", "\\n", "é", "1e308",
                                       "9223372036854775807", "-9223372036854775808", NULL});
}

static const fuzz_target_t target = {"results", seed, run};
REGISTRY_ADD(fuzz_targets, target);
