/* A virtual cluster inside a C test. Link with our libpmix.
 *
 * Load a scenario, say who you are, and make PMIx calls. Nothing runs behind the test's back: the
 * cluster moves only inside pmixsim_advance and blocking PMIx calls, and callbacks run there too. A
 * blocking call that can never end prints why, cuts its process off, and gives PMIX_ERR_UNREACH.
 *
 * A process is named "NAMESPACE:RANK", and a daemon by its node. Times are virtual microseconds.
 * One simulation exists at a time, on one thread. Do not leave a callback or a started function by
 * longjmp, as a failed cmocka assertion does: record there, and assert afterwards. */
#ifndef PMIXSIM_H
#define PMIXSIM_H

#include <pmix_server.h>
#include <stdio.h>

#ifdef __cplusplus
extern "C" {
#endif

#define PMIXSIM_SECOND UINT64_C(1000000)

typedef struct pmixsim pmixsim_t;
typedef void pmixsim_work_t(void *argument);

/* Start from {0}. Lists of nodes are as in scenarios: "node[1-2],login". */
typedef struct {
    uint64_t seed;
    const char *profile; /* NULL for the scenario's, or else "manual" */
    FILE *trace;         /* NULL for none */
    /* Your module gets the upcalls on `host_nodes`, or on all if that is NULL. Our daemon still
     * starts the server and registers the jobs. */
    const pmix_server_module_t *host;
    const char *host_nodes;
    /* No daemon runs on these, so our host counts them as offline. Act as the node to call
     * PMIx_server_init and register the jobs, and start their processes with pmixsim_launch. */
    const char *bare_nodes;
    void *reserved[4];
} pmixsim_options_t;

/* The cluster of a scenario, from a file or from text; its steps are not read. The jobs are
 * launched, and no process has called PMIx_Init. `options` may be NULL. On failure the result is
 * NULL, and `*error`, unless `error` is NULL, is a message for the caller to free. */
pmixsim_t *pmixsim_load(const char *path, const pmixsim_options_t *options, char **error);
pmixsim_t *pmixsim_parse(const char *yaml, const pmixsim_options_t *options, char **error);
/* Pending callbacks are dropped, and started functions see their calls fail. Accepts NULL. */
void pmixsim_destroy(pmixsim_t *sim);

/* Those below that take a name give PMIX_ERR_NOT_FOUND for an unknown one or a job that has not
 * been spawned, and PMIX_ERR_UNREACH if it has ended. */

/* The test's PMIx calls are from now on those of `who`. */
pmix_status_t pmixsim_act_as(pmixsim_t *sim, const char *who);
/* Runs `work` as the main thread of `who`, beside the test, so that several processes can block at
 * once. PMIX_ERR_RESOURCE_BUSY while an earlier one runs. */
pmix_status_t pmixsim_start(pmixsim_t *sim, const char *who, pmixsim_work_t *work, void *argument);
/* Ends a process: by `signal`, or for 0 by an exit with status 0. A node goes down. */
pmix_status_t pmixsim_end(pmixsim_t *sim, const char *who, int signal);
/* Gives a process of a bare node a copy of the environment that PMIx_server_setup_fork made. */
pmix_status_t pmixsim_launch(pmixsim_t *sim, const char *who, char **environment);

/* Lets time pass: for the whole cluster, or in a started function, for that function.
 * PMIX_ERR_WOULD_BLOCK in a callback. */
pmix_status_t pmixsim_advance(pmixsim_t *sim, uint64_t microseconds);
uint64_t pmixsim_now(const pmixsim_t *sim);
/* Calls `work` after a delay, as a callback of whoever is calling: a host's way to answer later. */
void pmixsim_after(pmixsim_t *sim, uint64_t microseconds, pmixsim_work_t *work, void *argument);
/* The node of whoever is calling. */
const char *pmixsim_node(const pmixsim_t *sim);

/* Our own module, for yours to copy slots from or to pass upcalls on to. Not for bare nodes. */
pmix_server_module_t pmixsim_default_host(void);

#ifdef __cplusplus
}
#endif

#endif
