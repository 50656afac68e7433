/* The inside of a node, through hwloc, and where a rank is bound in it. This module owns the
 * topologies, which all runs share. */
#ifndef SIM_CLUSTER_TOPOLOGY_H
#define SIM_CLUSTER_TOPOLOGY_H

#include <stddef.h>
#include <stdint.h>

#define DEFAULT_TOPOLOGY "package:2 core:4 pu:2"

typedef struct hwloc_topology topology_t;

typedef enum { BIND_CORE, BIND_PU, BIND_PACKAGE, BIND_NONE } binding_t;

/* `description` is an hwloc synthetic description, or the path of an lstopo file ending in ".xml".
 * Each is loaded once, and kept until the process exits. On failure the result is NULL and `*why`,
 * unless `why` is NULL, is a constant text. */
topology_t *topology_load(const char *description, const char **why);
/* For a topology that a program has initialised: as hwloc_topology_load, on a machine that has this
 * description. */
int topology_load_as_own(topology_t *topology, const char *description);
/* About how many bytes loading it would take; 0 for one that would be refused at once. */
size_t topology_cost(const char *description);
/* Makes hwloc find this topology, not the machine's, here and in the processes that we start. */
void topology_impose(const char *description);
uint32_t topology_cores(topology_t *topology);
uint32_t topology_packages(topology_t *topology);

/* A node's ranks take its cores (or PUs, or packages) in turn, starting again when they run out.
 * The PUs belong to the topology, and the caller frees both texts. */
const struct hwloc_bitmap_s *topology_binding(topology_t *topology, binding_t binding,
                                              uint32_t node_rank);
char *topology_cpuset(topology_t *topology, binding_t binding, uint32_t node_rank);
char *topology_locality(topology_t *topology, binding_t binding, uint32_t node_rank);
/* The one package that holds the rank's binding, or -1. */
int topology_package(topology_t *topology, binding_t binding, uint32_t node_rank);

#endif
