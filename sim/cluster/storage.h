/* The cluster's storage systems, kept as the answers to queries about them. The scenario owns them,
 * and they do not change during a run. */
#ifndef SIM_CLUSTER_STORAGE_H
#define SIM_CLUSTER_STORAGE_H

#include <pmixsim/infos.h>
#include <pmixsim/parts.h>

/* The Standard's keys for the two limits. The manual's differ, and give capacity in MiB. */
#define STANDARD_CAPACITY_LIMIT "pmix.strg.caplim"
#define STANDARD_OBJECT_LIMIT "pmix.strg.objlim"

typedef struct {
    const char *id, *type;                           /* `type` may be NULL */
    infos_t properties;                              /* by query key */
    infos_t by_access[PMIX_STORAGE_ACCESS_RDWR + 1]; /* those that depend on the type of access */
} storage_system_t;

typedef struct {
    storage_system_t *systems;
    size_t count;
} storage_t;

/* Its part of `cluster->sections`. */
extern const part_kind_t storage_part;

#endif
