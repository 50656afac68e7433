#include "conformance/targets/simulator/isolation.h"

#include "conformance/system/child.h"
#include "conformance/system/exit_status.h"
#include "sim/engine/json_text.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

typedef struct {
    target_run_fn *run;
    target_t *target;
    const scenario_t *scenario;
    const trial_t *trial;
    outcome_t *outcome;
    int departures; /* a file for those that the schedule takes, or -1 without a schedule */
} isolated_run_t;

static uint64_t number_in(const json_t *object, const char *name)
{
    return (uint64_t)json_integer_value(json_object_get(object, name));
}

static bool flag_in(const json_t *object, const char *name)
{
    return json_is_true(json_object_get(object, name));
}

/* NULL if there is none. The caller frees it. */
static char *text_in(const json_t *object, const char *name)
{
    return mem_strdup(json_string_value(json_object_get(object, name)));
}

/* A finding borrows its file's name from the scenario. That was loaded before the fork, so its
 * address holds in both processes. */
static json_t *finding_to_json(const finding_t *finding)
{
    return json_pack("{s:I, s:I, s:I, s:I, s:b, s:i, s:o*, s:o*, s:o*, s:o*, s:o*, s:o*}", "file",
                     (json_int_t)(uintptr_t)finding->file, "line", (json_int_t)finding->line,
                     "column", (json_int_t)finding->column, "others", (json_int_t)finding->others,
                     "mild", finding->mild, "by_standard", (int)finding->by_standard, "process",
                     json_text(finding->process), "call", json_text(finding->call), "expected",
                     json_text(finding->expected), "observed", json_text(finding->observed),
                     "problem", json_text(finding->problem), "step", json_text(finding->step));
}

static finding_t finding_from_json(const json_t *sent)
{
    return (finding_t){.file = (const char *)(uintptr_t)number_in(sent, "file"),
                       .line = (uint32_t)number_in(sent, "line"),
                       .column = (uint32_t)number_in(sent, "column"),
                       .others = number_in(sent, "others"),
                       .mild = flag_in(sent, "mild"),
                       .by_standard = (standard_view_t)number_in(sent, "by_standard"),
                       .process = text_in(sent, "process"),
                       .call = text_in(sent, "call"),
                       .expected = text_in(sent, "expected"),
                       .observed = text_in(sent, "observed"),
                       .problem = text_in(sent, "problem"),
                       .step = text_in(sent, "step")};
}

/* The story, and each finding's `why`, are made later from the trace. `wrong_places` is needed only
 * during the run. */
static json_t *outcome_to_json(const outcome_t *outcome)
{
    json_t *findings = json_array();
    for (size_t i = 0; i < outcome->finding_count; i++)
        json_array_append_new(findings, finding_to_json(&outcome->findings[i]));
    return json_pack(
        "{s:i, s:o, s:I, s:o*, s:o*, s:I, s:b, s:b, s:b, s:I, s:I, s:I, s:b, s:b, s:i}", "verdict",
        (int)outcome->verdict, "findings", findings, "omitted", (json_int_t)outcome->omitted,
        "reason", json_text(outcome->reason), "warnings", json_text(outcome->warnings),
        "failed_programs", (json_int_t)outcome->failed_programs, "mild", outcome->mild, "grave",
        outcome->grave, "refused", outcome->refused, "digest", (json_int_t)outcome->digest,
        "elapsed", (json_int_t)outcome->elapsed, "wrong_steps", (json_int_t)outcome->wrong_steps,
        "adopted_openpmix", outcome->adopted_openpmix, "has_exit_status", outcome->has_exit_status,
        "exit_status", outcome->exit_status);
}

static outcome_t outcome_from_json(const json_t *sent)
{
    outcome_t outcome = {.verdict = (verdict_t)number_in(sent, "verdict"),
                         .omitted = number_in(sent, "omitted"),
                         .reason = text_in(sent, "reason"),
                         .warnings = text_in(sent, "warnings"),
                         .failed_programs = number_in(sent, "failed_programs"),
                         .mild = flag_in(sent, "mild"),
                         .grave = flag_in(sent, "grave"),
                         .refused = flag_in(sent, "refused"),
                         .adopted_openpmix = flag_in(sent, "adopted_openpmix"),
                         .has_exit_status = flag_in(sent, "has_exit_status"),
                         .exit_status = (int)number_in(sent, "exit_status"),
                         .digest = number_in(sent, "digest"),
                         .elapsed = number_in(sent, "elapsed"),
                         .wrong_steps = number_in(sent, "wrong_steps")};
    const json_t *findings = json_object_get(sent, "findings");
    for (size_t i = 0; i < json_array_size(findings); i++)
        *PUSH(outcome.findings, outcome.finding_count) =
            finding_from_json(json_array_get(findings, i));
    return outcome;
}

/* A schedule may take millions of departures, and writing them as JSON can take as long as the run.
 * So they go through a file as they lie in memory, and the result has only their number. */
static json_t *send_schedule(const schedule_t *schedule, int departures)
{
    size_t size = schedule->taken_count * sizeof(departure_t);
    if (size && pwrite(departures, schedule->taken, size, 0) != (ssize_t)size)
        _exit(EXIT_REFUSED);
    return json_pack("{s:I, s:I, s:I}", "turns", (json_int_t)schedule->turns, "overhead",
                     (json_int_t)schedule->overhead, "taken", (json_int_t)schedule->taken_count);
}

static bool receive_schedule(const json_t *sent, int departures, schedule_t *schedule)
{
    size_t count = number_in(sent, "taken"), size = count * sizeof(departure_t);
    schedule->turns = number_in(sent, "turns");
    schedule->overhead = number_in(sent, "overhead");
    while (schedule->taken_count < count)
        *PUSH(schedule->taken, schedule->taken_count) = (departure_t){0};
    return !size || pread(departures, schedule->taken, size, 0) == (ssize_t)size;
}

static void run_in_child(void *context, child_channels_t channels)
{
    const isolated_run_t *isolated = context;
    trial_t trial = *isolated->trial;
    if (trial.quiet)
        dup2(open("/dev/null", O_WRONLY | O_CLOEXEC), STDERR_FILENO);
    if (trial.trace)
        trial.trace = mem_checked(fdopen(channels.trace, "w"));
    isolated->run(isolated->target, isolated->scenario, &trial, isolated->outcome);
    fflush(NULL);
    json_t *schedule = trial.schedule ? send_schedule(trial.schedule, isolated->departures) : NULL;
    child_send(channels.results,
               json_pack("{s:o, s:o*}", "outcome", outcome_to_json(isolated->outcome), "schedule",
                         schedule));
}

void isolation_run(target_run_fn *run, target_t *target, const scenario_t *scenario,
                   const trial_t *trial, outcome_t *outcome)
{
    schedule_t *schedule = trial->schedule;
    int status = CHILD_NOT_STARTED;
    int departures = schedule ? memfd_create("departures", MFD_CLOEXEC) : -1;
    isolated_run_t isolated = {run, target, scenario, trial, outcome, departures};
    json_t *sent = NULL;
    if (!schedule || departures >= 0)
        sent = child_run(run_in_child, &isolated, trial->trace, &status);
    if (sent &&
        (!schedule || receive_schedule(json_object_get(sent, "schedule"), departures, schedule))) {
        *outcome = outcome_from_json(json_object_get(sent, "outcome"));
    } else if (status == CHILD_NOT_STARTED) {
        outcome_set(outcome, VERDICT_ERROR, mem_format("cannot fork: %s", strerror(errno)));
    } else if (child_refused(status)) {
        outcome->refused = true;
        outcome_set(
            outcome, VERDICT_ERROR,
            mem_strdup("the process that all ranks share has given up, as when memory runs out"));
    } else {
        outcome_set(outcome, VERDICT_CRASH,
                    mem_strdup("the process that all ranks share has died; the program may have "
                               "damaged its heap"));
    }
    json_decref(sent);
    if (departures >= 0)
        close(departures);
}
