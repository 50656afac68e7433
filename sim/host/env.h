/* The surroundings of one daemon, or of the controller: its library, clock, link and trace.
 *
 * The host knows nothing else of where it runs. Whoever runs it fills in one host_env_t for the
 * controller and one for each daemon, owns them, and keeps them until those have been freed. Each
 * has a loop that runs one piece of work at a time; only `post` may be called from another thread.
 */
#ifndef SIM_HOST_ENV_H
#define SIM_HOST_ENV_H

#include "sim/cluster/cluster.h"
#include "sim/host/quirks.h"

#include <pmixsim/footprint.h>
#include <pmixsim/functions.h>
#include <pmixsim/profile.h>
#include <pmixsim/second.h>
#include <pmixsim/wire.h>
#include <time.h>

typedef struct env host_env_t;

struct env {
    const pmix_api_t *api;
    cluster_t *cluster; /* the run's copy; those in one process share it */
    parts_t *shared;    /* by the daemons of one process, which it outlives; or NULL */
    profile_t profile;
    const pmix_server_module_t *module;  /* that stands in for the daemon's own, or NULL */
    bool takes_describer;                /* the library knows <pmixsim/describer.h> */
    bool module_untouched;               /* the table of functions passes the module on as it is */
    bool only_our_daemons;               /* no node has a `module` */
    quirks_t quirks;                     /* of the library that the daemons have */
    const char *folder, *working_folder; /* a daemon's temporary one, and its processes' */
    bool singleton;                      /* the one job is a process that nobody launched */
    bool virtual_calendar;               /* its processes read the date from virtual time */

    vtime_t (*now)(host_env_t *env);
    /* The handle is valid until the work runs. Whoever sets a timer cancels it before going. */
    void *(*after)(host_env_t *env, vtime_t delay, work_fn *work, void *argument);
    void (*cancel)(host_env_t *env, void *timer);
    /* If the loop ends first, `drop` runs instead, unless it is NULL. */
    void (*post)(host_env_t *env, work_fn *work, work_fn *drop, void *argument);
    /* From the controller to a node's daemon, or from a daemon (whose node it is) to the
     * controller. Messages arrive in order. It takes its own references; `payload` may be NULL. */
    void (*send)(host_env_t *env, uint32_t node, blob_t *head, blob_t *payload);
    /* NULL when the trace is off. As port_trace. */
    void (*trace)(host_env_t *env, const char *event, ...);

    /* For a daemon. The ids that a user's processes really run with. */
    void (*identify)(host_env_t *env, const user_t *user, uid_t *uid, gid_t *gid);
    /* Starts a process, takes over `environment`, and returns its pid, or a negated errno. */
    pid_t (*launch)(host_env_t *env, const cluster_job_t *job, uint32_t rank, char **environment);

    /* Sends a signal to one of the node's processes, if it still lives. */
    void (*signal)(host_env_t *env, uint32_t process, int signal);
    /* Writes to the standard input of one of the node's processes, or with no bytes closes it. */
    void (*feed)(host_env_t *env, uint32_t process, const char *data, size_t size);
    /* Shows a process's output where it goes when no tool has redirected it. */
    void (*show)(host_env_t *env, uint32_t process, pmix_iof_channel_t channel, const char *data,
                 size_t size);

    /* For the controller; may be NULL. Which of `count` values that a lookup sees it gets, where 0
     * is the usual one. The documents leave that open. */
    uint32_t (*choose_duplicate)(host_env_t *env, uint32_t process, const char *key,
                                 uint32_t count);
    /* The same for which of `count` lookups, that could have come in any order, came first. It is
     * needed only while there are footprints. */
    uint32_t (*choose_waiter)(host_env_t *env, uint32_t count);
    /* For the controller; each may be NULL. A process's end has had all its effects. */
    void (*ended)(host_env_t *env, uint32_t process);
    /* Every process of a spawned job has been launched, and its spawn is about to be answered. */
    void (*spawned)(host_env_t *env, const cluster_job_t *job);
    /* A library has called its host. `process` is NOWHERE if the upcall does not say for whom. */
    void (*upcalled)(host_env_t *env, uint32_t node, uint32_t process, const char *slot,
                     infos_t directives);
    /* A daemon's request has come, with its `directives`; or with none, it is given `answer`. */
    void (*note_request)(host_env_t *env, uint32_t node, uint32_t process, const char *service,
                         const infos_t *directives, pmix_status_t answer);
};

/* What time() gave the processes here at a moment of its clock that is not in the future. */
static inline time_t host_env_date(host_env_t *env, vtime_t moment)
{

    if (env->virtual_calendar)
        return VIRTUAL_EPOCH + (time_t)(moment / SECOND);
    return time(NULL) - (time_t)((env->now(env) - moment) / SECOND);
}

/* What a shell reports for a process that the signal has ended. */
static inline int exit_code_of_signal(int signal)
{
    return 128 + signal;
}

#endif
