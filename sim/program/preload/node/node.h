/* The virtual node, as its ranks find it through the C library and hwloc: see sim/program/node.md.
 */
#ifndef SIM_PROGRAM_PRELOAD_NODE_NODE_H
#define SIM_PROGRAM_PRELOAD_NODE_NODE_H

/* Call this once, before the first run. It changes the environment. */
void node_prepare(void);

#endif
