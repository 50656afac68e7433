/* The controller follows invitations through their events, so that it can tell each side when the
 * other has gone. */
#ifndef SIM_HOST_GROUP_INVITATIONS_H
#define SIM_HOST_GROUP_INVITATIONS_H

#include "sim/host/hooks.h"

process_hook_fn invitations_report_loss;
event_hook_fn invitations_open;
event_hook_fn invitations_drop_decliner;
event_hook_fn invitations_close;

#endif
