/* What the simulator chooses for a spawn, where the documents leave it open. */
#include "conformance/tests/support/simulate.h"

#include <stdio.h>
#include <unistd.h>

#define THREE_NODES                                                                                \
    "nodes: [{name: 'node[1-3]', slots: 4}]\n"                                                     \
    "jobs: [{namespace: a, ranks: 1, nodes: node1}, {namespace: c, ranks: 4, spawned: true}]\n"
#define PARENT_AND_CHILD                                                                           \
    "jobs: [{namespace: a, ranks: 1}, {namespace: c, ranks: 2, spawned: true}]\n"

/* `map` has the node's number for each rank in turn. */
static void assert_mapped(const char *spawn, const char *map)
{
    bytes_t text = {0};
    bytes_print(&text, THREE_NODES "steps:\n- {by: a, spawn: %s, expect: {value: c}}\n", spawn);
    for (size_t rank = 0; map[rank]; rank++)
        bytes_print(
            &text, "- {by: a, get: {key: PMIX_HOSTNAME, proc: 'c:%zu'}, expect: {value: node%c}}\n",
            rank, map[rank]);
    bytes_print(&text, "- {by: c, get: {key: PMIX_HOSTNAME}, expect: {value: '${node}'}}\n"
                       "- {by: c, fence: {}}\n");
    assert_passes(text.data);
    free(text.data);
}

TEST(a_job_is_dealt_evenly_over_its_nodes_as_far_as_they_have_room)
{
    assert_mapped("[{cmd: c}]", "1123");
    assert_mapped("{apps: [{cmd: c}], info: {mapby: NODE}}", "1231");
    assert_mapped("{apps: [{cmd: c}], info: {mapby: node, rankby: slot}}", "1123");
    assert_mapped("{apps: [{cmd: c}], info: {host: 'node3,node2'}}", "3322");
    assert_mapped("{apps: [{cmd: c}], info: {host: 'node3:1,node2'}}", "3222");
    assert_mapped("{apps: [{cmd: c}], info: {host: 'node3:1,node1:1,node3:2'}}", "3331");
    assert_mapped("{apps: [{cmd: c}], info: {host: node1, mapby: ':oversubscribe'}}", "1111");
    assert_mapped("{apps: [{cmd: c}], info: {host: 'node2,node3', mapby: 'ppr:2:node'}}", "2233");
    assert_mapped("[{cmd: c, maxprocs: 1}, {cmd: c, maxprocs: 3}]", "1123");
    assert_mapped("[{cmd: c, maxprocs: 1, info: {host: node3}}, {cmd: c, maxprocs: 3}]", "3123");
}

TEST(a_hostfile_is_read_as_people_write_it)
{
    char path[] = "/tmp/hostfile.XXXXXX";
    int file = mkstemp(path);
    assert_true(dprintf(file, "\xef\xbb\xbfnode3 SLOTS=1\r\n\r\n# spare\r\n  node2 # big\r\n") > 0);
    close(file);
    char *spawn = mem_format("{apps: [{cmd: c, info: {hostfile: %s}}], info: {host: node1}}", path);
    assert_mapped(spawn, "3222");
    unlink(path);
    free(spawn);
}

TEST(a_spawn_that_cannot_be_planned_says_why_and_leaves_the_job_waiting)
{
    assert_passes(
        THREE_NODES
        "rows:\n"
        "- {name: full, info: {host: node1}, want: JOB_INSUFFICIENT_RESOURCES}\n"
        "- {name: host, info: {host: nowhere}, want: JOB_FAILED_TO_MAP}\n"
        "- {name: slots, info: {host: 'node2:many'}, want: JOB_FAILED_TO_MAP}\n"
        "- {name: file, info: {hostfile: /no/such/file}, want: JOB_FAILED_TO_MAP}\n"
        "- {name: endless, info: {hostfile: /dev/zero}, want: JOB_FAILED_TO_MAP}\n"
        "- {name: head, info: {host: node1, no_procs_on_head: true}, want: JOB_FAILED_TO_MAP}\n"
        "- {name: policy, info: {mapby: whim}, want: JOB_FAILED_TO_MAP}\n"
        "- {name: ppr, info: {ppr: '2:gpu'}, want: JOB_FAILED_TO_MAP}\n"
        "- {name: binding, info: {bindto: whim}, want: JOB_FAILED_TO_MAP}\n"
        "- {name: beside, info: {colocate_procs: 'c:*'}, want: JOB_FAILED_TO_MAP}\n"
        "- {name: type, info: {host: {int: 2}}, want: BAD_PARAM}\n"
        "- {name: time, info: {job_timeout: -1}, want: BAD_PARAM}\n"
        "steps:\n"
        "- {by: a, spawn: {apps: [{cmd: c}], info: '${info}'}, expect: '${want}'}\n"
        "- {by: a, spawn: [{cmd: c}], expect: {value: c}}\n");
    assert_passes(PARENT_AND_CHILD
                  "steps:\n"
                  "- {spawn: [{cmd: ''}], expect: JOB_NO_EXE_SPECIFIED}\n"
                  "- {spawn: [{cmd: c, maxprocs: -1}], expect: BAD_PARAM}\n"
                  "- {spawn: {apps: [{cmd: c}], info: {vendor.key: x}, required: [vendor.key]},"
                  "   expect: NOT_SUPPORTED}\n"
                  "- {spawn: [{cmd: elsewhere}], expect: JOB_EXE_NOT_FOUND}\n");
}

TEST(a_command_that_is_spawned_again_or_at_another_size_gets_a_namespace_of_its_own)
{
    assert_passes(PARENT_AND_CHILD
                  "steps:\n"
                  "- {by: a, spawn: [{cmd: c, maxprocs: 3}], expect: {value: spawned.2}}\n"
                  "- {by: a, spawn: [{cmd: c, argv: [c, -v]}], expect: {value: c}}\n"
                  "- {by: a, spawn: [{cmd: c}], expect: {value: spawned.3}}\n"
                  "- {by: c, get: {key: PMIX_APP_ARGV}, expect: {value: c -v}}\n"
                  "- {by: 'c:1', get: {key: PMIX_NODE_RANK}, expect: {value: 5}}\n"
                  "- {by: 'c:1', get: {key: PMIX_GLOBAL_RANK}, expect: {value: 5}}\n"
                  "- {by: c, get: {key: PMIX_NODE_SIZE}, expect: {value: 7}}\n"
                  "- {by: a, resolve_peers: {}, expect: {value: {count: 7}}}\n");
}

TEST(a_job_that_waits_is_not_seen_and_its_steps_say_what_they_wait_for)
{
    assert_passes(PARENT_AND_CHILD
                  "steps:\n"
                  "- {resolve_peers: {}, expect: {value: {members: ['a:0']}}}\n"
                  "- {resolve_nodes: c, expect: {value: ''}}\n"
                  "- {abort: {procs: 'c:*'}, expect: PARAM_VALUE_NOT_SUPPORTED}\n");
    char *report = simulate_text(PARENT_AND_CHILD "steps: [{by: c, fence: {}}]\n", 0);
    assert_non_null(strstr(report, "it waits for its job to be spawned"));
    free(report);
}

TEST(a_child_has_its_parents_user_and_session_and_a_daemon_can_be_a_parent)
{
    assert_passes(
        "users: [{name: u, uid: 1, gid: 1}, {name: v, uid: 2, gid: 2}]\n"
        "jobs: [{namespace: a, user: v, session: 9, ranks: 1},"
        " {namespace: c, ranks: 1, spawned: true}, {namespace: d, ranks: 1, spawned: true}]\n"
        "steps:\n"
        "- {by: a, spawn: {apps: [{cmd: c}], info: {userid: 1, parent_id: 'd:0'}}}\n"
        "- {by: c, get: {key: PMIX_SESSION_ID}, expect: {value: 9}}\n"
        "- {by: c, get: {key: PMIX_PARENT_ID}, expect: {value: 'a:0'}}\n"
        "- {by: c, publish: {data: {k: v}}, expect: {upcall: {userid: 2}}}\n"
        "- {by: node1, spawn: [{cmd: d}], expect: {value: d}}\n"
        "- {by: d, get: {key: PMIX_PARENT_ID},"
        "   expect: {value: {nspace: pmixsim-host, rank: 0}}}\n");
}

TEST(directives_of_the_job_edit_the_environment_before_those_of_an_application)
{
    assert_passes(PARENT_AND_CHILD
                  "steps:\n"
                  "- by: a\n"
                  "  spawn:\n"
                  "    apps: [{cmd: c, env: ['L=a:b:c', PMIX_RANK=9, BARE],"
                  "            info: {first_envar: {envar: L, value: b, separator: ':'}}}]\n"
                  "    info: {prepend_envar: {envar: L, value: z, separator: ':'},"
                  "           unset_envar: ABSENT, set_session_cwd: true, bindto: none}\n"
                  "- {by: c, getenv: L, expect: {value: 'b:z:a:c'}}\n"
                  "- {by: c, getenv: BARE, expect: {value: ''}}\n"
                  "- {by: c, getenv: PMIX_RANK, expect: {value: '${rank}'}}\n"
                  "- {by: c, get: {key: PMIX_TMPDIR}, save: {folder: value}}\n"
                  "- {by: c, getcwd: {}, expect: {value: '${folder}'}}\n"
                  "- {by: c, get: {key: PMIX_WDIR}, expect: {value: '${folder}'}}\n"
                  "- {by: c, get: {key: PMIX_CPUSET}, expect: {value: 'hwloc:0-15'}}\n");
}

TEST(a_node_that_is_lost_during_a_launch_fails_it_only_if_the_job_goes_there)
{
    assert_passes(
        "nodes: [{name: 'node[1-3]'}]\n"
        "network: {latency: 1s}\n"
        "jobs: [{namespace: a, ranks: 1, nodes: node1},"
        " {namespace: c, ranks: 2, nodes: 'node[1-2]', spawned: true}]\n"
        "rows:\n"
        "- {name: down, fault: {node_down: node2}, want: JOB_FAILED_TO_LAUNCH, left: 1}\n"
        "- {name: cut, fault: {partition: [node1, node2]}, want: JOB_FAILED_TO_LAUNCH, left: 1}\n"
        "- {name: other, fault: {node_down: node3}, want: SUCCESS, left: 2}\n"
        "steps:\n"
        "- {by: a, spawn: [{cmd: c}], background: true, expect: '${want}'}\n"
        "- sleep: 500ms\n"
        "- fault: '${fault}'\n"
        "- {by: a, resolve_peers: {}, expect: {value: {count: '${left}'}}}\n");
}

TEST(a_spawn_avoids_nodes_that_are_lost_and_fails_beyond_a_partition)
{
    assert_passes(
        "nodes: [{name: 'node[1-2]'}]\n"
        "jobs: [{namespace: a, ranks: 2}, {namespace: c, ranks: 2, spawned: true}]\n"
        "steps:\n"
        "- fault: {partition: [node1, node2]}\n"
        "- {by: 'a:1', spawn: [{cmd: c}], expect: UNREACH}\n"
        "- {by: 'a:0', spawn: [{cmd: c, info: {host: node2}}], expect: JOB_FAILED_TO_MAP}\n"
        "- {by: 'a:0', spawn: [{cmd: c}]}\n"
        "- {by: c, resolve_nodes: c, expect: {value: node1}}\n");
}

TEST(a_launch_that_times_out_is_undone)
{
    assert_passes(PARENT_AND_CHILD
                  "network: {latency: 1s}\n"
                  "steps:\n"
                  "- {by: a, spawn: {apps: [{cmd: c}], info: {timeout: 1}},"
                  "   expect: {status: TIMEOUT, elapsed: 3s..3100ms}}\n"
                  "- sleep: 10s\n"
                  "- {by: a, resolve_peers: {}, expect: {value: {members: ['a:0']}}}\n"
                  "- {by: 'c:0', fence: {}, expect: TERMINATED}\n");
}

TEST(a_job_ends_at_its_time_limit_with_the_status_timeout)
{
    assert_passes(
        PARENT_AND_CHILD
        "steps:\n"
        "- {by: a, register_event_handler: {name: h, codes: EVENT_JOB_END}}\n"
        "- {by: a, spawn: {apps: [{cmd: c}], info: {job_timeout: 60, notify_completion: true}}}\n"
        "- {by: a, await_event: {},"
        "   expect: {elapsed: 59s..61s, values: {job_term_status: TIMEOUT, nspace: c}}}\n");
}

TEST(a_child_outlives_its_parent_and_keeps_its_data_and_an_orderly_end_is_no_fault)
{
    assert_passes(PARENT_AND_CHILD
                  "steps:\n"
                  "- {by: a, spawn: [{cmd: c}]}\n"
                  "- {by: c, register_event_handler: {name: h, codes: PROC_TERM_WO_SYNC}}\n"
                  "- {by: a, finalize: {}}\n"
                  "- {by: a, exit: 0}\n"
                  "- {by: c, await_event: {timeout: 1s}, expect: TIMEOUT}\n"
                  "- {by: c, get: {key: PMIX_JOB_SIZE, proc: 'a:*'}, expect: {value: 1}}\n");
}

TEST(directives_edit_what_the_application_has_set)
{
    assert_passes("jobs: [{namespace: a}, {namespace: c, spawned: true}]\nsteps:\n"
                  "- by: a\n"
                  "  spawn:\n"
                  "    apps: [{cmd: c, env: [S=old, A=old]}]\n"
                  "    info: {set_envar: {envar: S, value: new},\n"
                  "           append_envar: {envar: A, value: new, separator: ':'}}\n"
                  "  expect: {upcall: {requestor_is_client: true}}\n"
                  "- {by: c, getenv: S, expect: {value: new}}\n"
                  "- {by: c, getenv: A, expect: {value: 'old:new'}}\n");
}
