/* The fabric manager. It answers PMIx_Fabric_register and PMIx_Fabric_update, and remembers whom it
 * has answered. */
#ifndef SIM_HOST_HARDWARE_FABRIC_H
#define SIM_HOST_HARDWARE_FABRIC_H

#include "sim/host/hooks.h"

node_hook_fn fabric_report_lost_links;

#endif
