/* The library's port, on the engine. Links are in link.c. */
#include "sim/world/process.h"

#include <signal.h>

library_t **port_enter(void)
{
    singleton_enter();
    return &sim_process_current()->library;
}

void port_leave(void)
{
    singleton_leave();
}

profile_t port_profile(void)
{
    /* The support functions need no library, and so may come before there is a world. */
    return the_world ? the_world->options.profile : PROFILE_MANUAL;
}

const char *port_hostname(void)
{
    return the_world->cluster->nodes[sim_process_node(sim_process_current())].name;
}

pid_t port_pid(void)
{
    return sim_process_pid(sim_process_current());
}

uint64_t port_now(void)
{
    return engine_now(the_world->engine);
}

port_timer_t *port_after(uint64_t delay, port_work_fn *work, port_work_fn *drop, void *argument)
{
    return (port_timer_t *)engine_after(the_world->engine, &sim_process_current()->actor, delay,
                                        work, drop, argument);
}

void port_cancel(port_timer_t *timer)
{
    engine_cancel((event_t *)timer);
}

bool port_on_progress_engine(void)
{
    return engine_actor(the_world->engine) && !engine_thread(the_world->engine);
}

void port_set_progress(bool running)
{
    engine_pause(the_world->engine, &sim_process_current()->actor, !running);
}

static void run_for(port_flag_t *flag, const sim_process_t *sim_process)
{
    the_world->awaited = flag->sleeper = flag;
    if (!flag->raised && !sim_process->actor.closed)
        engine_run(the_world->engine, VTIME_FOREVER);
    the_world->awaited = flag->sleeper = NULL;
}

/* Outside the engine there is no thread to suspend, so the caller drives the engine itself. A call
 * that could never end is ended by cutting the process off, or else by ending it. It is kept
 * out of line so that its frame is not copied with each waiting process. */
__attribute__((noinline)) static bool drive_until(port_flag_t *flag, const char *call)
{
    sim_process_t *sim_process = sim_process_current();
    run_for(flag, sim_process);
    if (flag->raised || sim_process->actor.closed)
        return flag->raised;
    bool is_daemon = sim_process->kind == SIM_PROCESS_DAEMON;
    char *awaited = is_daemon ? NULL : world_describe_wait(the_world, sim_process->index);
    fprintf(stderr, "pmixsim: deadlock: %s waits for %s\n", call, awaited ? awaited : "an answer");
    free(awaited);
    if (is_daemon)
        world_lose_node(the_world, sim_process->index, true);
    else
        world_disconnect(the_world, sim_process->index);
    run_for(flag, sim_process);
    if (!flag->raised && !is_daemon)
        world_end_process(the_world, sim_process->index, 0, SIGKILL);
    return flag->raised;
}

bool port_wait(port_flag_t *flag, const char *call)
{
    if (!engine_actor(the_world->engine))
        return drive_until(flag, call);
    flag->sleeper = engine_thread(the_world->engine);
    while (!flag->raised)
        if (!engine_block(the_world->engine))
            return false;
    return true;
}

void port_raise(port_flag_t *flag)
{
    flag->raised = true;
    if (flag == the_world->awaited)
        engine_stop(the_world->engine);
    else if (flag->sleeper)
        engine_wake(the_world->engine, flag->sleeper);
}

void *port_shared_get(const void *address)
{
    return map_get(&the_world->shared, &address, sizeof(address));
}

void port_shared_set(const void *address, void *object)
{
    if (object)
        map_put(&the_world->shared, &address, sizeof(address), object);
    else
        map_remove(&the_world->shared, &address, sizeof(address));
}

void port_meet_limit(const char *limit)
{
    limits_meet(the_world->controller, 0, "%s", limit);
}

bool port_tracing(void)
{
    return world_tracing(the_world);
}

void port_trace(const char *event, ...)
{
    va_list fields;
    va_start(fields, event);
    sim_process_trace(sim_process_current(), event, fields);
    va_end(fields);
}
