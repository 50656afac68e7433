#include "conformance/run/runner.h"

#include "conformance/run/observed.h"
#include "conformance/run/reexec.h"
#include "conformance/run/selection.h"
#include "conformance/run/shards.h"
#include "conformance/run/workers.h"
#include "conformance/suite/levels.h"

#include <errno.h>
#include <sys/param.h>
#include <time.h>

enum { REAL_CASES_PER_JOB = 4 }; /* they mostly wait */

typedef struct {
    const options_t *options;
    target_t *target;
    FILE *trace;
    const suite_t *suite; /* NULL when there is just one case */
    const case_t **cases;
    bool fair; /* verdicts follow the requirements' levels and parties */
    method_t *method;
} run_t;

static profile_t profile_for(const options_t *options, const case_t *one)
{
    return options->has_profile || !one->scenario->has_profile ? options->profile
                                                               : one->scenario->profile;
}

static narration_t narration_of(const options_t *options)
{
    if (options_want_story(options))
        return NARRATE_STORY;
    return options_are_for(options, "run") ? NARRATE_FAILURES : NARRATE_NOTHING;
}

static trial_t trial_of(const run_t *run, const case_t *one, uint64_t repeat)
{
    uint64_t seed = run->options->seed + (run->target->real ? 0 : repeat);
    return (trial_t){.profile = profile_for(run->options, one),
                     .seed = seed & INT64_MAX,
                     .trace = run->trace,
                     .narration = narration_of(run->options),
                     .strict = run->options->strict,
                     .isolated = run->options->repeat > 1 || run->options->runs > 1 ||
                                 (run->suite && run->suite->count > 1)};
}

static outcome_t try_once(const run_t *run, const case_t *one, const subject_t *subject,
                          const trial_t *trial)
{
    outcome_t outcome = {0};
    bool lenient = run->fair && !run->options->strict;
    if (lenient && run->target->real && !levels_apply(one, trial->profile)) {
        outcome_set(&outcome, VERDICT_SKIP, mem_strdup("the Standard does not define this use"));
        return outcome;
    }
    if (run->options->runs) {
        attempt_t attempt = attempt_numbered(subject, trial->seed);
        outcome = attempt.outcome;
        free(attempt.taken.items);
    } else {
        run->target->run(run->target, one->scenario, trial, &outcome);
    }
    if (lenient)
        levels_weigh(one, run->target, trial->profile, &outcome);
    /* A worker's stream is a copy, whose state nobody else sees. */
    if (run->target->real && run->trace && (fflush(run->trace) != 0 || ferror(run->trace))) {
        outcome_set(&outcome, VERDICT_ERROR,
                    mem_format("cannot write the trace: %s", strerror(errno)));
        outcome.refused = true;
    }
    return outcome;
}

static int64_t milliseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

static void note_flakiness(json_t *result, const json_int_t *seen)
{
    json_t *counts = json_object();
    for (verdict_t verdict = 0; verdict < VERDICT_COUNT; verdict++)
        if (seen[verdict])
            json_object_set_new(counts, verdict_names[verdict], json_integer(seen[verdict]));
    if (json_object_size(counts) > 1)
        json_object_set(result, "flaky", counts);
    json_decref(counts);
}

static json_t *lost(const void *context, size_t index, char *cause)
{
    const run_t *run = context;
    trial_t trial = trial_of(run, run->cases[index], 0);
    outcome_t outcome = {0};
    outcome_set(&outcome, VERDICT_ERROR, cause);
    json_t *result = result_of(run->options, run->target, run->cases[index], &trial, &outcome);
    outcome_release(&outcome);
    return result;
}

static json_t *run_case(const void *context, size_t index)
{
    const run_t *run = context;
    const case_t *one = run->cases[index];
    if (reexec_is_needed(run->options, one)) {
        json_t *result = reexec_delegate(run->options, run->suite,
                                         (size_t)(one - run->suite->cases), run->trace);
        return result ? result
                      : lost(run, index, mem_strdup("its program's process gave no result"));
    }
    subject_t subject = {.target = run->target,
                         .scenario = one->scenario,
                         .trial = trial_of(run, one, 0),
                         .mix = run->options->mix,
                         .faults = run->options->faults};
    if (run->method)
        return run->method->perform(run->method, run->options, &subject, one);
    if (run->options->runs) {
        attempt_t measured = subject_measure(&subject);
        attempt_release(&measured);
    }
    json_int_t seen[VERDICT_COUNT] = {0};
    json_t *result = NULL, *observed = json_array(), *warnings = NULL;
    verdict_t worst = VERDICT_PASS;
    size_t wrong_steps = 0;
    int64_t began = milliseconds();
    for (uint64_t i = 0; !i || i < run->options->repeat || i < run->options->runs; i++) {
        trial_t trial = trial_of(run, one, i);
        outcome_t outcome = try_once(run, one, &subject, &trial);
        seen[outcome.verdict]++;
        observed_add(observed, &outcome);
        wrong_steps = MAX(wrong_steps, outcome.wrong_steps);
        if (!warnings)
            warnings = json_text(outcome.warnings);
        if (!result || outcome.verdict > worst) {
            json_decref(result);
            result = result_of(run->options, run->target, one, &trial, &outcome);
            worst = outcome.verdict;
        }
        outcome_release(&outcome);
    }
    note_flakiness(result, seen);
    /* The repeat that stands may not be the one that was warned about. */
    if (warnings && !json_object_get(result, "warnings"))
        json_object_set(result, "warnings", warnings);
    json_decref(warnings);
    if (json_array_size(observed))
        json_object_set(result, "observed", observed);
    json_decref(observed);
    if (wrong_steps)
        json_object_set_new(result, "wrong_steps", json_integer((json_int_t)wrong_steps));
    if (run->target->real)
        json_object_set_new(result, "seconds", json_real((double)(milliseconds() - began) / 1000));
    return result;
}

static size_t width_of(const run_t *run)
{
    size_t jobs = run->options->jobs ? run->options->jobs : 1;
    if (run->target->real)
        return run->trace ? 1 : jobs * REAL_CASES_PER_JOB;
    return run->trace || run->method || jobs == 1 ? 0 : jobs;
}

json_t *runner_run_one(const options_t *options, const case_t *one, target_t *target,
                       method_t *method, FILE *trace)
{
    return run_case(
        &(run_t){options, target, trace, NULL, &one, options_are_for(options, "check"), method}, 0);
}

json_t *runner_run(const options_t *options, const suite_t *suite, target_t *target,
                   method_t *method, FILE *trace)
{
    run_t run = {options,
                 target,
                 trace,
                 suite,
                 mem_array(suite->count, sizeof(void *)),
                 options_are_for(options, "check"),
                 method};
    tasks_t tasks = {
        .width = width_of(&run), .run = run_case, .lost = lost, .context = &run, .unit = "cases"};
    json_t *results = results_new(options, target, profile_for(options, suite->cases));
    for (size_t i = 0; i < suite->count; i++)
        if (!options->shards || i % options->shards == options->shard - 1) {
            run.cases[tasks.count++] = &suite->cases[i];
            results_cite(results, &suite->cases[i]);
        }
    tasks.units = tasks.count;
    if (tasks.width > tasks.count)
        tasks.width = tasks.count;
    workers_run(&tasks, json_object_get(results, "cases"));
    selection_mark_named(options, run.cases, json_object_get(results, "cases"));
    shards_note(results, options->shard, options->shards, suite->count);
    free((void *)run.cases);
    return results;
}
