/* A simulated run, and a step executor for each of its processes and daemons. Each call runs on its
 * process's thread, which exists only while there is a call to make. Only simulator.c uses this,
 * and it owns the run. */
#ifndef CONFORMANCE_TARGETS_SIMULATOR_EXECUTORS_H
#define CONFORMANCE_TARGETS_SIMULATOR_EXECUTORS_H

#include "conformance/script/step_runner.h"
#include "conformance/targets/simulator/programs.h"
#include "sim/world/world.h"

typedef struct sim_run sim_run_t;

typedef struct {
    bool has_call : 1; /* to take next */
    bool running : 1;  /* its thread exists */
} caller_state_t;

struct sim_run {
    target_ops_t ops; /* first, since they are given only this */
    const cluster_t *cluster;
    world_t *world;
    engine_t *engine;
    step_runner_t *runner;
    programs_t *programs; /* or NULL */
    bool steered;         /* by a schedule */
    outcome_t *outcome;
    const run_watcher_t *watcher; /* or NULL */
    char *limit;                  /* of ours that the host has met, or NULL */
    vtime_t limit_from;           /* when that begins to make a difference */
    bool fault_injected;          /* by the schedule, of its own accord */
    pmix_api_t api;               /* that the steps call */
    step_executor_t *executors;   /* the processes, and then the daemons */
    caller_state_t *callers;      /* beside those, so that starting a step touches little memory */
};

static inline step_executor_t *executor_at(const sim_run_t *run, uint32_t process)
{
    return &run->executors[process < FIRST_DAEMON
                               ? process
                               : run->cluster->process_count + process - FIRST_DAEMON];
}

static inline sim_run_t *run_of(const step_executor_t *executor)
{
    return CONTAINER_OF(executor->api, sim_run_t, api);
}

static inline uint32_t process_of(const step_executor_t *executor)
{
    const sim_run_t *run = run_of(executor);
    uint32_t index = (uint32_t)(executor - run->executors), ranks = run->cluster->process_count;
    return index < ranks ? index : FIRST_DAEMON + index - ranks;
}

/* Fills `run->executors`. The run needs only its cluster and its api. */
void executors_create(sim_run_t *run, profile_t profile);
/* As target_ops_t's `perform`. */
void executors_perform(target_ops_t *ops, uint32_t process, const verb_spec_t *verb,
                       const pmix_value_t *arguments);
/* After the world has been freed. */
void executors_release(sim_run_t *run);

#endif
