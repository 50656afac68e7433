/* The step runner takes a scenario's steps in order on any target, judges what comes back, and
 * writes the outcome. It keeps the order itself, never with a PMIx call, so that a broken fence
 * cannot spoil a case about something else.
 *
 * It never blocks. It asks the target for calls and timers through target_ops_t, and the target
 * reports back with the functions below, all on one thread. The runner borrows the scenario, the
 * ops and the outcome until it is freed. Processes are numbered as in the cluster, daemons too.
 * News of a job that the scenario does not describe is ignored. */
#ifndef CONFORMANCE_SCRIPT_STEP_RUNNER_H
#define CONFORMANCE_SCRIPT_STEP_RUNNER_H

#include "conformance/script/outcome.h"
#include "conformance/script/step_executor.h"
#include "sim/scenario/scenario.h"

typedef struct step_runner step_runner_t;
typedef struct target_ops target_ops_t;

/* What a target does for the runner. None of these calls back before it returns. */
struct target_ops {
    vtime_t (*now)(target_ops_t *ops);
    void (*after)(target_ops_t *ops, vtime_t delay, work_fn *work, void *argument);
    /* Has an idle process make a call. The arguments stay valid until it has returned. */
    void (*perform)(target_ops_t *ops, uint32_t process, const verb_spec_t *verb,
                    const pmix_value_t *arguments);
    /* Returns how long the fault takes to be known everywhere. One that hits a node is given its
     * daemon, and FAULT_FAIL no process. */
    vtime_t (*inject_fault)(target_ops_t *ops, const step_t *fault, uint32_t process);
    /* Yields each FAULT_FAIL that no operation has met, and then NULL. May be NULL itself. */
    const step_t *(*take_unspent)(target_ops_t *ops);
    /* What a stuck process waits for, or NULL. The runner frees it. May be NULL itself. */
    char *(*describe_wait)(target_ops_t *ops, uint32_t process);
    /* May be NULL. The texts are those of a finding. */
    void (*trace)(target_ops_t *ops, uint32_t process, const char *event, const step_t *step,
                  const char *text);
    void (*finished)(target_ops_t *ops);
    /* What goes unreached is the target's own choice, not a mistake in the scenario. So it makes a
     * skip; and values that another allowed status leaves uncompared make nothing. */
    bool may_leave_unreached;
    /* The target may lack optional functions, so an unexpected NOT_SUPPORTED is not a failure. */
    bool may_decline;
    bool foreign_host; /* the host is not ours, so it may lack optional keys and directives */
    /* It ignores the arguments of `perform`, and asks with step_runner_take_call when the process
     * runs. A million ranks' arguments then need not exist at once. */
    bool takes_calls;
    bool digests; /* what calls give goes into the outcome's digest */
    /* If not NULL, whom every process really runs as, for ${uid} and ${gid}. */
    user_t *user;
};

step_runner_t *step_runner_new(const scenario_t *scenario, profile_t profile, target_ops_t *ops,
                               outcome_t *outcome);
/* The target must report nothing more, and must be done with the arguments of all calls. */
void step_runner_free(step_runner_t *runner);
/* Initialises the processes, takes the steps, and finalises those that are still initialised. It is
 * called once, and the target's `finished` says when all is over. */
void step_runner_start(step_runner_t *runner);
/* Ends the run, whatever is under way. */
void step_runner_halt(step_runner_t *runner);
/* Once the run is over, programs and all: if it has passed so far, adds a finding for each step,
 * fault and expectation that it never reached. */
void step_runner_audit(step_runner_t *runner);
bool step_runner_is_finished(const step_runner_t *runner);
/* A hint that a process of the scenario's will soon be heard from. */
void step_runner_fetch_ahead(const step_runner_t *runner, uint32_t process);

/* The call that the process has been told to perform; or NULL if it is not to be made after all. */
const verb_spec_t *step_runner_take_call(step_runner_t *runner, uint32_t process,
                                         const pmix_value_t **arguments);
/* The process is about to make its call. */
void step_runner_issued(step_runner_t *runner, uint32_t process);
void step_runner_returned(step_runner_t *runner, uint32_t process,
                          const observation_t *observation);
/* The process has taken one of the scenario's `callback_steps`, or has met a limit. */
void step_runner_callback_step(step_runner_t *runner, uint32_t process, uint32_t number,
                               const observation_t *observation);
/* The job's processes can take steps from now on. */
void step_runner_spawned(step_runner_t *runner, const cluster_job_t *job);
/* The process is gone, and the host knows. `how` says how it died, or is NULL if it just ended. */
void step_runner_ended(step_runner_t *runner, uint32_t process, const char *how);
/* Its launcher has ended the process because another failed, as it may. A step for it that does not
 * allow for that makes the case unsupported, or with `unsupported: []` fails it. */
void step_runner_aborted(step_runner_t *runner, uint32_t process);
/* The process is about to be ended by a fault that the scenario knows nothing of, so its steps are
 * excused. */
void step_runner_excuse(step_runner_t *runner, uint32_t process);
/* The library on `node` has called a slot of its host, for one process or for NOWHERE. */
void step_runner_upcalled(step_runner_t *runner, uint32_t node, uint32_t process, const char *slot,
                          infos_t directives);
/* No call that is under way is going to return. The run goes on if the steps expect that. */
void step_runner_stalled(step_runner_t *runner);

#endif
