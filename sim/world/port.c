/* The library's port, on the engine. Links are in link.c. */
#include "sim/world/resident.h"

library_t **port_enter(void)
{
    singleton_enter();
    return &resident_current()->library;
}

void port_leave(void)
{
    singleton_leave();
}

profile_t port_profile(void)
{
    return the_world->options.profile;
}

const char *port_getenv(const char *name)
{
    size_t length = strlen(name);
    for (char **entry = resident_current()->environment; entry && *entry; entry++)
        if (strncmp(*entry, name, length) == 0 && (*entry)[length] == '=')
            return *entry + length + 1;
    return NULL;
}

const char *port_hostname(void)
{
    return the_world->cluster->nodes[resident_node(resident_current())].name;
}

pid_t port_pid(void)
{
    return resident_pid(resident_current());
}

uint64_t port_now(void)
{
    return engine_now(the_world->engine);
}

port_timer_t *port_after(uint64_t delay, port_work_fn *work, port_work_fn *drop, void *argument)
{
    return (port_timer_t *)engine_after(the_world->engine, &resident_current()->actor, delay, work,
                                        drop, argument);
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
    engine_pause(the_world->engine, &resident_current()->actor, !running);
}

/* Outside the engine there is no thread to suspend, so the caller drives the engine itself. A call
 * that could never end is ended by cutting the process off. */
static bool drive_until(port_flag_t *flag, const char *call)
{
    flag->sleeper = the_world;
    if (!flag->raised && !engine_run(the_world->engine, VTIME_FOREVER)) {
        resident_t *resident = resident_current();
        char *awaited = resident->kind == RESIDENT_PROCESS
                            ? world_describe_wait(the_world, resident->index)
                            : NULL;
        fprintf(stderr, "pmixsim: deadlock: %s waits for %s\n", call,
                awaited ? awaited : "an answer");
        free(awaited);
        world_disconnect(the_world, resident->index);
        engine_run(the_world->engine, VTIME_FOREVER);
    }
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
    if (flag->sleeper == the_world)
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

bool port_tracing(void)
{
    return world_tracing(the_world);
}

void port_trace(const char *event, ...)
{
    va_list fields;
    va_start(fields, event);
    resident_trace(resident_current(), event, fields);
    va_end(fields);
}
