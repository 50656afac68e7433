/* A real run from start to end, and the target that makes such runs. */
#include "conformance/targets/real/real_run.h"

#include "conformance/targets/real/confinement.h"
#include "conformance/targets/real/machine.h"
#include "sim/cluster/growth.h"
#include "sim/host/service.h"
#include "sim/host/tool/tool.h"

#include "conformance/script/validation/vocabulary.h"
#include "conformance/system/paths.h"
#include <assert.h>
#include <jansson.h>
#include <pmixsim/second.h>

enum {
    TURN = 50000,       /* the longest wait between two looks at the children */
    START_TIMEOUTS = 5, /* launchers queue and start daemons, so they get several timeouts */
    LONGEST_CASE = 20 * SECOND,
    LONGEST_SCENARIO = 600 * SECOND, /* of the user's own */
    OWN_WAITS = 6 * SECOND,          /* for a call that may wait without being told to */
    AFTER_FAILURE = 5 * SECOND,      /* for a program's other ranks to end */
};

void real_run_stop(real_run_t *run, verdict_t verdict, char *reason)
{
    if (run->stopped)
        free(reason);
    else if (verdict == VERDICT_CRASH) /* the output is among its evidence */
        outcome_set(run->outcome, verdict, reason);
    else
        outcome_set(run->outcome, verdict, run_dir_quote_output(run->run_dir, reason));
    run->stopped = true;
}

void real_run_refuse(real_run_t *run, char *reason)
{
    outcome_refuse(run->outcome, reason);
    run->stopped = true;
}

void real_run_program_ended(real_run_t *run, uint32_t process, const char *how)
{
    const real_rank_t *rank = &run->ranks[process];
    bool failed = rank->signal || rank->exit_code, as_mpiexec = run->trial->as_mpiexec;
    if (!failed && !(as_mpiexec && rank->client == CLIENT_CONNECTED))
        return;
    if (as_mpiexec)
        outcome_note_exit(run->outcome, failed ? rank->recorded_status : EXIT_FAILURE);
    outcome_program_failed(run->outcome, process_name(run->cluster, process), how, rank->signal);
    if (run->deadline == VTIME_FOREVER)
        run->deadline = loop_now(run->run_dir->loop) + AFTER_FAILURE;
}

static void admit(void *owner, helper_connection_t *connection, const hello_t *hello)
{
    real_run_t *run = owner;
    char **version = hello->daemon ? &run->target->server_version : &run->target->client_version;
    free(*version);
    *version = mem_strdup(hello->version);
    if (hello->problem)
        real_run_stop(run, VERDICT_ERROR, mem_strdup(hello->problem));
    else if (!hello->daemon)
        real_run_admit_rank(run, connection, hello);
    else if (run->target->kind->admit_daemon)
        run->target->kind->admit_daemon(run, connection, hello);
}

static bool turn(real_run_t *run)
{
    loop_turn(run->run_dir->loop, TURN);
    if (run->run_dir->interrupted)
        real_run_stop(run, VERDICT_ERROR, mem_strdup("interrupted"));
    if (run->listener->overflowed && !run->stopped) {
        _Static_assert(MAX_FRAME_BYTES == 256 << 20, "the message has the number");
        outcome_meet_limit(run->outcome,
                           "one result or message of a real process can have at most 256 MiB");
        run->stopped = true;
    }
    if (run->target->kind->poll && !run->stopped)
        run->target->kind->poll(run);
    return !run->stopped;
}

static bool start_processes(real_run_t *run)
{
    vtime_t limit = START_TIMEOUTS * run->target->options.timeout;
    run->target->kind->start(run);
    while (run->awaited && !run->stopped && turn(run))
        if (run->awaited && loop_now(run->run_dir->loop) > limit)
            real_run_stop(run, VERDICT_ERROR,
                          mem_format("the ranks had not all started after %llu s",
                                     (unsigned long long)(limit / SECOND)));
    if (!run->stopped && run->target->kind->all_started)
        run->target->kind->all_started(run);
    return !run->stopped;
}

/* A C case has waits of its own, and the manual gives PMIx_tool_finalize an internal timeout. */
static bool waits_by_itself(const verb_spec_t *verb)
{
    return verb && (strcmp(verb->name, "c") == 0 || strcmp(verb->name, "tool_finalize") == 0);
}

static vtime_t current_timeout(const real_run_t *run)
{
    for (uint32_t process = 0; process < MAX_REAL_PROCESSES + run->cluster->node_count; process++)
        if (waits_by_itself(run->ranks[process].verb))
            return run->timeout + OWN_WAITS;
    return run->timeout;
}

/* A server's sockets close before its end can be seen, so its clients may take their last steps in
 * between. */
static void await_exiting_children(real_run_t *run)
{
    const run_dir_t *run_dir = run->run_dir;
    vtime_t limit = loop_now(run_dir->loop) + run->timeout;
    for (size_t i = 0; i < run_dir->child_count; i++)
        while (!run->stopped && !run_dir->children[i].ended &&
               reaper_is_exiting(run_dir->children[i].pid) && loop_now(run_dir->loop) < limit)
            turn(run);
}

static void run_steps(real_run_t *run)
{
    run->runner = step_runner_new(run->scenario, run->trial->profile, &run->ops, run->outcome);
    run->stepping = true;
    run->last_heard = loop_now(run->run_dir->loop);
    step_runner_start(run->runner);
    watchdog_t watchdog = {0};
    while ((run->stepping || run->programs) && !run->stopped && turn(run)) {
        vtime_t now = loop_now(run->run_dir->loop);
        if (now > run->deadline)
            return;
        if (run->timers || run->programs)
            run->last_heard = now;
        watchdog_state_t state = watchdog_check(&watchdog, run->last_heard, now,
                                                current_timeout(run), reaper_runqueue_wait);
        if (state == WATCHDOG_OVERLOADED)
            real_run_refuse(run,
                            mem_format("after %llu s without an answer, the run's processes still "
                                       "wait for a processor; lower --jobs, or raise --timeout",
                                       (unsigned long long)((now - run->last_heard) / SECOND)));
        if (state != WATCHDOG_HUNG)
            continue;
        run->last_heard = now;
        step_runner_stalled(run->runner);
    }
    await_exiting_children(run);
    if (!run->stopped)
        step_runner_audit(run->runner);
}

/* How the steps go on the simulator. */
typedef struct {
    vtime_t duration; /* which they must be allowed here too */
    bool passed;      /* so whatever goes unreached here is not the scenario's fault */
} dry_run_t;

static dry_run_t simulate(const scenario_t *scenario, profile_t profile)
{
    outcome_t outcome = {0};
    target_t *simulator = simulator_target(&(simulator_options_t){0});
    if (!cluster_has_programs(&scenario->cluster))
        simulator->run(simulator, scenario, &(trial_t){.profile = profile}, &outcome);
    dry_run_t dry_run = {outcome.elapsed, outcome.verdict == VERDICT_PASS};
    outcome_release(&outcome);
    target_free(simulator);
    return dry_run;
}

static char *skip_reason(const real_target_t *target, const scenario_t *scenario, profile_t profile,
                         dry_run_t *dry_run)
{
    const char *reason =
        target->kind->skip_reason ? target->kind->skip_reason(&target->options, scenario) : NULL;
    if (reason)
        return mem_strdup(reason);
    if (!fits_real_target(&scenario->cluster))
        return mem_format("a real target takes at most %d processes and %d nodes",
                          MAX_REAL_PROCESSES, MAX_REAL_NODES);
    *dry_run = simulate(scenario, profile);
    if (dry_run->duration <= (scenario->requirements ? LONGEST_CASE : LONGEST_SCENARIO))
        return NULL;
    return mem_strdup("it takes too long for real time");
}

/* NULL, with the outcome set, if the scenario cannot be run. */
static run_dir_t *open_run_dir(const real_target_t *target, const scenario_t *scenario,
                               profile_t profile, dry_run_t *dry_run, outcome_t *outcome)
{
    /* A process's socket; and under a launcher, or with a tool, its streams too. */
    enum { LINKED = 1, FORWARDED = 5 };

    const cluster_t *cluster = &scenario->cluster;
    char *problem = skip_reason(target, scenario, profile, dry_run);
    /* A case may try a path that a library ought to refuse, but not on real files. */
    if (problem || ((problem = confinement_check_scenario(scenario)) && scenario->requirements)) {
        outcome_set(outcome, VERDICT_SKIP, problem);
        return NULL;
    }
    if (!problem)
        problem = machine_prepare(
            cluster->process_count + cluster->node_count,
            target->target.our_host && !cluster_has_tools(cluster) ? LINKED : FORWARDED);
    run_dir_t *run_dir = problem ? NULL : run_dir_open(!target->options.listen, &problem);
    if (!run_dir)
        outcome_refuse(outcome, problem);
    return run_dir;
}

static bool open_listener(real_run_t *run)
{
    const char *listen = run->target->options.listen,
               *address =
                   listen ? listen : loader_format(&run->memory, "%s/link", run->run_dir->folder);
    char *problem;
    if ((run->listener = listener_open(run->run_dir->loop, address, admit, run, &problem))) {
        run->listener->witnessed = real_run_witnessed;
        return true;
    }
    real_run_refuse(
        run,
        mem_format("%s%s", problem,
                   listen ? ""
                          : "; TMPDIR must be a folder with a short path, that can hold a socket"));
    free(problem);
    return false;
}

/* A failure that a full disk or a lack of threads may explain is not held against the target. This
 * must look while the processes still live. */
static void rule_out_machine(real_run_t *run)
{
    const outcome_t *outcome = run->outcome;
    if (outcome->verdict < VERDICT_HANG || run->run_dir->interrupted)
        return;
    char *output = run_dir_quote_output(run->run_dir, mem_strdup("")),
         *shortage = machine_shortage(run->run_dir->folder, output);
    if (shortage)
        real_run_refuse(run, outcome_prefaced(outcome, shortage));
    free(output);
}

static void run_scenario(target_t *base, const scenario_t *scenario, const trial_t *trial,
                         outcome_t *outcome)
{
    real_target_t *target = (real_target_t *)base;
    const cluster_t *cluster = &scenario->cluster;
    dry_run_t dry_run = {0};
    run_dir_t *run_dir = open_run_dir(target, scenario, trial->profile, &dry_run, outcome);
    if (!run_dir)
        return;
    run_dir->echoes = target->options.wrap;
    real_run_t *run = mem_array(1, target->kind->size);
    *run = (real_run_t){
        .target = target,
        .scenario = scenario,
        .cluster = cluster_copy(cluster, MAX_REAL_PROCESSES),
        .trial = trial,
        .outcome = outcome,
        .run_dir = run_dir,
        .ranks = mem_array(MAX_REAL_PROCESSES + cluster->node_count, sizeof(real_rank_t)),
        .timeout = target->options.timeout + dry_run.duration,
        .deadline = VTIME_FOREVER};
    for (const cluster_job_t *job = cluster->jobs; job < cluster->jobs + cluster->job_count; job++)
        *(job->program ? &run->programs : &run->awaited) += job->spawned ? 0 : job->size;
    real_run_set_target_ops(run);
    run->ops.take_unspent = target->kind->take_unspent;
    run->ops.may_leave_unreached = dry_run.passed;
    real_run_open_input(run);
    if (!run->stopped && open_listener(run) && start_processes(run))
        run_steps(run);

    /* Nothing may act on the run while its children are waited for. */
    if (run->runner)
        step_runner_halt(run->runner);
    real_run_judge_programs(run);
    rule_out_machine(run);
    real_run_gather_evidence(run);
    if (target->kind->release)
        target->kind->release(run);
    listener_close(run->listener);
    run_dir_close(run_dir, target->kind->grace);
    if (run->runner)
        step_runner_free(run->runner);
    for (uint32_t process = 0; process < run->cluster->process_count; process++)
        free(run->ranks[process].hostname);
    cluster_copy_free(run->cluster);
    aliases_release(&run->aliases);
    loader_release(&run->memory);
    free(run->ranks);
    free(run);
}

static void release(target_t *base)
{
    real_target_t *target = (real_target_t *)base;
    free(target->helper);
    free(target->server_version);
    free(target->client_version);
}

/* Returns NULL, or why one rank cannot initialise and finalise. */
static char *run_one_rank(target_t *target)
{
    char *problem;
    outcome_t outcome = {0};
    scenarios_t *trivial = scenarios_parse("(start)", "jobs: [{namespace: first, ranks: 1}]",
                                           &script_vocabulary, &problem);
    run_scenario(target, trivial->items[0], &(trial_t){0}, &outcome);
    if (outcome.reason)
        problem = mem_format("pmixsim: %s: %s", target->name, outcome.reason);
    else if (outcome.finding_count)
        problem = mem_format("pmixsim: %s: %s gave %s", target->name, outcome.findings->call,
                             outcome.findings->observed);
    const char *output = json_string_value(json_object_get(outcome.evidence, "output"));
    if (problem && output) {
        char *cause = problem;
        problem = mem_format("%s" OUTPUT_FOLLOWS "%s", cause, output);
        free(cause);
    }
    outcome_release(&outcome);
    scenarios_free(trivial);
    return problem;
}

target_t *real_target(const real_kind_t *kind, const target_t *description,
                      const real_options_t *options, char **problem)
{
    assert(kind->start && kind->size >= sizeof(real_run_t));
    real_target_t *target = NEW(real_target_t);
    *target = (real_target_t){.target = *description,
                              .kind = kind,
                              .options = *options,
                              .helper = installed_path("libexec/pmixsim/pmixsim-helper")};
    target->target.real = true;
    target->target.run = run_scenario;
    target->target.release = release;
    if ((*problem = run_one_rank(&target->target))) {
        target_free(&target->target);
        return NULL;
    }
    const char *server = target->server_version, *client = target->client_version;
    target->target.version = server && strcmp(server, client) != 0
                                 ? mem_format("%s, with clients on %s", server, client)
                                 : mem_strdup(client);
    return &target->target;
}
