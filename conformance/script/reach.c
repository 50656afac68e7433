/* Keeps count of what a run really checked, and reports whatever it never reached. */
#include "conformance/script/runner_private.h"

#define OR_ALLOW ", or add \"allow_unreached: true\" if this is meant"

/* What has become of one step, over all the times that it was started. */
struct reach {
    bool judged;      /* its expectation has been held against some process */
    bool checked;     /* whose observation was not `unchecked` */
    unsigned valued;  /* a bit for each outcome, or for the whole, whose values were compared */
    reach_gap_t gap;  /* the first */
    uint32_t process; /* that the gap is about, or NOWHERE */
};

static const char *const gap_texts[] = {
    [GAP_NO_CALLER] = "no process was left to take the step. Move it before what ends them",
    [GAP_JOB_GONE] = "a job that it names had no process left. Take that job out of \"by\"",
    [GAP_KILLED] = "the process was ended during the call. Write \"expect: TERMINATED\"",
    [GAP_NOTHING_HIT] = "what the fault is to hit was gone, cut off or not yet spawned. Move it",
    [GAP_UNSPENT] = "the host was never asked for that operation again, so the fault was never "
                    "inflicted. Put it before a call that reaches the host",
    [GAP_NO_ROUNDS] = "it is repeated 0 times. Write a larger number",
    [GAP_NO_CALLBACK] = "its handler was never called, so the step never ran. Check the handler's "
                        "codes and wait for it with await_event",
    [GAP_NO_VALUES] = "its values were never compared, since another of the allowed statuses came. "
                      "Expect that status alone",
    [GAP_IDLE_NOT] = "what follows \"not\" is no value of the type that came, so nothing was "
                     "compared with it. Check its spelling",
    [GAP_NO_HANDLER] = "none of its processes had registered such a handler, so no event could "
                       "come. Register it in those processes first",
    [GAP_NO_CHECK] = "the probe ran no CHECK. Expect something of what it gives",
    [GAP_UNWATCHED] = "nothing watches the upcalls of a server that the scenario starts itself. "
                      "Use await_upcall",
    [GAP_NOT_SPAWNED] = "the job was never spawned, so its program never ran. Spawn its command",
};

reach_t *reach_of(step_runner_t *runner, const step_t *step)
{
    reach_t *reach = map_get(&runner->reaches, (const void *)&step, sizeof(void *));
    if (!reach)
        map_put(&runner->reaches, (const void *)&step, sizeof(void *), reach = NEW(reach_t));
    return reach;
}

void reach_note_gap(reach_t *reach, reach_gap_t gap, uint32_t process)
{
    if (reach->gap != GAP_NONE)
        return;
    reach->gap = gap;
    reach->process = process;
}

static bool compares_values(const expectation_t *expectation, pmix_status_t status)
{
    return statuses_have(expectation->statuses, status) && owes_data(expectation, status);
}

void reach_note_judged(const step_view_t *view, const observation_t *observation)
{
    const step_task_t *task = view->task;
    pmix_status_t status = observation->status;
    activation_t *activation = task->activation;
    const expectation_t *expectation = activation->step->expect[activation->runner->profile];
    reach_t *reach = activation->reach;
    activation->reached = reach->judged = true;
    reach->checked |= !observation->unchecked;
    if (view->scope.vacuous_not && !activation->runner->target->may_leave_unreached)
        reach_note_gap(reach, GAP_IDLE_NOT, task->process);
    if (expectation->upcall && state_of(task)->unwatched)
        reach_note_gap(reach, GAP_UNWATCHED, task->process);
    if (!expectation->outcome_count)
        reach->valued |= compares_values(expectation, status);
    for (size_t i = 0; i < expectation->outcome_count; i++)
        reach->valued |= (unsigned)compares_values(&expectation->outcomes[i], status) << i;
}

/* Takes over `who` and `what`. */
static void report(step_runner_t *runner, const ynode_t *at, char *who, char *what, reach_gap_t gap)
{
    /* A real target is not to blame for taking another legal way, but it has not passed either. */
    verdict_t verdict = runner->target->may_leave_unreached ? VERDICT_SKIP : VERDICT_FAIL;
    outcome_add(runner->outcome, verdict,
                (finding_t){.file = at->file,
                            .line = at->line,
                            .column = at->column,
                            .process = who,
                            .call = what,
                            .step = mem_strdup(what),
                            .expected = mem_strdup(TO_BE_REACHED),
                            .observed = mem_format("%s" OR_ALLOW, gap_texts[gap])});
}

static void report_step(step_runner_t *runner, const step_t *step, const ynode_t *at,
                        reach_gap_t gap, uint32_t process)
{
    char *who =
        process == NOWHERE ? mem_strdup("unreached") : process_name(runner->cluster, process);
    report(runner, at, who, step_text(runner->cluster, step), gap);
}

static bool has_values(const expectation_t *expectation)
{
    return expectation->value || expectation->values || expectation->publishers ||
           expectation->about_event;
}

static void audit_values(step_runner_t *runner, const step_t *step, const reach_t *reach)
{
    const expectation_t *whole = step->expect[runner->profile];
    const expectation_t *parts = whole->outcome_count ? whole->outcomes : whole;
    for (size_t i = 0; i == 0 || i < whole->outcome_count; i++) {
        const expectation_t *part = &parts[i];
        if (has_values(part) && part->count && !(reach->valued >> i & 1))
            report_step(runner, step, part->source, GAP_NO_VALUES, NOWHERE);
    }
}

static void audit_call(step_runner_t *runner, const step_t *step, const reach_t *reach)
{
    const expectation_t *expectation = step->expect[runner->profile];
    const sequence_t *steps = &runner->scenario->steps;
    /* An earlier probe may only be there to set something up. */
    bool last = step == &steps->items[steps->count - 1];
    if (!reach->checked && strcmp(step->verb->name, "await_event") == 0)
        report_step(runner, step, step->source, GAP_NO_HANDLER, NOWHERE);
    else if (last && !reach->checked && !has_values(expectation) && !expectation->outcome_count)
        report_step(runner, step, step->source, GAP_NO_CHECK, NOWHERE);
    if (!runner->target->may_leave_unreached)
        audit_values(runner, step, reach);
}

/* A call that was neither judged nor has a gap was never started, so it is a handler's. Only the
 * first of those is reported, since the rest share its cause. */
static void audit_sequence(step_runner_t *runner, const sequence_t *sequence)
{
    for (const step_t *step = sequence->items; step < sequence->items + sequence->count; step++) {
        const reach_t *reach = reach_of(runner, step);
        if (step->allows_unreached)
            continue;
        if (reach->gap != GAP_NONE) {
            report_step(runner, step, step->source, reach->gap, reach->process);
            continue;
        }
        if (step->kind == STEP_CALL && !reach->judged) {
            report_step(runner, step, step->source, GAP_NO_CALLBACK, NOWHERE);
            return;
        }
        if (step->kind == STEP_CALL)
            audit_call(runner, step, reach);
        /* A call has at most one sequence, that of its handler, which is not in the count. */
        for (size_t i = 0; step->sequences && (i == 0 || i < step->sequence_count); i++)
            audit_sequence(runner, &step->sequences[i]);
    }
}

/* A job of a `cluster:` file is there for whichever scenario wants it. */
static void audit_jobs(step_runner_t *runner)
{
    const ynode_t *entries = yaml_get(runner->scenario->source, "jobs");
    for (size_t i = 0; i < yaml_count(entries); i++) {
        const cluster_job_t *job = &runner->cluster->jobs[i];
        if (job->program && !job->allows_unreached &&
            state_at(runner, job->first_process)->unspawned)
            report(runner, yaml_at(entries, i), mem_strdup("unreached"),
                   mem_format("job %s", job->nspace), GAP_NOT_SPAWNED);
    }
}

/* A run without programs, in which no call was made, not even an init. */
static bool checked_nothing(const step_runner_t *runner)
{
    const reach_t *reach;
    MAP_EACH (&runner->reaches, reach)
        if (reach->judged)
            return false;
    return !cluster_has_programs(runner->cluster);
}

void step_runner_audit(step_runner_t *runner)
{
    target_ops_t *ops = runner->target;
    const ynode_t *root = runner->scenario->source;
    /* After a finding, what was not reached may only be its consequence. */
    if (runner->outcome->verdict != VERDICT_PASS)
        return;
    for (const step_t *fault; ops->take_unspent && (fault = ops->take_unspent(ops));)
        reach_note_gap(reach_of(runner, fault), GAP_UNSPENT, NOWHERE);
    audit_sequence(runner, &runner->scenario->steps);
    audit_jobs(runner);
    if (runner->outcome->verdict == VERDICT_PASS && checked_nothing(runner))
        outcome_set(runner->outcome, VERDICT_FAIL,
                    mem_format("%s:%u:%u: no process made any call, so nothing was checked. Add a "
                               "step that makes one",
                               root->file, root->line, root->column));
}
