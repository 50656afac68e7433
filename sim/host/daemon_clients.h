/* A daemon's record of its own processes, from their launch until they end. It tells the controller
 * of each end, and its server of each client that is lost. The daemon owns the records, which last
 * as long as it does. */
#ifndef SIM_HOST_DAEMON_CLIENTS_H
#define SIM_HOST_DAEMON_CLIENTS_H

#include "sim/host/upcall.h"

#include <pmixsim/describer.h>

/* The server object of one client. It is set on the library's thread, and read on the daemon's. */
typedef struct {
    atomic_uchar state; /* a client_state_t */
    atomic_bool reports_finalize;
} local_client_t;

typedef struct {
    describer_t *describer; /* which the library may call until its server is finalised */
    uint32_t count;
    local_client_t clients[]; /* by local rank */
} local_job_t;

/* Makes the record of a job that is about to be registered. Takes over the describer. */
local_job_t *daemon_add_job(daemon_t *daemon, const cluster_job_t *job, describer_t *describer);
void daemon_free_jobs(daemon_t *daemon);

/* From now on each process that the daemon has so far tells the controller's service "finalized"
 * when it finalises. A run that needs no such news does not pay for it. */
void daemon_report_finalizes(daemon_t *daemon);

#endif
