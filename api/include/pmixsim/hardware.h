/* The inside of a node in PMIx's terms: the texts of bindings, and the distances of devices. The
 * library and our host both work them out here, so they agree. */
#ifndef PMIXSIM_HARDWARE_H
#define PMIXSIM_HARDWARE_H

#include <hwloc.h>
#include <pmixsim/infos.h>

/* The source of every topology and cpuset that we make. */
#define HWLOC_SOURCE "hwloc"

/* Whether a source is hwloc, in any letter case and with any version after a colon. NULL is. */
bool source_is_hwloc(const char *source);

/* PMIx_Load_topology only lends a topology, and this as its source. A program may destruct them all
 * the same, since the Standard does not forbid it, so a topology that is lent is marked. */
extern const char lent_source[];
void topology_lend(hwloc_topology_t topology);
bool topology_is_lent(hwloc_topology_t topology);

/* "hwloc:0-3,8". The caller frees it. */
char *cpuset_text(const char *source, hwloc_const_bitmap_t pus);
/* Adds a list such as "0-3,8" to `bitmap`. False if it is malformed, or names an index above a
 * million, by which hwloc would allocate. */
bool bitmap_read(hwloc_bitmap_t bitmap, const char *list);

/* Each level that the PUs touch, as a tag and a list: "hwloc:SK0:CR1:HT2-3:NM0". The caller frees
 * it. */
char *locality_text(const char *source, hwloc_topology_t topology, hwloc_const_bitmap_t pus);
/* The levels that two such texts have in common. */
pmix_status_t locality_shared(const char *first, const char *second, pmix_locality_t *shared);

/* Its members belong to a topology or a scenario. */
typedef struct placed_device {
    const char *name;
    pmix_device_type_t type;
    hwloc_const_bitmap_t near; /* the PUs below the place where it is attached */
} placed_device_t;

/* The operating system's devices. The caller frees the array alone. */
placed_device_t *topology_devices(hwloc_topology_t topology, size_t *count);
/* Nodes share a topology file, so no address in it could make a uuid unique. The caller frees it.
 */
char *device_uuid(const char *hostname, const char *name);

typedef struct {
    hwloc_topology_t topology;
    const char *hostname;
    placed_device_t *devices;
    size_t device_count;
} machine_t;

/* How many levels of the topology lie between the PUs and each device that PMIX_DEVICE_TYPE and
 * PMIX_DEVICE_ID select, as a data array. PMIX_ERR_NOT_FOUND if they select none. */
pmix_status_t device_distances(const machine_t *machine, hwloc_const_bitmap_t pus,
                               infos_t directives, pmix_value_t *value);

#endif
