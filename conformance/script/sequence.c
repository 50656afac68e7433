/* The order of steps: sequences, background steps, parallel and repeat. */
#include "conformance/script/runner_private.h"

#include <assert.h>
#include <utlist.h>

struct cursor {
    cursor_t *prev, *next;
    step_runner_t *runner;
    const sequence_t *sequence;
    activation_t *parent; /* NULL at the top */
    size_t index;
    uint32_t iteration, rounds_left;
    size_t open;     /* its steps that have not finished */
    cause_t closers; /* the turns that have counted those down, or started them */
    bool held;       /* by the step before */
    bool advancing;  /* advance() is on the stack for it */
};

static void advance(cursor_t *cursor);

step_runner_t *step_runner_new(const scenario_t *scenario, profile_t profile, target_ops_t *ops,
                               outcome_t *outcome)
{
    static const pmix_value_t no_arguments[MAX_PARAMETERS];
    static const pmix_status_t success = PMIX_SUCCESS;
    static const expectation_t succeeds = {.statuses = {(pmix_status_t *)&success, 1},
                                           .most = VTIME_FOREVER};
    step_runner_t *runner = NEW(step_runner_t);
    *runner = (step_runner_t){.scenario = scenario,
                              .cluster = &scenario->cluster,
                              .profile = profile,
                              .target = ops,
                              .outcome = outcome};
    runner->state_count = scenario->cluster.process_count + scenario->cluster.node_count;
    runner->states = mem_array(runner->state_count, sizeof(process_state_t));
    for (const cluster_job_t *job = scenario->cluster.jobs;
         job < scenario->cluster.jobs + scenario->cluster.job_count; job++)
        for (uint32_t rank = 0; job->spawned && rank < job->size; rank++)
            runner->states[job->first_process + rank].unspawned = true;
    runner->init_step = (step_t){.source = scenario->source,
                                 .verb = verb_named("init"),
                                 .constants = (pmix_value_t *)no_arguments};
    for (size_t i = 0; i < PROFILE_COUNT; i++)
        runner->init_step.expect[i] = &succeeds;
    runner->finalize_step = runner->init_step;
    runner->finalize_step.verb = verb_named("finalize");
    return runner;
}

static void activation_free(activation_t *activation)
{
    DL_DELETE(activation->runner->activations, activation);
    if (activation->tally)
        free(activation->tally->seen.data);
    free(activation->tally);
    free(activation);
}

void step_runner_free(step_runner_t *runner)
{
    activation_t *activation, *next_activation;
    cursor_t *cursor, *next_cursor;
    tasks_free(runner);
    DL_FOREACH_SAFE (runner->activations, activation, next_activation)
        activation_free(activation);
    DL_FOREACH_SAFE (runner->cursors, cursor, next_cursor)
        free(cursor);
    map_clear(&runner->reaches, free);
    free(runner->states);
    free(runner);
}

bool step_runner_is_finished(const step_runner_t *runner)
{
    return runner->phase == PHASE_FINISHED;
}

void step_runner_halt(step_runner_t *runner)
{
    footprint_share(USE_WRITE, "phase", 0);
    if (runner->phase == PHASE_FINISHED)
        return;
    runner->phase = PHASE_FINISHED;
    runner->target->finished(runner->target);
}

static void start_cursor(step_runner_t *runner, const sequence_t *sequence, activation_t *parent,
                         uint32_t rounds)
{
    cursor_t *cursor = NEW(cursor_t);
    bool repeats = parent && parent->step->kind == STEP_REPEAT;
    *cursor = (cursor_t){.runner = runner,
                         .sequence = sequence,
                         .parent = parent,
                         .rounds_left = sequence->count ? rounds : 0,
                         .iteration = parent && !repeats ? parent->iteration : 0};
    DL_APPEND(runner->cursors, cursor);
    advance(cursor);
}

/* Whether a process is meant by a step that does not name it by its rank. */
static bool takes_part(const step_runner_t *runner, const step_t *step, const cluster_job_t *job,
                       const process_state_t *state)
{
    if (state->unspawned)
        return step->kind == STEP_CALL && step->by_count;
    if (state->aborted)
        return step->kind == STEP_CALL && step != &runner->finalize_step;
    if (step->kind != STEP_CALL)
        return !state->ended;
    if (job && job->program)
        return false;
    if (state->ended)
        return lists_exactly(step->expect[runner->profile]->statuses, STATUS_TERMINATED);
    if (state->stuck)
        return false;
    if (step == &runner->init_step)
        return job->init;
    return step != &runner->finalize_step || (state->uses && !state->cut_off && !state->stopped);
}

/* Calls `visit` for each process that the step names. A whole namespace means its living ranks. */
static void each_process(activation_t *activation,
                         void (*visit)(activation_t *activation, uint32_t process, bool named))
{
    const step_runner_t *runner = activation->runner;
    const step_t *step = activation->step;
    bool any = false;
    for (size_t i = 0; i < (step->by_count ? step->by_count : runner->cluster->job_count); i++) {
        rank_run_t run = step->by_count ? step->by[i]
                                        : (rank_run_t){&runner->cluster->jobs[i], 0,
                                                       runner->cluster->jobs[i].size, true};
        bool named = step->by_count && (!run.whole || run.count == 1), found = false;
        for (uint32_t process = run.job->first_process + run.first, n = 0; n < run.count;
             n++, process++) {
            use_process(USE_READ, process);
            if (!named && !takes_part(runner, step, run.job, state_at(runner, process)))
                continue;
            any = found = true;
            visit(activation, process, named);
        }
        if (!found && step->by_count > 1)
            reach_note_gap(activation->reach,
                           step->kind == STEP_CALL ? GAP_JOB_GONE : GAP_NOTHING_HIT, NOWHERE);
    }
    if (!any && step->kind == STEP_CALL)
        reach_note_gap(activation->reach, GAP_NO_CALLER, NOWHERE);
}

/* Goes on in a turn of its own, unless the turns that it has waited for are all sure to come before
 * this one. So it does not matter which of them is the last. */
static void go_on(step_runner_t *runner, cause_t cause, work_fn *now, work_fn *later,
                  void *argument)
{
    if (footprint_precedes(cause, 0)) {
        now(argument);
        return;
    }
    footprint_follow(cause);
    runner->target->after(runner->target, 0, later, argument);
    footprint_follow(0);
}

/* Defines work_later, which does `work` as a turn of the driver's. */
#define DEFINE_LATER(work)                                                                         \
    static void work##_later(void *argument)                                                       \
    {                                                                                              \
        footprint_extend(EXTENT_DECLARED);                                                         \
        footprint_share(USE_READ, "phase", 0);                                                     \
        work(argument);                                                                            \
    }

DEFINE_LATER(activation_finished)

static void wait_out(activation_t *activation, vtime_t delay)
{
    activation->unfinished++;
    activation->runner->target->after(activation->runner->target, delay, activation_finished_later,
                                      activation);
}

static void inject_fault(activation_t *activation, uint32_t process)
{
    target_ops_t *ops = activation->runner->target;
    activation->reached = true;
    wait_out(activation, ops->inject_fault(ops, activation->step, process));
}

/* A side of a partition may well hold nodes that were lost before, so those are no gap. */
static void inject_into(activation_t *activation, uint32_t process, bool named)
{
    process_state_t *state = state_at(activation->runner, process);
    fault_kind_t fault = activation->step->fault;
    bool cuts = fault == FAULT_DISCONNECT || fault == FAULT_PARTITION;
    use_process(USE_WRITE, process);
    if (state->unspawned || state->ended || (cuts && state->cut_off)) {
        if (named && fault != FAULT_PARTITION)
            reach_note_gap(activation->reach, GAP_NOTHING_HIT, process);
        return;
    }
    state->cut_off = true;
    inject_fault(activation, process);
}

static void unwatch(activation_t *activation, uint32_t process, bool named)
{
    state_at(activation->runner, process)->unwatched = true;
}

static void start_call(activation_t *activation)
{
    const step_t *step = activation->step;
    const expectation_t *expectation = step->expect[activation->runner->profile];
    if (expectation->outcome_count)
        activation->tally = NEW(outcome_tally_t);
    activation->by_status =
        expects_only_status(expectation) && !step->save && !activation->runner->target->digests;
    if (strcmp(step->verb->name, "server_init") == 0 ||
        strcmp(step->verb->name, "environment") == 0)
        each_process(activation, unwatch);
    each_process(activation, task_add);
}

static void start_step(step_runner_t *runner, const step_t *step, cursor_t *cursor)
{
    /* The counts start at one, so that nothing is thought complete before all has been started. */
    activation_t *activation = NEW(activation_t);
    *activation = (activation_t){.runner = runner,
                                 .step = step,
                                 .cursor = cursor,
                                 .reach = reach_of(runner, step),
                                 .iteration = cursor ? cursor->iteration : 0,
                                 .unissued = 1,
                                 .unfinished = 1};
    DL_APPEND(runner->activations, activation);
    footprint_join(&activation->starter);
    if (step->kind == STEP_CALL)
        start_call(activation);
    else if (step->kind == STEP_FAULT && step->fault == FAULT_FAIL)
        inject_fault(activation, NOWHERE);
    else if (step->kind == STEP_FAULT)
        each_process(activation, inject_into);
    else if (step->kind == STEP_SLEEP)
        wait_out(activation, step->duration);
    else if (!step->times)
        reach_note_gap(activation->reach, GAP_NO_ROUNDS, NOWHERE);
    for (size_t i = 0; i < step->sequence_count; i++) {
        activation->unfinished++;
        start_cursor(runner, &step->sequences[i], activation, step->times);
    }
    activation_issued(activation);
    activation_finished(activation);
}

/* A process is finalised as often as it was initialised. */
static void next_phase(step_runner_t *runner)
{
    bool any_open = false;
    if (runner->phase == PHASE_INIT && runner->outcome->verdict == VERDICT_PASS) {
        runner->phase = PHASE_STEPS;
        start_cursor(runner, &runner->scenario->steps, NULL, 1);
        return;
    }
    for (uint32_t process = 0; process < runner->cluster->process_count && !any_open; process++) {
        use_process(USE_READ, process);
        any_open = takes_part(runner, &runner->finalize_step, NULL, &runner->states[process]);
    }
    if (runner->phase == PHASE_FINISHED || !any_open) {
        step_runner_halt(runner);
        return;
    }
    runner->phase = PHASE_FINALIZE;
    start_step(runner, &runner->finalize_step, NULL);
}

static void end_cursor(void *argument)
{
    cursor_t *cursor = argument;
    step_runner_t *runner = cursor->runner;
    activation_t *parent = cursor->parent;
    DL_DELETE(runner->cursors, cursor);
    free(cursor);
    if (parent)
        activation_finished(parent);
    else
        next_phase(runner);
}

DEFINE_LATER(end_cursor)

/* Starts steps until one holds the cursor, and frees the cursor after the last has finished. A step
 * that is over at once calls this again, so that call returns and leaves the work to the loop: the
 * stack does not grow with the number of steps. */
static void advance(cursor_t *cursor)
{
    step_runner_t *runner = cursor->runner;
    if (cursor->advancing)
        return;
    cursor->advancing = true;
    while (!cursor->held && cursor->rounds_left && runner->phase != PHASE_FINISHED) {
        cursor->held = true;
        cursor->open++;
        start_step(runner, &cursor->sequence->items[cursor->index], cursor);
        if (++cursor->index < cursor->sequence->count)
            continue;
        cursor->index = 0;
        cursor->iteration++;
        cursor->rounds_left--;
    }
    cursor->advancing = false;
    footprint_join(&cursor->closers);
    if (!cursor->rounds_left && !cursor->open)
        go_on(runner, cursor->closers, end_cursor, end_cursor_later, cursor);
}

static void release(void *argument)
{
    activation_t *activation = argument;
    activation->released = true;
    activation->cursor->held = false;
    advance(activation->cursor);
    activation_finished(activation);
}

DEFINE_LATER(release)

/* A fault would come between the last process's start of its call and the call itself. */
static bool is_before_fault(const cursor_t *cursor, const step_t *step)
{
    return step + 1 < cursor->sequence->items + cursor->sequence->count &&
           step[1].kind == STEP_FAULT;
}

void activation_issued(activation_t *activation)
{
    assert(activation->unissued > 0);
    activation->unissued--;
    if (!activation->step->background)
        return;
    footprint_join(&activation->issuers);
    if (is_before_fault(activation->cursor, activation->step))
        footprint_share(USE_WRITE, "issuers", 0);
    if (activation->unissued)
        return;
    activation->unfinished++;
    go_on(activation->runner, activation->issuers, release, release_later, activation);
}

static void close_activation(void *argument)
{
    activation_t *activation = argument;
    step_runner_t *runner = activation->runner;
    cursor_t *cursor = activation->cursor;
    bool released = activation->released, standalone = activation->standalone;
    if (activation->tally)
        tally_close(activation);
    if (!activation->reached && activation->step->kind == STEP_CALL)
        reach_note_gap(activation->reach, GAP_KILLED, NOWHERE);
    if (!activation->reached && activation->step->kind == STEP_FAULT)
        reach_note_gap(activation->reach, GAP_NOTHING_HIT, NOWHERE);
    activation_free(activation);
    if (!cursor) {
        if (!standalone)
            next_phase(runner);
        return;
    }
    assert(cursor->open > 0);
    cursor->open--;
    cursor->held &= released;
    advance(cursor);
}

DEFINE_LATER(close_activation)

void activation_finished(activation_t *activation)
{
    assert(activation->unfinished > 0);
    footprint_join(&activation->finishers);
    if (!--activation->unfinished)
        go_on(activation->runner, activation->finishers, close_activation, close_activation_later,
              activation);
}

void step_runner_start(step_runner_t *runner)
{
    assert(!runner->cursors);
    start_step(runner, &runner->init_step, NULL);
}

void step_runner_spawned(step_runner_t *runner, const cluster_job_t *job)
{
    if (!state_at(runner, job->first_process) || runner->phase == PHASE_FINISHED)
        return;
    runner->placed = job - job->index;
    activation_t *init_step = NEW(activation_t);
    *init_step = (activation_t){.runner = runner,
                                .step = &runner->init_step,
                                .reach = reach_of(runner, &runner->init_step),
                                .unissued = 1,
                                .unfinished = 1,
                                .standalone = true};
    DL_APPEND(runner->activations, init_step);
    for (uint32_t rank = 0; rank < job->size; rank++)
        task_wake(runner, job->init && !job->program ? init_step : NULL, job->first_process + rank);
    activation_finished(init_step);
}
