#include "conformance/run/runner.h"

#include "conformance/run/default_profile.h"
#include "conformance/run/observed.h"
#include "conformance/run/reexec.h"
#include "conformance/run/selection.h"
#include "conformance/run/shards.h"
#include "conformance/run/workers.h"
#include "conformance/suite/levels.h"
#include "conformance/suite/pacing.h"
#include "conformance/system/capacity.h"

#include <assert.h>
#include <errno.h>
#include <sys/param.h>
#include <time.h>

/* Real cases mostly wait. So many run at once whatever the load, and so many if processors idle. */
enum { REAL_CASES_PER_JOB = 4, MOST_REAL_CASES_PER_JOB = 40 };

typedef struct {
    const options_t *options;
    target_t *target;
    FILE *trace;
    const suite_t *suite; /* NULL when there is just one case */
    const case_t **cases;
    bool weighs_levels; /* verdicts follow the requirements' levels and parties */
    case_runner_t *custom;
} runner_t;

/* `check` judges by one profile, whatever programs its cases have. */
static bool programs_choose_profile(const options_t *options, const case_t *one)
{
    return !options->has_profile && !one->scenario->has_profile &&
           cluster_has_programs(&one->scenario->cluster) && !options_are_for(options, "check");
}

static profile_t profile_for(const options_t *options, const case_t *one)
{
    if (programs_choose_profile(options, one))
        return default_profile(one->scenario, options->real.client_library);
    return options->has_profile || !one->scenario->has_profile ? options->profile
                                                               : one->scenario->profile;
}

static narration_t narration_of(const options_t *options)
{
    if (options_want_story(options))
        return NARRATE_STORY;
    return options_are_for(options, "run") ? NARRATE_FAILURES : NARRATE_NOTHING;
}

static trial_t trial_of(const runner_t *run, const case_t *one, uint64_t repeat)
{
    uint64_t seed = run->options->seed + (run->target->real ? 0 : repeat);
    return (trial_t){.profile = profile_for(run->options, one),
                     .programs_choose_profile = programs_choose_profile(run->options, one),
                     .seed = seed & INT64_MAX, /* JSON has no larger number */
                     .trace = run->trace,
                     .narration = narration_of(run->options),
                     .strict = run->options->strict,
                     .as_mpiexec = options_follow_mpiexec(run->options),
                     .isolated = run->options->repeat > 1 || run->options->runs > 1 ||
                                 (run->suite && run->suite->count > 1)};
}

static outcome_t try_once(const runner_t *run, const case_t *one, const attempt_subject_t *subject,
                          const trial_t *trial)
{
    outcome_t outcome = {0};
    bool lenient = run->weighs_levels && !run->options->strict;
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

static json_t *lost_case(const void *context, size_t index, char *cause)
{
    const runner_t *run = context;
    trial_t trial = trial_of(run, run->cases[index], 0);
    outcome_t outcome = {0};
    outcome_set(&outcome, VERDICT_ERROR, cause);
    json_t *result = result_of(run->options, run->target, run->cases[index], &trial, &outcome);
    outcome_release(&outcome);
    return result;
}

/* Runs the case as often as the options say. The worst verdict stands, and of equals the first. */
static json_t *run_repeats(const runner_t *run, const case_t *one, const attempt_subject_t *subject)
{
    json_int_t seen[VERDICT_COUNT] = {0};
    json_t *result = NULL, *observed = json_array(), *warnings = NULL;
    verdict_t worst = VERDICT_PASS;
    size_t wrong_steps = 0;
    int64_t began = milliseconds();
    for (uint64_t i = 0; !i || i < run->options->repeat || i < run->options->runs; i++) {
        trial_t trial = trial_of(run, one, i);
        outcome_t outcome = try_once(run, one, subject, &trial);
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

static json_t *run_case(const void *context, size_t index)
{
    const runner_t *run = context;
    const case_t *one = run->cases[index];
    if (reexec_is_needed(run->options, one)) {
        assert(run->suite); /* a lone case is run only inside its program */
        json_t *result = reexec_delegate(run->options, run->suite,
                                         (size_t)(one - run->suite->cases), run->trace);
        return result ? result
                      : lost_case(run, index, mem_strdup("its program's process gave no result"));
    }
    attempt_subject_t subject = {.target = run->target,
                                 .scenario = one->scenario,
                                 .trial = trial_of(run, one, 0),
                                 .mix = run->options->mix,
                                 .faults = run->options->faults};
    if (run->custom && run->custom->run_case)
        return run->custom->run_case(run->custom, run->options, &subject, one);
    if (run->options->runs) {
        attempt_t measured = subject_measure(&subject);
        attempt_release(&measured);
    }
    json_t *result = run_repeats(run, one, &subject);
    if (run->custom)
        run->custom->amend(run->options, &subject, result);
    return result;
}

static size_t jobs_of(const options_t *options)
{
    return options->jobs ? options->jobs : 1;
}

static bool has_processor(const void *options)
{
    return capacity_has_processor(jobs_of(options));
}

/* A real target always has a worker, so that a signal finds somebody to clean up. This machine's
 * load says nothing of a shared resource manager's, and a wrapper may take any amount of memory, so
 * neither gets spare ones. */
void runner_staff(const options_t *options, const target_t *target, bool in_order, size_t fitting,
                  tasks_t *tasks)
{
    size_t jobs = jobs_of(options), most = MIN(fitting, jobs * MOST_REAL_CASES_PER_JOB);
    if (target->real)
        tasks->width = in_order ? 1 : jobs * REAL_CASES_PER_JOB;
    else
        tasks->width = in_order || jobs == 1 ? 0 : jobs;
    if (target->self_contained && !in_order && !options->real.wrap &&
        MIN(tasks->count, most) > tasks->width)
        tasks->spare = most - tasks->width;
    tasks->width = MIN(tasks->width, tasks->count);
    tasks->units = tasks->count;
    tasks->has_processor = has_processor;
    tasks->processor_context = options;
}

json_t *runner_run_one(const options_t *options, const case_t *one, target_t *target,
                       case_runner_t *custom, FILE *trace)
{
    runner_t run = {.options = options,
                    .target = target,
                    .trace = trace,
                    .cases = &one,
                    .weighs_levels = options_are_for(options, "check"),
                    .custom = custom};
    return run_case(&run, 0);
}

json_t *runner_refuse(const options_t *options, const suite_t *suite, target_t *target,
                      const char *reason)
{
    const runner_t run = {.options = options, .target = target, .suite = suite};
    json_t *results = results_new(options, target, profile_for(options, suite->cases));
    outcome_t outcome = {0};
    outcome_refuse(&outcome, mem_strdup(reason));
    for (const case_t *one = suite->cases; one < suite->cases + suite->count; one++) {
        trial_t trial = trial_of(&run, one, 0);
        results_cite(results, one);
        json_array_append_new(json_object_get(results, "cases"),
                              result_of(options, target, one, &trial, &outcome));
    }
    outcome_release(&outcome);
    return results;
}

json_t *runner_run(const options_t *options, const suite_t *suite, target_t *target,
                   case_runner_t *custom, FILE *trace)
{
    assert(suite->count > 0);
    runner_t run = {.options = options,
                    .target = target,
                    .trace = trace,
                    .suite = suite,
                    .cases = mem_array(suite->count, sizeof(void *)),
                    .weighs_levels = options_are_for(options, "check"),
                    .custom = custom};
    tasks_t tasks = {.run = run_case, .lost = lost_case, .context = &run, .unit = "cases"};
    json_t *results = results_new(options, target, profile_for(options, suite->cases));
    /* `explore` shares out each case's schedules instead, and has workers of its own for them. */
    for (size_t i = 0; i < suite->count; i++)
        if (!options->shards || custom || i % options->shards == options->shard - 1) {
            run.cases[tasks.count++] = &suite->cases[i];
            results_cite(results, &suite->cases[i]);
        }
    size_t fitting = target->self_contained && tasks.count
                         ? pacing_cases_within(run.cases, tasks.count, capacity_processes())
                         : 0;
    runner_staff(options, target, trace || (custom && !target->real), fitting, &tasks);
    size_t *order = target->real && !trace ? pacing_order(run.cases, tasks.count) : NULL;
    tasks.order = order;
    workers_run(&tasks, json_object_get(results, "cases"));
    free(order);
    json_t *chosen =
        json_object_get(json_array_get(json_object_get(results, "cases"), 0), "profile");
    if (chosen && suite->count == 1)
        json_object_set(results, "profile", chosen);
    selection_mark_named(options, run.cases, json_object_get(results, "cases"));
    shards_note(results, options->shard, options->shards, suite->count);
    if (custom)
        shards_note_schedules(results, options->runs);
    free((void *)run.cases);
    return results;
}
