/* Faults of the host, and steps that daemons take. Expected statuses are those of the manual's
 * PMIx_Fence, PMIx_Lookup and PMIx_Get pages. */
#include "conformance/tests/support/simulate.h"

#define TWO_NODES "nodes: ['n[1-2]']\njobs: [{namespace: a, ranks: 2}]\nsteps:\n"

TEST(a_node_that_goes_down_fails_a_pending_and_a_later_fence)
{
    assert_passes(TWO_NODES "- {by: 'a:0', fence: {}, background: true, expect: ANY_ERROR}\n"
                            "- fault: {node_down: n2}\n"
                            "- {by: 'a:0', fence: {}, expect: ANY_ERROR}\n"
                            "- {by: 'a:1', commit: {}, expect: TERMINATED}\n"
                            "- {by: n2, initialized: {}, expect: TERMINATED}\n");
}

TEST(a_get_from_a_lost_node_ends)
{
    assert_passes(TWO_NODES
                  "- {by: 'a:0', get: {proc: 'a:1', key: k}, background: true, expect: UNREACH}\n"
                  "- sleep: 1s\n"
                  "- fault: {node_down: n2}\n"
                  "- {by: 'a:0', get: {proc: 'a:1', key: k}, expect: UNREACH}\n");
}

TEST(the_far_side_of_a_partition_cannot_reach_the_datastore)
{
    assert_passes(
        TWO_NODES
        "- {by: 'a:1', lookup: {keys: [k], info: {wait: 0}}, background: true, expect: UNREACH}\n"
        "- sleep: 1s\n"
        "- fault: {partition: [n1, n2]}\n"
        "- {by: 'a:0', publish: {data: {k: v}}}\n"
        "- {by: 'a:1', lookup: [k], expect: UNREACH}\n"
        "- {fence: {}, expect: ANY_ERROR}\n"
        "- {by: 'a:1', exit: 0}\n");
}

TEST(an_ordered_failure_hits_every_member_of_one_operation)
{
    assert_passes(TWO_NODES "- fault: {fail: fence}\n"
                            "- {fence: {}, expect: ERROR}\n"
                            "- fence: {}\n"
                            "- fault: {fail: {operation: publish, status: NO_PERMISSIONS}}\n"
                            "- {by: 'a:0', publish: {data: {k: v}}, expect: NO_PERMISSIONS}\n"
                            "- {by: 'a:0', publish: {data: {k: v}}}\n");
}

TEST(a_job_that_aborts_on_failure_loses_all_its_ranks)
{
    assert_passes("nodes: ['n[1-2]']\njobs: [{namespace: a, ranks: 3, on_failure: abort}]\nsteps:\n"
                  "- fault: {kill: 'a:0'}\n"
                  "- sleep: 1s\n"
                  "- {by: 'a:2', commit: {}, expect: TERMINATED}\n");
}

TEST(a_daemon_takes_steps_under_its_nodes_name)
{
    assert_passes(
        TWO_NODES
        "- {by: n2, get: {proc: 'a:*', key: PMIX_JOB_SIZE}, expect: {value: 2}}\n"
        "- {by: n2, get: {proc: 'a:1', key: never}, background: true, expect: DEADLOCK}\n");
}

TEST(a_step_for_a_job_that_is_never_spawned_is_a_deadlock)
{
    assert_passes("jobs: [{namespace: a}, {namespace: b, spawned: true}]\nsteps:\n"
                  "- {query_info: [query_namespaces], expect: {values: {query_namespaces: a}}}\n"
                  "- {by: b, commit: {}, expect: DEADLOCK}\n");
}
