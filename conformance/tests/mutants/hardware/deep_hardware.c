/* Libraries whose fabrics or topologies go wrong only at the n-th call, past a size or count, after
 * another operation, or in one form of a call. */
#include "conformance/tests/mutants/mutant.h"

#include <pmixsim/hardware.h>

enum { SMALL_TABLE = 8 };

/* Its table has no room for a ninth object, since deregistering frees no place. */
static pmix_status_t register_nb_without_room(pmix_fabric_t *fabric, const pmix_info_t *directives,
                                              size_t ndirs, pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    if (++*MUTANT_STATE(unsigned) > SMALL_TABLE)
        return PMIX_ERR_OUT_OF_RESOURCE;
    return real_api.PMIx_Fabric_register_nb(fabric, directives, ndirs, cbfunc, cbdata);
}

DEEP_MUTANT(ninth_fabric_registration_nb_finds_no_room, "fabric.rounds/nb")
{
    api->PMIx_Fabric_register_nb = register_nb_without_room;
}

typedef struct {
    unsigned calls;
    pmix_fabric_t *objects[UINT8_MAX + 1];
} objects_t;

static pmix_status_t register_evicting(pmix_fabric_t *fabric, const pmix_info_t *directives,
                                       size_t ndirs)
{
    objects_t *table = MUTANT_STATE(objects_t);
    pmix_fabric_t **place = &table->objects[(uint8_t)table->calls++];
    if (*place)
        real_api.PMIx_Fabric_deregister(*place);
    *place = fabric;
    return real_api.PMIx_Fabric_register(fabric, directives, ndirs);
}

DEEP_MUTANT(fabric_object_257_evicts_the_first, "fabric.many-objects")
{
    api->PMIx_Fabric_register = register_evicting;
}

static pmix_status_t update_the_last(pmix_fabric_t *fabric)
{
    pmix_fabric_t **last = MUTANT_STATE(pmix_fabric_t *);
    pmix_status_t status = real_api.PMIx_Fabric_update(fabric);
    if (*last && *last != fabric)
        real_api.PMIx_Fabric_deregister(*last);
    *last = fabric;
    return status;
}

DEEP_MUTANT(fabric_update_ends_the_object_before, "fabric.update-rounds/blocking")
{
    api->PMIx_Fabric_update = update_the_last;
}

static pmix_status_t parse_into_a_fixed_mask(const char *text, pmix_cpuset_t *cpuset)
{
    enum { MASK_BITS = 4096 };

    pmix_status_t status = real_api.PMIx_Parse_cpuset_string(text, cpuset);
    if (status == PMIX_SUCCESS)
        hwloc_bitmap_clr_range(cpuset->bitmap, MASK_BITS, -1);
    return status;
}

DEEP_MUTANT(a_parsed_cpuset_has_4096_bits, "topology.high-pus/4096")
{
    api->PMIx_Parse_cpuset_string = parse_into_a_fixed_mask;
}

static pmix_status_t generate_into_a_buffer(const pmix_cpuset_t *cpuset, char **text)
{
    pmix_status_t status = real_api.PMIx_server_generate_cpuset_string(cpuset, text);
    if (status == PMIX_SUCCESS && strlen(*text) > UINT16_MAX)
        (*text)[UINT16_MAX] = '\0';
    return status;
}

DEEP_MUTANT(a_cpuset_string_is_cut_at_65535, "topology.long-cpuset/65536")
{
    api->PMIx_server_generate_cpuset_string = generate_into_a_buffer;
}

static pmix_status_t
distances_from_the_first_place(pmix_topology_t *topology, pmix_cpuset_t *cpuset, pmix_info_t *info,
                               size_t ninfo, pmix_device_distance_t **distances, size_t *count)
{
    pmix_cpuset_t place = {HWLOC_SOURCE, hwloc_bitmap_alloc()};
    hwloc_bitmap_only(place.bitmap, 0);
    bool stale = ++*MUTANT_STATE(unsigned) > SMALL_TABLE;
    pmix_status_t status = real_api.PMIx_Compute_distances(topology, stale ? &place : cpuset, info,
                                                           ninfo, distances, count);
    hwloc_bitmap_free(place.bitmap);
    return status;
}

DEEP_MUTANT(ninth_distances_are_from_the_first_pu, "topology.distances-repeat")
{
    api->PMIx_Compute_distances = distances_from_the_first_place;
}
