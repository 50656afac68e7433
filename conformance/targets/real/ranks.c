/* The stage: calls, faults and endings, over the ranks' links. */
#include "conformance/targets/real/real_run.h"

#include "conformance/script/verb.h"
#include "conformance/targets/real/confinement.h"
#include "sim/engine/trace.h"
#include "sim/host/service.h"

/* How long a fault takes to be noticed, on a loaded machine. */
enum { FAULT_SETTLES = 300000 };

static vtime_t now(target_ops_t *ops)
{
    return loop_now(((live_t *)ops)->run_dir->loop);
}

typedef struct {
    live_t *live;
    work_fn *work;
    void *argument;
} errand_t;

static void run_errand(void *argument)
{
    const errand_t *errand = argument;
    errand->live->timers--;
    errand->live->last_news = now(&errand->live->ops);
    errand->work(errand->argument);
}

static void after(target_ops_t *ops, vtime_t delay, work_fn *work, void *argument)
{
    live_t *live = (live_t *)ops;
    errand_t *errand = LOADER_NEW(&live->memory, errand_t, 1);
    *errand = (errand_t){live, work, argument};
    live->timers++;
    loop_after(live->run_dir->loop, delay, run_errand, errand);
}

/* A launcher's processes need not descend from us, so there a pid is checked only beforehand. */
static bool is_confined(live_t *live, uint32_t process, const verb_spec_t *verb,
                        const pmix_value_t *arguments)
{
    confinement_t confines = {live->run_dir->folder,
                              live->target->target.our_host ? offspring_is_stranger : NULL};
    char *breach = confinement_check_call(&confines, verb, arguments);
    if (!breach)
        return true;
    char *name = process_name(live->cluster, process);
    live_refuse(live, mem_format("%s: the %s of %s was not made: %s", live->scenario->source->file,
                                 verb->name, name, breach));
    free(name);
    free(breach);
    return false;
}

static void send_call(live_t *live, real_rank_t *rank)
{
    const verb_spec_t *verb = rank->verb;
    writer_t out = {0};
    write_string(&out, verb->name);
    for (size_t i = 0; i < MAX_PARAMETERS && verb->parameters[i].name; i++) {
        pmix_value_t argument;
        PMIx_Value_xfer(&argument, &rank->arguments[i]);
        aliases_to_real(&live->aliases, &verb->parameters[i], &argument);
        if (value_array(&argument, PMIX_APP, &(size_t){0}) && !live->target->target.our_host)
            live_redirect_spawn(live, rank, &argument);
        write_item(&out, PMIX_VALUE, &argument);
        PMIx_Value_destruct(&argument);
    }
    frame_send(rank->line->fd, FRAME_PERFORM, &out);
}

static bool *exposure(live_t *live, const cluster_job_t *job)
{
    return &live->ranks[job->first_process].exposed;
}

/* A request without targets is about its caller's job. */
static void expose_targets(live_t *live, uint32_t caller, const pmix_value_t *argument)
{
    size_t count;
    const pmix_proc_t *targets = value_array(argument, PMIX_PROC, &count);
    if (!count && caller < FIRST_DAEMON)
        *exposure(live, cluster_job_of(live->cluster, caller)) = true;
    for (size_t i = 0; i < count; i++) {
        const cluster_job_t *job = cluster_job(live->cluster, targets[i].nspace);
        if (job)
            *exposure(live, job) = true;
    }
}

/* A rank that has just been spawned gets its call when it has linked up. */
static void perform(target_ops_t *ops, uint32_t process, const verb_spec_t *verb,
                    const pmix_value_t *arguments)
{
    real_rank_t *rank = live_rank((live_t *)ops, process);
    if (((live_t *)ops)->stopped || !is_confined((live_t *)ops, process, verb, arguments))
        return;
    rank->has_called = true;
    ((live_t *)ops)->faulted |= strcmp(verb->name, "abort") == 0;
    if (VERB_OF(verb)->flags & VERB_ENDS_OTHERS)
        expose_targets((live_t *)ops, process, &arguments[0]);
    rank->verb = verb;
    rank->arguments = arguments;
    if (rank->line)
        send_call((live_t *)ops, rank);
}

static vtime_t inflict(target_ops_t *ops, const step_t *fault, uint32_t process)
{
    live_t *live = (live_t *)ops;
    if (fault->fault > FAULT_KILL) {
        live->target->kind->inflict(live, fault, process);
        return fault->fault == FAULT_FAIL ? 0 : FAULT_SETTLES;
    }
    real_rank_t *rank = &live->ranks[process];
    if (fault->fault != FAULT_KILL && !rank->has_called && !live->target->target.our_host)
        live_stop(live, VERDICT_SKIP,
                  mem_strdup("a launcher's process cannot be cut off before it has connected"));
    live->faulted = true;
    rank->asked |= fault->fault == FAULT_KILL;
    if (rank->line)
        frame_send(rank->line->fd, fault->fault == FAULT_KILL ? FRAME_KILL : FRAME_CUT, NULL);
    if (live->target->kind->inflict)
        live->target->kind->inflict(live, fault, process);
    return FAULT_SETTLES;
}

void live_trace(live_t *live, uint32_t process, const char *event, va_list fields)
{
    char *name =
        process == NOWHERE ? mem_strdup("(controller)") : process_name(live->cluster, process);
    trace_write(live->trial->trace, now(&live->ops), name, event, fields);
    free(name);
}

static void trace_fields(live_t *live, uint32_t process, const char *event, ...)
{
    va_list fields;
    va_start(fields, event);
    live_trace(live, process, event, fields);
    va_end(fields);
}

static void trace(target_ops_t *ops, uint32_t process, const char *event, const step_t *step,
                  const char *text)
{
    char *line = step->call ? mem_format("%u", step->source->line) : NULL;
    trace_fields((live_t *)ops, process, event, "verb", step->verb->name, "line", line, "text",
                 text, NULL);
    free(line);
}

static void finished(target_ops_t *ops)
{
    ((live_t *)ops)->playing = false;
}

void live_set_target_ops(live_t *live)
{
    live->ops = (target_ops_t){.now = now,
                               .after = after,
                               .perform = perform,
                               .inflict = inflict,
                               .trace = live->trial->trace ? trace : NULL,
                               .finished = finished,
                               .may_decline = live->scenario->requirements != NULL,
                               .foreign_host = !live->target->target.our_host};
}

/* A rank has ended when its link has closed, so that all it said is in, and its host knows. */
static void consider_end(live_t *live, uint32_t process)
{
    real_rank_t *rank = &live->ranks[process];
    bool hosted = live->target->target.our_host;
    const cluster_job_t *job = cluster_job_of(live->cluster, process);
    if (job->spawned && job->program && !rank->watched)
        return;
    if (rank->ended || (rank->line && rank->line->fd >= 0) || (hosted && !rank->known))
        return;
    rank->ended = true;
    /* A launch that fails may never have started it. */
    rank->asked |= job->spawned && !rank->line && !rank->exit_code && !rank->signal;
    char *how = rank->asked              ? NULL
                : rank->signal || hosted ? ending_text(rank->exit_code, rank->signal)
                                         : mem_strdup("was ended");
    if (job->program) {
        live->programs--;
        if (how && (rank->signal || rank->exit_code))
            live_program_failed(live, process, how);
    } else if (!live->runner) {
        char *name = process_name(live->cluster, process);
        live_stop(live, VERDICT_ERROR, mem_format("%s %s before its first call", name, how));
        free(name);
    } else if (how && !hosted && !rank->signal &&
               (live->faulted || *exposure(live, cluster_job_of(live->cluster, process)))) {
        step_runner_aborted(live->runner, process);
    } else {
        how = how ? run_dir_quote_output(live->run_dir, how) : NULL;
        step_runner_ended(live->runner, process, how);
    }
    free(how);
}

void live_known_ended(live_t *live, uint32_t process)
{
    live->ranks[process].known = true;
    live->last_news = now(&live->ops);
    consider_end(live, process);
}

static void take_observation(live_t *live, uint32_t process, reader_t *body)
{
    real_rank_t *rank = live_rank(live, process);
    const char *nspace = cluster_job_of(live->cluster, process)->nspace;
    const verb_spec_t *verb = rank->verb;
    observation_t observation;
    rank->verb = NULL;
    if (observation_read(body, &observation)) {
        /* A launcher need not name the namespace in the environment. */
        if (!live->target->target.our_host && !aliases_real(&live->aliases, nspace) &&
            strcmp(verb->name, "init") == 0 && observation.value.type == PMIX_PROC &&
            observation.value.data.proc)
            aliases_add(&live->aliases, nspace, observation.value.data.proc->nspace);
        if (rank->spawning)
            live_spawn_returned(live, rank, &observation);
        aliases_from_real(&live->aliases, verb, rank->arguments, &observation);
        step_runner_returned(live->runner, process, &observation);
    } else {
        live_stop(live, VERDICT_ERROR, mem_strdup("a rank's report could not be read"));
    }
    observation_release(&observation);
}

static void take_callback_step(live_t *live, uint32_t process, reader_t *body)
{
    uint32_t number = (uint32_t)read_number(body, 4);
    observation_t observation;
    bool whole = observation_read(body, &observation);
    if (whole && number == CALLBACK_STEP_LIMIT) {
        step_runner_callback_step(live->runner, process, number, &observation);
    } else if (whole && number < live->scenario->callback_step_count) {
        const step_t *step = live->scenario->callback_steps[number];
        aliases_from_real(&live->aliases, step->verb, step->constants, &observation);
        step_runner_callback_step(live->runner, process, number, &observation);
    }
    observation_release(&observation);
}

void live_hear(live_t *live, uint32_t process, frame_kind_t kind, reader_t *body)
{
    const real_rank_t *rank = live_rank(live, process);
    live->last_news = now(&live->ops);
    if (kind == FRAME_ISSUED && rank->verb)
        step_runner_issued(live->runner, process);
    else if (kind == FRAME_RETURNED && rank->verb)
        take_observation(live, process, body);
    else if (kind == FRAME_CALLBACK_STEP && live->runner)
        take_callback_step(live, process, body);
}

static void receive(line_t *line, frame_kind_t kind, reader_t *body)
{
    live_t *live = line->owner;
    real_rank_t *rank = &live->ranks[line->index];
    if (!body) {
        live->last_news = now(&live->ops);
        consider_end(live, line->index);
    } else if (kind == FRAME_DYING) {
        rank->signal = (int)read_number(body, 1);
        rank->asked |= !rank->signal;
        live->faulted = true;
    } else {
        live_hear(live, line->index, kind, body);
    }
}

void live_admit_rank(live_t *live, line_t *line, const hello_t *hello)
{
    const cluster_job_t *job =
        hello->index < live->cluster->job_count ? &live->cluster->jobs[hello->index] : NULL;
    real_rank_t *rank =
        job && hello->rank < job->size ? &live->ranks[job->first_process + hello->rank] : NULL;
    if (!rank || rank->line) {
        live_stop(live, VERDICT_ERROR,
                  mem_format("rank %u was started %s; does the command start exactly {n} ranks?",
                             hello->rank, rank ? "twice" : "but not asked for"));
        return;
    }
    line->receive = receive;
    line->owner = live;
    line->index = job->first_process + hello->rank;
    rank->line = line;
    rank->hostname = mem_strdup(hello->hostname);
    live->uid = hello->uid;
    live->gid = hello->gid;
    live->awaited -= !job->spawned;
    if (rank->verb)
        send_call(live, rank);
    if (!live->target->target.our_host && hello->nspace[0] &&
        !aliases_real(&live->aliases, job->nspace))
        aliases_add(&live->aliases, job->nspace, hello->nspace);
    if (!live->target->target.our_host && job->spawned && live->runner)
        live_spawned_rank_called(live, job);
}
