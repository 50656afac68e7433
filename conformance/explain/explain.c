#include "conformance/explain/explain.h"

#include "conformance/explain/story.h"

#include <errno.h>

/* A larger run would use up the story's events before its first step. */
enum { MOST_PROCESSES_RERUN = 10000 };

static void refuse_for_lost_trace(outcome_t *outcome)
{
    outcome_set(outcome, VERDICT_ERROR, mem_format("cannot keep the trace: %s", strerror(errno)));
    outcome->refused = true;
}

/* Runs the trial with `happened` as its outcome, and explains the findings of `outcome`. */
static json_t *record(target_run_fn *run, target_t *target, const scenario_t *scenario,
                      const trial_t *trial, outcome_t *happened, outcome_t *outcome)
{
    trial_t traced = *trial;
    traced.trace_limit = trial->trace ? 0 : STORY_EVENTS;
    if (!(traced.trace = tmpfile())) {
        refuse_for_lost_trace(happened);
        return NULL;
    }
    run(target, scenario, &traced, happened);
    if (fflush(traced.trace) != 0 || ferror(traced.trace))
        refuse_for_lost_trace(happened);
    rewind(traced.trace);
    char block[BUFSIZ];
    for (size_t size; trial->trace && (size = fread(block, 1, sizeof(block), traced.trace));)
        fwrite(block, 1, size, trial->trace);
    rewind(traced.trace);
    json_t *story = story_read(traced.trace, scenario, outcome);
    json_object_set_new(story, "profile",
                        json_string(profile_name(trial_profile(trial, happened))));
    fclose(traced.trace);
    return story;
}

/* The trace costs more than the run, so one that fails is repeated with it. A program's is not,
 * since it may have changed files. */
void explain_run(target_run_fn *run, target_t *target, const scenario_t *scenario,
                 const trial_t *trial, outcome_t *outcome)
{
    if (trial->narration == NARRATE_STORY) {
        outcome->story = record(run, target, scenario, trial, outcome, outcome);
        return;
    }
    schedule_t schedule = trial->schedule ? *trial->schedule : (schedule_t){0};
    run(target, scenario, trial, outcome);
    if (trial->narration == NARRATE_NOTHING || !outcome->finding_count ||
        cluster_has_programs(&scenario->cluster) ||
        scenario->cluster.process_count > MOST_PROCESSES_RERUN)
        return;
    trial_t again = *trial;
    outcome_t repeated = {0};
    again.trace = NULL;
    again.schedule = trial->schedule ? &schedule : NULL;
    schedule.taken = NULL;
    schedule.taken_count = 0;
    json_decref(record(run, target, scenario, &again, &repeated, outcome));
    outcome_release(&repeated);
    free(schedule.taken);
}
