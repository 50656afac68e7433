#include "conformance/targets/simulator/isolation.h"

#include "reports/format/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <pmixsim/wire.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

/* Both ends are the same program, so structures travel as they are, followed by what they own. */
static void send_block(FILE *out, const void *data, size_t size)
{
    size = data ? size : SIZE_MAX;
    fwrite(&size, sizeof(size), 1, out);
    if (data)
        fwrite(data, 1, size, out);
}

static void send_text(FILE *out, const char *text)
{
    send_block(out, text, text ? strlen(text) : 0);
}

/* Followed by a NUL. NULL for none, and after the end. */
static void *receive_block(FILE *in, size_t *size)
{
    if (fread(size, sizeof(*size), 1, in) != 1 || *size == SIZE_MAX) {
        *size = 0;
        return NULL;
    }
    char *data = mem_array(*size + 1, 1);
    *size = fread(data, 1, *size, in);
    return data;
}

static char *receive_text(FILE *in)
{
    return receive_block(in, &(size_t){0});
}

static void send_all(FILE *out, const trial_t *trial, const outcome_t *outcome, written_t trace)
{
    const schedule_t *schedule = trial->schedule ? trial->schedule : &(schedule_t){0};
    fwrite(outcome, sizeof(*outcome), 1, out);
    send_text(out, outcome->reason);
    send_text(out, outcome->warnings);
    for (size_t i = 0; i < outcome->finding_count; i++) {
        const finding_t *finding = &outcome->findings[i];
        fwrite(finding, sizeof(*finding), 1, out);
        send_text(out, finding->process);
        send_text(out, finding->call);
        send_text(out, finding->expected);
        send_text(out, finding->observed);
        send_text(out, finding->problem);
        send_text(out, finding->step);
    }
    send_block(out, trace.text, trace.size);
    fwrite(schedule, sizeof(*schedule), 1, out);
    fwrite(schedule->taken, sizeof(departure_t), schedule->taken_count, out);
}

static void receive_schedule(FILE *in, schedule_t *schedule)
{
    schedule_t theirs;
    departure_t departure;
    if (!schedule || fread(&theirs, sizeof(theirs), 1, in) != 1)
        return;
    schedule->turns = theirs.turns;
    for (size_t i = 0; fread(&departure, sizeof(departure), 1, in) == 1; i++)
        if (i >= schedule->taken_count)
            *PUSH(schedule->taken, schedule->taken_count) = departure;
}

static bool receive_all(FILE *in, const trial_t *trial, outcome_t *outcome)
{
    outcome_t theirs;
    finding_t finding;
    if (fread(&theirs, sizeof(theirs), 1, in) != 1)
        return false;
    *outcome = theirs;
    outcome->reason = receive_text(in);
    outcome->warnings = receive_text(in);
    outcome->wrong_places = (map_t){0};
    outcome->findings = NULL;
    outcome->finding_count = 0;
    while (outcome->finding_count < theirs.finding_count &&
           fread(&finding, sizeof(finding), 1, in) == 1) {
        finding.process = receive_text(in);
        finding.call = receive_text(in);
        finding.expected = receive_text(in);
        finding.observed = receive_text(in);
        finding.problem = receive_text(in);
        finding.step = receive_text(in);
        *PUSH(outcome->findings, outcome->finding_count) = finding;
    }
    size_t size;
    char *trace = receive_block(in, &size);
    if (trace)
        fwrite(trace, 1, size, trial->trace);
    free(trace);
    receive_schedule(in, trial->schedule);
    return true;
}

void isolation_run(target_run_fn *run, target_t *target, const scenario_t *scenario,
                   const trial_t *trial, outcome_t *outcome)
{
    int ends[2] = {-1, -1}, status = 0;
    fflush(NULL);
    pid_t parent = getpid(), child = pipe2(ends, O_CLOEXEC) == 0 ? fork() : -1;
    if (child == 0) {
        trial_t own = *trial;
        written_t trace = {0};
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        if (getppid() != parent)
            _exit(2);
        if (trial->quiet)
            dup2(open("/dev/null", O_WRONLY | O_CLOEXEC), STDERR_FILENO);
        own.trace = trial->trace ? memory_stream(&trace) : NULL;
        run(target, scenario, &own, outcome);
        fflush(NULL);
        FILE *out = fdopen(ends[1], "w");
        need_memory(out);
        send_all(out, trial, outcome, trace);
        _exit(fflush(out) != 0);
    }
    if (child < 0)
        outcome_set(outcome, VERDICT_ERROR, mem_format("cannot fork: %s", strerror(errno)));
    close(ends[1]);
    FILE *in = fdopen(ends[0], "r");
    need_memory(in || child < 0);
    bool received = in && receive_all(in, trial, outcome);
    if (in)
        fclose(in);
    if (child < 0 || waitpid(child, &status, 0) != child || received)
        return;
    outcome->refused = WIFEXITED(status) && WEXITSTATUS(status) == 2;
    outcome_set(
        outcome, outcome->refused ? VERDICT_ERROR : VERDICT_CRASH,
        mem_strdup(outcome->refused
                       ? "the process that all ranks share has given up, as when memory runs out"
                       : "the process that all ranks share has died; the program may have damaged "
                         "its heap"));
}
