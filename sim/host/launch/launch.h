/* Starting a daemon's server, and its share of each job. A launch registers the job and its clients
 * with the server, has the surroundings start the processes, and tells the controller their pids.
 * From then on daemon_clients.h follows them. */
#ifndef SIM_HOST_LAUNCH_LAUNCH_H
#define SIM_HOST_LAUNCH_LAUNCH_H

#include "sim/host/daemon.h"

/* Starts the server, with `extra` among its directives, and then the node's share of every job. */
pmix_status_t daemon_start(daemon_t *daemon, infos_t extra);
/* Registers the job with the server, and starts those of its ranks that belong here. */
pmix_status_t daemon_launch(daemon_t *daemon, const cluster_job_t *job);

#endif
