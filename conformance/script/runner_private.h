/* The step runner's state, shared by its parts: sequence.c keeps the steps in order, calls.c sees
 * each process through its calls, view.c has their variables, upcalls.c their upcalls, findings.c
 * judges them, and reach.c reports what was never judged.
 *
 * A cursor walks one list of steps. Each step that it starts is an activation, which gives one task
 * to each process that takes part. A process does its tasks one at a time, in the order in which
 * they were given. The runner owns all of these. */
#ifndef CONFORMANCE_SCRIPT_RUNNER_PRIVATE_H
#define CONFORMANCE_SCRIPT_RUNNER_PRIVATE_H

#include "conformance/script/judge.h"
#include "conformance/script/step_runner.h"

#include <pmixsim/footprint.h>

/* Where the runner is in one list of steps. */
typedef struct cursor cursor_t;

typedef struct reach reach_t;

/* Why something that a scenario asks for went unchecked. */
typedef enum {
    GAP_NONE,
    GAP_NO_CALLER,
    GAP_JOB_GONE,
    GAP_KILLED,
    GAP_NOTHING_HIT,
    GAP_UNSPENT,
    GAP_NO_ROUNDS,
    GAP_NO_CALLBACK,
    GAP_NO_VALUES,
    GAP_IDLE_NOT,
    GAP_NO_HANDLER,
    GAP_NO_CHECK,
    GAP_UNWATCHED,
    GAP_NOT_SPAWNED,
} reach_gap_t;

/* A step that has been started. */
typedef struct activation {
    struct activation *prev, *next;
    step_runner_t *runner;
    const step_t *step;
    cursor_t *cursor;
    uint32_t iteration; /* ${i} */
    /* Its tasks that have not made their first call; and its tasks, timers and cursors that have
     * not ended. A background step lets the next one start when the first is 0, and any step is
     * over when the second is. */
    size_t unissued, unfinished;
    cause_t starter, issuers, finishers; /* the turns that began it, and have counted those down */
    size_t finding;  /* its first in the outcome, counted from 1; 0 if it has none */
    size_t wrong;    /* processes that it has gone wrong for */
    bool standalone; /* it belongs to no sequence and no phase */
    bool released;   /* the next step has been let start */
    bool excused;    /* one of its processes is excused, so its outcomes cannot add up */
    bool reached;    /* a process has been judged, or hit by the fault */
    /* Its expectation is of nothing but a status, and `passed` is one that has been judged to meet
     * it. That verdict holds for each further process. */
    bool by_status, has_passed;
    pmix_status_t passed;
    outcome_tally_t *tally;
    reach_t *reach; /* its step's */
} activation_t;

/* One process's part in a step. */
typedef struct step_task {
    struct step_task *prev, *next;
    activation_t *activation;
    uint32_t process;
    bool named;   /* by its rank, not as one of a job's living processes */
    bool issued;  /* its first call has been made; a retry makes more */
    bool calling; /* the target has its call, which has not returned */
    vtime_t first_tried;
    pmix_value_t *arguments; /* NULL while it uses the step's constants */
} step_task_t;

/* There is one for each rank of what may be a million, so it is kept small. */
typedef struct {
    step_task_t *tasks; /* the first is under way */
    step_task_t own;    /* room for one of them, in use while it has an activation */
    cause_t freed;      /* the turn in which its last task ended */
    uint16_t uses;      /* its inits that no finalize has matched yet */
    bool excused : 1;   /* see step_runner_excuse */
    bool unspawned : 1; /* its job has not been spawned, so its tasks wait */
    bool ended : 1;
    bool aborted : 1;   /* see step_runner_aborted */
    bool stuck : 1;     /* in a call that will never return */
    bool cut_off : 1;   /* a fault has hit it, so it is not finalised */
    bool stopped : 1;   /* its progress thread has been stopped, so it is not finalised either */
    bool unwatched : 1; /* it is, or is the client of, a server that the scenario started */
} process_state_t;

struct step_runner {
    const scenario_t *scenario;
    const cluster_t *cluster;
    const cluster_job_t *placed; /* the run's jobs, once a spawn has placed one; else NULL */
    profile_t profile;
    target_ops_t *target;
    outcome_t *outcome;
    process_state_t *states; /* the processes, and then the daemons */
    uint32_t state_count;
    activation_t *activations;
    cursor_t *cursors;
    map_t upcalls;
    map_t reaches; /* by the address of their steps */
    map_t saved;   /* texts, by process and name */
    /* The init before the first step, and the finalize after the last. */
    step_t init_step, finalize_step;

    enum { PHASE_INIT, PHASE_STEPS, PHASE_FINALIZE, PHASE_FINISHED } phase;

    vtime_t wasted;                   /* by calls that went wrong */
    struct abandoned_call *abandoned; /* calls that never returned, for their arguments */
};

/* NULL for a process that the scenario does not describe. */
static inline process_state_t *state_at(const step_runner_t *runner, uint32_t process)
{
    uint32_t count = runner->cluster->process_count;
    if (process >= FIRST_DAEMON)
        return &runner->states[count + process - FIRST_DAEMON];
    return process < count ? &runner->states[process] : NULL;
}

static inline process_state_t *state_of(const step_task_t *task)
{
    return state_at(task->activation->runner, task->process);
}

/* Declares a use of whether the process can take steps, and of whether the run has finished. Its
 * tasks need none: each begins in a turn that follows both its step's start and the task before. */
static inline void use_process(thing_use_t use, uint32_t process)
{
    footprint_share(USE_READ, "phase", 0);
    footprint_share(use, "process", process);
}

static inline uint32_t process_at(const step_runner_t *runner, uint32_t index)
{
    uint32_t count = runner->cluster->process_count;
    return index < count ? index : FIRST_DAEMON + index - count;
}

/* Each takes one from that count, and may start further steps. The second frees the activation when
 * it is over. */
void activation_issued(activation_t *activation);
void activation_finished(activation_t *activation);

/* Gives the process a task, which starts at once if it has no other. */
void task_add(activation_t *activation, uint32_t process, bool named);
/* The process has been spawned. Its first task, unless `init_step` is NULL, goes before any that
 * wait. */
void task_wake(step_runner_t *runner, activation_t *init_step, uint32_t process);
void tasks_free(step_runner_t *runner);

/* A step as one process sees it. `scope` comes first, since its `variable` is given only that. */
typedef struct {
    scope_t scope;
    const step_task_t *task;
    const cluster_job_t *job;
} step_view_t;

/* The caller frees the scope's error. */
step_view_t view_of(const step_task_t *task);
/* The caller frees it. */
char *view_name(const step_view_t *view);
/* The step must have a `save`. */
void view_save(step_view_t *view, const observation_t *observation);

/* For a step that expects an upcall: the last for this process, or else for its node. With
 * `forget`, drops both. */
const infos_t *upcall_of(const step_view_t *view, bool forget);
void upcalls_free(step_runner_t *runner);

/* The record of a step, which is made if there is none yet. */
reach_t *reach_of(step_runner_t *runner, const step_t *step);
/* `process` may be NOWHERE. */
void reach_note_gap(reach_t *reach, reach_gap_t gap, uint32_t process);
/* The view's process has been judged without a finding. After a finding, reach does not matter. */
void reach_note_judged(const step_view_t *view, const observation_t *observation);

bool finding_is_shown(const activation_t *activation);
/* Takes over `observed`, which may be NULL if the finding is not going to be shown. */
void finding_add(step_view_t *view, verdict_t verdict, char *observed);
/* `detail` is added to what was observed, and may be NULL. `verdict` is that of a mismatch. */
void view_judge(step_view_t *view, const observation_t *observation, verdict_t verdict,
                const char *detail);
/* Judges the step's outcomes, once all its processes have returned. */
void tally_close(activation_t *activation);

#endif
