/* What a real run does for the step runner: calls, faults and the ends of ranks, over the ranks'
 * connections. */
#include "conformance/targets/real/real_run.h"

#include "conformance/script/verb.h"
#include "conformance/targets/real/confinement.h"
#include "sim/engine/trace.h"
#include "sim/host/service.h"

#include <assert.h>

/* How long a fault takes to be noticed, on a loaded machine. */
enum { FAULT_SETTLES = 300000 };

static vtime_t now(target_ops_t *ops)
{
    return loop_now(((real_run_t *)ops)->run_dir->loop);
}

typedef struct {
    real_run_t *run;
    work_fn *work;
    void *argument;
} runner_timer_t;

static void fire_timer(void *argument)
{
    const runner_timer_t *timer = argument;
    timer->run->timers--;
    timer->run->last_heard = now(&timer->run->ops);
    timer->work(timer->argument);
}

static void after(target_ops_t *ops, vtime_t delay, work_fn *work, void *argument)
{
    real_run_t *run = (real_run_t *)ops;
    runner_timer_t *timer = LOADER_NEW(&run->memory, runner_timer_t, 1);
    *timer = (runner_timer_t){run, work, argument};
    run->timers++;
    loop_after(run->run_dir->loop, delay, fire_timer, timer);
}

/* A launcher's processes need not descend from us, so there a pid is checked only beforehand. */
static bool is_confined(real_run_t *run, uint32_t process, const verb_spec_t *verb,
                        const pmix_value_t *arguments)
{
    confinement_t confinement = {run->run_dir->folder,
                                 run->target->target.our_host ? reaper_is_outsider : NULL};
    char *breach = confinement_check_call(&confinement, verb, arguments);
    if (!breach)
        return true;
    char *name = process_name(run->cluster, process);
    real_run_refuse(run, mem_format("%s: the %s of %s was not made: %s",
                                    run->scenario->source->file, verb->name, name, breach));
    free(name);
    free(breach);
    return false;
}

static void send_call(real_run_t *run, real_rank_t *rank)
{
    const verb_spec_t *verb = rank->verb;
    writer_t out = {0};
    write_string(&out, verb->name);
    for (size_t i = 0; i < MAX_PARAMETERS && verb->parameters[i].name; i++) {
        pmix_value_t argument;
        PMIx_Value_xfer(&argument, &rank->arguments[i]);
        aliases_to_real(&run->aliases, &verb->parameters[i], &argument);
        if (value_array(&argument, PMIX_APP, &(size_t){0}) && !run->target->target.our_host)
            real_run_redirect_spawn(run, rank, &argument);
        write_item(&out, PMIX_VALUE, &argument);
        PMIx_Value_destruct(&argument);
    }
    frame_send(rank->connection->fd, FRAME_CALL, &out);
}

static bool *exposure(real_run_t *run, const cluster_job_t *job)
{
    return &run->ranks[job->first_process].exposed;
}

/* A request without targets is about its caller's job. */
static void expose_targets(real_run_t *run, uint32_t caller, const pmix_value_t *argument)
{
    size_t count;
    const pmix_proc_t *targets = value_array(argument, PMIX_PROC, &count);
    if (!count && caller < FIRST_DAEMON)
        *exposure(run, cluster_job_of(run->cluster, caller)) = true;
    for (size_t i = 0; i < count; i++) {
        const cluster_job_t *job = cluster_job(run->cluster, targets[i].nspace);
        if (job)
            *exposure(run, job) = true;
    }
}

static bool can_be_arranged(real_run_t *run, uint32_t process, const verb_spec_t *verb,
                            const pmix_value_t *arguments)
{
    const char *reason = run->target->target.our_host
                             ? NULL
                             : launcher_call_skip_reason(run, process, verb, arguments);
    if (reason)
        outcome_set(run->outcome, VERDICT_SKIP, mem_strdup(reason));
    run->stopped = reason;
    return !reason;
}

/* A rank that has just been spawned gets its call when it has connected. */
static void perform(target_ops_t *ops, uint32_t process, const verb_spec_t *verb,
                    const pmix_value_t *arguments)
{
    real_rank_t *rank = real_run_rank((real_run_t *)ops, process);
    if (((real_run_t *)ops)->stopped || !is_confined((real_run_t *)ops, process, verb, arguments) ||
        !can_be_arranged((real_run_t *)ops, process, verb, arguments))
        return;
    rank->has_called = true;
    ((real_run_t *)ops)->faulted |= strcmp(verb->name, "abort") == 0;
    if (VERB_OF(verb)->flags & VERB_ENDS_OTHERS)
        expose_targets((real_run_t *)ops, process, &arguments[0]);
    rank->verb = verb;
    rank->arguments = arguments;
    if (rank->connection)
        send_call((real_run_t *)ops, rank);
}

static vtime_t inject_fault(target_ops_t *ops, const step_t *fault, uint32_t process)
{
    real_run_t *run = (real_run_t *)ops;
    /* A launcher is never given these: a scenario that has them acts on the host. */
    if (fault->fault != FAULT_DISCONNECT && fault->fault != FAULT_KILL) {
        assert(run->target->kind->inject_fault);
        run->target->kind->inject_fault(run, fault, process);
        return fault->fault == FAULT_FAIL ? 0 : FAULT_SETTLES;
    }
    real_rank_t *rank = &run->ranks[process];
    if (fault->fault != FAULT_KILL && !rank->has_called && !run->target->target.our_host)
        real_run_stop(run, VERDICT_SKIP,
                      mem_strdup("a launcher's process cannot be cut off before it has connected"));
    run->faulted = true;
    rank->asked |= fault->fault == FAULT_KILL;
    if (rank->connection)
        frame_send(rank->connection->fd, fault->fault == FAULT_KILL ? FRAME_KILL : FRAME_CUT, NULL);
    if (run->target->kind->inject_fault)
        run->target->kind->inject_fault(run, fault, process);
    return FAULT_SETTLES;
}

void real_run_trace(real_run_t *run, uint32_t process, const char *event, va_list fields)
{
    char *name =
        process == NOWHERE ? mem_strdup("(controller)") : process_name(run->cluster, process);
    trace_write(run->trial->trace, now(&run->ops), name, event, fields);
    free(name);
}

static void trace_fields(real_run_t *run, uint32_t process, const char *event, ...)
{
    va_list fields;
    va_start(fields, event);
    real_run_trace(run, process, event, fields);
    va_end(fields);
}

static void trace(target_ops_t *ops, uint32_t process, const char *event, const step_t *step,
                  const char *text)
{
    char *line = step->call ? mem_format("%u", step->source->line) : NULL;
    trace_fields((real_run_t *)ops, process, event, "verb", step->verb->name, "line", line, "text",
                 text, NULL);
    free(line);
}

static void finished(target_ops_t *ops)
{
    ((real_run_t *)ops)->stepping = false;
}

void real_run_set_target_ops(real_run_t *run)
{
    run->ops = (target_ops_t){.now = now,
                              .after = after,
                              .perform = perform,
                              .inject_fault = inject_fault,
                              .trace = run->trial->trace ? trace : NULL,
                              .finished = finished,
                              .may_decline = run->scenario->requirements != NULL,
                              .foreign_host = !run->target->target.our_host};
}

/* A rank has ended only when its connection has closed, so that all it said is in, and when its
 * host knows too. The two come in either order. */
static void consider_end(real_run_t *run, uint32_t process)
{
    real_rank_t *rank = &run->ranks[process];
    bool our_host = run->target->target.our_host;
    const cluster_job_t *job = cluster_job_of(run->cluster, process);
    if (job->spawned && job->program && !rank->watched)
        return;
    if (rank->ended || (rank->connection && rank->connection->fd >= 0) ||
        (our_host && !rank->known))
        return;
    rank->ended = true;
    /* A launch that fails may never have started it. */
    rank->asked |= job->spawned && !rank->connection && !rank->exit_code && !rank->signal;
    char *how = NULL;
    if (!rank->asked)
        how = rank->signal || our_host ? ending_text(rank->exit_code, rank->signal)
                                       : mem_strdup("was ended");
    if (job->program) {
        run->programs--;
        if (how)
            real_run_program_ended(run, process, how);
    } else if (!run->runner) {
        char *name = process_name(run->cluster, process);
        real_run_stop(run, VERDICT_ERROR, mem_format("%s %s before its first call", name, how));
        free(name);
    } else if (how && !our_host && !rank->signal && !launcher_is_direct(run->scenario, job) &&
               (run->faulted || *exposure(run, cluster_job_of(run->cluster, process)))) {
        step_runner_aborted(run->runner, process);
    } else {
        step_runner_ended(run->runner, process, how);
    }
    free(how);
}

void real_run_host_saw_end(real_run_t *run, uint32_t process)
{
    run->ranks[process].known = true;
    run->last_heard = now(&run->ops);
    consider_end(run, process);
}

/* A launcher need not name a job's namespace in the environment, and its server names a tool that
 * brings no name. */
static bool gives_name(const cluster_job_t *job, const verb_spec_t *verb,
                       const pmix_value_t *arguments)
{
    if (!job->tool)
        return strcmp(verb->name, "init") == 0;
    return strcmp(verb->name, "tool_init") == 0 && !infos_in(&arguments[0]).count &&
           arguments[1].type == PMIX_UNDEF;
}

static void take_observation(real_run_t *run, uint32_t process, reader_t *body)
{
    real_rank_t *rank = real_run_rank(run, process);
    const cluster_job_t *job = cluster_job_of(run->cluster, process);
    const verb_spec_t *verb = rank->verb;
    observation_t observation;
    rank->verb = NULL;
    if (observation_read(body, &observation)) {
        if (!run->target->target.our_host && !aliases_real(&run->aliases, job->nspace) &&
            gives_name(job, verb, rank->arguments) && observation.value.type == PMIX_PROC &&
            observation.value.data.proc)
            aliases_add(&run->aliases, job->nspace, observation.value.data.proc->nspace);
        if (rank->spawning)
            real_run_spawn_returned(run, rank, &observation);
        aliases_from_real(&run->aliases, verb, rank->arguments, &observation);
        step_runner_returned(run->runner, process, &observation);
    } else {
        real_run_stop(run, VERDICT_ERROR, mem_strdup("a rank's report could not be read"));
    }
    observation_release(&observation);
}

static void take_callback_step(real_run_t *run, uint32_t process, reader_t *body)
{
    uint32_t number = (uint32_t)read_number(body, 4);
    observation_t observation;
    bool whole = observation_read(body, &observation);
    if (whole && number == CALLBACK_STEP_LIMIT) {
        step_runner_callback_step(run->runner, process, number, &observation);
    } else if (whole && number < run->scenario->callback_step_count) {
        const step_t *step = run->scenario->callback_steps[number];
        aliases_from_real(&run->aliases, step->verb, step->constants, &observation);
        step_runner_callback_step(run->runner, process, number, &observation);
    }
    observation_release(&observation);
}

void real_run_receive(real_run_t *run, uint32_t process, frame_kind_t kind, reader_t *body)
{
    const real_rank_t *rank = real_run_rank(run, process);
    run->last_heard = now(&run->ops);
    if (kind == FRAME_ISSUED && rank->verb)
        step_runner_issued(run->runner, process);
    else if (kind == FRAME_RETURNED && rank->verb)
        take_observation(run, process, body);
    else if (kind == FRAME_CALLBACK_STEP && run->runner)
        take_callback_step(run, process, body);
}

static void receive(helper_connection_t *connection, frame_kind_t kind, reader_t *body)
{
    real_run_t *run = connection->owner;
    real_rank_t *rank = &run->ranks[connection->index];
    if (!body) {
        run->last_heard = now(&run->ops);
        consider_end(run, connection->index);
    } else if (kind == FRAME_DYING) {
        rank->signal = (int)read_number(body, 1);
        rank->asked |= !rank->signal;
        run->faulted = true;
    } else {
        real_run_receive(run, connection->index, kind, body);
    }
}

void real_run_admit_rank(real_run_t *run, helper_connection_t *connection, const hello_t *hello)
{
    const cluster_job_t *job =
        hello->index < run->cluster->job_count ? &run->cluster->jobs[hello->index] : NULL;
    real_rank_t *rank =
        job && hello->rank < job->size ? &run->ranks[job->first_process + hello->rank] : NULL;
    if (!rank || rank->connection) {
        real_run_stop(
            run, VERDICT_ERROR,
            mem_format("rank %u was started %s; does the command start exactly {n} ranks?",
                       hello->rank, rank ? "twice" : "but not asked for"));
        return;
    }
    connection->receive = receive;
    connection->owner = run;
    connection->index = job->first_process + hello->rank;
    rank->connection = connection;
    rank->hostname = mem_strdup(hello->hostname);
    run->uid = hello->uid;
    run->gid = hello->gid;
    run->awaited -= !job->spawned;
    if (rank->verb)
        send_call(run, rank);
    if (!run->target->target.our_host && hello->nspace[0] && !job->tool &&
        !aliases_real(&run->aliases, job->nspace))
        aliases_add(&run->aliases, job->nspace, hello->nspace);
    if (!run->target->target.our_host && launcher_is_direct(run->scenario, job) &&
        strcmp(hello->version, run->target->target.version) != 0)
        real_run_stop(run, VERDICT_SKIP,
                      mem_strdup("outside the launcher, its processes load another libpmix than "
                                 "the ranks do; name it with --client-library"));
    if (!run->target->target.our_host && job->spawned && run->runner)
        real_run_spawned_rank_connected(run, job);
}
