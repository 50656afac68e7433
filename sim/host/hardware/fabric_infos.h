/* A fabric and its devices, as the attributes that describe them. Registrations, queries and gets
 * all use these, and so agree. The caller owns what is appended. */
#ifndef SIM_HOST_HARDWARE_FABRIC_INFOS_H
#define SIM_HOST_HARDWARE_FABRIC_INFOS_H

#include "sim/cluster/fabric.h"
#include "sim/host/service.h"

/* A device of a fabric. */
typedef struct {
    const fabric_t *fabric;
    uint32_t place;
} adapter_t;

/* Appends what a pmix_fabric_t holds, but for the cost matrix. */
void fabric_describe(const cluster_t *cluster, const fabric_t *fabric, infos_t *infos);
/* Appends the entries of its PMIX_FABRIC_DEVICE. Without a controller, every link is up. */
void adapter_describe(const cluster_t *cluster, const controller_t *controller, adapter_t adapter,
                      infos_t *infos);
void adapter_locate(const cluster_t *cluster, adapter_t adapter, pmix_geometry_t *geometry);
/* The caller frees it. */
char *adapter_uuid(const cluster_t *cluster, adapter_t adapter);

/* Whether the selectors name a device or a switch. */
bool selects_adapter(infos_t selectors);
/* The devices that the selectors allow. They are those of `node`, unless a uuid, an index in the
 * cost matrix or a switch says otherwise and `anywhere` lets it. The caller frees the array. */
pmix_status_t adapters_select(const cluster_t *cluster, infos_t selectors, uint32_t node,
                              bool anywhere, adapter_t **adapters, size_t *count);

#endif
