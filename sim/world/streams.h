/* The standard streams of virtual processes, as the host sees them. The world keeps what a process
 * has been sent and has not read. */
#ifndef SIM_WORLD_STREAMS_H
#define SIM_WORLD_STREAMS_H

#include "sim/host/env.h"

void streams_feed(host_env_t *env, uint32_t process, const char *data, size_t size);
/* What the process has last told port_explain_wait. */
const char *streams_awaited(uint32_t process);
/* Output that nobody has redirected goes to the trace. */
void streams_show(host_env_t *env, uint32_t process, pmix_iof_channel_t channel, const char *data,
                  size_t size);

#endif
