/* A daemon's processes. upcall.h has how they are launched. */
#ifndef SIM_HOST_LAUNCH_H
#define SIM_HOST_LAUNCH_H

#include "sim/host/upcall.h"

/* From now on each process that the daemon has so far tells the controller's service "finalized"
 * when it finalises. A run that needs no such news does not pay for it. */
void daemon_report_finalizes(daemon_t *daemon);

#endif
