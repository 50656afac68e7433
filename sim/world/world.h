/* One simulation: a cluster's daemons, controller and processes on one engine, with the library
 * running in each. A program may make any number, one after another. */
#ifndef SIM_WORLD_WORLD_H
#define SIM_WORLD_WORLD_H

#include "sim/host/site.h"

#include <stdio.h>

typedef struct world world_t;

/* What a node has in place of our host. */
typedef struct {
    const pmix_server_module_t *module; /* for our daemon to start the server with, or NULL */
    bool bare;                          /* it has no daemon */
} tenancy_t;

typedef struct {
    const cluster_t *cluster; /* must outlive the world */
    profile_t profile;
    uint64_t seed;
    FILE *trace;              /* NULL for none */
    const pmix_api_t *api;    /* what the host calls; NULL for our library as it is */
    const tenancy_t *tenancy; /* by node, or NULL; must outlive the world */
    bool plain_stacks;
    bool singleton;      /* its one process is a program that was started directly */
    bool spell_out_jobs; /* registers job data as any host would, not through a describer */

    /* As in site_t; each may be NULL. */
    void (*ended)(void *observer, uint32_t process);
    void (*upcalled)(void *observer, uint32_t node, uint32_t process, const char *slot,
                     infos_t directives);
    void (*spawned)(void *observer, const cluster_job_t *job);
    void *observer;
} world_options_t;

/* Returns with every job launched, and its processes idle and not yet initialised. */
world_t *world_new(const world_options_t *options);
/* Threads that are still waiting are woken to unwind. Accepts NULL. */
void world_free(world_t *world);
engine_t *world_engine(world_t *world);
/* An actor that belongs to no node, for whoever drives the run. */
actor_t *world_driver(world_t *world);

/* Runs `body` as the main thread of a process or a daemon, which must not be running anything else.
 */
void world_run_as(world_t *world, uint32_t process, work_fn *body, void *argument);
/* From inside a process or a daemon: which it is, and its world's observer. */
void *world_current(uint32_t *process);
/* Replaces the process's environment, and takes over the argv. */
void world_set_environment(world_t *world, uint32_t process, char **environment);
/* Ends a process, by `signal` unless that is 0. It may be the one that is running. */
void world_end_process(world_t *world, uint32_t process, int exit_code, int signal);
/* Cuts a process off from its server for good. */
void world_disconnect(world_t *world, uint32_t process);
/* The node goes down with its processes, or else is cut off from the controller for good. */
void world_lose_node(world_t *world, uint32_t node, bool down);
/* As controller_fail_next. */
void world_fail_next(world_t *world, const char *slot, pmix_status_t status);
/* What a process's server and the host are holding back for it, or NULL. The caller frees it. */
char *world_describe_wait(world_t *world, uint32_t process);

bool world_tracing(const world_t *world);
/* As port_trace, under the name of a process; or for NOWHERE, of whoever is running. */
void world_trace(world_t *world, uint32_t process, const char *event, ...)
    __attribute__((sentinel));

#endif
