/* Mutants of topologies, cpusets, locality and distances. */
#include "conformance/tests/mutants/mutant.h"

#include <pmixsim/hardware.h>

static pmix_status_t load_any_source(pmix_topology_t *topo)
{
    topo->source = NULL;
    return PMIx_Load_topology(topo);
}

MUTANT(load_ignores_the_source, "topology.load-unknown-source")
{
    api->PMIx_Load_topology = load_any_source;
}

MUTANT(load_replaces_the_callers_source, "topology.load-keeps-source")
{
    api->PMIx_Load_topology = load_any_source;
}

static pmix_status_t load_lower_case(pmix_topology_t *topo)
{
    return topo->source && strcmp(topo->source, HWLOC_SOURCE) != 0 ? PMIX_ERR_NOT_SUPPORTED
                                                                   : PMIx_Load_topology(topo);
}

MUTANT(load_minds_the_letter_case, "topology.load-source-any-case")
{
    api->PMIx_Load_topology = load_lower_case;
}

static pmix_locality_t cleared, added;

static pmix_status_t locality_altered(const char *one, const char *other, pmix_locality_t *locality)
{
    pmix_status_t status = PMIx_Get_relative_locality(one, other, locality);
    *locality = (*locality & ~cleared) | added;
    return status;
}

#define LOCALITY(name, without, with)                                                              \
    MUTANT(locality_##name, "topology.locality")                                                   \
    {                                                                                              \
        cleared = without;                                                                         \
        added = with;                                                                              \
        api->PMIx_Get_relative_locality = locality_altered;                                        \
    }

LOCALITY(forgets_the_node, PMIX_LOCALITY_SHARE_NODE, 0)
LOCALITY(forgets_the_l2_cache, PMIX_LOCALITY_SHARE_L2CACHE, 0)
LOCALITY(always_shares_numa, 0, PMIX_LOCALITY_SHARE_NUMA)

static pmix_status_t parse_leniently(const char *text, pmix_cpuset_t *cpuset)
{
    pmix_status_t status = PMIx_Parse_cpuset_string(text, cpuset);
    return status == PMIX_ERR_BAD_PARAM ? PMIx_Parse_cpuset_string("hwloc:", cpuset) : status;
}

MUTANT(parse_takes_anything, "topology.parse-refused")
{
    api->PMIx_Parse_cpuset_string = parse_leniently;
}

static pmix_status_t cpuset_of_process(pmix_cpuset_t *cpuset, pmix_bind_envelope_t ref)
{
    return PMIx_Get_cpuset(cpuset, PMIX_CPUBIND_PROCESS);
}

MUTANT(cpuset_ignores_the_envelope, "topology.cpuset-bad-envelope")
{
    api->PMIx_Get_cpuset = cpuset_of_process;
}

static pmix_status_t cpuset_inverted(pmix_cpuset_t *cpuset, pmix_bind_envelope_t ref)
{
    pmix_status_t status = PMIx_Get_cpuset(cpuset, ref);
    if (status == PMIX_SUCCESS && ref == PMIX_CPUBIND_THREAD)
        hwloc_bitmap_not(cpuset->bitmap, cpuset->bitmap);
    return status;
}

MUTANT(cpuset_of_the_thread_is_elsewhere, "topology.cpuset-envelopes")
{
    api->PMIx_Get_cpuset = cpuset_inverted;
}

static pmix_status_t locality_bare(const pmix_cpuset_t *cpuset, char **text)
{
    pmix_status_t status = PMIx_server_generate_locality_string(cpuset, text);
    if (*text)
        memmove(*text, *text + sizeof(HWLOC_SOURCE), strlen(*text) - strlen(HWLOC_SOURCE));
    return status;
}

MUTANT(generated_locality_has_no_prefix, "topology.generate-prefix")
{
    api->PMIx_server_generate_locality_string = locality_bare;
}

static const char *dropped;
static bool local_only;
static void (*distort)(pmix_device_distance_t *distance);

static pmix_status_t distances_altered(pmix_topology_t *topo, pmix_cpuset_t *cpuset,
                                       pmix_info_t *info, size_t ninfo,
                                       pmix_device_distance_t **distances, size_t *ndist)
{
    infos_t rest = mutant_without(info, ninfo, dropped);
    pmix_status_t status = PMIx_Compute_distances(local_only ? NULL : topo, cpuset, rest.items,
                                                  rest.count, distances, ndist);
    for (size_t i = 0; distort && i < *ndist; i++)
        distort(&(*distances)[i]);
    return status;
}

static void invert(pmix_device_distance_t *distance)
{
    enum { FARTHEST = 100 };

    *distance =
        (pmix_device_distance_t){distance->uuid, distance->osname, distance->type,
                                 FARTHEST - distance->maxdist, FARTHEST - distance->mindist};
}

static void narrow(pmix_device_distance_t *distance)
{
    distance->maxdist = distance->mindist;
}

static void cut_uuid(pmix_device_distance_t *distance)
{
    distance->uuid[1] = '\0';
}

#define DISTANCES(name, key, local, change, cases)                                                 \
    MUTANT(distances_##name, cases)                                                                \
    {                                                                                              \
        dropped = key;                                                                             \
        local_only = local;                                                                        \
        distort = change;                                                                          \
        api->PMIx_Compute_distances = distances_altered;                                           \
    }

DISTANCES(ignore_the_type, PMIX_DEVICE_TYPE, false, NULL, "topology.distances-by-type")
DISTANCES(ignore_the_id, PMIX_DEVICE_ID, false, NULL, "topology.distances-by-uuid")
DISTANCES(ignore_the_topology, "none", true, NULL, "topology.distances-given-topology")
DISTANCES(are_inverted, "none", false, invert, "topology.distances-order")
DISTANCES(have_no_span, "none", false, narrow, "topology.distances-span")
DISTANCES(share_a_uuid, "none", false, cut_uuid, "topology.distances-uuid")

static pmix_status_t cpuset_of_the_node(pmix_cpuset_t *cpuset, pmix_bind_envelope_t ref)
{
    pmix_topology_t topology = {0};
    pmix_status_t status = PMIx_Get_cpuset(cpuset, ref);
    if (status == PMIX_SUCCESS && PMIx_Load_topology(&topology) == PMIX_SUCCESS)
        hwloc_bitmap_copy(cpuset->bitmap, hwloc_topology_get_complete_cpuset(topology.topology));
    return status;
}

MUTANT(cpuset_is_the_whole_node, "topology.cpuset-of-binding")
{
    api->PMIx_Get_cpuset = cpuset_of_the_node;
}
