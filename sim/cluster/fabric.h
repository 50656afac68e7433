/* The cluster's fabrics. Each is one plane: a device on each of its nodes, which are wired in their
 * order to switches, and those in their order into groups. */
#ifndef SIM_CLUSTER_FABRIC_H
#define SIM_CLUSTER_FABRIC_H

#include "sim/cluster/cluster.h"

#include <pmixsim/infos.h>

enum {
    MAX_FABRICS = 16,
    MAX_COSTED_DEVICES = 1024, /* a larger fabric has no cost matrix */
    FABRIC_DIMENSIONS = 3,     /* the group, the switch in it, and the port on that */
};

typedef struct {
    size_t index;
    const char *plane, *identifier, *vendor, *device;
    infos_t properties;    /* what else its devices have in common, by key */
    const uint32_t *nodes; /* by a device's place, which is its index in the cost matrix */
    uint32_t count;
    uint32_t *places; /* from a node's index to its device's place, or NOWHERE */
    uint32_t nodes_per_switch, switches_per_group;
    uint16_t *costs; /* row by row, with every link up; NULL for too many devices */
} fabric_t;

typedef struct {
    fabric_t items[MAX_FABRICS];
    size_t count;
} fabrics_t;

/* Its part of `cluster->sections`. */
extern const part_kind_t fabrics_part;

const fabrics_t *cluster_fabrics(const cluster_t *cluster) __attribute__((returns_nonnull));
/* Whether it has the PMIX_FABRIC_INDEX, _PLANE, _IDENTIFIER and _VENDOR that `selectors` name. */
bool fabric_is_selected(const fabric_t *fabric, infos_t selectors);
/* Whether those four have their proper types. */
bool fabric_selectors_are_valid(infos_t selectors);

/* The number of a device's switch, and a switch's name, which the caller frees. */
uint32_t fabric_switch_of(const fabric_t *fabric, uint32_t place);
char *fabric_switch_name(const fabric_t *fabric, uint32_t number);
void fabric_coordinates(const fabric_t *fabric, uint32_t place,
                        uint32_t coordinates[FABRIC_DIMENSIONS]);
void fabric_shape(const fabric_t *fabric, uint32_t shape[FABRIC_DIMENSIONS]);
/* Fills a row of the cost matrix: how many switches a message passes on its way to each device.
 * Two groups are joined by one link. */
void fabric_costs_from(const fabric_t *fabric, uint32_t from, uint16_t *costs);

#endif
