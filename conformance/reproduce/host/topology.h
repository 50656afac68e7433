/* Gives the library under test the topology of the scenario's nodes, not that of the machine. */
#ifndef CONFORMANCE_REPRODUCE_HOST_TOPOLOGY_H
#define CONFORMANCE_REPRODUCE_HOST_TOPOLOGY_H

#include "conformance/reproduce/reproducer.h"

/* Adds statements of `main`, and sets the reproducer's `topology`. */
void host_impose_topology(reproducer_t *reproducer, bytes_t *out);

#endif
