#include "conformance/targets/simulator/executors.h"

#include "api/core/port.h"
#include "sim/world/shared_files.h"

static run_t *run_of(step_executor_t *executor)
{
    return ((member_t *)executor)->run;
}

static vtime_t step_executor_now(step_executor_t *executor)
{
    return engine_now(run_of(executor)->engine);
}

typedef struct {
    engine_t *engine;
    thread_t *thread;
    bool rung;
} alarm_t;

static void ring(void *argument)
{
    alarm_t *alarm = argument;
    alarm->rung = true;
    engine_wake(alarm->engine, alarm->thread);
}

/* The alarm is the driver's, since the process's own progress engine may have been stopped. */
static bool await(step_executor_t *executor, latch_t *latch, vtime_t limit)
{
    run_t *run = run_of(executor);
    alarm_t *alarm =
        limit == VTIME_FOREVER
            ? NULL
            : mem_copy(&(alarm_t){run->engine, engine_thread(run->engine), false}, sizeof(*alarm));
    event_t *timer =
        alarm && !step_runner_is_finished(run->runner)
            ? engine_after(run->engine, world_driver(run->world), limit, ring, NULL, alarm)
            : NULL;
    latch->sleeper = engine_thread(run->engine);
    while (!latch->given && !(alarm && alarm->rung) && engine_block(run->engine))
        continue;
    latch->sleeper = NULL;
    if (timer && !alarm->rung && !world_driver(run->world)->closed)
        engine_cancel(timer);
    free(alarm);
    return latch->given;
}

static void give(step_executor_t *executor, latch_t *latch)
{
    latch->given = true;
    if (latch->sleeper)
        engine_wake(run_of(executor)->engine, latch->sleeper);
}

static uintptr_t thread(step_executor_t *executor)
{
    return (uintptr_t)engine_thread(run_of(executor)->engine);
}

static void leave(step_executor_t *executor, int code)
{
    world_end_process(run_of(executor)->world, ((member_t *)executor)->process, code, 0);
}

static void callback_step(step_executor_t *executor, uint32_t number,
                          const observation_t *observation)
{
    step_runner_callback_step(run_of(executor)->runner, ((member_t *)executor)->process, number,
                              observation);
}

static void adopt(step_executor_t *executor, char **environment)
{
    world_set_environment(run_of(executor)->world, ((member_t *)executor)->process, environment);
}

static void identify(step_executor_t *executor, uid_t *uid, gid_t *gid)
{
    uint32_t process = ((member_t *)executor)->process;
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

static const backstage_t backstage = {
    step_executor_now, await,       give,   thread, leave, callback_step, adopt,
    identify,          port_getenv, folder, files};

step_executor_t *step_executor_current(void)
{
    uint32_t process;
    const run_t *run = world_current(&process);
    return &member_at(run, process)->executor;
}

static void make_calls(void *argument)
{
    member_t *member = argument;
    run_t *run = member->run;
    const actor_t *actor = engine_actor(run->engine);
    while (member->verb && !actor->closed) {
        const verb_spec_t *verb = member->verb;
        observation_t observation;
        member->verb = NULL;
        step_runner_issued(run->runner, member->process);
        step_executor_run(&member->executor, verb, member->arguments, &observation);
        observation.leeway = engine_time_held(run->engine);
        if (!actor->closed)
            step_runner_returned(run->runner, member->process, &observation);
        observation_release(&observation);
    }
    member->running = false;
}

void members_perform(target_ops_t *ops, uint32_t process, const verb_spec_t *verb,
                     const pmix_value_t *arguments)
{
    run_t *run = (run_t *)ops;
    member_t *member = member_at(run, process);
    member->verb = verb;
    member->arguments = arguments;
    if (!member->running)
        world_run_as(run->world, process, make_calls, member);
    member->running = true;
}

void members_cast(run_t *run, profile_t profile)
{
    const cluster_t *cluster = run->cluster;
    run->members = mem_array(cluster->process_count + cluster->node_count, sizeof(member_t));
    for (uint32_t index = 0; index <= cluster->job_count; index++) {
        const cluster_job_t *job =
            index < cluster->job_count ? &cluster->jobs[index] : &cluster->daemons;
        for (uint32_t rank = 0; rank < job->size; rank++)
            *member_at(run, job->first_process + rank) =
                (member_t){.executor = {.backstage = &backstage,
                                        .api = &run->api,
                                        .profile = profile,
                                        .frees_results = true,
                                        .rank = rank,
                                        .nspace = job->nspace},
                           .run = run,
                           .process = job->first_process + rank};
    }
}

void members_release(run_t *run)
{
    for (uint32_t process = 0; process < run->cluster->process_count + run->cluster->node_count;
         process++)
        step_executor_release(&run->members[process].executor);
    free(run->members);
}
