/* The scheduler's choices about allocations, resource blocks and sessions. */
#include "conformance/tests/support/simulate.h"

#define NODES "nodes: [{name: 'n[1-3]'}]\n"
#define ALONE NODES "jobs: [{namespace: a, ranks: 1, nodes: n1}]\n"
#define TWO_SESSIONS                                                                               \
    NODES "jobs: [{namespace: a, ranks: 2, nodes: n1}, {namespace: b, ranks: 1, nodes: n2, "       \
          "session: 2}]\n"
#define TWO_USERS                                                                                  \
    NODES "users: [{name: al, uid: 1000}, {name: bo, uid: 1001}, {name: root, uid: 0}]\n"          \
          "jobs: [{namespace: a, nodes: n1, user: al}, {namespace: b, nodes: n2, user: bo, "       \
          "session: 2}, {namespace: r, nodes: n1, user: root, session: 3}]\n"
#define ASK(who, directive, info, expect)                                                          \
    "- {by: '" who "', allocation_request: {directive: " directive ", info: {" info                \
    "}}, expect: " expect "}\n"
#define WAIT_FOR(who, directive, info, expect)                                                     \
    "- {by: '" who "', background: true, allocation_request: {directive: " directive               \
    ", info: {" info "}}, expect: " expect "}\n- sleep: 1s\n"
#define QUERY(who, key, qualifiers, want)                                                          \
    "- {by: '" who "', query_info: {keys: [" key                                                   \
    "], qualifiers: {query_refresh_cache: true, " qualifiers "}}, expect: {values: {" key          \
    ": " want "}}}\n"
#define STATUS(who, request, want) QUERY(who, "query_alloc_status", "alloc_req_id: " request, want)
#define SESSION(who, id, info, expect)                                                             \
    "- {by: '" who "', session_control: {sessionID: " id ", info: {" info "}}, expect: " expect    \
    "}\n"
#define BLOCK(who, arguments, expect)                                                              \
    "- {by: " who ", resource_block: {directive: " arguments "}, expect: " expect "}\n"

TEST(the_first_free_nodes_are_granted_in_a_new_session)
{
    assert_passes(ALONE "steps:\n" ASK(
        "a", "new", "alloc_num_nodes: 1, alloc_req_id: r",
        "{values: {alloc_id: alloc-2, session_id: 2, alloc_req_id: r, alloc_node_list: n2}}")
                      ASK("a", "new", "alloc_num_nodes: 1, alloc_req_id: r", "EXISTS") ASK(
                          "a", "release", "alloc_req_id: r", "SUCCESS") STATUS("a", "r", "released")
                          ASK("a", "extend", "alloc_id: alloc-2, alloc_num_nodes: 1", "NOT_FOUND")
                              ASK("a", "new", "alloc_node_list: 'n3,n3', alloc_num_nodes: 2",
                                  "{values: {alloc_node_list: 'n3,n2'}}"));
}

TEST(a_request_waits_until_nodes_come_free)
{
    assert_passes(
        TWO_SESSIONS "steps:\n" WAIT_FOR("a:0", "new", "alloc_num_nodes: 2, alloc_req_id: r",
                                         "{elapsed: 6s..7s}")
            STATUS("a:1", "r", "pending") "- sleep: 5s\n- {by: b, finalize: {}}\n- {by: b, exit: "
                                          "0}\n- sleep: 1s\n" STATUS("a:1", "r", "granted"));
}

TEST(a_waiting_request_ends_by_timeout_cancel_or_the_loss_of_a_node)
{
    assert_passes(
        TWO_SESSIONS
        "steps:\n" ASK("a:0", "extend", "alloc_num_nodes: 2, alloc_req_id: t, timeout: 3",
                       "{status: TIMEOUT, elapsed: 3s..4s}") STATUS("a:0", "t", "denied")
            WAIT_FOR("a:0", "extend", "alloc_num_nodes: 2, alloc_req_id: c", "JOB_CANCELED")
                ASK("a:1", "req_cancel", "alloc_req_id: other", "NOT_FOUND")
                    ASK("a:1", "req_cancel", "alloc_req_id: c", "SUCCESS")
                        STATUS("a:0", "c", "canceled") ASK("a:1", "req_cancel", "", "NOT_FOUND")
                            WAIT_FOR("a:0", "extend", "alloc_num_nodes: 2",
                                     "OUT_OF_RESOURCE") "- fault: {node_down: n3}\n");
}

TEST(a_request_ends_with_its_requester_unless_nobody_waits_for_it)
{
    assert_passes(TWO_SESSIONS "steps:\n" ASK(
        "a:0", "new", "alloc_num_nodes: 2, alloc_req_id: stays, alloc_not_waiting: true", "SUCCESS")
                      WAIT_FOR("a:0", "new", "alloc_num_nodes: 2, alloc_req_id: goes",
                               "TERMINATED") "- fault: {kill: 'a:0'}\n" STATUS("a:1", "goes",
                                                                               "canceled")
                          STATUS("a:1", "stays", "pending"));
}

TEST(a_denial_that_nobody_waits_for_comes_as_an_event)
{
    assert_passes(ALONE "steps:\n- register_event_handler: {codes: NOTIFY_ALLOC_COMPLETE}\n" ASK(
        "a", "new", "alloc_num_nodes: 9, alloc_not_waiting: true",
        "SUCCESS") "- {await_event: {timeout: 1s}, expect: {values: {alloc_id: alloc-2, "
                   "event_text_message: {contains: cannot}}}}\n");
}

TEST(a_request_that_waits_for_ever_is_a_deadlock_with_its_reason)
{
    char *report =
        simulate_text(ALONE "steps:\n" ASK("a", "new", "alloc_num_nodes: 3", "SUCCESS"), 0);
    assert_non_null(strstr(report, "free nodes for allocation alloc-2"));
    free(report);
}

TEST(malformed_requests_are_refused)
{
    assert_passes(
        ALONE
        "queues: [{name: off, status: down}, {name: short, time_limit: 1m}]\n"
        "rows:\n"
        "- {name: nothing, d: new, info: {}, want: BAD_PARAM}\n"
        "- {name: no-extension, d: extend, info: {}, want: BAD_PARAM}\n"
        "- {name: directive, d: 128, info: {}, want: NOT_SUPPORTED}\n"
        "- {name: count, d: new, info: {alloc_num_nodes: {string: x}}, want: BAD_PARAM}\n"
        "- {name: letters, d: extend, info: {alloc_time: 1h}, want: BAD_PARAM}\n"
        "- {name: fields, d: extend, info: {alloc_time: '1:1:1:1:1:1'}, want: BAD_PARAM}\n"
        "- {name: long, d: extend, info: {alloc_time: '4294967295:0:0:0:0'}, want: BAD_PARAM}\n"
        "- {name: memory, d: new, info: {alloc_num_nodes: 1, alloc_mem_size: -1}, want: "
        "BAD_PARAM}\n"
        "- {name: node, d: new, info: {alloc_node_list: n9}, want: BAD_PARAM}\n"
        "- {name: excluded, d: new, info: {alloc_num_nodes: 1, alloc_exclude: 'n['}, want: "
        "BAD_PARAM}\n"
        "- {name: timeout, d: new, info: {alloc_num_nodes: 1, timeout: -1}, want: BAD_PARAM}\n"
        "- {name: loan, d: release, info: {alloc_lend: soon}, want: BAD_PARAM}\n"
        "- {name: unnamed-block, d: new, info: {alloc_num_blocks: 1}, want: BAD_PARAM}\n"
        "- {name: block, d: new, info: {alloc_res_block: x}, want: NOT_FOUND}\n"
        "- {name: queue-down, d: new, info: {alloc_num_nodes: 1, alloc_queue: off}, want: "
        "RESOURCE_BUSY}\n"
        "- {name: queue-limit, d: new, info: {alloc_num_nodes: 1, alloc_queue: short, alloc_time: "
        "'61'}, want: OUT_OF_RESOURCE}\n"
        "- {name: in-use, d: release, info: {alloc_node_list: n1}, want: RESOURCE_BUSY}\n"
        "- {name: nothing-idle, d: release, info: {alloc_lend: '1'}, want: RESOURCE_BUSY}\n"
        "- {name: nothing-lent, d: reaquire, info: {}, want: NOT_FOUND}\n"
        "- {name: requestor, d: extend, info: {requestor: {nspace: x, rank: 0}}, want: NOT_FOUND}\n"
        "steps:\n- allocation_request: {directive: '${d}', info: '${info}'}\n"
        "  expect: {status: '${want}', values: {event_text_message: {type: string}}}\n");
}

TEST(an_extension_adds_its_time_within_the_limit_of_the_queue)
{
    assert_passes(
        ALONE
        "queues: [{name: q, time_limit: 2m}]\nallocations: [{id: own, queue: q, time_limit: "
        "1m}]\nsteps:\n" ASK("a", "extend", "alloc_time: {uint32: 30}",
                             "SUCCESS") QUERY("a", "time_remaining", "", "89")
            ASK("a", "extend", "alloc_time: '31'", "OUT_OF_RESOURCE") ASK(
                "a", "new", "alloc_num_nodes: 1, alloc_queue: q, alloc_req_id: r",
                "SUCCESS") "- sleep: 119s\n" STATUS("a", "r",
                                                    "granted") "- sleep: 2s\n" STATUS("a", "r",
                                                                                      "expired"));
}

TEST(an_allocation_that_runs_out_kills_its_jobs_if_the_scenario_says_so)
{
    assert_passes(ALONE
                  "allocations: [{id: own, time_limit: 1m, on_expiry: '${name}'}]\n"
                  "rows: [{name: continue, want: SUCCESS}, {name: terminate, want: TERMINATED}]\n"
                  "steps:\n- sleep: 59s\n- fence: {}\n- sleep: 2s\n- {by: a, fence: {}, expect: "
                  "'${want}'}\n");
}

TEST(a_job_that_was_spawned_into_an_allocation_ends_with_it)
{
    assert_passes(NODES
                  "jobs: [{namespace: a, nodes: n1}, {namespace: b, spawned: true}]\nsteps:\n" ASK(
                      "a", "new", "alloc_num_nodes: 1, alloc_time: '10'",
                      "SUCCESS") "- {by: a, spawn: {apps: [{cmd: b}], info: {alloc_id: nowhere}}, "
                                 "expect: ANY_ERROR}\n"
                                 "- {by: a, spawn: {apps: [{cmd: b}], info: {alloc_id: "
                                 "alloc-2}}}\n- {by: b, fence: {}}\n" ASK(
                                     "a", "release", "alloc_id: alloc-2, alloc_num_nodes: 1",
                                     "RESOURCE_BUSY") "- sleep: 11s\n- {by: b, fence: {}, expect: "
                                                      "TERMINATED}\n- {by: a, fence: {}}\n");
}

TEST(a_spawn_uses_the_nodes_that_its_session_holds_now)
{
    assert_passes(
        NODES "jobs: [{namespace: a, nodes: 'n[1-2]'}]\nsteps:\n" ASK(
            "a", "extend", "alloc_node_list: n3",
            "SUCCESS") ASK("a", "release", "alloc_node_list: n2, alloc_req_id: r", "SUCCESS")
            STATUS("a", "r",
                   "granted") "- {by: a, spawn: {apps: [{cmd: a, maxprocs: 4}]}, save: {child: "
                              "value}}\n"
                              "- {by: a, resolve_nodes: '${child}', expect: {value: 'n1,n3'}}\n");
}

TEST(lent_nodes_come_back_when_their_borrower_has_done)
{
    assert_passes(
        TWO_SESSIONS "allocations: [{id: own, nodes: 'n1,n3'}]\nsteps:\n" ASK(
            "a:0", "release", "alloc_lend: '10'", "{values: {alloc_node_list: n3}}")
            ASK("b", "new", "alloc_num_nodes: 1, alloc_time: '5'",
                "{values: {alloc_node_list: n3}}")
                ASK("a:0", "reaquire", "", "{values: {alloc_node_list: n3}, elapsed: 4s..6s}"));
}

TEST(releasing_all_of_an_allocation_ends_its_jobs_and_its_waiting_requests)
{
    assert_passes(TWO_SESSIONS "steps:\n" ASK(
        "a:0", "extend", "alloc_num_nodes: 2, alloc_req_id: r, alloc_not_waiting: true", "SUCCESS")
                      ASK("a:0", "release", "",
                          "[SUCCESS, TERMINATED]") "- sleep: 1s\n- {by: a, fence: {}, expect: "
                                                   "TERMINATED}\n" STATUS("b", "r", "denied"));
}

TEST(only_its_user_and_root_command_a_session)
{
    assert_passes(
        TWO_USERS "allocations: [{id: theirs, session: 2, time_limit: 1h}]\nsteps:\n" ASK(
            "a", "extend", "alloc_id: theirs, alloc_time: '1'", "NO_PERMISSIONS")
            ASK("a", "extend", "requestor: 'b:0', alloc_time: '1'",
                "NO_PERMISSIONS") ASK("r", "extend", "alloc_id: theirs, alloc_time: '1'", "SUCCESS")
                ASK("a", "new", "alloc_num_nodes: 1", "{values: {alloc_id: alloc-4}}")
                    ASK("b", "release", "alloc_id: alloc-4", "NO_PERMISSIONS")
                        SESSION("a", "2", "session_terminate: true",
                                "NO_PERMISSIONS") "- {by: a, job_control: {targets: 'b:0', info: "
                                                  "{job_ctrl_kill: true}}, expect: "
                                                  "NO_PERMISSIONS}\n" SESSION("b", "4294967295",
                                                                              "session_terminate: "
                                                                              "true",
                                                                              "[SUCCESS, "
                                                                              "TERMINATED]") "- "
                                                                                             "sleep"
                                                                                             ": "
                                                                                             "1s\n-"
                                                                                             " {by:"
                                                                                             " b, "
                                                                                             "fence"
                                                                                             ": "
                                                                                             "{}, "
                                                                                             "expec"
                                                                                             "t: "
                                                                                             "TERMI"
                                                                                             "NATED"
                                                                                             "}\n- "
                                                                                             "{by: "
                                                                                             "a, "
                                                                                             "fence"
                                                                                             ": "
                                                                                             "{}}"
                                                                                             "\n");
}

TEST(blocks_of_devices_and_memory_get_nodes_that_have_them)
{
    assert_passes(ALONE
                  "devices: [{name: g, type: gpu, nodes: n3}]\nresource_blocks: [{name: g, "
                  "resources: {gpu: 1}}, {name: m, resources: {memory: 64GiB}}]\nsteps:\n" ASK(
                      "a", "new", "alloc_res_block: m, alloc_num_blocks: 9223372036854775807",
                      "OUT_OF_RESOURCE")
                      ASK("a", "new", "alloc_res_block: g", "{values: {alloc_node_list: n3}}")
                          ASK("a", "new", "alloc_res_block: m", "{values: {alloc_node_list: n2}}"));
}

TEST(a_block_belongs_to_its_session_and_changes_all_or_nothing)
{
    assert_passes(
        TWO_USERS "resource_blocks: [{name: site, resources: {core: 1}}]\nsteps:\n" BLOCK(
            "a", "define, block: k, res: [{type: gpu, count: 2}, {type: core, count: 1}]",
            "SUCCESS") QUERY("b", "query_res_blocks", "", "[site]") BLOCK("b", "delete, block: k",
                                                                          "NOT_FOUND")
            BLOCK("b", "define, info: {resource_block_name: k}, res: [{type: dma, count: 1}]",
                  "SUCCESS") BLOCK("a", "define, block: site, res: [{type: gpu, count: 1}]",
                                   "EXISTS") BLOCK("a", "delete, block: site", "NO_PERMISSIONS")
                BLOCK("r", "delete, block: site", "SUCCESS") BLOCK(
                    "a", "remove, block: k, res: [{type: core, count: 1}, {type: gpu, count: 3}]",
                    "BAD_PARAM") BLOCK("a", "remove, block: k, res: [{type: core, count: 1}]",
                                       "SUCCESS")
                    QUERY("a", "query_res_block_def", "resource_block_name: k",
                          "[{type: gpu, count: 2}]") BLOCK("a", "define, block: empty", "BAD_PARAM")
                        BLOCK("a", "delete", "BAD_PARAM")
                            BLOCK("a", "128, block: k", "NOT_SUPPORTED"));
}

TEST(malformed_session_requests_are_refused)
{
    assert_passes(
        TWO_SESSIONS "steps:\n" SESSION("a:0", "2", "", "NOT_SUPPORTED")
            SESSION("a:0", "7", "session_pause: true", "NOT_FOUND")
                SESSION("a:0", "2", "session_pause: true, session_resume: true",
                        "BAD_PARAM") SESSION("a:0", "2", "session_signal: 999", "BAD_PARAM")
                    SESSION("a:0", "2", "session_extend: true", "BAD_PARAM") SESSION(
                        "a:0", "4294967295", "session_extend: true",
                        "NOT_SUPPORTED") SESSION("a:0", "2", "session_instantiate: true", "EXISTS")
                        SESSION("a:0", "7", "session_instantiate: true", "BAD_PARAM") SESSION(
                            "a:0", "7", "session_instantiate: true, session_app: {app: [{cmd: x}]}",
                            "NOT_SUPPORTED")
                            SESSION("a:0", "2", "session_complete: true", "RESOURCE_BUSY")
                                SESSION("a:0", "2", "session_restore: true", "NOT_FOUND") SESSION(
                                    "a:0", "2", "session_preempt: true, nspace: a", "NOT_FOUND"));
}

TEST(a_preempted_job_goes_on_only_when_it_has_its_nodes_back)
{
    assert_passes(TWO_SESSIONS
                  "steps:\n- {by: b, job_control: {info: {job_ctrl_preemptible: true}}}\n" SESSION(
                      "a:0", "2", "session_preempt: true", "{elapsed: 1s..2s}")
                      ASK("a:0", "new", "alloc_node_list: n2, alloc_time: '10'", "SUCCESS") SESSION(
                          "a:0", "2", "session_resume: true",
                          "SUCCESS") "- parallel:\n"
                                     "    b: [{by: b, fence: {procs: ['b:0', 'a:1']}}]\n"
                                     "    a1: [{by: 'a:1', fence: {procs: ['b:0', 'a:1']}, expect: "
                                     "{elapsed: 9s..11s}}]\n"
                                     "    a0: [{by: 'a:0', session_control: {sessionID: 2, info: "
                                     "{session_restore: true}}, expect: {elapsed: 9s..11s}}]\n");
}
