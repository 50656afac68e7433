/* The controller's record of which processes are connected, and what follows when one leaves. A set
 * is the same however its members were named. Arguments stay the caller's, unless a function says
 * otherwise. */
#ifndef SIM_HOST_COLLECTIVE_ASSEMBLAGE_H
#define SIM_HOST_COLLECTIVE_ASSEMBLAGE_H

#include "sim/host/hooks.h"
#include "sim/host/service.h"
#include "sim/host/spans.h"

/* Takes over the members. Connecting a set again changes nothing. */
void assemblage_add(controller_t *controller, spans_t members);
bool assemblage_exists(controller_t *controller, spans_t members);
void assemblage_remove(controller_t *controller, spans_t members);

process_hook_fn assemblages_report_departure;
job_hook_fn assemblage_connect_to_parent;

#endif
