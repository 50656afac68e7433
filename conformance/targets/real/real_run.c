/* A real run from start to end, and the target that makes such runs. */
#include "conformance/targets/real/real_run.h"

#include "conformance/targets/real/confinement.h"
#include "conformance/targets/real/machine.h"
#include "sim/cluster/growth.h"
#include "sim/host/service.h"
#include "sim/host/tool.h"

enum {
    SECOND = 1000000,
    TURN = 50000,
    OWN_WAITS = 6 * SECOND,     /* for a call that may wait without being told to */
    AFTER_FAILURE = 5 * SECOND, /* for a program's other ranks to end */
};

void live_stop(live_t *live, verdict_t verdict, char *reason)
{
    if (live->stopped)
        free(reason);
    else
        outcome_set(live->outcome, verdict, run_dir_quote_output(live->run_dir, reason));
    live->stopped = true;
}

void live_refuse(live_t *live, char *reason)
{
    outcome_refuse(live->outcome, reason);
    live->stopped = true;
}

void live_program_failed(live_t *live, uint32_t process, const char *how)
{
    outcome_program_failed(live->outcome, process_name(live->cluster, process), how,
                           live->ranks[process].signal);
    if (live->deadline == VTIME_FOREVER)
        live->deadline = loop_now(live->run_dir->loop) + AFTER_FAILURE;
}

static void admit(void *owner, line_t *line, const hello_t *hello)
{
    live_t *live = owner;
    char **version = hello->daemon ? &live->target->server_version : &live->target->client_version;
    free(*version);
    *version = mem_strdup(hello->version);
    if (hello->problem)
        live_stop(live, VERDICT_ERROR, mem_strdup(hello->problem));
    else if (!hello->daemon)
        live_admit_rank(live, line, hello);
    else if (live->target->kind->admit_daemon)
        live->target->kind->admit_daemon(live, line, hello);
}

static bool turn(live_t *live)
{
    loop_turn(live->run_dir->loop, TURN);
    if (live->run_dir->interrupted)
        live_stop(live, VERDICT_ERROR, mem_strdup("interrupted"));
    if (live->board->overflowed && !live->stopped) {
        outcome_meet_limit(live->outcome,
                           "one result or message of a real process can have at most 256 MiB");
        live->stopped = true;
    }
    if (live->target->kind->poll && !live->stopped)
        live->target->kind->poll(live);
    return !live->stopped;
}

static bool assemble(live_t *live)
{
    /* Launchers queue and start daemons, so they get several times what a call does. */
    vtime_t limit = 5 * live->target->options.timeout;
    live->target->kind->start(live);
    while (live->awaited && !live->stopped && turn(live))
        if (live->awaited && loop_now(live->run_dir->loop) > limit)
            live_stop(live, VERDICT_ERROR,
                      mem_format("the ranks had not all started after %llu s",
                                 (unsigned long long)(limit / SECOND)));
    if (!live->stopped && live->target->kind->assembled)
        live->target->kind->assembled(live);
    return !live->stopped;
}

/* A C case has waits of its own, and the manual gives PMIx_tool_finalize an internal timeout. */
static bool waits_by_itself(const verb_spec_t *verb)
{
    return verb && (strcmp(verb->name, "c") == 0 || strcmp(verb->name, "tool_finalize") == 0);
}

static vtime_t patience(const live_t *live)
{
    for (uint32_t process = 0; process < MAX_REAL_PROCESSES + live->cluster->node_count; process++)
        if (waits_by_itself(live->ranks[process].verb))
            return live->patience + OWN_WAITS;
    return live->patience;
}

static void play(live_t *live)
{
    live->runner = step_runner_new(live->scenario, live->trial->profile, &live->ops, live->outcome);
    live->playing = true;
    live->last_news = loop_now(live->run_dir->loop);
    step_runner_start(live->runner);
    watchdog_t watchdog = {0};
    while ((live->playing || live->programs) && !live->stopped && turn(live)) {
        vtime_t now = loop_now(live->run_dir->loop);
        if (now > live->deadline)
            return;
        if (live->timers || live->programs)
            live->last_news = now;
        watchdog_state_t state =
            watchdog_check(&watchdog, live->last_news, now, patience(live), offspring_waited);
        if (state == WATCHDOG_OVERLOADED)
            live_refuse(live,
                        mem_format("after %llu s without an answer, the run's processes still "
                                   "wait for a processor; lower --jobs, or raise --timeout",
                                   (unsigned long long)((now - live->last_news) / SECOND)));
        if (state != WATCHDOG_HUNG)
            continue;
        live->last_news = now;
        step_runner_stalled(live->runner);
    }
    if (!live->stopped)
        step_runner_audit(live->runner);
}

/* How the steps go on the simulator. */
typedef struct {
    vtime_t duration; /* which they must be allowed here too */
    bool passed;      /* so whatever goes unreached here is not the scenario's fault */
} rehearsal_t;

static rehearsal_t rehearse(const scenario_t *scenario, profile_t profile)
{
    outcome_t outcome = {0};
    target_t *simulator = simulator_target(&(simulator_options_t){0});
    if (!cluster_has_programs(&scenario->cluster))
        simulator->run(simulator, scenario, &(trial_t){.profile = profile}, &outcome);
    rehearsal_t rehearsal = {outcome.elapsed, outcome.verdict == VERDICT_PASS};
    outcome_release(&outcome);
    target_free(simulator);
    return rehearsal;
}

static char *obstacle(const real_target_t *target, const scenario_t *scenario, profile_t profile,
                      rehearsal_t *rehearsal)
{
    const char *reason =
        target->kind->obstacle ? target->kind->obstacle(&target->options, scenario) : NULL;
    if (reason)
        return mem_strdup(reason);
    if (scenario->cluster.process_count > MAX_REAL_PROCESSES ||
        scenario->cluster.node_count > MAX_REAL_NODES)
        return mem_format("a real target takes at most %d processes and %d nodes",
                          MAX_REAL_PROCESSES, MAX_REAL_NODES);
    *rehearsal = rehearse(scenario, profile);
    /* A case should be quick. A user's own scenario gets ten minutes. */
    if (rehearsal->duration <= (vtime_t)(scenario->requirements ? 20 : 600) * SECOND)
        return NULL;
    return mem_strdup("it takes too long for real time");
}

/* NULL, with the outcome set, if the scenario cannot be run. */
static run_dir_t *open_run_dir(const real_target_t *target, const scenario_t *scenario,
                               profile_t profile, rehearsal_t *rehearsal, outcome_t *outcome)
{
    /* A process's socket; and under a launcher, or with a tool, its streams too. */
    enum { LINKED = 1, FORWARDED = 5 };

    const cluster_t *cluster = &scenario->cluster;
    char *problem = obstacle(target, scenario, profile, rehearsal);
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

static bool open_board(live_t *live)
{
    const char *listen = live->target->options.listen,
               *address =
                   listen ? listen : loader_format(&live->memory, "%s/link", live->run_dir->folder);
    char *problem;
    if ((live->board = switchboard_open(live->run_dir->loop, address, admit, live, &problem))) {
        live->board->witnessed = live_witnessed;
        return true;
    }
    live_refuse(
        live,
        mem_format("%s%s", problem,
                   listen ? ""
                          : "; TMPDIR must be a folder with a short path, that can hold a socket"));
    free(problem);
    return false;
}

static void rule_out_machine(live_t *live)
{
    const outcome_t *outcome = live->outcome;
    if (outcome->verdict < VERDICT_HANG || live->run_dir->interrupted)
        return;
    char *output = run_dir_quote_output(live->run_dir, mem_strdup("")),
         *shortage = machine_shortage(live->run_dir->folder, output);
    if (shortage)
        live_refuse(live, outcome_prefaced(outcome, shortage));
    free(output);
}

static void run(target_t *base, const scenario_t *scenario, const trial_t *trial,
                outcome_t *outcome)
{
    real_target_t *target = (real_target_t *)base;
    const cluster_t *cluster = &scenario->cluster;
    rehearsal_t rehearsal = {0};
    run_dir_t *run_dir = open_run_dir(target, scenario, trial->profile, &rehearsal, outcome);
    if (!run_dir)
        return;
    live_t *live = mem_array(1, target->kind->size);
    *live =
        (live_t){.target = target,
                 .scenario = scenario,
                 .cluster = cluster_copy(cluster, MAX_REAL_PROCESSES),
                 .trial = trial,
                 .outcome = outcome,
                 .run_dir = run_dir,
                 .ranks = mem_array(MAX_REAL_PROCESSES + cluster->node_count, sizeof(real_rank_t)),
                 .patience = target->options.timeout + rehearsal.duration,
                 .deadline = VTIME_FOREVER};
    for (const cluster_job_t *job = cluster->jobs; job < cluster->jobs + cluster->job_count; job++)
        *(job->program ? &live->programs : &live->awaited) += job->spawned ? 0 : job->size;
    live_set_target_ops(live);
    live->ops.take_unspent = target->kind->take_unspent;
    live->ops.chooses = rehearsal.passed;
    live_open_input(live);
    if (!live->stopped && open_board(live) && assemble(live))
        play(live);

    /* Nothing may act on the run while its children are waited for. */
    if (live->runner)
        step_runner_halt(live->runner);
    live_judge_programs(live);
    rule_out_machine(live);
    if (target->kind->release)
        target->kind->release(live);
    switchboard_close(live->board);
    run_dir_close(run_dir, target->kind->grace);
    if (live->runner)
        step_runner_free(live->runner);
    for (uint32_t process = 0; process < live->cluster->process_count; process++)
        free(live->ranks[process].hostname);
    cluster_copy_free(live->cluster);
    aliases_release(&live->aliases);
    loader_release(&live->memory);
    free(live->ranks);
    free(live);
}

static void release(target_t *base)
{
    real_target_t *target = (real_target_t *)base;
    free(target->helper);
    free(target->server_version);
    free(target->client_version);
}

/* Returns NULL, or why one rank cannot initialise and finalise. */
static char *try_out(target_t *target)
{
    char *problem;
    outcome_t outcome = {0};
    scenarios_t *trivial = scenarios_parse("(start)", "jobs: [{namespace: first, ranks: 1}]",
                                           &script_vocabulary, &problem);
    run(target, trivial->items[0], &(trial_t){0}, &outcome);
    if (outcome.reason)
        problem = mem_format("pmixsim: %s: %s", target->name, outcome.reason);
    else if (outcome.finding_count)
        problem = mem_format("pmixsim: %s: %s gave %s", target->name, outcome.findings->call,
                             outcome.findings->observed);
    outcome_release(&outcome);
    scenarios_free(trivial);
    return problem;
}

target_t *real_target(const live_kind_t *kind, const target_t *description,
                      const real_options_t *options, char **problem)
{
    real_target_t *target = NEW(real_target_t);
    *target = (real_target_t){
        *description, kind, *options, options->installed_path("libexec/pmixsim/pmixsim-helper"),
        NULL,         NULL};
    target->target.real = true;
    target->target.run = run;
    target->target.release = release;
    if ((*problem = try_out(&target->target))) {
        target_free(&target->target);
        return NULL;
    }
    const char *server = target->server_version, *client = target->client_version;
    target->target.version = server && strcmp(server, client) != 0
                                 ? mem_format("%s, with clients on %s", server, client)
                                 : mem_strdup(client);
    return &target->target;
}
