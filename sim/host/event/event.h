/* The controller raises events. Their source is the host: an empty namespace and PMIX_RANK_UNDEF.
 *
 * `info` is copied, and gets a PMIX_EVENT_TIMESTAMP unless it has one. The documents ask for
 * PMIX_EVENT_AFFECTED_PROC or _PROCS in it. Servers cache the event for handlers that come later.
 * An event reaches a node before any later reply or command does. */
#ifndef SIM_HOST_EVENT_EVENT_H
#define SIM_HOST_EVENT_EVENT_H

#include "sim/host/service.h"

#include <pmixsim/events.h>

/* To some processes. A rank may be the wildcard; a daemon is HOST_NSPACE with its node's index; and
 * one that is of no job, such as a tool, is looked for on every node. */
void controller_notify(controller_t *controller, pmix_status_t code, procs_t to, infos_t info);
/* The same, on behalf of another source. */
void controller_notify_from(controller_t *controller, pmix_status_t code, const pmix_proc_t *source,
                            procs_t to, infos_t info);
void controller_notify_job(controller_t *controller, pmix_status_t code, const cluster_job_t *job,
                           infos_t info);

/* Hands an event, just as it is, to one node's server. */
void controller_send_event(controller_t *controller, uint32_t node, pmix_status_t code,
                           const pmix_proc_t *source, pmix_data_range_t range, infos_t info);

#endif
