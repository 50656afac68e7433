/* Events about some processes, or for them, where the processes are given by their numbers. As in
 * event.h, `info` stays the caller's. */
#ifndef SIM_HOST_EVENT_PROCESS_EVENTS_H
#define SIM_HOST_EVENT_PROCESS_EVENTS_H

#include "sim/host/event/event.h"

/* Raises an event for each of the processes. */
void controller_notify_processes(controller_t *controller, pmix_status_t code,
                                 const uint32_t *processes, size_t count, infos_t info);
/* Raises an event whose source is the process, in a range that is narrower than a custom one. */
void controller_notify_in_range(controller_t *controller, pmix_status_t code, uint32_t process,
                                pmix_data_range_t range, infos_t info);
pmix_proc_t process_identity(const cluster_t *cluster, uint32_t process);

#endif
