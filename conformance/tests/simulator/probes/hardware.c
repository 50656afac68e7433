/* The probes of hardware.yaml: wrong uses of fabric objects, topologies and cpusets. */
#include "conformance/script/probe.h"

#include <pmixsim/hardware.h>

typedef struct {
    step_executor_t *executor;
    latch_t latch;
    pmix_status_t status;
} pending_update_t;

static void update_ended(pmix_status_t status, void *cbdata)
{
    pending_update_t *update = cbdata;
    update->status = status;
    probe_set_latch(update->executor, &update->latch);
}

PROBE(fabric_object_is_misused)
{
    pmix_fabric_t fabric = {0}, moved;
    pending_update_t update = {.executor = act->executor};
    CHECK_STATUS(PMIx_Fabric_register(NULL, NULL, 0), PMIX_ERR_BAD_PARAM);
    CHECK_STATUS(PMIx_Fabric_update(NULL), PMIX_ERR_BAD_PARAM);
    CHECK_STATUS(PMIx_Fabric_update(&fabric), PMIX_ERR_BAD_PARAM);
    CHECK_STATUS(PMIx_Fabric_deregister(&fabric), PMIX_ERR_BAD_PARAM);
    CHECK_STATUS(PMIx_Fabric_register_nb(&fabric, NULL, 1, NULL, NULL), PMIX_SUCCESS);
    CHECK(fabric.ninfo > 0, "without a callback, the call did not wait");
    moved = fabric;
    CHECK_STATUS(PMIx_Fabric_update_nb(&moved, NULL, NULL), PMIX_SUCCESS);
    CHECK(infos_string(INFOS(moved.info, moved.ninfo), PMIX_FABRIC_VENDOR),
          "the moved object is empty");
    CHECK_STATUS(PMIx_Fabric_update_nb(&moved, update_ended, &update), PMIX_SUCCESS);
    CHECK_STATUS(PMIx_Fabric_deregister_nb(&moved, NULL, NULL), PMIX_SUCCESS);
    probe_await(act, &update.latch, VTIME_FOREVER);
    CHECK_STATUS(update.status, PMIX_ERR_NOT_FOUND);
    CHECK(!moved.info && !moved.ninfo && !moved.module && moved.index == SIZE_MAX,
          "the deregistered object is not empty");
    CHECK_STATUS(PMIx_Fabric_deregister(&fabric), PMIX_ERR_BAD_PARAM);
}

PROBE(topology_bad_arguments)
{
    pmix_cpuset_t cpuset = {0}, foreign = {"other", &cpuset};
    pmix_device_distance_t *distances;
    pmix_locality_t locality;
    size_t count;
    char *text;
    CHECK_STATUS(PMIx_Load_topology(NULL), PMIX_ERR_BAD_PARAM);
    CHECK_STATUS(PMIx_Get_relative_locality(NULL, "hwloc:", &locality), PMIX_ERR_BAD_PARAM);
    CHECK_STATUS(PMIx_Get_relative_locality("hwloc:", "hwloc:", NULL), PMIX_ERR_BAD_PARAM);
    CHECK_STATUS(PMIx_Parse_cpuset_string(NULL, &cpuset), PMIX_ERR_BAD_PARAM);
    CHECK_STATUS(PMIx_Parse_cpuset_string("hwloc:1", NULL), PMIX_ERR_BAD_PARAM);
    CHECK_STATUS(PMIx_Get_cpuset(NULL, PMIX_CPUBIND_PROCESS), PMIX_ERR_BAD_PARAM);
    CHECK_STATUS(PMIx_Compute_distances(NULL, NULL, NULL, 0, NULL, &count), PMIX_ERR_BAD_PARAM);
    CHECK_STATUS(PMIx_Compute_distances(NULL, NULL, NULL, 0, &distances, NULL), PMIX_ERR_BAD_PARAM);
    CHECK_STATUS(PMIx_Compute_distances(NULL, &foreign, NULL, 0, &distances, &count),
                 PMIX_ERR_NOT_SUPPORTED);
    CHECK_STATUS(PMIx_Compute_distances(&(pmix_topology_t){"other", &cpuset}, NULL, NULL, 0,
                                        &distances, &count),
                 PMIX_ERR_NOT_SUPPORTED);
    CHECK_STATUS(PMIx_Compute_distances_nb(NULL, NULL, NULL, 0, NULL, NULL), PMIX_ERR_BAD_PARAM);
    CHECK_STATUS(PMIx_server_generate_locality_string(NULL, &text), PMIX_ERR_BAD_PARAM);
    CHECK_STATUS(PMIx_server_generate_cpuset_string(&cpuset, NULL), PMIX_ERR_BAD_PARAM);
    CHECK_STATUS(PMIx_server_generate_cpuset("hwloc:1", NULL), PMIX_ERR_BAD_PARAM);
}

PROBE(topology_is_destructed)
{
    pmix_topology_t lent = {0}, named = {mem_strdup(HWLOC_SOURCE), NULL};
    pmix_value_t copy;
    CHECK_STATUS(PMIx_Load_topology(&lent), PMIX_SUCCESS);
    CHECK_STATUS(PMIx_Load_topology(&named), PMIX_SUCCESS);
    CHECK_STATUS(PMIx_Value_load(&copy, &lent, PMIX_TOPO), PMIX_SUCCESS);
    CHECK(!topology_is_lent(copy.data.topo->topology), "a copy is not the caller's own");
    PMIx_Value_destruct(&copy);
    PMIx_Topology_destruct(&lent);
    PMIx_Topology_destruct(&named);
    CHECK(!lent.source && !lent.topology, "the structure was not emptied");
}
