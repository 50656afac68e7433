/* `pmixsim explore`: counts the outcomes of many schedules, and shrinks and saves the first
 * failure. */
#include "conformance/cli/chosen_cases.h"
#include "conformance/cli/commands.h"
#include "conformance/explore/contrast.h"
#include "conformance/explore/departure.h"
#include "conformance/explore/replay_file.h"
#include "conformance/explore/search.h"
#include "conformance/explore/shrink.h"
#include "conformance/run/run_inputs.h"
#include "conformance/run/selection.h"
#include "conformance/system/new_file.h"
#include "conformance/system/output.h"

#include <ctype.h>
#include <inttypes.h>

enum { DEFAULT_RUNS = 1000, MOST_SHOWN = 10 /* of the outcomes that pass, and of the others */ };

#define SUFFIX ".replay.json"

/* An id is cut to 200 bytes, so that the name and its endings fit in NAME_MAX. The caller frees it.
 */
static char *save_path(const options_t *options, const case_t *one)
{
    if (options->save)
        return mem_strdup(options->save);
    char *path = mem_format("%.200s" SUFFIX, options->program_words ? basename(one->scenario->id)
                                                                    : one->scenario->id);
    for (char *at = path; *at; at++)
        if (!isalnum((unsigned char)*at) && (at == path || !strchr("-.", *at)))
            *at = '_';
    return path;
}

/* Nobody has asked for a file under the default name to be replaced, so `*path` may change. */
static char *save(const options_t *options, const json_t *file, char **path)
{
    char *json = mem_checked(json_dumps(file, JSON_INDENT(2))), *text = mem_format("%s\n", json),
         *error;
    if (options->save) {
        error = output_save(*path, text);
    } else {
        char *stem = *path;
        stem[strlen(stem) - strlen(SUFFIX)] = '\0';
        error = new_file_write(stem, SUFFIX, text, path);
        free(stem);
    }
    free(text);
    free(json);
    return error;
}

/* What tells an outcome from the others, where those of several shards are to be added up. */
static json_t *outcome_key(const schedule_tally_t *tally)
{
    return json_sprintf("%s %016" PRIx64, verdict_names[tally->verdict], tally->signature);
}

static void note_tallies(json_t *exploration, const search_result_t *found)
{
    json_t *counts = json_object(), *outcome;
    size_t n;
    for (const schedule_tally_t *tally = found->tallies;
         tally < found->tallies + found->tally_count; tally++) {
        json_t *key = outcome_key(tally);
        json_object_set_new(counts, json_string_value(key), json_integer((json_int_t)tally->count));
        json_array_foreach (json_object_get(exploration, "outcomes"), n, outcome)
            if (json_integer_value(json_object_get(outcome, "first")) == (json_int_t)tally->example)
                json_object_set(outcome, "key", key);
        json_decref(key);
    }
    json_object_set_new(exploration, "counts", counts);
}

static json_t *tally_json(const attempt_subject_t *subject, const schedule_tally_t *tally)
{
    json_t *entry = json_pack("{s:s, s:I, s:I}", "verdict", verdict_names[tally->verdict], "count",
                              (json_int_t)tally->count, "first", (json_int_t)tally->example);
    if (tally->verdict != VERDICT_PASS) {
        attempt_t attempt = attempt_numbered(subject, tally->example);
        char *message = outcome_message(&attempt.outcome);
        json_object_set_new(entry, "message", json_text(message));
        free(message);
        attempt_release(&attempt);
    }
    return entry;
}

static json_t *search_result_json(const attempt_subject_t *subject, const search_result_t *found)
{
    json_t *outcomes = json_array(), *passes[MOST_SHOWN];
    uint64_t numbers[MOST_SHOWN], failed = 0;
    size_t pass_count = 0, other_count = 0;
    for (size_t i = 0; i < found->tally_count; i++) {
        const schedule_tally_t *tally = &found->tallies[i];
        failed += tally->verdict >= VERDICT_HANG ? tally->count : 0;
        if (tally->verdict == VERDICT_PASS && pass_count < MOST_SHOWN) {
            numbers[pass_count] = tally->example;
            json_array_append_new(outcomes, passes[pass_count++] = tally_json(subject, tally));

        } else if (tally->verdict != VERDICT_PASS && other_count++ < MOST_SHOWN) {
            json_array_append_new(outcomes, tally_json(subject, tally));
        }
    }
    json_t *differences = pass_count > 1 ? contrast(subject, numbers, pass_count) : NULL;
    for (size_t i = 0; differences && i < pass_count; i++)
        json_object_set(passes[i], "differences", json_array_get(differences, i));
    json_decref(differences);
    return json_pack("{s:I, s:I, s:I, s:o}", "runs", (json_int_t)found->runs, "failed",
                     (json_int_t)failed, "distinct", (json_int_t)found->tally_count, "outcomes",
                     outcomes);
}

/* Notes in the result what the failure needs, and how to repeat it. */
static void save_failure(const options_t *options, const attempt_subject_t *subject,
                         const case_t *one, const attempt_t *failure, json_t *result)
{
    json_t *departures = json_array();
    for (size_t i = 0; i < failure->taken.count; i++) {
        char *text = departure_text(&one->scenario->cluster, &failure->taken.items[i]);
        json_array_append_new(departures, json_text(text));
        free(text);
    }
    json_object_set_new(json_object_get(result, "exploration"), "departures", departures);
    json_t *file = replay_file_of(options, one, subject, failure);
    char *path = save_path(options, one), *error = save(options, file, &path);
    json_decref(file);
    bytes_t command = {0};
    command_add(&command, options->program);
    bytes_print(&command, " run --replay");
    /* Under a test driver, the reader does not know which folder this is. */
    char *whole = options->mpiexec_command ? realpath(path, NULL) : NULL;
    command_add(&command, whole ? whole : path);
    free(whole);
    if (error) {
        refuse_command(error);
        json_object_set_new(result, "refused", json_true());
    } else {
        json_object_set_new(result, "replay", json_text(command.data));
    }
    free(command.data);
    free(path);
}

/* A shard has the next of as many equal runs of schedules. */
static search_plan_t plan_of(const options_t *options)
{
    uint64_t shards = options->shards ? options->shards : 1,
             shard = options->shards ? options->shard : 1,
             before = options->runs * (shard - 1) / shards;
    return (search_plan_t){.first = (options->seed + before) & INT64_MAX,
                           .runs = options->runs * shard / shards - before,
                           .jobs = options->jobs,
                           .keep_going = options->keep_going};
}

/* Leaves the first failure in `*shown`, which has the default schedule's run. */
static json_t *search_from(const options_t *options, attempt_subject_t *subject, attempt_t *shown)
{
    search_plan_t search = plan_of(options);
    search_result_t found = {0};
    bool fails_anyway = attempt_failed(shown);
    char *error = shown->outcome.refused || (fails_anyway && !options->keep_going)
                      ? NULL
                      : search_run(subject, &search, &found);
    json_t *exploration = error ? NULL : search_result_json(subject, &found);
    if (exploration && options->shards > 1)
        note_tallies(exploration, &found);
    if (error) {
        outcome_set(&shown->outcome, VERDICT_ERROR, error);
    } else if (found.failed && !fails_anyway) {
        attempt_release(shown);
        *shown = attempt_numbered(subject, subject->trial.seed = found.failure);
        json_object_set_new(exploration, "first_failure", json_integer((json_int_t)found.failure));
        if (!attempt_failed(shown) ||
            (!shown->outcome.refused && shown->outcome.verdict != VERDICT_ERROR &&
             !shrink(subject, shown))) {
            json_object_set_new(exploration, "unrepeatable", json_true());
            if (!attempt_failed(shown))
                outcome_set(&shown->outcome, found.verdict,
                            mem_strdup("a schedule failed, and then passed when it was run again"));
        }
    }
    free(found.tallies);
    return exploration;
}

/* A test may be judged by what it prints, so mpiexec shows the run that the verdict is about. */
static void show_output(attempt_subject_t subject, const attempt_t *shown)
{
    subject.trial.quiet = false;
    attempt_t again = attempt_given(&subject, shown->taken);
    attempt_release(&again);
}

/* A test that fails or skips under every schedule would leave a file behind each time. */
static bool is_worth_saving(const options_t *options, const attempt_t *failure)
{
    return !options->mpiexec_command || options->save || failure->taken.count;
}

static json_t *run_case(case_runner_t *custom, const options_t *options, attempt_subject_t *subject,
                        const case_t *one)
{
    subject->trial.exploring = subject->trial.quiet = subject->trial.isolated = true;
    attempt_t shown = subject_measure(subject);
    json_t *exploration = search_from(options, subject, &shown),
           *result = result_of(options, subject->target, one, &subject->trial, &shown.outcome);
    if (shown.outcome.refused || shown.outcome.verdict == VERDICT_ERROR) {
        json_decref(exploration);
    } else {
        json_object_set_new(result, "exploration", exploration);
        if (options->mpiexec_command)
            show_output(*subject, &shown);
        if (attempt_failed(&shown) && !json_object_get(exploration, "unrepeatable") &&
            is_worth_saving(options, &shown))
            save_failure(options, subject, one, &shown, result);
    }
    attempt_release(&shown);
    return result;
}

/* So that a bad path costs no time, and no case's file replaces another's. */
static char *check_saves(const options_t *options, const suite_t *suite)
{
    map_t paths = {0};
    char *error = NULL;
    for (case_t *one = suite->cases; one < suite->cases + suite->count && !error; one++) {
        char *path = save_path(options, one);
        if (map_put(&paths, TEXT_KEY(path), one))
            error = mem_format(
                "pmixsim: several cases would be saved in %s; choose one with --case", path);
        else if (strcmp(path, options->output ? options->output : "-") == 0)
            error = mem_format("pmixsim: %s is named for two outputs", path);
        free(path);
    }
    map_clear(&paths, NULL);
    output_file_t trial = {0};
    if (!error && options->save)
        error = output_open(&trial, options->save);
    output_discard(&trial);
    return error;
}

int command_explore(const options_t *given)
{
    options_t options = *given;
    suite_t suite = {0};
    options.runs = options.runs ? options.runs : DEFAULT_RUNS;
    char *error = options.shards > options.runs ? mem_format("pmixsim: --shard: %" PRIu64
                                                             " shards need at least as many --runs",
                                                             options.shards)
                                                : load_operands(&suite, &options);
    if (!error) {
        selection_narrow(&suite, &options);
        run_inputs_note(&options, &suite);
        error = check_saves(&options, &suite);
    }
    return run_chosen_cases(
        &options, &suite, &(case_runner_t){.run_case = run_case, .quiet = !options.mpiexec_command},
        error);
}
