/* Direct modex: the controller fetches one process's data from its node, for a server that lacks
 * it. */
#ifndef SIM_HOST_KEYVAL_MODEX_H
#define SIM_HOST_KEYVAL_MODEX_H

#include "sim/host/hooks.h"

node_hook_fn modex_fail_fetches;

#endif
