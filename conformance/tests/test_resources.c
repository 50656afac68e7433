/* Queues, allocations, blocks, devices and storage: what the host chooses, and bad descriptions. */
#include "conformance/tests/support/simulate.h"

#define JOB "jobs: [{namespace: app, ranks: 1}]\n"

TEST(what_a_scenario_does_not_describe_is_not_found)
{
    assert_passes(JOB
                  "steps:\n"
                  "- query_info: {keys: [query_queue_list, query_queue_status, query_allocation,\n"
                  "    query_alloc_ids, query_res_blocks, query_min_alloc_unit, time_remaining,\n"
                  "    query_devices, query_storage_list, storage_path]}\n"
                  "  expect: NOT_FOUND");
}

TEST(an_allocation_takes_its_limit_from_its_queue_and_runs_out_on_virtual_time)
{
    assert_passes(
        JOB
        "queues: [{name: q, time_limit: 1h}]\n"
        "allocations: [{id: a, queue: q}]\n"
        "steps:\n"
        "- sleep: 45m\n"
        "- query_info: {keys: [time_remaining, query_alloc_status], qualifiers: {alloc_id: a}}\n"
        "  expect: {values: {time_remaining: 899, query_alloc_status: granted}}\n"
        "- query_info: {keys: [query_alloc_properties], qualifiers: {alloc_id: a}}\n"
        "  expect: {values: {query_alloc_properties: {alloc_queue: q, alloc_num_nodes: 1}}}");
}

TEST(a_missing_or_malformed_qualifier_is_a_bad_parameter)
{
    assert_passes(
        JOB "storage: [{id: a}, {id: b}]\n"
            "rows:\n"
            "- {name: query_alloc_status, with: {}}\n"
            "- {name: query_res_block_def, with: {}}\n"
            "- {name: storage_path, with: {}}\n"
            "- {name: query_queue_status, with: {alloc_queue: {int: 1}}}\n"
            "- {name: query_allocation, with: {alloc_id: {int: 1}}}\n"
            "- {name: query_available_slots, with: {session_id: {string: x}}}\n"
            "- {name: query_devices, with: {device_type: {string: x}}}\n"
            "- {name: query_storage_list, with: {storage_type: {int: 1}}}\n"
            "- {name: storage_bw_cur, with: {storage_id: a, storage_access_type: 9}}\n"
            "steps: [{query_info: {keys: ['${name}'], qualifiers: '${with}'}, expect: BAD_PARAM}]");
}

TEST(an_inconsistent_description_is_refused)
{
    static const char *const rows[][2] = {
        {"queues: [a, a]", "repeated"},
        {"queues: ['a,b']", "no comma"},
        {"queues: [{name: a, time_limit: 0s}]", "cannot be 0"},
        {"queues: [batch]\nallocations: [{id: a, queue: bach}]", "\"batch\""},
        {"queues: [{name: q, time_limit: 1m}]\nallocations: [{id: a, queue: q, time_limit: 2m}]",
         "limit of queue"},
        {"allocations: [{id: a}, {id: a}]", "repeated"},
        {"allocations: [{id: a}, {id: b}]", "already has an allocation"},
        {"allocations: [{id: a, session: 2}]", "no job"},
        {"nodes: [m, n]\nallocations: [{id: a, nodes: n}]", "not among these"},
        {"allocations: [{id: a, properties: {k: {int: x}}}]", "not a valid"},
        {"resource_blocks: [{name: a, resources: 3}]", "counts of resources"},
        {"resource_blocks: [{name: a, resources: {cor: 3}}]", "CORE"},
        {"devices: [{name: d, type: gpu}, {name: d, type: gpu}]", "already has a device"},
        {"storage: [{id: a}, {id: a}]", "repeated"},
        {"storage: [{id: a, capacity: 1, used: 2}]", "capacity"},
        {"storage: [{id: a, iops: -1}]", "negative"},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        char *text = mem_format(JOB "%s", rows[i][0]), *problem = simulate_text(text, 0);
        assert_contains(problem, rows[i][1]);
        free(problem);
        free(text);
    }
}
