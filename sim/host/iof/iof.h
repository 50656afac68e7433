/* Forwarding of input and output by the host. All output goes to the controller, which passes it to
 * the servers that have pulled it. */
#ifndef SIM_HOST_IOF_IOF_H
#define SIM_HOST_IOF_IOF_H

#include "sim/host/daemon.h"
#include "sim/host/hooks.h"

enum {
    OUTPUT_CHANNELS = PMIX_FWD_STDOUT_CHANNEL | PMIX_FWD_STDERR_CHANNEL | PMIX_FWD_STDDIAG_CHANNEL
};

/* The output channels that can be pulled: of a spawned job, only those that its spawn asked for. */
pmix_iof_channel_t iof_kept_channels(const cluster_job_t *job, profile_t profile);
/* One of the daemon's processes has written something. */
void daemon_process_wrote(daemon_t *daemon, uint32_t process, pmix_iof_channel_t channel,
                          const char *data, size_t size);

#define FORWARDING_ATTRIBUTES PMIX_FWD_STDIN, PMIX_FWD_STDOUT, PMIX_FWD_STDERR, PMIX_FWD_STDDIAG

process_hook_fn iof_close_output;
job_hook_fn iof_forward_to_parent;

#endif
