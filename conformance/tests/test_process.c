/* What the simulator chooses for connect, disconnect, abort and the resolve functions. */
#include "conformance/tests/support/simulate.h"

#define TWO_JOBS                                                                                   \
    "nodes: [{name: 'node[1-2]'}]\n"                                                               \
    "jobs: [{namespace: a, ranks: 1, nodes: node1}, {namespace: b, ranks: 2, nodes: node2}]\n"
#define BOTH "['a:*', 'b:*']"

TEST(a_set_is_the_same_however_it_is_named)
{
    assert_passes(TWO_JOBS
                  "steps:\n"
                  "- connect: " BOTH "\n"
                  "- connect: " BOTH "\n"
                  "- {by: [a, 'b:0'], disconnect: ['a:0', 'b:0'], expect: INVALID_OPERATION}\n"
                  "- disconnect: ['b:1', 'a:0', 'b:0', 'b:0']\n"
                  "- {disconnect: " BOTH ", expect: INVALID_OPERATION}\n");
}

TEST(a_parent_can_disconnect_from_its_child)
{
    assert_passes("jobs: [{namespace: a, ranks: 2}, {namespace: c, ranks: 1, spawned: true}]\n"
                  "steps:\n"
                  "- {by: 'a:0', register_event_handler: {name: h, codes: PROC_TERM_WO_SYNC}}\n"
                  "- {by: 'a:0', spawn: [{cmd: c}]}\n"
                  "- {by: ['a:0', c], disconnect: ['a:0', 'c:*']}\n"
                  "- fault: {kill: 'c:0'}\n"
                  "- {by: 'a:0', await_event: {timeout: 1s}, expect: TIMEOUT}\n");
}

TEST(a_connect_shares_what_was_put_without_a_commit)
{
    assert_passes(TWO_JOBS "steps:\n"
                           "- {by: a, put: {key: k, value: v}}\n"
                           "- connect: " BOTH "\n"
                           "- {by: b, get: {key: k, proc: 'a:0'}, expect: {value: v}}\n");
}

TEST(a_member_that_leaves_is_reported_once_and_to_members_alone)
{
    assert_passes(TWO_JOBS
                  "rows:\n"
                  "- {name: finalize, leave: {by: 'b:1', finalize: {}}}\n"
                  "- {name: disconnect, leave: {fault: {disconnect: 'b:1'}}}\n"
                  "steps:\n"
                  "- register_event_handler: {name: h, codes: PROC_TERM_WO_SYNC}\n"
                  "- {by: [a, 'b:1'], connect: ['a:0', 'b:1']}\n"
                  "- '${leave}'\n"
                  "- {by: a, await_event: {}, expect: {values: {event_affected_proc: 'b:1'}}}\n"
                  "- {by: 'b:1', exit: 0}\n"
                  "- {by: [a, 'b:0'], await_event: {timeout: 1s}, expect: TIMEOUT}\n");
}

TEST(every_fault_ends_a_connect_that_is_pending_or_comes_later)
{
    assert_passes(TWO_JOBS "rows:\n"
                           "- {name: kill, fault: {kill: 'b:1'}}\n"
                           "- {name: disconnect, fault: {disconnect: 'b:1'}}\n"
                           "- {name: down, fault: {node_down: node2}}\n"
                           "- {name: partition, fault: {partition: [node1, node2]}}\n"
                           "steps:\n"
                           "- connect: " BOTH "\n"
                           "- {by: a, disconnect: " BOTH
                           ", background: true, expect: PROC_TERM_WO_SYNC}\n"
                           "- sleep: 1s\n"
                           "- fault: '${fault}'\n"
                           "- {by: a, connect: " BOTH ", expect: PROC_TERM_WO_SYNC}\n");
}

TEST(a_connect_that_cannot_end_is_described)
{
    char *report = simulate_text(TWO_JOBS "steps: [{by: a, connect: " BOTH "}]\n", 0);
    assert_non_null(strstr(report, "the same connect (the host has not heard from node2)"));
    free(report);
    assert_passes(TWO_JOBS
                  "host: {without: [disconnect]}\n"
                  "steps:\n"
                  "- {by: a, connect: ['a:0', {nspace: x, rank: 0}], expect: NOT_FOUND}\n"
                  "- {by: a, connect: {procs: 'a:0', info: {timeout: -1}}, expect: BAD_PARAM}\n"
                  "- {by: a, disconnect: ['a:0'], expect: NOT_SUPPORTED}\n");
}

TEST(the_victims_of_an_abort_are_recorded_with_its_status)
{
    assert_passes(
        TWO_JOBS
        "steps:\n"
        "- {by: a, register_event_handler: {name: h, codes: EVENT_JOB_END}}\n"
        "- {by: a, abort: {status: 42, procs: 'b:1'}}\n"
        "- {by: a, resolve_peers: {nodename: node2}, expect: {value: {members: ['b:0']}}}\n"
        "- {by: a, abort: {status: 43, procs: ['b:*', 'b:0']}}\n"
        "- {by: a, abort: {status: 44, procs: 'b:*'}}\n"
        "- {by: a, await_event: {}, expect: {values: {job_term_status: JOB_ABORTED,"
        "   exit_code: 42, procid: 'b:1'}}}\n");
}

TEST(only_its_own_user_root_or_a_daemon_aborts_a_process)
{
    assert_passes("users: [{name: u, uid: 1, gid: 1}, {name: v, uid: 2, gid: 1}, {name: root, uid: "
                  "0, gid: 0}]\n"
                  "jobs: [{namespace: a, ranks: 2, user: u}, {namespace: b, ranks: 1, user: v},"
                  " {namespace: r, ranks: 1, user: root}]\n"
                  "steps:\n"
                  "- {by: b, abort: {procs: ['b:0', 'a:0']}, expect: PARAM_VALUE_NOT_SUPPORTED}\n"
                  "- {by: r, abort: {procs: 'a:0'}}\n"
                  "- {by: node1, abort: {procs: 'a:1'}}\n"
                  "- {by: b, resolve_peers: {}, expect: {value: {members: ['b:0', 'r:0']}}}\n");
}

TEST(an_abort_of_processes_that_are_or_go_out_of_reach_gives_unreach)
{
    assert_passes(TWO_JOBS "steps:\n"
                           "- fault: {partition: [node1, node2]}\n"
                           "- {by: a, abort: {procs: " BOTH "}, expect: UNREACH}\n"
                           "- {by: 'b:0', abort: {}, expect: UNREACH}\n");
    assert_passes(TWO_JOBS
                  "network: {latency: 1s}\n"
                  "rows:\n"
                  "- {name: partition, fault: {partition: [node1, node2]}, want: UNREACH}\n"
                  "- {name: down, fault: {node_down: node2}, want: SUCCESS}\n"
                  "steps:\n"
                  "- {by: a, abort: {procs: 'b:*'}, background: true, expect: '${want}'}\n"
                  "- sleep: 500ms\n"
                  "- fault: '${fault}'\n");
}

TEST(a_server_that_is_cut_off_resolves_from_what_was_registered)
{
    assert_passes(
        TWO_JOBS
        "steps:\n"
        "- fault: {partition: [node1, node2]}\n"
        "- {by: b, resolve_peers: {nodename: node1}, expect: {value: {members: ['a:0']}}}\n"
        "- {by: b, resolve_peers: {nodename: nowhere}, expect: {value: {count: 0}}}\n"
        "- {by: a, resolve_nodes: no-such-job, expect: {value: ''}}\n"
        "- {by: node2, resolve_nodes: {}, expect: {value: 'node1,node2'}}\n");
}

TEST(a_process_without_a_server_resolves_the_jobs_that_it_is_connected_to_once_each)
{
    assert_passes(
        TWO_JOBS
        "steps:\n"
        "- connect: " BOTH "\n"
        "- {by: [a, 'b:0'], connect: ['a:0', 'b:0']}\n"
        "- fault: {disconnect: 'a:0'}\n"
        "- {by: a, resolve_peers: {nodename: node2}, expect: {value: {members: ['b:0', 'b:1']}}}\n"
        "- {by: a, resolve_nodes: {}, expect: {value: 'node1,node2'}}\n");
}
