#include "conformance/targets/members.h"

#include "api/port.h"
#include "sim/world/shared_files.h"

static run_t *run_of(performer_t *performer)
{
    return ((member_t *)performer)->run;
}

static vtime_t performer_now(performer_t *performer)
{
    return engine_now(run_of(performer)->engine);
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
static bool await(performer_t *performer, cue_t *cue, vtime_t limit)
{
    run_t *run = run_of(performer);
    alarm_t *alarm =
        limit == VTIME_FOREVER
            ? NULL
            : mem_copy(&(alarm_t){run->engine, engine_thread(run->engine), false}, sizeof(*alarm));
    event_t *timer =
        alarm && !conductor_is_finished(run->conductor)
            ? engine_after(run->engine, world_driver(run->world), limit, ring, NULL, alarm)
            : NULL;
    cue->sleeper = engine_thread(run->engine);
    while (!cue->given && !(alarm && alarm->rung) && engine_block(run->engine))
        continue;
    cue->sleeper = NULL;
    if (timer && !alarm->rung && !world_driver(run->world)->closed)
        engine_cancel(timer);
    free(alarm);
    return cue->given;
}

static void give(performer_t *performer, cue_t *cue)
{
    cue->given = true;
    if (cue->sleeper)
        engine_wake(run_of(performer)->engine, cue->sleeper);
}

static uintptr_t thread(performer_t *performer)
{
    return (uintptr_t)engine_thread(run_of(performer)->engine);
}

static void leave(performer_t *performer, int code)
{
    world_end_process(run_of(performer)->world, ((member_t *)performer)->process, code, 0);
}

static void aside(performer_t *performer, uint32_t number, const observation_t *observation)
{
    conductor_aside(run_of(performer)->conductor, ((member_t *)performer)->process, number,
                    observation);
}

static void adopt(performer_t *performer, char **environment)
{
    world_set_environment(run_of(performer)->world, ((member_t *)performer)->process, environment);
}

static void identify(performer_t *performer, uid_t *uid, gid_t *gid)
{
    uint32_t process = ((member_t *)performer)->process;
    const cluster_t *cluster = run_of(performer)->cluster;
    const user_t *user = process < FIRST_DAEMON ? cluster_job_of(cluster, process)->user : NULL;
    *uid = user ? user->uid : 0;
    *gid = user ? user->gid : 0;
}

static char *folder(void)
{
    return mem_strdup(port_getenv("PWD") ? port_getenv("PWD") : "/");
}

static files_t *files(performer_t *performer)
{
    return world_files(run_of(performer)->world);
}

static const backstage_t backstage = {performer_now, await,    give,        thread, leave, aside,
                                      adopt,         identify, port_getenv, folder, files};

performer_t *performer_current(void)
{
    uint32_t process;
    const run_t *run = world_current(&process);
    return &member_at(run, process)->performer;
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
        conductor_issued(run->conductor, member->process);
        performer_perform(&member->performer, verb, member->arguments, &observation);
        observation.leeway = engine_time_held(run->engine);
        if (!actor->closed)
            conductor_returned(run->conductor, member->process, &observation);
        observation_release(&observation);
    }
    member->running = false;
}

void members_perform(stage_t *stage, uint32_t process, const verb_spec_t *verb,
                     const pmix_value_t *arguments)
{
    run_t *run = (run_t *)stage;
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
                (member_t){.performer = {.backstage = &backstage,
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
        performer_release(&run->members[process].performer);
    free(run->members);
}
