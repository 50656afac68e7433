/* The simulator's choices about topologies, cpusets and distances, and bad input to them. */
#include "conformance/script/probe.h"
#include "conformance/tests/support/simulate.h"

#include <pmixsim/hardware.h>

#define STEPS "jobs: [{namespace: a, ranks: 1}]\nsteps:\n"
#define XML_NODE "nodes: [{name: n, topology: conformance/cases/hardware/topology/node.xml}]\n"

TEST(a_process_gets_the_binding_that_its_job_asks_for_and_a_daemon_the_whole_node)
{
    assert_passes(
        "jobs: [{namespace: a, ranks: 2}, {namespace: b, ranks: 2, bind: package}]\n"
        "steps:\n"
        "- {by: 'a:1', get_cpuset: thread, expect: {value: 2-3}}\n"
        "- {by: 'b:1', get_cpuset: {source: HWLOC}, expect: {value: 8-15}}\n"
        "- {by: node1, get_cpuset: {}, expect: {value: 0-15}}\n"
        "- {by: 'a:0', get: {key: PMIX_CPUSET_BITMAP, proc: 'b:1'}, expect: {value: 8-15}}\n"
        "- {by: 'a:0', get: {key: PMIX_CPUSET_BITMAP, proc: 'a:*'}, expect: NOT_FOUND}\n"
        "- by: 'a:0'\n"
        "  query_info: {keys: [local_cpusets], qualifiers: {nspace: b}}\n"
        "  expect: {values: {local_cpusets: ['hwloc:0-7', 'hwloc:8-15']}}\n"
        "- by: 'a:0'\n"
        "  query_info: {keys: [local_cpusets, cpuset_bitmap], qualifiers: {nspace: x}}\n"
        "  expect: NOT_FOUND");
}

TEST(a_cpuset_string_is_read_strictly)
{
    assert_passes("rows:\n"
                  "- {name: backwards, text: '5-2'}\n- {name: comma, text: '1,'}\n"
                  "- {name: negative, text: '-1'}\n- {name: huge, text: '99999999999999999999'}\n"
                  "- {name: space, text: '1 2'}\n- {name: open, text: '1-,4'}\n" STEPS
                  "- {parse_cpuset_string: 'hwloc:${text}', expect: BAD_PARAM}");
    assert_passes(STEPS "- {parse_cpuset_string: 'HWLOC:4-', expect: {value: '4-'}}\n"
                        "- {parse_cpuset_string: 'hwloc:', expect: {value: ''}}\n"
                        "- {parse_cpuset_string: 'hwlocx:1', expect: NOT_SUPPORTED}");
}

TEST(a_generated_locality_is_the_one_that_the_host_registers)
{
    assert_passes(STEPS "- {by: node1, server_generate_locality_string: 0-1, save: {text: value}}\n"
                        "- {get: {key: PMIX_LOCALITY_STRING}, expect: {value: '${text}'}}\n"
                        "- by: node1\n"
                        "  server_generate_locality_string: {cpuset: 99, source: 'HWLOC:2.9'}\n"
                        "  expect: {value: 'HWLOC:'}\n"
                        "- {server_generate_cpuset_string: 1, expect: INIT}\n"
                        "- {server_generate_cpuset: 'hwloc:1', expect: INIT}");
}

TEST(a_malformed_locality_is_refused)
{
    assert_passes("rows:\n"
                  "- {name: bare, text: SK0, want: BAD_PARAM}\n"
                  "- {name: tag, text: 'hwloc:XX0', want: BAD_PARAM}\n"
                  "- {name: short, text: 'hwloc:S', want: BAD_PARAM}\n"
                  "- {name: list, text: 'hwloc:SKx', want: BAD_PARAM}\n"
                  "- {name: source, text: 'other:SK0', want: NOT_SUPPORTED}\n" STEPS
                  "- get_relative_locality: {locality1: 'hwloc:SK0', locality2: '${text}'}\n"
                  "  expect: '${want}'");
}

TEST(a_distance_counts_the_levels_from_a_pu_up_to_the_device)
{
    assert_passes(XML_NODE STEPS
                  "- compute_distances: {}\n"
                  "  expect:\n"
                  "    value: {count: 6}\n"
                  "    values:\n"
                  "      eth0: {uuid: 'n:eth0', mindist: 2, maxdist: 2}\n"
                  "      card0: {type: gpu, mindist: 3, maxdist: 3}\n"
                  "- compute_distances_nb: {cpuset: 3-4, info: {device_id: sda}}\n"
                  "  expect: {value: [{mindist: 2, maxdist: 3}]}\n"
                  "- compute_distances: {cpuset: 99, info: {device_type: {uint64: 1}}}\n"
                  "  expect: {value: [{osname: sda, mindist: 65535, maxdist: 65535}]}\n"
                  "- compute_distances: {info: [{device_id: sda}, {device_id: 'n:eth1'}]}\n"
                  "  expect: {value: {count: 2}}");
}

TEST(declared_devices_and_the_fabrics_have_distances_too)
{
    assert_passes("devices: [{name: gpu0, type: gpu, package: 0}, {name: hsn0, type: openfabrics, "
                  "package: 1}]\n"
                  "fabric: [{identifier: f, device: hsn0}, {identifier: g}]\n" STEPS
                  "- compute_distances: {}\n"
                  "  expect: &want\n"
                  "    value:\n"
                  "    - {osname: gpu0, mindist: 2}\n"
                  "    - {osname: hsn0, type: openfabrics, mindist: 3}\n"
                  "    - {osname: net1, type: network, mindist: 3}\n"
                  "- {get: {key: PMIX_DEVICE_DISTANCES}, expect: *want}");
    char *problem = simulate_text("devices: [{name: d, type: gpu, package: 2}]\n" STEPS, 0);
    assert_contains(problem, "has no package 2");
    free(problem);
}

TEST(distances_to_nothing_are_not_found_and_bad_directives_are_refused)
{
    assert_passes("rows: [{name: compute_distances}, {name: compute_distances_nb}]\n" STEPS
                  "- {'${name}': {}, expect: NOT_FOUND}\n"
                  "- {'${name}': {info: {device_type: {string: gpu}}}, expect: BAD_PARAM}\n"
                  "- {'${name}': {info: {device_id: {int: 1}}}, expect: BAD_PARAM}\n"
                  "- {'${name}': {info: {x.y: z}, required: [x.y]}, expect: NOT_SUPPORTED}");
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

TEST(null_and_foreign_arguments_are_refused)
{
    assert_passes(STEPS "- {by: node1, c: topology_bad_arguments}");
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

TEST(a_loaded_topology_survives_being_destructed)
{
    assert_passes(STEPS "- c: topology_is_destructed\n"
                        "- {load_topology: {}, expect: {values: {source: hwloc, pus: 16}}}");
}

static pmix_status_t init_with_a_topology(pmix_server_module_t *module, pmix_info_t *info,
                                          size_t ninfo)
{
    infos_t all = {0};
    for (size_t i = 0; i < ninfo; i++)
        infos_append(&all, &info[i]);
    infos_add(&all, PMIX_TOPOLOGY2,
              &(pmix_topology_t){HWLOC_SOURCE, topology_load("package:3 pu:1", NULL)}, PMIX_TOPO);
    pmix_status_t status = PMIx_server_init(module, all.items, all.count);
    infos_free(&all);
    return status;
}

TEST(a_server_works_with_the_topology_that_its_host_gives)
{
    pmix_api_t api = pmix_own_api;
    char *problem = NULL;
    scenarios_t *scenarios =
        scenarios_parse("test.yaml",
                        STEPS "- {by: node1, load_topology: {}, expect: {values: {pus: 3}}}\n"
                              "- by: node1\n"
                              "  server_generate_locality_string: 2\n"
                              "  expect: {value: 'hwloc:SK2:HT2:NM0'}",
                        &script_vocabulary, &problem);
    api.PMIx_server_init = init_with_a_topology;
    if (scenarios)
        problem = simulate(scenarios->items[0], &(trial_t){0}, &(simulator_options_t){.api = &api});
    scenarios_free(scenarios);
    if (problem)
        fail_msg("%s", problem);
}
