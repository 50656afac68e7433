/* One scenario on real processes. The step runner stays in this process; each rank is a helper
 * program that connects to it and makes the calls that it is sent. How the ranks are started is up
 * to the kind of target: library.c or launcher.c.
 *
 * All happens on one thread, in turns of the run folder's loop, under a watchdog. real_run.c owns
 * the run, and when it ends no process or file of it is left. */
#ifndef CONFORMANCE_TARGETS_REAL_REAL_RUN_H
#define CONFORMANCE_TARGETS_REAL_REAL_RUN_H

#include "conformance/script/step_runner.h"
#include "conformance/targets/real/aliases.h"
#include "conformance/targets/real/listener.h"
#include "conformance/targets/real/run_dir.h"
#include "conformance/targets/target.h"
#include "sim/host/daemon.h"

typedef struct real_run real_run_t;

/* What a kind of target adds. All but `start` may be NULL. */
typedef struct {
    size_t size; /* of its struct, which begins with a real_run_t */
    /* Why it cannot run the scenario at all, or NULL. */
    const char *(*skip_reason)(const real_options_t *options, const scenario_t *scenario);
    void (*start)(real_run_t *run);
    /* After every turn of the loop, to look at its children. */
    void (*poll)(real_run_t *run);
    /* Every rank has connected. Sets the outcome if the case cannot go on. */
    void (*all_started)(real_run_t *run);
    void (*admit_daemon)(real_run_t *run, helper_connection_t *connection, const hello_t *hello);
    /* Tells its host of a fault. */
    void (*inject_fault)(real_run_t *run, const step_t *fault, uint32_t process);
    const step_t *(*take_unspent)(target_ops_t *ops); /* as in target_ops_t */
    void (*release)(real_run_t *run);
    vtime_t grace; /* for its children to end by themselves */
} real_kind_t;

typedef struct {
    target_t target;
    const real_kind_t *kind;
    real_options_t options;
    char *helper;                          /* its path */
    char *server_version, *client_version; /* as last heard */
} real_target_t;

typedef struct {
    helper_connection_t *connection;
    char *hostname;
    const verb_spec_t *verb; /* that it is calling, or NULL */
    const pmix_value_t *arguments;
    bool has_called; /* it has been given a step's call */
    bool asked;      /* to end, by the scenario */
    bool known;      /* its host has seen its end */
    bool watched;    /* it is a spawned program whose end counts */
    bool ended;
    int exit_code, signal;
    int recorded_status; /* by our host: the exit code, or the status of its signal or its abort */
    client_state_t client; /* when it ended, under our host */
    bool witnessed;        /* for rank 0 of a program: see witness.h */
    /* Under a launcher. */
    cluster_job_t *spawning; /* the job that its call is to start, or NULL */
    bool exposed;            /* for rank 0: its job is the target of a request that may end it */
    bool hosts_named;        /* for rank 0: its spawn said where the job goes */
    bool has_environment;    /* a step has given it one */
} real_rank_t;

struct real_run {
    target_ops_t ops; /* first, since they are given only this */
    real_target_t *target;
    const scenario_t *scenario;
    cluster_t *cluster; /* the run's copy */
    const trial_t *trial;
    outcome_t *outcome;
    run_dir_t *run_dir;
    helper_listener_t *listener;
    step_runner_t *runner;
    real_rank_t *ranks; /* by process, and from MAX_REAL_PROCESSES the daemons */
    aliases_t aliases;
    struct json_t *upcalls; /* the last ones, as lines; or NULL */
    loader_t memory;        /* that lasts as long as the run */
    uint32_t uid, gid;      /* the ranks' real ones */
    uint32_t awaited;       /* ranks, and whatever else the kind counts in, not yet connected */
    uint32_t programs;      /* processes of programs that are still running */
    bool stepping;          /* the step runner has started, and has not finished */
    bool stopped;           /* the outcome is settled, and no more calls are made */
    bool faulted;           /* a process has been made to fail, so a launcher may end the job */
    unsigned timers;        /* the step runner's, which keep the watchdog quiet */
    vtime_t last_heard;     /* from any process */
    vtime_t timeout;        /* of silence, after which calls are taken to hang */
    vtime_t deadline;       /* for the other ranks of a program that has failed, or VTIME_FOREVER */
};

static inline real_rank_t *real_run_rank(const real_run_t *run, uint32_t process)
{
    return &run->ranks[process < FIRST_DAEMON ? process
                                              : MAX_REAL_PROCESSES + process - FIRST_DAEMON];
}

/* A frame about a call, from a rank or a daemon. */
void real_run_receive(real_run_t *run, uint32_t process, frame_kind_t kind, reader_t *body);
/* Ends the run with a verdict. Takes over `reason`. */
void real_run_stop(real_run_t *run, verdict_t verdict, char *reason);
/* The same, as an error that is not the target's, whatever verdict there was. */
void real_run_refuse(real_run_t *run, char *reason);
/* The host has seen the end of a process, whose code and signal are in `ranks`. */
void real_run_host_saw_end(real_run_t *run, uint32_t process);
/* Under the name of a process, or of the controller for NOWHERE. */
void real_run_trace(real_run_t *run, uint32_t process, const char *event, va_list fields);
/* Between real_run.c and ranks.c. */
void real_run_program_ended(real_run_t *run, uint32_t process, const char *how);
void real_run_set_target_ops(real_run_t *run);
void real_run_admit_rank(real_run_t *run, helper_connection_t *connection, const hello_t *hello);

/* Takes over an argv, which then lasts as long as the run. */
const char *const *real_run_keep_words(real_run_t *run, char **words);
/* What starts one of the job's ranks under a launcher. It lasts as long as the run. */
const char *const *real_run_rank_command(real_run_t *run, const cluster_job_t *job);
/* Whether the harness starts the job itself under a launcher: see launcher_direct.c. */
bool launcher_is_direct(const scenario_t *scenario, const cluster_job_t *job);
/* Sees each call before it is made under a launcher. NULL, or why the case cannot go on. */
const char *launcher_call_skip_reason(real_run_t *run, uint32_t process, const verb_spec_t *verb,
                                      const pmix_value_t *arguments);
/* In launcher_spawn.c. `argument` is a copy of the applications, which is changed. */
void real_run_redirect_spawn(real_run_t *run, real_rank_t *parent, const pmix_value_t *argument);
void real_run_spawn_returned(real_run_t *run, real_rank_t *parent,
                             const observation_t *observation);
void real_run_spawned_rank_connected(real_run_t *run, const cluster_job_t *job);

/* In programs.c: before the ranks start, for the listener, and when the run is over. */
void real_run_open_input(real_run_t *run);
void real_run_witnessed(void *run, uint32_t job);
void real_run_judge_programs(real_run_t *run);

/* In evidence.c. The first takes what host_env_t's `note_request` is given. The second puts the
 * evidence of a failure into the outcome, and is called once, before the processes are ended. */
void real_run_note_upcall(real_run_t *run, uint32_t node, uint32_t process, const char *service,
                          const infos_t *directives, pmix_status_t answer);
void real_run_gather_evidence(real_run_t *run);

/* Makes the target, and tries it with one rank. NULL on failure; the caller frees `*problem`. */
target_t *real_target(const real_kind_t *kind, const target_t *description,
                      const real_options_t *options, char **problem);

#endif
