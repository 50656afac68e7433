/* The simulator's fabric: its costs and keys, its changes, and bad input to it. */
#include "conformance/script/probe.h"
#include "conformance/script/step_executor.h"
#include "conformance/tests/support/simulate.h"

#define JOB "jobs: [{namespace: a, ranks: 1}]\n"
#define ONE JOB "fabric: {identifier: f}\nsteps:\n"
#define THREE                                                                                      \
    "nodes: [{name: 'n[1-3]'}]\n" JOB                                                              \
    "fabric: [{identifier: f}, {identifier: g, nodes: n1}]\nsteps:\n"

TEST(a_cost_counts_the_switches_on_the_way)
{
    assert_passes("nodes: [{name: 'n[1-5]'}]\n" JOB
                  "fabric: {identifier: f, nodes_per_switch: 2, switches_per_group: 2}\nsteps:\n"
                  "- fabric_register: {}\n"
                  "  expect:\n"
                  "    values:\n"
                  "      index: 0\n"
                  "      fabric_vendor: pmixsim\n"
                  "      fabric_shape_string: 2x2x2\n"
                  "      fabric_cost_matrix:\n"
                  "        [[0,1,2,2,4], [1,0,2,2,4], [2,2,0,1,4], [2,2,1,0,4], [4,4,4,4,0]]\n"
                  "- get: {key: pmix.fab.coords, info: {hostname: n4}}\n"
                  "  expect:\n"
                  "    value: [{fabric: 0, coordinates: [{view: logical_view, coord: [0, 1, 1]},\n"
                  "                                      {view: physical_view, coord: [1, 1]}]}]");
}

TEST(a_large_fabric_has_no_cost_matrix)
{
    assert_passes("nodes: [{name: 'n[1-1025]'}]\n" JOB "fabric: {identifier: f}\nsteps:\n"
                  "- fabric_register: {}\n"
                  "  expect: {values: {fabric_num_devices: 1025}}\n"
                  "- {get: {key: PMIX_FABRIC_COST_MATRIX}, expect: NOT_FOUND}");
}

TEST(without_the_section_there_is_no_fabric)
{
    assert_passes(
        JOB "steps:\n- {fabric_register: {}, expect: NOT_FOUND}\n"
            "- query_info: [fabric_vendor, fabric_cost_matrix, fabric_dims, fabric_plane,\n"
            "    fabric_devices, fabric_device, fabric_coordinates, fabric_endpt, switch_peers]\n"
            "  expect: NOT_FOUND");
    assert_passes(
        JOB "host: {without: [fabric]}\nsteps: [{fabric_register: {}, expect: NOT_SUPPORTED}]");
}

TEST(a_lost_node_changes_the_object_only_when_the_program_is_ready)
{
    assert_passes(
        THREE
        "- fabric_register: {}\n"
        "- register_event_handler: {name: any}\n"
        "- fault: {node_down: n3}\n"
        "- sleep: 1s\n"
        "- c: fabric_contents\n"
        "  expect: {values: {fabric_cost_matrix: [[0,1,1], [1,0,1], [1,1,0]]}}\n"
        "- fabric_update: {}\n"
        "  expect: {values: {fabric_cost_matrix: [[0,1,65535], [1,0,65535], [65535,65535,0]]}}\n"
        "- register_event_handler: {name: pending, codes: [fabric_update_pending]}\n"
        "- register_event_handler: {name: updated, codes: [fabric_updated]}\n"
        "- fault: {partition: [n1, n2]}\n"
        "- {await_event: pending, expect: {values: {fabric_index: 0}}}\n"
        "- await_event: updated\n"
        "- c: fabric_contents\n"
        "  expect: {values: {fabric_cost_matrix: {includes: [[0,65535,65535]]}}}\n"
        "- query_info: {keys: [fabric_device_state], qualifiers: {hostname: n2}}\n"
        "  expect: {values: {fabric_device_state: link_down}}");
}

TEST(a_daemon_registers_and_is_told_of_a_change)
{
    assert_passes(THREE "- {by: n2, fabric_register: {}}\n"
                        "- {by: n2, register_event_handler: {codes: [fabric_update_pending]}}\n"
                        "- fault: {node_down: n3}\n"
                        "- {by: n2, await_event: {}}");
}

TEST(beyond_a_partition_the_fabric_is_out_of_reach_and_the_object_stays)
{
    assert_passes(THREE "- fabric_register: {}\n"
                        "- fault: {partition: [n2, n1]}\n"
                        "- {by: a, fabric_update: {}, expect: UNREACH}\n"
                        "- {by: a, c: fabric_contents, expect: {values: {fabric_identifier: f}}}\n"
                        "- {by: a, fabric_deregister: {}}");
}

TEST(a_device_is_found_by_its_uuid_anywhere_and_by_its_name_on_a_node)
{
    assert_passes(THREE
                  "- fabric_register: {info: {device_id: 'n3:net0'}}\n"
                  "  expect: {values: {fabric_device_index: 2}}\n"
                  "- fabric_register: {info: {device_id: net1}}\n"
                  "  expect: {values: {index: 1, fabric_device: {hostname: n1}}}\n"
                  "- get: {key: PMIX_FABRIC_DEVICE_ADDRESS, info: {nodeid: 1}}\n"
                  "  expect: {value: '02:00:00:00:00:01'}\n"
                  "- get: {key: PMIX_FABRIC_DEVICE, info: {device_id: 'n3:net0', hostname: n1}}\n"
                  "  expect: NOT_FOUND\n"
                  "- get: {key: PMIX_FABRIC_DEVICES, info: {fabric_index: 1, hostname: n2}}\n"
                  "  expect: NOT_FOUND\n"
                  "- {get: {key: PMIX_FABRIC_DEVICES, info: {hostname: x}}, expect: NOT_FOUND}\n"
                  "- {get: {key: PMIX_FABRIC_DEVICE_MTU}, expect: NOT_FOUND}\n"
                  "- {get: {key: PMIX_FABRIC_ENDPT, proc: 'a:*'}, expect: NOT_FOUND}\n"
                  "- {get: {key: PMIX_SWITCH_PEERS, proc: 'a:*'}, expect: {value: {count: 2}}}");
}

TEST(each_process_has_an_endpoint_of_its_own)
{
    assert_passes(
        "nodes: [m, n]\njobs: [{namespace: a, ranks: 4}]\nfabric: {identifier: f}\nsteps:\n"
        "- get: {key: PMIX_FABRIC_ENDPT, proc: 'a:3'}\n"
        "  expect: {value: [{uuid: 'n:net0', endpt: '0x0000000000010001'}]}\n"
        "- query_info: {keys: [fabric_endpt], qualifiers: {procid: 'a:0'}}\n"
        "  expect: {values: {fabric_endpt: [{endpt: '0x0000000000000000'}]}}");
}

TEST(a_malformed_selector_is_a_bad_parameter)
{
    assert_passes("rows:\n"
                  "- {name: plane, key: VENDOR, info: {fabric_plane: {int: 1}}}\n"
                  "- {name: index, key: DEVICES, info: {fabric_index: {string: x}}}\n"
                  "- {name: device, key: DEVICE, info: {device_id: {int: 1}}}\n"
                  "- {name: place, key: ENDPT, info: {fabric_device_index: {int: -1}}}\n" ONE
                  "- {fabric_register: {info: '${info}'}, expect: BAD_PARAM}\n"
                  "- {get: {key: 'PMIX_FABRIC_${key}', info: '${info}'}, expect: BAD_PARAM}\n"
                  "- {fabric_register: {info: {x.y: z}, required: [x.y]}, expect: NOT_SUPPORTED}");
}

typedef struct {
    step_executor_t *executor;
    latch_t latch;
    pmix_status_t status;
} waiting_t;

static void ended(pmix_status_t status, void *cbdata)
{
    waiting_t *waiting = cbdata;
    waiting->status = status;
    probe_set_latch(waiting->executor, &waiting->latch);
}

PROBE(fabric_object_is_misused)
{
    pmix_fabric_t fabric = {0}, moved;
    waiting_t waiting = {.executor = act->executor};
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
    CHECK_STATUS(PMIx_Fabric_update_nb(&moved, ended, &waiting), PMIX_SUCCESS);
    CHECK_STATUS(PMIx_Fabric_deregister_nb(&moved, NULL, NULL), PMIX_SUCCESS);
    probe_await(act, &waiting.latch, VTIME_FOREVER);
    CHECK_STATUS(waiting.status, PMIX_ERR_NOT_FOUND);
    CHECK(!moved.info && !moved.ninfo && !moved.module && moved.index == SIZE_MAX,
          "the deregistered object is not empty");
    CHECK_STATUS(PMIx_Fabric_deregister(&fabric), PMIX_ERR_BAD_PARAM);
}

TEST(an_object_may_be_moved_and_deregistered_during_an_update)
{
    assert_passes(ONE "- c: fabric_object_is_misused");
}

TEST(a_blocking_call_would_block_in_a_handler)
{
    assert_passes(ONE
                  "- fabric_register: {}\n"
                  "- register_event_handler:\n"
                  "    steps: [{fabric_register: {}, expect: WOULD_BLOCK},\n"
                  "            {fabric_update: {}, expect: WOULD_BLOCK}, {fabric_deregister: {}}]\n"
                  "- notify_event: {status: -5000, range: proc_local}\n"
                  "- await_event: {}\n"
                  "- {fabric_update: {}, expect: BAD_PARAM}");
}

TEST(a_library_that_is_given_all_keys_at_once_has_the_fabrics_too)
{
    char *problem = NULL;
    scenarios_t *scenarios = scenarios_parse(
        "test.yaml",
        THREE "- {get: {key: PMIX_FABRIC_IDENTIFIER, proc: 'a:*'}, expect: {value: f}}\n"
              "- {get: {key: PMIX_FABRIC_ENDPT}, expect: {value: {count: 2}}}\n"
              "- get: {key: PMIX_FABRIC_DEVICES, info: {hostname: n2}}\n"
              "  expect: {value: [{fabric_device: {device_id: 'n2:net0'}}]}",
        &script_vocabulary, &problem);
    if (scenarios)
        problem = simulate(scenarios->items[0], &(trial_t){0},
                           &(simulator_options_t){.spell_out_jobs = true});
    scenarios_free(scenarios);
    if (problem)
        fail_msg("%s", problem);
}

TEST(a_bad_section_is_refused_with_the_cause)
{
    static const char *const rows[][2] = {
        {"fabric: {vendor: v}", "identifier"},
        {"fabric: {identifier: f, nodes: x}", "unknown node"},
        {"fabric: {identifier: f, nodes_per_switch: 0}", "from 1"},
        {"fabric: {identifier: f, mtu: big}", "big"},
        {"fabric: [{identifier: f, plane: p}, {identifier: g, plane: p}]", "repeated"},
        {"fabric: [{identifier: f, device: d}, {identifier: g, device: d}]", "already in"},
        {"fabric: [&f {identifier: f}, *f, *f, *f, *f, *f, *f, *f, *f, *f, *f, *f, *f, *f, *f, *f, "
         "*f]",
         "more than 16"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        char *text = mem_format(JOB "%s", rows[i][0]), *problem = simulate_text(text, 0);
        assert_contains(problem, rows[i][1]);
        free(problem);
        free(text);
    }
}
