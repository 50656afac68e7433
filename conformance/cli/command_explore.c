/* `pmixsim explore`: counts the outcomes of many schedules, and shrinks and saves the first
 * failure. */
#include "conformance/cli/chosen_cases.h"
#include "conformance/cli/commands.h"
#include "conformance/cli/saved_replay.h"
#include "conformance/explore/contrast.h"
#include "conformance/explore/every_outcome.h"
#include "conformance/explore/search.h"
#include "conformance/explore/shrink.h"
#include "conformance/run/run_inputs.h"
#include "conformance/run/selection.h"

#include <inttypes.h>

enum { DEFAULT_RUNS = 1000, MOST_SHOWN = 10 /* of the outcomes that pass, and of the others */ };

/* What tells an outcome from the others, where those of several shards are to be added up. */
static json_t *tally_key(const schedule_tally_t *tally)
{
    return json_sprintf("%s %016" PRIx64, verdict_names[tally->verdict], tally->signature);
}

static void note_tallies(json_t *exploration, const search_result_t *found)
{
    json_t *counts = json_object(), *outcome;
    size_t n;
    for (const schedule_tally_t *tally = found->tallies;
         tally < found->tallies + found->tally_count; tally++) {
        json_t *key = tally_key(tally);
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
    if (tally->verdict != VERDICT_PASS)
        json_object_set_new(
            entry, "message",
            schedule_message(subject, (known_schedule_t){.number = tally->example}));
    return entry;
}

static json_t *search_result_json(const attempt_subject_t *subject, const search_result_t *found)
{
    json_t *outcomes = json_array(), *passes[MOST_SHOWN];
    known_schedule_t numbers[MOST_SHOWN];
    uint64_t failed = 0;
    size_t pass_count = 0, other_count = 0;
    for (size_t i = 0; i < found->tally_count; i++) {
        const schedule_tally_t *tally = &found->tallies[i];
        failed += tally->verdict >= VERDICT_HANG ? tally->count : 0;
        if (tally->verdict == VERDICT_PASS && pass_count < MOST_SHOWN) {
            numbers[pass_count] = (known_schedule_t){.number = tally->example};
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

/* A shard has the next of as many equal runs of schedules. */
static search_plan_t plan_of(const options_t *options)
{
    uint64_t runs = options->runs ? options->runs : DEFAULT_RUNS,
             shards = options->shards ? options->shards : 1,
             shard = options->shards ? options->shard : 1, before = runs * (shard - 1) / shards;
    return (search_plan_t){.first = (options->seed + before) & INT64_MAX,
                           .runs = runs * shard / shards - before,
                           .jobs = options->jobs,
                           .keep_going = options->keep_going};
}

/* `*shown` repeats a run that had that verdict. It is shrunk, if it fails in the same way again. */
static void confirm_failure(const attempt_subject_t *subject, verdict_t verdict, attempt_t *shown,
                            json_t *exploration)
{
    if (attempt_failed(shown) &&
        (shown->outcome.refused || shown->outcome.verdict == VERDICT_ERROR ||
         shrink(subject, shown)))
        return;
    json_object_set_new(exploration, "unrepeatable", json_true());
    if (!attempt_failed(shown))
        outcome_set(&shown->outcome, verdict,
                    mem_strdup("a schedule failed, and then passed when it was run again"));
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
        confirm_failure(subject, found.verdict, shown, exploration);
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

/* As search_from. What cannot be searched whole is sampled, unless it has failed already. */
static json_t *search_every_order(const options_t *options, attempt_subject_t *subject,
                                  attempt_t *shown, exhaustive_result_t *found)
{
    if (shown->outcome.refused)
        return NULL;
    *found = exhaustive_search(
        subject,
        &(exhaustive_plan_t){.runs = options->runs, .jobs = options->jobs, .watched = true});
    const found_outcome_t *failure = every_outcome_failure(found);
    json_t *exploration;
    if (failure ? found->left_out && found->runs == 1 && attempt_failed(shown)
                : attempt_failed(shown) || (found->left_out && !found->stopped)) {
        exploration = search_from(options, subject, shown);
    } else {
        subject->ordered = true;
        exploration = every_outcome_json(subject, found);
        if (failure) {
            attempt_release(shown);
            *shown = attempt_given(subject, failure->example);
        }
        if (failure && failure->verdict != VERDICT_ERROR)
            confirm_failure(subject, failure->verdict, shown, exploration);
    }
    every_outcome_note_extent(found, exploration, &shown->outcome);
    return exploration;
}

typedef struct {
    case_runner_t custom; /* first, so that run_case can find the rest */
    bool has_several;     /* cases */
} explorer_t;

static json_t *run_case(case_runner_t *custom, const options_t *options, attempt_subject_t *subject,
                        const case_t *one)
{
    subject->trial.exploring = subject->trial.quiet = subject->trial.isolated = true;
    attempt_t shown = subject_measure(subject);
    exhaustive_result_t found = {0};
    json_t *exploration = options->exhaustive ? search_every_order(options, subject, &shown, &found)
                                              : search_from(options, subject, &shown),
           *result = result_of(options, subject->target, one, &subject->trial, &shown.outcome);
    if (shown.outcome.refused || shown.outcome.verdict == VERDICT_ERROR) {
        json_decref(exploration);
    } else {
        json_object_set_new(result, "exploration", exploration);
        if (options->mpiexec_command)
            show_output(*subject, &shown);
        bool failed = attempt_failed(&shown) && !json_object_get(exploration, "unrepeatable") &&
                      is_worth_saving(options, &shown);
        /* A suite would leave a file for each case that has no race. */
        bool listed =
            subject->ordered && found.outcome_count > (((explorer_t *)custom)->has_several ? 1 : 0);
        if (failed || listed)
            saved_replay_write(options, subject, one, failed ? &shown : NULL,
                               subject->ordered ? &found : NULL, result);
    }
    exhaustive_release(&found);
    attempt_release(&shown);
    return result;
}

int command_explore(const options_t *given)
{
    options_t options = *given;
    suite_t suite = {0};
    options.runs = options.runs || options.exhaustive ? options.runs : DEFAULT_RUNS;
    char *error = options.shards > options.runs ? mem_format("pmixsim: --shard: %" PRIu64
                                                             " shards need at least as many --runs",
                                                             options.shards)
                                                : load_operands(&suite, &options);
    if (!error) {
        selection_narrow(&suite, &options);
        run_inputs_note(&options, &suite);
        error = saved_replay_check(&options, &suite);
    }
    explorer_t explorer = {{.run_case = run_case, .quiet = !options.mpiexec_command},
                           suite.count > 1};
    int status = run_chosen_cases(&options, &suite, &explorer.custom, error);
    exhaustive_pass_signal_on();
    return status;
}
