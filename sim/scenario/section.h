/* The top-level sections of a scenario that describe its cluster, and what their loaders share. */
#ifndef SIM_SCENARIO_SECTION_H
#define SIM_SCENARIO_SECTION_H

#include "sim/scenario/scenario.h"

/* A row of the registry `sections`. It is loaded, if present, after the nodes, users and jobs, and
 * keeps what it reads in a part of `cluster->sections`. */
typedef struct {
    yfield_t field;
    unsigned order; /* sections are loaded in rising order, and no two share one */
    void (*load)(loader_t *loader, const ynode_t *node, cluster_t *cluster);
} section_t;

/* The rest are members of its yfield_t. */
#define SECTION(text, order, load, ...)                                                            \
    static const section_t section_##load = {{.name = text, __VA_ARGS__}, order, load};            \
    REGISTRY_ADD(sections, section_##load)

extern const yfield_t node_fields[], user_fields[], job_fields[];

void load_nodes(loader_t *loader, const ynode_t *node, cluster_t *cluster);
void load_users(loader_t *loader, const ynode_t *node, cluster_t *cluster);
void load_jobs(loader_t *loader, const ynode_t *node, cluster_t *cluster);

/* The indexes of the nodes that a host list, or a list of them, names. */
uint32_t *load_node_list(loader_t *loader, const ynode_t *node, const cluster_t *cluster,
                         uint32_t *count);
const user_t *load_user_name(loader_t *loader, const ynode_t *node, const cluster_t *cluster);
/* A path, made relative to the file that it stands in. */
const char *load_path(loader_t *loader, const ynode_t *node);
/* Has the loader empty a map that lives in its memory. */
void load_own_map(loader_t *loader, map_t *map);

#endif
