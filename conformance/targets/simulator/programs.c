#include "conformance/targets/simulator/programs.h"

#include "conformance/system/exit_status.h"
#include "conformance/targets/remarks.h"
#include "sim/host/termination.h"
#include "sim/program/runtime.h"
#include "sim/world/process.h"

#include <pmixsim/second.h>

enum { DEFAULT_WATCHDOG_SECONDS = 10 };

/* Under mpiexec, the time from a rank's failure to the end of the others. In it they can print what
 * they were about to. */
#define ABORT_DELAY (SECOND / 10)

struct programs {
    runtime_options_t options;
    const runtime_t *runtime;
    const trial_t *trial;
    outcome_t *outcome;
    world_t *world;
    bool kills_excused, fault_injected, gave_up;
    bool aborting, aborted; /* under mpiexec, a rank has failed; and the others have been ended */
    map_t failures, waits, misuses, warnings; /* remarks, by their texts */
};

static void on_failure(void *observer, uint32_t process, program_failure_t failure, const char *how)
{
    static const verdict_t verdicts[] = {
        [FAILURE_EXIT] = VERDICT_FAIL,   [FAILURE_KILLED] = VERDICT_FAIL,
        [FAILURE_CRASH] = VERDICT_CRASH, [FAILURE_ENDLESS] = VERDICT_HANG,
        [FAILURE_FATAL] = VERDICT_CRASH, [FAILURE_REFUSED] = VERDICT_ERROR};
    programs_t *programs = observer;
    outcome_digest(programs->outcome, process, how, strlen(how));
    if (programs->gave_up || (failure == FAILURE_KILLED && programs->kills_excused) ||
        (failure <= FAILURE_KILLED && programs->fault_injected))
        return;
    const kill_order_t *order =
        failure == FAILURE_KILLED ? termination_of(programs->world->controller, process) : NULL;
    char *text = order && order->state == PMIX_PROC_STATE_ABORTED
                     ? mem_format("%s, for a PMIx_Abort with status %d", how, order->exit_code)
                     : mem_strdup(how);
    remark(&programs->failures, process, text);
    free(text);
    outcome_raise(programs->outcome, verdicts[failure], false);
    programs->outcome->refused |= failure == FAILURE_REFUSED;
    programs->aborted |= failure == FAILURE_FATAL;
    programs->gave_up = failure >= FAILURE_ENDLESS;
    if (programs->gave_up && programs->world)
        engine_stop(world_engine(programs->world));
}

static void end_the_others(void *argument)
{
    programs_t *programs = argument;
    programs->aborted = programs->gave_up = true;
    engine_stop(world_engine(programs->world));
}

/* A launcher ends the job whatever has killed a rank, but a fault of ours gives it no status. */
static void abort_job(programs_t *programs, int status)
{
    if (!programs->kills_excused && !programs->fault_injected)
        outcome_note_exit(programs->outcome, status);
    if (!programs->aborting)
        engine_after(world_engine(programs->world), world_driver(programs->world), ABORT_DELAY,
                     end_the_others, NULL, programs);
    programs->aborting = true;
    /* Only the watchdog can end a rank that makes no call. */
    programs->options.computes_freely = false;
}

static void on_exited(void *observer, uint32_t process, int status, int signal)
{
    programs_t *programs = observer;
    if (!programs->trial->as_mpiexec || (!status && !signal))
        return;
    /* The victims of PMIx_Abort have its status. */
    const kill_order_t *order =
        signal ? termination_of(programs->world->controller, process) : NULL;
    if (order)
        status = order->exit_code;
    else if (signal)
        status = exit_code_of_signal(signal);
    abort_job(programs, status);
}

static void on_misuse(void *observer, uint32_t process, const char *requirement, bool certain,
                      const char *how)
{
    programs_t *programs = observer;
    if (programs->trial->as_mpiexec && strcmp(requirement, "caller.finalize") == 0) {
        abort_job(programs, EXIT_FAILED);
        on_failure(programs, process, FAILURE_EXIT, how);
        return;
    }
    bool fails = programs->trial->strict || (certain && programs->trial->exploring);
    char *text = mem_format("%s [%s]", how, requirement);
    remark(fails ? &programs->misuses : &programs->warnings, process, text);
    free(text);
}

static void on_printed(void *observer, uint32_t process, const char *line, size_t size)
{
    outcome_digest(((programs_t *)observer)->outcome, process, line, size);
}

static void stop(void *engine)
{
    footprint_extend(EXTENT_DECLARED);
    engine_finish(engine);
}

/* What the programs have written last is still on its way, at the furthest from a rank through the
 * controller to a tool. */
static vtime_t time_to_drain(const cluster_t *cluster)
{
    latency_t one_way = {.most = cluster->local_latency.most + cluster->remote_latency.most};
    return 2 * latency_outlast(one_way);
}

static void on_all_ended(void *observer)
{
    world_t *world = ((programs_t *)observer)->world;
    const cluster_t *cluster = world_cluster(world);
    vtime_t settling = time_to_drain(cluster);
    engine_hurry(world_engine(world), settling);
    engine_after(world_engine(world), world_driver(world), settling, stop, NULL,
                 world_engine(world));
}

programs_t *programs_new(const scenario_t *scenario, const trial_t *trial,
                         const simulator_options_t *options, outcome_t *outcome)
{
    if (!cluster_has_programs(&scenario->cluster))
        return NULL;
    programs_t *programs = NEW(programs_t);
    *programs = (programs_t){
        .options = {.tag_output = options->tag_output,
                    .quiet = trial->quiet,
                    .tells_places = trial->as_mpiexec,
                    .exact_output = trial->as_mpiexec && !options->tag_output,
                    .shares_input = trial->isolated,
                    .watchdog_seconds = options->watchdog_seconds ? options->watchdog_seconds
                                                                  : DEFAULT_WATCHDOG_SECONDS,
                    .computes_freely = trial->as_mpiexec && !options->watchdog_seconds,
                    .has_default_limit = !options->watchdog_seconds,
                    .observer = programs,
                    .exited = on_exited,
                    .failure = on_failure,
                    .misused = on_misuse,
                    .printed = on_printed,
                    .all_ended = on_all_ended},
        .runtime = program_runtime(),
        .trial = trial,
        .outcome = outcome};
    programs->runtime->open(&programs->options);
    return programs;
}

const program_ops_t *programs_ops(const programs_t *programs)
{
    return programs ? &programs->runtime->program_ops : NULL;
}

void programs_enter(programs_t *programs, world_t *world)
{
    if (programs)
        programs->world = world;
}

void programs_excuse_kills(programs_t *programs, bool excused)
{
    if (programs)
        programs->kills_excused = excused;
}

void programs_note_fault(programs_t *programs)
{
    if (programs)
        programs->fault_injected = true;
}

bool programs_are_running(const programs_t *programs)
{
    return programs && programs->runtime->living();
}

bool programs_gave_up(const programs_t *programs)
{
    return programs && programs->gave_up;
}

static void on_wait(void *observer, uint32_t process, const char *wait)
{
    programs_t *programs = observer;
    remark(&programs->waits, process, wait);
    outcome_raise(programs->outcome, VERDICT_HANG, false);
}

void programs_conclude(programs_t *programs)
{
    if (!programs)
        return;
    outcome_t *outcome = programs->outcome;
    const cluster_t *cluster = world_cluster(programs->world);
    if (!outcome->refused && !programs->aborted)
        programs->runtime->each_wait(on_wait);
    programs->runtime->finish();
    /* Misuse that explains a hang or a crash does not change its name. */
    if (programs->misuses.entries && outcome->verdict != VERDICT_HANG)
        outcome_raise(outcome, VERDICT_FAIL, false);
    remarks_write(cluster, &programs->failures, "", &outcome->reason);
    remarks_write(cluster, &programs->waits,
                  programs->gave_up ? "" : "deadlock: ", &outcome->reason);
    remarks_write(cluster, &programs->misuses, MISUSE_LABEL, &outcome->reason);
    remarks_write(cluster, &programs->warnings, WARNING_LABEL, &outcome->warnings);
}

void programs_free(programs_t *programs)
{
    if (programs)
        programs->runtime->close();
    free(programs);
}
