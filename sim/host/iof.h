/* Forwarding of input and output by the host. All output goes to the controller, which passes it to
 * the servers that have pulled it. */
#ifndef SIM_HOST_IOF_H
#define SIM_HOST_IOF_H

#include "sim/host/daemon.h"

/* One of the daemon's processes has written something. */
void daemon_process_wrote(daemon_t *daemon, uint32_t process, pmix_iof_channel_t channel,
                          const char *data, size_t size);

#define FORWARDING_ATTRIBUTES PMIX_FWD_STDIN, PMIX_FWD_STDOUT, PMIX_FWD_STDERR, PMIX_FWD_STDDIAG

#endif
