/* What the parts of the launcher target share. launcher.c has the run, launcher_command.c writes
 * the command lines, launcher_fit.c says what cannot be arranged, and launcher_direct.c starts the
 * processes that are no clients of the launcher. */
#ifndef CONFORMANCE_TARGETS_REAL_LAUNCHER_H
#define CONFORMANCE_TARGETS_REAL_LAUNCHER_H

#include "conformance/targets/real/real_run.h"

typedef struct {
    const char *name;   /* NULL for the user's own commands */
    const char *alone;  /* starts a job by itself; NULL if it always needs the server */
    const char *server; /* outlives jobs, and is ready when it has written {uri}; may be NULL */
    const char *served; /* starts a job under it */
    /* What a preset adds to its commands. Each is NULL if it has no such words. */
    const char *placing;       /* to all of them, to run on {hosts} */
    const char *serving_tools; /* to the server, to be the system's */
    const char *keeping_input; /* to a job, so that input can be pushed to any rank */
    bool takes_apps;           /* it starts what follows a colon as a further application */
    bool has_own_daemons;      /* so its jobs never queue behind those of other runs */
} commands_t;

typedef struct {
    real_run_t run;
    commands_t commands;
    const char *const *hosts; /* the real name of each node, or NULL if the launcher chooses */
    const char *uri;          /* the server's file, or NULL without a server */
    vtime_t server_ready;     /* when it had written that, or 0 */
    bool jobs_started;
    size_t first_job; /* among the run's children */
} launcher_run_t;

commands_t launcher_commands(const real_options_t *options);
/* The names of --hosts, as an argv that the caller frees; NULL if the cluster is not placed by
 * them.
 */
char **launcher_hosts(const real_options_t *options, const cluster_t *cluster);
void launcher_start_server(launcher_run_t *launcher);
void launcher_start_job(launcher_run_t *launcher, const cluster_job_t *job);

/* The n-th job that the launcher is asked to start, or NULL past the last. */
const cluster_job_t *launched_job(const scenario_t *scenario, size_t n);
/* Whether the scenario cannot do with one job that the launcher starts by itself. */
bool launcher_needs_server(const scenario_t *scenario);
const char *launcher_skip_reason(const real_options_t *options, const scenario_t *scenario);

/* Shows tools the server's rendezvous files. False until the server has written them all. */
bool launcher_share_rendezvous(launcher_run_t *launcher);
void launcher_start_direct(launcher_run_t *launcher);

#endif
