/* A program that is linked to the library and started directly is a job of one rank on a default
 * node. It has real threads and real time, so a lock keeps its calls apart, and a thread of ours
 * runs the engine while the program does something else. */
#include "sim/scenario/scenario.h"
#include "sim/world/process.h"

#include <pthread.h>
#include <unistd.h>

/* Virtual time passes at about the speed of real time while nobody waits in the library. */
enum { TICK_MICROSECONDS = 1000 };

static pthread_mutex_t lock = PTHREAD_RECURSIVE_MUTEX_INITIALIZER_NP;
static scenarios_t *scenarios;

static void *make_progress(void *unused)
{
    for (;;) {
        usleep(TICK_MICROSECONDS);
        pthread_mutex_lock(&lock);
        engine_run(the_world->engine, engine_now(the_world->engine) + TICK_MICROSECONDS);
        pthread_mutex_unlock(&lock);
    }
    return NULL;
}

static void create(void)
{
    char *error;
    pthread_t thread;
    scenarios =
        scenarios_parse("(singleton)", "jobs: [{namespace: singleton, ranks: 1}]", NULL, &error);
    world_t *world =
        world_new(&(world_options_t){.cluster = &scenarios->items[0]->cluster, .singleton = true});
    world->external_caller = world_process(world, 0);
    if (pthread_create(&thread, NULL, make_progress, NULL) != 0)
        mem_exhausted();
    pthread_detach(thread);
}

void singleton_enter(void)
{
    if (the_world && !the_world->options.singleton)
        return;
    pthread_mutex_lock(&lock);
    if (!the_world)
        create();
}

void singleton_leave(void)
{
    if (the_world->options.singleton)
        pthread_mutex_unlock(&lock);
}
