/* Real programs: their input, and whether they have run on the target as they should. */
#include "conformance/targets/real/real_run.h"

#include "conformance/targets/remarks.h"
#include "sim/program/input.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/prctl.h>
#include <unistd.h>

/* Runs in a process of its own, which ends with the run. */
static _Noreturn void feed(int pipe)
{
    char chunk[BUFSIZ];
    ssize_t size;
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    for (off_t offset = 0; (size = input_read(chunk, sizeof(chunk), offset)) > 0; offset += size)
        if (write(pipe, chunk, (size_t)size) != size)
            break;
    _exit(0);
}

void real_run_open_input(real_run_t *run)
{
    int ends[2];
    if (!run->programs)
        return;
    if (!run->trial->isolated || isatty(STDIN_FILENO)) {
        run->run_dir->input = fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0);
        return;
    }
    pid_t feeder = pipe2(ends, O_CLOEXEC) == 0 ? fork() : -1;
    if (feeder < 0) {
        real_run_refuse(run, mem_format("cannot pass on standard input: %s", strerror(errno)));
        return;
    }
    if (feeder == 0)
        feed(ends[1]);
    close(ends[1]);
    run->run_dir->input = ends[0];
}

void real_run_witnessed(void *owner, uint32_t job)
{
    real_run_t *run = owner;
    if (job < run->cluster->job_count)
        run->ranks[run->cluster->jobs[job].first_process].witnessed = true;
}

/* A rank that has been killed, or still runs, might have connected later. */
static bool never_connected(const real_run_t *run, const cluster_job_t *job)
{
    const real_rank_t *ranks = &run->ranks[job->first_process];
    if (!run->target->target.our_host)
        return ranks->ended && !ranks->witnessed;
    bool connected = false;
    for (uint32_t rank = 0; rank < job->size; rank++) {
        if (!ranks[rank].ended || ranks[rank].asked)
            return false;
        connected |= ranks[rank].client != CLIENT_NEW;
    }
    return run->target->options.client_library ? !ranks->witnessed : !connected;
}

static void refuse_job(real_run_t *run, const cluster_job_t *job)
{
    const char *library = run->target->options.client_library;
    char *reason = mem_format(
        "no rank of %s connected to the target's server%s%s, so the target was not judged. %s",
        job->program[0], library ? " through " : "", library ? library : "",
        library ? "The program must call PMIx_Init, in a libpmix that it links dynamically"
                : "The program must call PMIx_Init; if it is linked with pmixsim's own library, "
                  "name a real one with --client-library");
    real_run_refuse(run, outcome_prefaced(run->outcome, reason));
}

/* A launcher fails such a job by itself. */
static void note_missing_finalizes(real_run_t *run)
{
    outcome_t *outcome = run->outcome;
    map_t remarks = {0};
    for (uint32_t process = 0; process < run->cluster->process_count; process++) {
        const real_rank_t *rank = &run->ranks[process];
        if (cluster_job_of(run->cluster, process)->program && rank->ended && !rank->exit_code &&
            !rank->signal && rank->client == CLIENT_CONNECTED)
            remark(&remarks, process,
                   "exits without a PMIx_Finalize for its PMIx_Init [caller.finalize]");
    }
    if (!run->trial->strict) {
        remarks_write(run->cluster, &remarks, WARNING_LABEL, &outcome->warnings);
        return;
    }
    if (remarks.entries && outcome->verdict < VERDICT_HANG)
        outcome_raise(outcome, VERDICT_FAIL, false);
    remarks_write(run->cluster, &remarks, MISUSE_LABEL, &outcome->reason);
}

void real_run_judge_programs(real_run_t *run)
{
    const cluster_t *cluster = run->cluster;
    for (const cluster_job_t *job = cluster->jobs; job < cluster->jobs + cluster->job_count; job++)
        if (job->program && !job->spawned && !job->tool && !run->stopped &&
            never_connected(run, job))
            refuse_job(run, job);
    note_missing_finalizes(run);
}
