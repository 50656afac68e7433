/* One simulation: a cluster's daemons, controller and processes on one engine, with the library
 * running in each. A program may make any number, but only one may exist at a time. A `process` is
 * a number: ranks are counted through all jobs, and a daemon has FIRST_DAEMON plus its node's
 * index. */
#ifndef SIM_WORLD_WORLD_H
#define SIM_WORLD_WORLD_H

#include "sim/host/env.h"
#include "sim/host/limits.h"

#include <stdio.h>

/* Every node's PMIX_TMPDIR. It hides a real folder of that name from programs, so it is not in
 * /tmp, where people keep their work. */
#define SIMULATED_TMPDIR "/run/pmixsim"

typedef struct world world_t;

/* What a node has in place of our host. */
typedef struct {
    const pmix_server_module_t *module; /* for our daemon to start the server with, or NULL */
    bool bare;                          /* it has no daemon */
} node_host_t;

/* A schedule's faults, by their numbers. Each comes before a turn of one process. */
typedef enum {
    INJECT_KILL = 1,
    INJECT_NODE_DOWN,
    INJECT_DELAY,
    INJECT_COLLECTIVE_FAILURE,
    INJECTED_FAULT_KINDS = INJECT_COLLECTIVE_FAILURE
} injected_fault_t;

/* As actors, processes and daemons have their numbers. */
enum { CONTROLLER_ID = FIRST_DAEMON - 1, DRIVER_ID = FIRST_DAEMON - 2 };

/* What runs programs in a world's processes: see sim/program. */
typedef struct {
    /* Takes the process for its own, or returns a negative errno. */
    int (*launch)(const cluster_job_t *job, uint32_t rank, const char *const *argv);
    void (*on_turn)(actor_t *actor, void *owner, bool beginning); /* as in engine_options_t */
    void (*fetch_ahead)(uint32_t process);                        /* a hint that it will soon run */
    /* Whether it handles or ignores the signal. */
    bool (*catches)(uint32_t process, int signal);
    /* Prints what it has written. */
    void (*show)(uint32_t process, pmix_iof_channel_t channel, const char *data, size_t size);
    /* Before its threads are dropped. */
    void (*ending)(uint32_t process, int exit_code, int signal);
    /* Its lookup found several values under the key. */
    void (*ambiguous)(uint32_t process, const char *key);
} program_ops_t;

typedef struct {
    const cluster_t *cluster; /* must outlive the world */
    profile_t profile;
    bool profile_is_default; /* see world_prefer_profile */
    uint64_t seed;
    schedule_t *schedule;             /* NULL for the seed alone */
    const program_ops_t *program_ops; /* NULL if no program can run */
    FILE *trace;                      /* NULL for none */
    size_t trace_limit;               /* events; 0 for none */
    const pmix_api_t *api;            /* what the host calls; NULL for our library as it is */
    const node_host_t *node_hosts;    /* by node, or NULL; must outlive the world */
    bool plain_stacks;
    bool singleton;      /* its one process is a program that was started directly */
    bool spell_out_jobs; /* registers job data as any host would, not through a describer */

    /* As in host_env_t; each may be NULL. */
    void (*ended)(void *observer, uint32_t process);
    void (*upcalled)(void *observer, uint32_t node, uint32_t process, const char *slot,
                     infos_t directives);
    void (*spawned)(void *observer, const cluster_job_t *job);
    limit_fn *limited; /* or NULL */
    /* The schedule is about to inject a fault into the process. */
    void (*injecting)(void *observer, uint32_t process, injected_fault_t fault);
    /* A hint that the process will soon run. */
    void (*fetch_ahead)(void *observer, uint32_t process);
    void *observer;
} world_options_t;

/* Returns with every job launched, and its processes idle and not yet initialised. */
world_t *world_new(const world_options_t *options);
/* Threads that are still waiting are woken to unwind. Accepts NULL. */
void world_free(world_t *world);
engine_t *world_engine(world_t *world);
profile_t world_profile(const world_t *world);
/* From now on the world follows that profile, unless the user has named the one that it has. */
void world_prefer_profile(world_t *world, profile_t profile);
/* With the jobs that spawns have added. */
const cluster_t *world_cluster(const world_t *world);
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
/* Sends a signal to a process, if it still lives. */
void world_signal(world_t *world, uint32_t process, int signal);
/* Cuts a process off from its server for good. */
void world_disconnect(world_t *world, uint32_t process);
/* The node goes down with its processes, or else is cut off from the controller for good. */
void world_lose_node(world_t *world, uint32_t node, bool down);
/* As controller_fail_next and controller_take_unspent. */
void world_fail_next(world_t *world, const char *slot, pmix_status_t status, const void *order);
const void *world_take_unspent(world_t *world);
/* What a process's server and the host are holding back for it, or NULL. The caller frees it. */
char *world_describe_wait(world_t *world, uint32_t process);

/* Our library, but for the calls that may give PMIX_OPERATION_SUCCEEDED when a schedule says so. */
void world_allow_operation_succeeded(pmix_api_t *api);

bool world_tracing(const world_t *world);
/* As port_trace, under the name of a process; or for NOWHERE, of whoever is running. */
void world_trace(world_t *world, uint32_t process, const char *event, ...)
    __attribute__((sentinel));

#endif
