/* The faults that a schedule inflicts of its own accord. */
#include "sim/world/process.h"

#include <pmixsim/second.h>
#include <signal.h>

/* Longer than most timeouts that programs set. */
#define INJECTED_DELAY (UINT64_C(30) * SECOND)

static void thaw(void *actor)
{
    footprint_extend(EXTENT_DECLARED);
    engine_freeze(the_world->engine, actor, false);
}

void inject_fault(actor_t *actor, uint32_t fault)
{
    static const char *const collectives[] = {"fence_nb", "connect", "disconnect", "group"};
    world_t *world = the_world;
    const sim_process_t *sim_process = CONTAINER_OF(actor, sim_process_t, actor);
    if (world->options.injecting)
        world->options.injecting(world->options.observer, sim_process->index,
                                 (injected_fault_t)fault);
    if (fault == INJECT_KILL) {
        world_end_process(world, sim_process->index, 0, SIGKILL);
    } else if (fault == INJECT_NODE_DOWN) {
        world_lose_node(world, sim_process_node(sim_process), true);
    } else if (fault == INJECT_DELAY && !actor->frozen) {
        world_trace(world, sim_process->index, "process.delayed", NULL);
        engine_freeze(world->engine, actor, true);
        engine_after(world->engine, world_driver(world), INJECTED_DELAY, thaw, NULL, actor);
    } else if (fault == INJECT_COLLECTIVE_FAILURE) {
        world_trace(world, sim_process->index, "collectives.doomed", NULL);
        for (size_t i = 0; i < COUNT_OF(collectives); i++)
            world_fail_next(world, collectives[i], PMIX_ERROR, NULL);
    }
}
