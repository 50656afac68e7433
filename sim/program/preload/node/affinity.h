/* The PUs that each thread is bound to. They begin as the scenario's binding of its rank. A binding
 * is only remembered: it changes neither the real process's nor the order of turns. */
#ifndef SIM_PROGRAM_PRELOAD_NODE_AFFINITY_H
#define SIM_PROGRAM_PRELOAD_NODE_AFFINITY_H

#include "sim/program/preload/node/machine.h"

/* The living thread of the current node that a rank means by a thread's id, a pid or 0; or NULL. */
rank_thread_t *thread_with_id(pid_t id);

/* These are for a thread of the current node. The set lasts until the binding changes. */
hwloc_const_cpuset_t affinity_of(rank_thread_t *thread);
/* PUs that the node lacks are left out. False, and nothing changes, if that leaves none. */
bool affinity_set(rank_thread_t *thread, hwloc_const_cpuset_t pus);

#endif
