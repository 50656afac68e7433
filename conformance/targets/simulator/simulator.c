/* The simulator as a target: it joins a step runner to a world, and runs them to the end. */

#include "conformance/system/allocator.h"
#include "conformance/targets/simulator/executors.h"
#include "conformance/targets/simulator/isolation.h"
#include "sim/program/runtime.h"

#include <assert.h>
#include <signal.h>

enum { MANY_RANKS = 100000 };

typedef struct {
    target_t target;
    simulator_options_t options;
} simulator_t;

static vtime_t ops_now(target_ops_t *ops)
{
    return engine_now(((sim_run_t *)ops)->engine);
}

static void after(target_ops_t *ops, vtime_t delay, work_fn *work, void *argument)
{
    sim_run_t *run = (sim_run_t *)ops;
    engine_after(run->engine, world_driver(run->world), delay, work, NULL, argument);
}

static void end_daemon(void *caller)
{
    footprint_extend(EXTENT_DECLARED);
    step_runner_ended(run_of(caller)->runner, process_of(caller), NULL);
}

/* News of a fault goes to the node's daemon, to the controller and on to the other nodes. */
static vtime_t time_to_spread(const cluster_t *cluster)
{
    return cluster->local_latency.most + 2 * latency_outlast(cluster->remote_latency);
}

static vtime_t inject_fault(target_ops_t *ops, const step_t *fault, uint32_t process)
{
    sim_run_t *run = (sim_run_t *)ops;
    if (run->watcher)
        run->watcher->began(process, fault);
    programs_excuse_kills(run->programs, true);
    if (fault->fault == FAULT_KILL)
        world_end_process(run->world, process, 0, SIGKILL);
    else if (fault->fault == FAULT_DISCONNECT)
        world_disconnect(run->world, process);
    else if (fault->fault == FAULT_FAIL)
        world_fail_next(run->world, fault->slot, fault->status, fault);
    else
        world_lose_node(run->world, process - FIRST_DAEMON, fault->fault == FAULT_NODE_DOWN);
    programs_excuse_kills(run->programs, false);
    if (fault->fault == FAULT_NODE_DOWN)
        after(ops, 0, end_daemon, executor_at(run, process));
    vtime_t settling = time_to_spread(run->cluster);
    engine_hurry(run->engine, settling + 1);
    return settling + (run->steered ? 1 : 0);
}

static const step_t *take_unspent(target_ops_t *ops)
{
    return world_take_unspent(((sim_run_t *)ops)->world);
}

static char *describe_wait(target_ops_t *ops, uint32_t process)
{
    return world_describe_wait(((sim_run_t *)ops)->world, process);
}

static void trace(target_ops_t *ops, uint32_t process, const char *event, const step_t *step,
                  const char *text)
{
    char *line = step->call ? mem_format("%u", step->source->line) : NULL;
    const ynode_t *note =
        line && strcmp(event, "call") == 0 ? yaml_get(step->source, "note") : NULL;
    world_trace(((sim_run_t *)ops)->world, process, event, "verb", step->verb->name, "line", line,
                "text", text, "note", note ? note->text : NULL, NULL);
    free(line);
}

static void trace_for_watcher(target_ops_t *ops, uint32_t process, const char *event,
                              const step_t *step, const char *text)
{
    if (strcmp(event, "call") == 0)
        ((sim_run_t *)ops)->watcher->began(process, step);
}

static void finished(target_ops_t *ops)
{
    if (!programs_are_running(((sim_run_t *)ops)->programs))
        engine_finish(((sim_run_t *)ops)->engine);
}

static void ended(void *run, uint32_t process)
{
    if (((sim_run_t *)run)->watcher)
        ((sim_run_t *)run)->watcher->ended(process);
    step_runner_ended(((sim_run_t *)run)->runner, process, NULL);
}

static void upcalled(void *run, uint32_t node, uint32_t process, const char *slot,
                     infos_t directives)
{
    if (((sim_run_t *)run)->watcher)
        ((sim_run_t *)run)->watcher->upcalled(slot, directives);
    step_runner_upcalled(((sim_run_t *)run)->runner, node, process, slot, directives);
}

static void spawned(void *run, const cluster_job_t *job)
{
    step_runner_spawned(((sim_run_t *)run)->runner, job);
}

static void fetch_ahead(void *observer, uint32_t process)
{
    const sim_run_t *run = observer;
    if (process >= run->cluster->process_count)
        return;
    fetch_object(&run->executors[process], sizeof(step_executor_t));
    step_runner_fetch_ahead(run->runner, process);
}

static void on_injected_fault(void *observer, uint32_t process, injected_fault_t injected)
{
    sim_run_t *run = observer;
    const cluster_t *cluster = world_cluster(run->world);
    const cluster_job_t *hit = cluster_job_of(cluster, process);
    uint32_t node = job_node_of(hit, process - hit->first_process);
    run->fault_injected = true;
    programs_note_fault(run->programs);
    if (injected == INJECT_KILL)
        step_runner_excuse(run->runner, process);
    if (injected != INJECT_NODE_DOWN)
        return;
    step_runner_excuse(run->runner, FIRST_DAEMON + node);
    after(&run->ops, 0, end_daemon, executor_at(run, FIRST_DAEMON + node));
    for (const cluster_job_t *job = cluster->jobs; job < cluster->jobs + cluster->job_count; job++)
        for (uint32_t i = 0; !job->waits && i < job_local_size(job, node); i++)
            step_runner_excuse(run->runner, job->first_process + job_rank_on(job, node, i));
}

static bool is_past_limit(const sim_run_t *run)
{
    return run->limit && engine_now(run->engine) >= run->limit_from;
}

/* The host has met one of our limits, which will make a difference after `delay`. A run that is
 * over by then has not been affected, so only the earliest is kept, and it stops the run only if it
 * counts at once. */
static void limited(void *observer, const char *limit, vtime_t delay)
{
    sim_run_t *run = observer;
    if (is_past_limit(run))
        return;
    vtime_t from = engine_now(run->engine) + delay;
    if (!run->limit || from < run->limit_from) {
        free(run->limit);
        run->limit = mem_strdup(limit);
        run->limit_from = from;
    }
    if (delay)
        return;
    run->outcome->refused = true;
    engine_stop(run->engine);
}

/* The engine returns when it is stopped, or when nothing is left to run. In the second case the
 * calls that are under way can never return, and the runner judges that. */
static void run_to_end(sim_run_t *run)
{
    step_runner_start(run->runner);
    while (!programs_gave_up(run->programs)) {
        bool stopped = engine_run(run->engine, VTIME_FOREVER);
        if (run->outcome->refused && run->limit)
            break;
        if (step_runner_is_finished(run->runner) &&
            (!stopped || !programs_are_running(run->programs)))
            return;
        if (!stopped)
            step_runner_stalled(run->runner);
    }
    step_runner_halt(run->runner);
}

/* A schedule is free to leave things unreached, as long as the plain run reaches them. */
static bool is_audited(const sim_run_t *run, const trial_t *trial)
{
    const schedule_t *schedule = trial->schedule;
    bool plain = !schedule || (schedule->strategy == STRATEGY_GIVEN && !schedule->given_count &&
                               !schedule->ordered);
    return !run->fault_injected && (plain || trial->plain_run_failed);
}

static void run_here(target_t *target, const scenario_t *scenario, const trial_t *trial,
                     outcome_t *outcome)
{
    const simulator_options_t *options = &((simulator_t *)target)->options;

    sim_run_t run = {
        .ops = {.now = ops_now,
                .after = after,
                .perform = executors_perform,
                .inject_fault = inject_fault,
                .take_unspent = take_unspent,
                .describe_wait = describe_wait,
                .trace = trial->trace ? trace : NULL,
                .finished = finished,
                .may_leave_unreached = options->api != NULL,
                .may_decline = scenario->requirements != NULL,
                .takes_calls = true,
                .digests = trial->schedule},
        .cluster = &scenario->cluster,
        .outcome = outcome,
        .programs = programs_new(scenario, trial, options, outcome),
        .steered = trial->schedule,
        .api = options->api ? *options->api : pmix_own_api,
    };
    run.watcher = options->watcher;
    if (run.watcher)
        run.ops.trace = trace_for_watcher;
    if (trial->schedule && !options->api)
        world_allow_operation_succeeded(&run.api);
    run.runner = step_runner_new(scenario, trial->profile, &run.ops, outcome);
    executors_create(&run, trial->profile);
    run.world = world_new(
        &(world_options_t){.cluster = run.cluster,
                           .profile = trial->profile,
                           .profile_is_default = trial->programs_choose_profile,
                           .seed = trial->seed,
                           .schedule = trial->schedule,
                           .program_ops = programs_ops(run.programs),
                           .injecting = on_injected_fault,
                           .limited = limited,
                           .trace = trial->trace,
                           .trace_limit = trial->trace_limit,
                           .api = options->api,
                           .plain_stacks = options->plain_stacks,
                           .spell_out_jobs = options->spell_out_jobs,
                           .ended = ended,
                           .spawned = spawned,
                           .upcalled = scenario->watches_upcalls || run.watcher ? upcalled : NULL,
                           .fetch_ahead = fetch_ahead,
                           .observer = &run});
    run.engine = world_engine(run.world);

    if (scenario->watches_clock)
        engine_choose_pace(run.engine);
    programs_enter(run.programs, run.world);
    run_to_end(&run);
    engine_end_ordering(run.engine);
    programs_conclude(run.programs);
    /* A deadlock may be a wait for what the limit has held back. */
    if (is_past_limit(&run) || (run.limit && outcome->verdict == VERDICT_HANG))
        outcome_meet_limit(outcome, run.limit);
    free(run.limit);
    run.limit = NULL;
    if (is_audited(&run, trial))
        step_runner_audit(run.runner);

    outcome->adopted_openpmix = world_profile(run.world) != trial->profile;
    outcome->elapsed = engine_now(run.engine);
    /* The world goes first, since its processes may still point at the executors and at the
     * arguments that the runner holds. */
    world_free(run.world);
    programs_free(run.programs);
    executors_release(&run);
    step_runner_free(run.runner);
}

static void run_scenario(target_t *target, const scenario_t *scenario, const trial_t *trial,
                         outcome_t *outcome)
{
    bool has_programs = cluster_has_programs(&scenario->cluster);
    if (!has_programs && scenario->cluster.process_count >= MANY_RANKS)
        allocator_take_huge_pages();
    if (has_programs && !program_runtime()) {
        outcome_set(outcome, VERDICT_ERROR,
                    mem_strdup("the scenarios have different programs; give them one at a time"));
        outcome->refused = true;
    } else if (has_programs && trial->isolated) {
        isolation_run(run_here, target, scenario, trial, outcome);
    } else {
        run_here(target, scenario, trial, outcome);
    }
    if (!has_programs)
        return;
    outcome->reason = call_sites_resolve(outcome->reason);
    outcome->warnings = call_sites_resolve(outcome->warnings);
}

static void run_and_narrate(target_t *target, const scenario_t *scenario, const trial_t *trial,
                            outcome_t *outcome)
{
    const simulator_options_t *options = &((simulator_t *)target)->options;
    assert(options->narrate || trial->narration == NARRATE_NOTHING);
    if (options->narrate)
        options->narrate(run_scenario, target, scenario, trial, outcome);
    else
        run_scenario(target, scenario, trial, outcome);
}

target_t *simulator_target(const simulator_options_t *options)
{
    simulator_t *simulator = NEW(simulator_t);
    simulator->options = *options;
    simulator->target = (target_t){.kind = "simulator",
                                   .name = mem_strdup("pmixsim"),
                                   .version = mem_strdup(PMIx_Get_version()),
                                   .run = run_and_narrate};
    return &simulator->target;
}
