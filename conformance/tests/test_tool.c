/* What the simulator does with tools where the documents leave a choice, and under faults. */
#include "conformance/tests/play.h"

#define TWO_NODES "nodes: [{name: 'node[1-2]'}]\n"
#define IDLE "jobs: [{namespace: t, tool: true, init: false, nodes: node1}]\nsteps:\n"
#define TOOL "jobs: [{namespace: t, tool: true, nodes: node1}]\nsteps:\n"
#define ATTACH_SECOND                                                                              \
    "- {by: node2, contact: {}, save: {uri: values.uri}}\n- {by: t, tool_attach_to_server: "       \
    "{info: {server_uri: '${uri}'}}}\n"

TEST(a_tool_is_not_among_its_nodes_processes)
{
    assert_plays(
        "nodes: [{name: node1, slots: 1}]\n"
        "jobs: [{namespace: t, tool: true}, {namespace: a}]\nsteps:\n"
        "- {by: a, get: {proc: 'a:0', key: PMIX_NODE_RANK}, expect: {value: 0}}\n"
        "- {by: a, get: {proc: 'a:0', key: PMIX_GLOBAL_RANK}, expect: {value: 0}}\n"
        "- {by: a, get: {proc: 'a:*', key: PMIX_LOCAL_PROCS}, expect: {value: ['a:0']}}\n");
}

TEST(tools_without_names_get_those_of_the_scenario)
{
    assert_plays("jobs: [{namespace: t, ranks: 3, tool: true, init: false}]\nsteps:\n"
                 "- {tool_init: {}, expect: {value: 't:${rank}'}}\n"
                 "- fence: {}\n");
}

TEST(an_unconnected_tool_is_named_by_profile)
{
    assert_plays(IDLE "- {tool_init: {info: {tool_do_not_connect: true}}, expect: {value: {nspace: "
                      "node1-1000, rank: 0}}}\n"
                      "- {tool_attach_to_server: {info: {connect_to_system: true}}, expect: "
                      "{values: {myproc: {nspace: node1-1000}}}}\n");
    assert_plays("profile: standard\n" IDLE "- {tool_init: {info: {tool_do_not_connect: true}}, "
                 "expect: {value: {nspace: '', rank: UNDEF}}}\n"
                 "- {tool_attach_to_server: {}, expect: {values: {myproc: 't:0'}}}\n");
}

TEST(the_system_server_comes_before_a_named_one_by_profile)
{
    assert_plays(TWO_NODES IDLE
                 "- {by: node2, contact: {}, save: {uri: values.uri}}\n"
                 "- init: {info: {server_uri: '${uri}', connect_system_first: true}}\n"
                 "- {tool_get_servers: {}, expect: {value: [node1]}}\n");
    assert_plays("profile: standard\n" TWO_NODES IDLE
                 "- {by: node2, contact: {}, save: {uri: values.uri}}\n"
                 "- init: {info: {server_uri: '${uri}', connect_system_first: true}}\n"
                 "- {tool_get_servers: {}, expect: {value: [node2]}}\n");
}

TEST(bad_directives_are_refused)
{
    assert_plays(
        IDLE "- {tool_init: {info: {tool_nspace: '', tool_rank: 0}}, expect: BAD_PARAM}\n"
             "- {tool_init: {info: {server_uri: {uint32: 1}}}, expect: BAD_PARAM}\n"
             "- {tool_init: {info: {server_pidinfo: {string: x}}}, expect: BAD_PARAM}\n"
             "- {tool_init: {info: {x.y: z}}, required: [x.y], expect: NOT_SUPPORTED}\n"
             "- {tool_init: {info: {server_uri: nonsense}}, expect: UNREACH}\n"
             "- {tool_init: {info: {server_uri: 'sim:77'}}, expect: UNREACH}\n"
             "- {tool_init: {info: {connect_to_scheduler: true}}, expect: UNREACH}\n"
             "- {tool_init: {info: {tool_nspace: pmixsim-host, tool_rank: 0}}, expect: UNREACH}\n"
             "- tool_init: {}\n"
             "- {tool_attach_to_server: {info: {x.y: z}}, required: [x.y], expect: NOT_SUPPORTED}\n"
             "- {tool_set_server: {server: node1, info: {timeout: -1}}, expect: BAD_PARAM}\n");
}

TEST(a_client_or_a_server_is_no_tool)
{
    assert_plays("jobs: [{namespace: a}]\nsteps:\n"
                 "- {tool_finalize: {}, expect: INIT}\n"
                 "- {tool_get_servers: {}, expect: INIT}\n"
                 "- {tool_disconnect: node1, expect: INIT}\n"
                 "- {tool_set_server: node1, expect: INIT}\n"
                 "- {tool_set_server_module: {}, expect: INIT}\n"
                 "- {by: node1, tool_init: {}, expect: INIT}\n");
}

TEST(a_name_that_a_living_tool_has_is_refused_on_any_node)
{
    assert_plays(
        TWO_NODES
        "jobs: [{namespace: t, ranks: 2, tool: true, init: false}]\nsteps:\n"
        "- {by: 't:0', tool_init: &same {info: {tool_nspace: mine, tool_rank: 0}}}\n"
        "- {by: 't:1', tool_init: *same, expect: UNREACH}\n"
        "- {by: 't:1', tool_init: {info: {tool_nspace: t, tool_rank: 0}}, expect: UNREACH}\n");
}

TEST(retries_take_their_delay_and_a_timeout_cuts_them_short)
{
    assert_plays(TOOL "- {tool_attach_to_server: {info: {server_nspace: x, connect_max_retries: 3, "
                      "connect_retry_delay: 2}}, expect: {status: UNREACH, elapsed: 6s..6s}}\n"
                      "- {tool_attach_to_server: {info: {server_nspace: x, connect_max_retries: 9, "
                      "timeout: 2}}, expect: {status: TIMEOUT, elapsed: 2s..2s}}\n");
}

TEST(a_server_that_does_not_answer_is_given_up)
{
    assert_plays(TWO_NODES TOOL ATTACH_SECOND
                 "- {by: node2, progress_thread_stop: {}}\n"
                 "- {by: t, tool_disconnect: node2, expect: {status: TIMEOUT, elapsed: 5s..5s}}\n"
                 "- {by: t, tool_attach_to_server: {info: {server_uri: '${uri}', timeout: 1}}, "
                 "expect: TIMEOUT}\n"
                 "- {by: t, tool_get_servers: {}, expect: {value: [node1]}}\n");
}

TEST(losing_another_server_leaves_the_primary_one)
{
    assert_plays(
        TWO_NODES TOOL ATTACH_SECOND
        "- {by: t, register_event_handler: {name: h, codes: [LOST_CONNECTION]}}\n"
        "- fault: {node_down: node2}\n"
        "- {by: t, tool_get_servers: {}, expect: {value: [node1]}}\n"
        "- {by: t, await_event: {handler: h, timeout: 1s}, expect: TIMEOUT}\n"
        "- {by: t, tool_attach_to_server: {info: {server_uri: '${uri}'}}, expect: UNREACH}\n");
}

TEST(losing_the_primary_server_is_an_event_and_another_can_take_over)
{
    assert_plays(
        TWO_NODES TOOL ATTACH_SECOND
        "- {by: t, tool_set_server: node2}\n"
        "- {by: t, get: {key: PMIX_SERVER_URI}, expect: {value: '${uri}'}}\n"
        "- {by: t, register_event_handler: {name: h, codes: [LOST_CONNECTION]}}\n"
        "- {by: t, lookup: {keys: [k], info: {wait: 0}}, background: true, expect: UNREACH}\n"
        "- sleep: 1s\n"
        "- fault: {node_down: node2}\n"
        "- {by: t, await_event: {handler: h, timeout: 1s}}\n"
        "- {by: t, tool_is_connected: {}, expect: {value: {bool: false}}}\n"
        "- {by: t, tool_set_server: node1}\n"
        "- {by: t, publish: {data: {k: v}}}\n");
}

TEST(a_tool_that_is_cut_off_or_killed_while_it_connects_harms_nothing)
{
    assert_plays("jobs: [{namespace: t, ranks: 3, tool: true, init: false}]\nsteps:\n"
                 "- fault: {disconnect: 't:0'}\n"
                 "- {by: 't:0', tool_init: {}, expect: UNREACH}\n"
                 "- {by: 't:1', tool_init: {info: {tool_connect_optional: true, launcher: true}}, "
                 "background: true, expect: TERMINATED}\n"
                 "- sleep: 8us\n"
                 "- fault: {kill: 't:1'}\n"
                 "- {by: 't:2', tool_init: {}}\n");
}

TEST(a_server_admits_only_those_that_its_directives_allow)
{
    assert_plays(TWO_NODES
                 "jobs: [{namespace: l, tool: true, init: false, nodes: node1}, {namespace: t, "
                 "ranks: 2, tool: true, init: false}]\nsteps:\n"
                 "- {by: l, init: {info: {launcher: true}}}\n"
                 "- {by: l, contact: {uri: true}, save: {uri: values.uri}}\n"
                 "- {by: 't:0', tool_init: {info: {server_uri: '${uri}'}}, expect: UNREACH}\n"
                 "- {by: 't:1', init: {info: {server_uri: '${uri}'}}, expect: UNREACH}\n"
                 "- {by: 't:0', init: {info: {server_nspace: l}}}\n"
                 "- {by: 't:0', finalize: {}}\n"
                 "- {by: l, finalize: {}}\n"
                 "- {by: l, contact: {}, expect: {values: {files: {not: {contains: tool.l}}}}}\n");
}

TEST(a_node_has_one_scheduler)
{
    assert_plays("jobs: [{namespace: t, ranks: 2, tool: true, init: false}]\nsteps:\n"
                 "- {by: 't:0', init: {info: {server_scheduler: true}}}\n"
                 "- {by: 't:1', init: {info: {server_scheduler: true}}, expect: EXISTS}\n");
}

static void assert_reports(const char *yaml, const char *awaited)
{
    char *report = play_text(yaml, 0);
    assert_non_null(report);
    assert_contains(report, awaited);
    free(report);
}

#define DEBUGGED                                                                                   \
    "jobs: [{namespace: t, tool: true}, {namespace: app, ranks: 2, spawned: true, init: false, "   \
    "apps: [{command: one}, {command: two}]}]\nsteps:\n"

TEST(a_deadlock_report_says_what_a_tool_or_its_job_waits_for)
{
    assert_reports(TWO_NODES TOOL
                   "- tool_set_server: {server: node2, info: {wait_for_connection: true}}\n",
                   "waits for its new server to connect");
    assert_reports(DEBUGGED "- {by: t, spawn: {apps: [{cmd: one}, {cmd: two}], info: "
                            "{debug_stop_in_init: true}}}\n- {by: app, init: {}}\n",
                   "waits for a debugger to release it");
}

TEST(one_application_may_stop_and_is_woken_by_the_loss_of_its_server)
{
    assert_plays(
        DEBUGGED
        "- {by: t, spawn: {apps: [{cmd: one}, {cmd: two, info: {debug_stop_in_init: true}}]}}\n"
        "- {by: 'app:0', init: {}}\n"
        "- {by: 'app:1', init: {}, background: true, expect: {status: UNREACH, elapsed: 1s..2s}}\n"
        "- sleep: 1s\n"
        "- fault: {disconnect: 'app:1'}\n");
}

TEST(the_host_refuses_what_it_cannot_do_for_a_debugger)
{
    assert_plays(DEBUGGED "- {by: t, spawn: {apps: [{cmd: one}], info: {debug_stop_on_exec: "
                          "true}}, expect: NOT_SUPPORTED}\n"
                          "- {by: t, spawn: {apps: [{cmd: one}, {cmd: two, info: "
                          "{debugger_daemons: true}}]}, expect: NOT_SUPPORTED}\n");
}
