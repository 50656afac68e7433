/* One scenario on real processes: the conductor's stage over links to real ranks, under a watchdog.
 * How the ranks come to be is up to the kind of target. */
#ifndef CONFORMANCE_TARGETS_REAL_REAL_RUN_H
#define CONFORMANCE_TARGETS_REAL_REAL_RUN_H

#include "conformance/script/step_runner.h"
#include "conformance/targets/real/aliases.h"
#include "conformance/targets/real/listener.h"
#include "conformance/targets/real/run_dir.h"
#include "conformance/targets/target.h"
#include "sim/host/daemon.h"

typedef struct live live_t;

/* What a kind of target adds. All but `start` may be NULL. */
typedef struct {
    size_t size; /* of its struct, which begins with a live_t */
    /* Why it cannot run the scenario at all, or NULL. */
    const char *(*obstacle)(const real_options_t *options, const scenario_t *scenario);
    void (*start)(live_t *live);
    /* After every turn of the loop, to look at its children. */
    void (*poll)(live_t *live);
    /* Every rank has called. Sets the outcome if the case cannot go on. */
    void (*assembled)(live_t *live);
    void (*admit_daemon)(live_t *live, line_t *line, const hello_t *hello);
    /* Tells its host of a fault. */
    void (*inflict)(live_t *live, const step_t *fault, uint32_t process);
    const step_t *(*take_unspent)(target_ops_t *ops); /* as in target_ops_t */
    void (*release)(live_t *live);
    vtime_t grace; /* for its children to end by themselves */
} live_kind_t;

typedef struct {
    target_t target;
    const live_kind_t *kind;
    real_options_t options;
    char *helper;                          /* its path */
    char *server_version, *client_version; /* as last heard */
} real_target_t;

typedef struct {
    line_t *line;
    char *hostname;
    const verb_spec_t *verb; /* that it is calling, or NULL */
    const pmix_value_t *arguments;
    bool has_called;
    bool asked;   /* to end, by the scenario */
    bool known;   /* its host has dealt with its end */
    bool watched; /* it is a spawned program whose end counts */
    bool ended;
    int exit_code, signal;
    client_state_t client; /* when it ended, under our host */
    bool witnessed;        /* for rank 0 of a program: see witness.h */
    /* Under a launcher. */
    cluster_job_t *spawning; /* the job that its call is to start, or NULL */
    bool exposed;            /* for rank 0: its job is the target of a request that may end it */
    bool hosts_named;        /* for rank 0: its spawn said where the job goes */
} real_rank_t;

struct live {
    target_ops_t ops;
    real_target_t *target;
    const scenario_t *scenario;
    cluster_t *cluster; /* the run's copy */
    const trial_t *trial;
    outcome_t *outcome;
    run_dir_t *run_dir;
    switchboard_t *board;
    step_runner_t *runner;
    real_rank_t *ranks; /* by process, and from MAX_REAL_PROCESSES the daemons */
    aliases_t aliases;
    loader_t memory;   /* that lasts as long as the run */
    uint32_t uid, gid; /* the ranks' real ones */
    uint32_t awaited;  /* ranks, and whatever else the kind counts in, that have not called yet */
    uint32_t programs; /* processes of programs that are still running */
    bool playing, stopped;
    bool faulted;    /* a process has been made to fail, so a launcher may end the job */
    unsigned timers; /* the conductor's */
    vtime_t last_news, patience, deadline;
};

static inline real_rank_t *live_rank(const live_t *live, uint32_t process)
{
    return &live->ranks[process < FIRST_DAEMON ? process
                                               : MAX_REAL_PROCESSES + process - FIRST_DAEMON];
}

/* A frame about a call, from a rank or a daemon. */
void live_hear(live_t *live, uint32_t process, frame_kind_t kind, reader_t *body);
/* Ends the run with a verdict and the children's output. Takes over `reason`. */
void live_stop(live_t *live, verdict_t verdict, char *reason);
/* The same, as an error that is not the target's, whatever verdict there was. */
void live_refuse(live_t *live, char *reason);
/* The host has dealt with the end of a process, whose code and signal are in `ranks`. */
void live_known_ended(live_t *live, uint32_t process);
/* Under the name of a process, or of the controller for NOWHERE. */
void live_trace(live_t *live, uint32_t process, const char *event, va_list fields);
/* Between live.c and live_ranks.c, which has the stage. */
void live_program_failed(live_t *live, uint32_t process, const char *how);
void live_set_target_ops(live_t *live);
void live_admit_rank(live_t *live, line_t *line, const hello_t *hello);

/* What starts one of the job's ranks under a launcher. It lasts as long as the run. */
const char *const *live_rank_command(live_t *live, const cluster_job_t *job);
/* In live_spawn.c, for a launcher. `argument` is a copy of the applications, which is changed. */
void live_redirect_spawn(live_t *live, real_rank_t *parent, const pmix_value_t *argument);
void live_spawn_returned(live_t *live, real_rank_t *parent, const observation_t *observation);
void live_spawned_rank_called(live_t *live, const cluster_job_t *job);

/* In live_programs.c: before the ranks start, for the switchboard, and when the run is over. */
void live_open_input(live_t *live);
void live_witnessed(void *live, uint32_t job);
void live_judge_programs(live_t *live);

/* Makes the target, and tries it with one rank. NULL on failure; the caller frees `*problem`. */
target_t *real_target(const live_kind_t *kind, const target_t *description,
                      const real_options_t *options, char **problem);

#endif
