/* Sees each process through its calls: their arguments, retries and ends. */
#include "conformance/script/runner_private.h"
#include "conformance/script/verb.h"

#include <pmixsim/wire.h>
#include <utlist.h>

#define ABORTED "the launcher ended the job when one of its processes failed"

static void trace(step_view_t *view, const char *event, char *text)
{
    target_ops_t *ops = view->task->activation->runner->target;
    ops->trace(ops, view->task->process, event, view->task->activation->step, text);
    free(text);
}

/* A call that will never return still has its arguments, so they stay until the end. */
typedef struct abandoned_call {
    struct abandoned_call *next;
    const step_t *step;
    pmix_value_t *arguments;
} abandoned_call_t;

static void free_arguments(const step_t *step, pmix_value_t *arguments)
{
    if (!arguments)
        return;
    for (size_t i = 0; i < MAX_PARAMETERS && step->verb->parameters[i].name; i++)
        if (step->arguments[i] && step->arguments[i]->variable)
            item_release(PMIX_VALUE, &arguments[i]);
    free(arguments);
}

static void task_free(process_state_t *state, step_task_t *task)
{
    free_arguments(task->activation->step, task->arguments);
    if (task == &state->own)
        task->activation = NULL;
    else
        free(task);
}

static void attempt(step_task_t *task);

static void attempt_later(void *task)
{
    footprint_extend(EXTENT_DECLARED);
    attempt(task);
}

static void attempt_after(cause_t cause, step_task_t *task)
{
    target_ops_t *ops = task->activation->runner->target;
    footprint_follow(cause);
    ops->after(ops, 0, attempt_later, task);
    footprint_follow(0);
}

/* Frees the first task of its process. The next one starts from a timer, not from here, so that a
 * long queue of tasks that fail at once does not become a deep recursion. */
static void complete(step_task_t *task)
{
    activation_t *activation = task->activation;
    process_state_t *state = state_of(task);
    bool issued = task->issued;
    DL_DELETE(state->tasks, task);
    task_free(state, task);
    state->freed = 0;
    footprint_join(&state->freed);
    if (state->tasks)
        attempt_after(state->tasks->activation->starter, state->tasks);
    if (!issued)
        activation_issued(activation);
    activation_finished(activation);
}

/* Its process was ended before the call had a result, and the step expects nothing in particular.
 */
static void cut_short(step_task_t *task)
{
    const step_t *step = task->activation->step;
    /* That is just what an abort of its own job asks for. */
    if (step_is(step, "abort") && !yaml_get(step->call, "procs"))
        reach_note_judged(&(step_view_t){.task = task},
                          &(observation_t){.status = STATUS_TERMINATED});
    else if (task->named)
        reach_note_gap(task->activation->reach, GAP_KILLED, task->process);
    complete(task);
}

/* The source is the step's line and the process, so equal results of different calls do not stand
 * for each other. */
static void digest(const step_task_t *task, const observation_t *observation)
{
    writer_t out = {0};
    write_number(&out, (uint32_t)observation->status, 4);
    write_item(&out, PMIX_VALUE, &observation->value);
    write_infos(&out, observation->values);
    outcome_digest(task->activation->runner->outcome,
                   (uint64_t)task->activation->step->source->line << 32 | task->process,
                   out.bytes.data, out.bytes.size);
    free(out.bytes.data);
}

/* `verdict` is what a mismatch counts as. The task is gone afterwards. */
static void conclude(step_task_t *task, const observation_t *observation, verdict_t verdict,
                     const char *detail)
{
    activation_t *activation = task->activation;
    bool is_status = activation->by_status && !observation->complaint && !observation->declined &&
                     !observation->unchecked && !state_of(task)->excused;
    if (is_status && activation->has_passed && activation->passed == observation->status) {
        complete(task);
        return;
    }
    step_view_t view = view_of(task);
    size_t wrong = activation->wrong;
    if (activation->runner->target->digests)
        digest(task, observation);
    if (state_of(task)->excused)
        activation->excused = true;
    else
        view_judge(&view, observation, verdict, detail);
    if (is_status && activation->wrong == wrong) {
        activation->has_passed = true;
        activation->passed = observation->status;
    }
    if (task->activation->step->save)
        view_save(&view, observation);
    free(view.scope.error);
    complete(task);
}

/* False if they cannot be built. The task is then gone. */
static bool build_arguments(step_task_t *task)
{
    const step_t *step = task->activation->step;
    if (task->arguments || !step->call || !step->call->variable)
        return true;
    step_view_t view = view_of(task);
    size_t count = 0;
    bool valid = true;
    while (count < MAX_PARAMETERS && step->verb->parameters[count].name)
        count++;
    task->arguments = mem_copy(step->constants, count * sizeof(pmix_value_t));
    for (size_t i = 0; valid && i < count; i++)
        if (step->arguments[i] && step->arguments[i]->variable)
            valid = step_argument(&view.scope, step, i, &task->arguments[i]);
    if (!valid) {
        if (task->activation->runner->target->trace)
            trace(&view, "unmade", mem_strdup(view.scope.error));
        finding_add(&view, VERDICT_FAIL,
                    mem_format("the call could not be made: %s", view.scope.error));
        complete(task);
    }
    free(view.scope.error);
    return valid;
}

static const pmix_value_t *arguments_of(const step_task_t *task)
{
    return task->arguments ? task->arguments : task->activation->step->constants;
}

/* Makes the call, for the first time or as a retry, or concludes the task if its process cannot. */
static void attempt(step_task_t *task)
{
    step_runner_t *runner = task->activation->runner;
    const step_t *step = task->activation->step;
    const process_state_t *state = state_of(task);
    use_process(USE_READ, task->process);
    if (runner->phase == PHASE_FINISHED || state->unspawned)
        return;
    /* A variable that is saved may be another by the time that the process runs. */
    bool later = runner->target->takes_calls && !runner->scenario->saves;
    if (state->aborted) {
        bool mandatory = step->expect[runner->profile]->mandatory;
        conclude(task, &(observation_t){.status = STATUS_TERMINATED},
                 mandatory ? VERDICT_FAIL : VERDICT_UNSUPPORTED, ABORTED);
    } else if (state->ended && task->issued && !step->expect[runner->profile]->source) {
        cut_short(task); /* killed between two tries */
    } else if (state->ended || state->stuck) {
        conclude(task,
                 &(observation_t){.status = state->ended ? STATUS_TERMINATED : STATUS_DEADLOCK},
                 VERDICT_FAIL,
                 state->ended ? "the process had already ended"
                              : "the process is stuck in an earlier call");
    } else if (later || build_arguments(task)) {
        if (!task->issued)
            task->first_tried = runner->target->now(runner->target);
        task->calling = true;
        if (step->expect[runner->profile]->upcall) {
            step_view_t view = view_of(task);
            upcall_of(&view, true);
        }
        runner->target->perform(runner->target, task->process, step->verb, arguments_of(task));
    }
}

const verb_spec_t *step_runner_take_call(step_runner_t *runner, uint32_t process,
                                         const pmix_value_t **arguments)
{
    step_task_t *task = state_at(runner, process)->tasks;
    if (!task || !task->calling || !build_arguments(task))
        return NULL;
    *arguments = arguments_of(task);
    return task->activation->step->verb;
}

void task_add(activation_t *activation, uint32_t process, bool named)
{
    process_state_t *state = state_at(activation->runner, process);
    step_task_t *task = state->own.activation ? NEW(step_task_t) : &state->own;
    *task = (step_task_t){.activation = activation, .process = process, .named = named};
    activation->unissued++;
    activation->unfinished++;
    DL_APPEND(state->tasks, task);
    footprint_share(USE_WRITE, "queue", process);
    if (state->tasks == task && (state->unspawned || footprint_precedes(state->freed, 0)))
        attempt(task);
    else if (state->tasks == task)
        attempt_after(state->freed, task);
}

void task_wake(step_runner_t *runner, activation_t *init_step, uint32_t process)
{
    process_state_t *state = state_at(runner, process);
    step_task_t *waiting = state->tasks;
    use_process(USE_WRITE, process);
    state->tasks = NULL;
    if (init_step)
        task_add(init_step, process, false);
    DL_CONCAT(state->tasks, waiting);
    state->unspawned = false;
    if (state->tasks)
        attempt(state->tasks);
}

void step_runner_callback_step(step_runner_t *runner, uint32_t process, uint32_t number,
                               const observation_t *observation)
{
    use_process(USE_READ, process);
    if (runner->phase != PHASE_FINISHED && number == CALLBACK_STEP_LIMIT &&
        observation->complaint) {
        outcome_meet_limit(runner->outcome, observation->complaint);
        step_runner_halt(runner);
    }
    if (runner->phase == PHASE_FINISHED || number >= runner->scenario->callback_step_count)
        return;
    activation_t activation = {.runner = runner, .step = runner->scenario->callback_steps[number]};
    activation.reach = reach_of(runner, activation.step);
    if (activation.step->save)
        use_process(USE_WRITE, process);
    step_task_t task = {.activation = &activation, .process = process};
    step_view_t view = view_of(&task);
    if (runner->target->trace) {
        trace(&view, "call", call_text(&view.scope, activation.step));
        trace(&view, "return", observation_text(observation, NULL, NULL));
    }
    if (runner->target->digests)
        digest(&task, observation);
    view_judge(&view, observation, VERDICT_FAIL, NULL);
    if (activation.step->save)
        view_save(&view, observation);
    free(view.scope.error);
}

void step_runner_fetch_ahead(const step_runner_t *runner, uint32_t process)
{
    fetch_object(&runner->states[process], sizeof(process_state_t));
}

void step_runner_issued(step_runner_t *runner, uint32_t process)
{
    step_task_t *task = state_at(runner, process)->tasks;
    use_process(USE_READ, process);
    if (!task || runner->phase == PHASE_FINISHED)
        return;
    if (runner->target->trace) {
        step_view_t view = view_of(task);
        trace(&view, "call", call_text(&view.scope, task->activation->step));
        free(view.scope.error);
    }
    if (task->issued)
        return;
    task->issued = true;
    activation_issued(task->activation);
}

void step_runner_returned(step_runner_t *runner, uint32_t process, const observation_t *observation)
{
    process_state_t *state = state_at(runner, process);
    step_task_t *task = state->tasks;
    use_process(USE_READ, process);
    if (!task || !task->calling || state->stuck || state->ended || runner->phase == PHASE_FINISHED)
        return;
    const step_t *step = task->activation->step;
    unsigned flags = observation->status == PMIX_SUCCESS && !observation->declined
                         ? VERB_OF(step->verb)->flags
                         : 0;
    task->calling = false;
    if (flags & (VERB_INITIALISES | VERB_FINALISES | VERB_STOPS_PROGRESS))
        use_process(USE_WRITE, process);
    state->uses += (flags & VERB_INITIALISES) != 0;
    state->uses -= state->uses && (flags & VERB_FINALISES || step == &runner->finalize_step);
    state->stopped = (state->stopped && state->uses) || flags & VERB_STOPS_PROGRESS;
    if (runner->target->trace) {
        step_view_t view = view_of(task);
        trace(&view, "return", observation_text(observation, NULL, NULL));
    }
    if (!step->retry_while.count) {
        conclude(task, observation, VERDICT_FAIL, NULL);
        return;
    }
    vtime_t spent = runner->target->now(runner->target) - task->first_tried;
    if (statuses_have(step->retry_while, observation->status) && !observation->complaint &&
        spent + step->retry_every <= step->retry_for) {
        runner->target->after(runner->target, step->retry_every, attempt_later, task);
        return;
    }
    observation_t whole = *observation;
    whole.elapsed = spent;
    conclude(task, &whole, VERDICT_FAIL, NULL);
}

void step_runner_ended(step_runner_t *runner, uint32_t process, const char *how)
{
    process_state_t *state = state_at(runner, process);
    step_task_t *task = state && state->tasks && state->tasks->calling ? state->tasks : NULL;
    use_process(USE_WRITE, process);
    if (!state || state->ended || runner->phase == PHASE_FINISHED)
        return;
    state->ended = true;
    /* Its launch has failed, so steps no longer wait for it. */
    if (state->unspawned && !how)
        task_wake(runner, NULL, process);
    if (task && VERB_OF(task->activation->step->verb)->flags & VERB_EXITS) {
        bool expects_end = statuses_have(task->activation->step->expect[runner->profile]->statuses,
                                         STATUS_TERMINATED);
        conclude(task, &(observation_t){.status = expects_end ? STATUS_TERMINATED : PMIX_SUCCESS},
                 VERDICT_FAIL, NULL);
    } else if (task && !how && !task->activation->step->expect[runner->profile]->source) {
        cut_short(task);
    } else if (task) {
        conclude(task, &(observation_t){.status = STATUS_TERMINATED},
                 how ? VERDICT_CRASH : VERDICT_FAIL, how);
    } else if (how) {
        char *name = process_name(runner->cluster, process);
        outcome_set(runner->outcome, VERDICT_CRASH, mem_format("%s %s between calls", name, how));
        free(name);
        step_runner_halt(runner);
    }
}

void step_runner_excuse(step_runner_t *runner, uint32_t process)
{
    process_state_t *state = state_at(runner, process);
    use_process(USE_WRITE, process);
    if (state)
        state->excused = state->cut_off = true;
}

void step_runner_aborted(step_runner_t *runner, uint32_t process)
{
    process_state_t *state = state_at(runner, process);
    if (state->ended || runner->phase == PHASE_FINISHED)
        return;
    state->ended = state->aborted = true;
    if (state->tasks && state->tasks->activation->step == &runner->finalize_step)
        complete(state->tasks);
    else if (state->tasks && state->tasks->calling)
        attempt(state->tasks);
}

/* NULL if it is not known, or would not be shown. The caller frees it. */
static char *describe_wait(step_runner_t *runner, uint32_t process)
{
    const process_state_t *state = state_at(runner, process);
    if (state->unspawned)
        return mem_strdup("its job to be spawned");
    if (!runner->target->describe_wait || !finding_is_shown(state->tasks->activation))
        return NULL;
    return runner->target->describe_wait(runner->target, process);
}

void step_runner_stalled(step_runner_t *runner)
{
    /* All are judged before any step is let finish, since that starts the next. */
    uint32_t *stuck = NULL;
    size_t count = 0, findings = runner->outcome->finding_count + runner->outcome->omitted;
    for (uint32_t index = 0; index < runner->state_count; index++) {
        process_state_t *state = &runner->states[index];
        uint32_t process = process_at(runner, index);
        if (!state->tasks || !(state->tasks->calling || state->unspawned))
            continue;
        step_view_t view = view_of(state->tasks);
        char *awaited = describe_wait(runner, process);
        char *detail = awaited ? mem_format("it waits for %s", awaited)
                               : mem_strdup("the call did not return");
        state->stuck = true;
        if (runner->target->trace)
            trace(&view, "deadlock", mem_strdup(detail));
        view_judge(&view,
                   &(observation_t){.status = STATUS_DEADLOCK,
                                    .elapsed = runner->target->now(runner->target) -
                                               state->tasks->first_tried},
                   VERDICT_HANG, detail);
        state->unspawned = false;
        *PUSH(stuck, count) = index;
        free(view.scope.error);
        free(awaited);
        free(detail);
    }
    if (!count)
        outcome_set(runner->outcome, VERDICT_ERROR,
                    mem_strdup("the run stopped with no call under way"));
    if (!count || runner->outcome->finding_count + runner->outcome->omitted > findings)
        step_runner_halt(runner);
    for (size_t i = 0; i < count && runner->phase != PHASE_FINISHED; i++) {
        step_task_t *task = runner->states[stuck[i]].tasks;
        runner->abandoned = mem_copy(
            &(abandoned_call_t){runner->abandoned, task->activation->step, task->arguments},
            sizeof(abandoned_call_t));
        task->arguments = NULL;
        complete(task);
    }
    free(stuck);
}

void tasks_free(step_runner_t *runner)
{
    step_task_t *task, *next_task;
    abandoned_call_t *call, *next_call;
    for (uint32_t process = 0; process < runner->state_count; process++)
        DL_FOREACH_SAFE (runner->states[process].tasks, task, next_task)
            task_free(&runner->states[process], task);
    LL_FOREACH_SAFE (runner->abandoned, call, next_call) {
        free_arguments(call->step, call->arguments);
        free(call);
    }
    map_clear(&runner->saved, free);
    upcalls_free(runner);
}
