/* How a process and its job ended, as the statuses that events carry. */
#ifndef SIM_HOST_EVENT_END_STATUS_H
#define SIM_HOST_EVENT_END_STATUS_H

#include "sim/host/service.h"

pmix_status_t process_ending(const process_status_t *status);
/* From the ending of its first process to fail. */
pmix_status_t job_ending(pmix_status_t of_process);

#endif
