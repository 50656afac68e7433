/* These functions say how a process or a job ended, as the status that an event carries. */
#ifndef SIM_HOST_EVENT_END_STATUS_H
#define SIM_HOST_EVENT_END_STATUS_H

#include "sim/host/service.h"

pmix_status_t process_end_status(const process_status_t *status);
/* From the end status of its first process to fail. */
pmix_status_t job_end_status(pmix_status_t of_process);

#endif
