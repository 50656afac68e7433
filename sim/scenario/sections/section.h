/* The top-level sections of a scenario that describe its cluster.
 *
 * The nodes, the users and the jobs are loaded first, in that order, since a job names its user and
 * its nodes. The optional sections follow, and may name any of those. To add one, give it a file in
 * this folder, declare it here and put it in section_list.c. What is built lives as long as the
 * loader. */
#ifndef SIM_SCENARIO_SECTIONS_SECTION_H
#define SIM_SCENARIO_SECTIONS_SECTION_H

#include "sim/cluster/cluster.h"
#include "sim/scenario/yaml/loader.h"

/* An optional section. Its `load` is called only if the scenario has the section, and keeps what it
 * reads in the cluster, as a rule in a part of `cluster->sections`. */
typedef struct {
    yfield_t field;
    void (*load)(loader_t *loader, const ynode_t *node, cluster_t *cluster);
} section_t;

extern const section_t network_section, host_section, queues_section, allocations_section,
    resource_blocks_section, storage_section, devices_section, process_sets_section,
    resource_usage_section, fabric_section, credentials_section, log_channels_section;
/* All of those in the order of loading, ending with NULL. */
extern const section_t *const optional_sections[];

extern const yfield_t node_fields[], user_fields[], job_fields[], app_fields[];

/* For the nodes and the users, a NULL node gives one by default. */
void load_nodes(loader_t *loader, const ynode_t *node, cluster_t *cluster);
void load_users(loader_t *loader, const ynode_t *node, cluster_t *cluster);
void load_jobs(loader_t *loader, const ynode_t *node, cluster_t *cluster);
/* Parts of loading a job from its entry, in this order. */
void load_apps(loader_t *loader, const ynode_t *entry, cluster_job_t *job);
void load_placement(loader_t *loader, const ynode_t *entry, cluster_t *cluster, cluster_job_t *job);

/* Call it after the jobs are loaded, since it depends on their size. */
void set_default_latencies(cluster_t *cluster);

/* The indexes of the nodes that a host list, or a list of them, names. */
uint32_t *load_node_list(loader_t *loader, const ynode_t *node, const cluster_t *cluster,
                         uint32_t *count);
/* The user that a node names; for a NULL node, the first. */
const user_t *load_user_name(loader_t *loader, const ynode_t *node, const cluster_t *cluster);

#endif
