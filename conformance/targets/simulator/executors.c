#include "conformance/targets/simulator/executors.h"

#include "api/core/port.h"
#include "api/core/port_interned.h"
#include "sim/world/shared_files.h"

#include <pmixsim/footprint.h>

static vtime_t now(step_executor_t *executor)
{
    return engine_now(run_of(executor)->engine);
}

typedef struct {
    engine_t *engine;
    thread_t *thread;
    bool expired;
} latch_timeout_t;

static void expire(void *argument)
{
    latch_timeout_t *timeout = argument;
    footprint_extend(EXTENT_DECLARED);
    timeout->expired = true;
    engine_wake(timeout->engine, timeout->thread);
}

/* The timer is the driver's, since the process's own progress engine may have been stopped. Its
 * argument is on the heap, since a waiting process's stack is swapped out. */
static bool await_latch(step_executor_t *executor, latch_t *latch, vtime_t limit)
{
    sim_run_t *run = run_of(executor);
    latch_timeout_t *timeout =
        limit == VTIME_FOREVER
            ? NULL
            : mem_copy(&(latch_timeout_t){run->engine, engine_thread(run->engine), false},
                       sizeof(*timeout));
    event_t *timer =
        timeout && !step_runner_is_finished(run->runner)
            ? engine_after(run->engine, world_driver(run->world), limit, expire, NULL, timeout)
            : NULL;
    latch->waiter = engine_thread(run->engine);
    while (!latch->is_set && !(timeout && timeout->expired) && engine_block(run->engine))
        continue;
    latch->waiter = NULL;
    if (timer && !timeout->expired && !world_driver(run->world)->closed)
        engine_cancel(timer);
    free(timeout);
    return latch->is_set;
}

static void set_latch(step_executor_t *executor, latch_t *latch)
{
    latch->is_set = true;
    if (latch->waiter)
        engine_wake(run_of(executor)->engine, latch->waiter);
}

static uintptr_t thread(step_executor_t *executor)
{
    return (uintptr_t)engine_thread(run_of(executor)->engine);
}

static void exit_process(step_executor_t *executor, int code)
{
    world_end_process(run_of(executor)->world, process_of(executor), code, 0);
}

static void callback_step(step_executor_t *executor, uint32_t number,
                          const observation_t *observation)
{
    step_runner_callback_step(run_of(executor)->runner, process_of(executor), number, observation);
}

static void set_environment(step_executor_t *executor, char **environment)
{
    world_set_environment(run_of(executor)->world, process_of(executor), environment);
}

static void identify(step_executor_t *executor, uid_t *uid, gid_t *gid)
{
    uint32_t process = process_of(executor);
    const cluster_t *cluster = run_of(executor)->cluster;
    const user_t *user = process < FIRST_DAEMON ? cluster_job_of(cluster, process)->user : NULL;
    *uid = user ? user->uid : 0;
    *gid = user ? user->gid : 0;
}

static char *folder(void)
{
    return mem_strdup(port_getenv("PWD") ? port_getenv("PWD") : "/");
}

static files_t *files(step_executor_t *executor)
{
    return world_files(run_of(executor)->world);
}

static const process_ops_t process_ops = {.now = now,
                                          .await_latch = await_latch,
                                          .set_latch = set_latch,
                                          .thread = thread,
                                          .exit = exit_process,
                                          .callback_step = callback_step,
                                          .set_environment = set_environment,
                                          .identify = identify,
                                          .variable = port_getenv,
                                          .folder = folder,
                                          .files = files,
                                          .interned = port_interned};

step_executor_t *step_executor_current(void)
{
    uint32_t process;
    const sim_run_t *run = world_current(&process);
    return executor_at(run, process);
}

static void make_calls(void *unused)
{
    uint32_t process;
    sim_run_t *run = world_current(&process);
    step_executor_t *executor = executor_at(run, process);
    caller_state_t *caller = &run->callers[executor - run->executors];
    const actor_t *actor = engine_actor(run->engine);
    /* The runner may hand over the next call while it hears of the last, and this thread then
     * stays. */
    while (caller->has_call && !actor->closed) {
        const pmix_value_t *arguments;
        observation_t observation;
        caller->has_call = false;
        const verb_spec_t *verb = step_runner_take_call(run->runner, process, &arguments);
        if (!verb)
            continue;
        step_runner_issued(run->runner, process);
        /* The step after a background one may have ended it, and its server too. */
        if (actor->closed)
            break;
        step_executor_run(executor, verb, arguments, &observation);
        observation.leeway = engine_time_held(run->engine);
        if (!actor->closed)
            step_runner_returned(run->runner, process, &observation);
        observation_release(&observation);
    }
    caller->running = false;
}

void executors_perform(target_ops_t *ops, uint32_t process, const verb_spec_t *verb,
                       const pmix_value_t *arguments)
{
    sim_run_t *run = (sim_run_t *)ops;
    caller_state_t *caller = &run->callers[executor_at(run, process) - run->executors];
    caller->has_call = true;
    if (!caller->running)
        world_run_as(run->world, process, make_calls, NULL);
    caller->running = true;
}

void executors_create(sim_run_t *run, profile_t profile)
{
    const cluster_t *cluster = run->cluster;
    size_t count = cluster->process_count + cluster->node_count;
    run->executors = mem_array(count, sizeof(step_executor_t));
    run->callers = mem_array(count, sizeof(caller_state_t));
    for (uint32_t index = 0; index <= cluster->job_count; index++) {
        const cluster_job_t *job =
            index < cluster->job_count ? &cluster->jobs[index] : &cluster->daemons;
        /* A program takes no steps, so the memory of its ranks' executors is left untouched. */
        if (job->program && !job->spawned)
            continue;
        for (uint32_t rank = 0; rank < job->size; rank++)
            *executor_at(run, job->first_process + rank) = (step_executor_t){.ops = &process_ops,
                                                                             .api = &run->api,
                                                                             .profile = profile,
                                                                             .frees_results = true,
                                                                             .rank = rank,
                                                                             .nspace = job->nspace};
    }
}

void executors_release(sim_run_t *run)
{
    for (uint32_t process = 0; process < run->cluster->process_count + run->cluster->node_count;
         process++)
        step_executor_release(&run->executors[process]);
    free(run->executors);
    free(run->callers);
}
