/* What the simulator does with tools where the documents leave a choice, and under faults. */
#include "conformance/script/probe.h"
#include "conformance/tests/support/simulate.h"

#define TWO_NODES "nodes: [{name: 'node[1-2]'}]\n"
#define IDLE "jobs: [{namespace: t, tool: true, init: false, nodes: node1}]\nsteps:\n"
#define TOOL "jobs: [{namespace: t, tool: true, nodes: node1}]\nsteps:\n"
#define ATTACH_SECOND                                                                              \
    "- {by: node2, contact: {}, save: {uri: values.uri}}\n- {by: t, tool_attach_to_server: "       \
    "{info: {server_uri: '${uri}'}}}\n"

TEST(a_tool_is_not_among_its_nodes_processes)
{
    assert_passes(
        "nodes: [{name: node1, slots: 1}]\n"
        "jobs: [{namespace: t, tool: true}, {namespace: a}]\nsteps:\n"
        "- {by: a, get: {proc: 'a:0', key: PMIX_NODE_RANK}, expect: {value: 0}}\n"
        "- {by: a, get: {proc: 'a:0', key: PMIX_GLOBAL_RANK}, expect: {value: 0}}\n"
        "- {by: a, get: {proc: 'a:*', key: PMIX_LOCAL_PROCS}, expect: {value: ['a:0']}}\n");
}

TEST(tools_without_names_get_those_of_the_scenario)
{
    assert_passes("jobs: [{namespace: t, ranks: 3, tool: true, init: false}]\nsteps:\n"
                  "- {tool_init: {}, expect: {value: 't:${rank}'}}\n"
                  "- fence: {}\n");
}

TEST(an_unconnected_tool_is_named_by_profile)
{
    assert_passes(IDLE
                  "- {tool_init: {info: {tool_do_not_connect: true}}, expect: {value: {nspace: "
                  "node1-4200000, rank: 0}}}\n"
                  "- {tool_attach_to_server: {info: {connect_to_system: true}}, expect: "
                  "{values: {myproc: {nspace: node1-4200000}}}}\n");
    assert_passes("profile: standard\n" IDLE "- {tool_init: {info: {tool_do_not_connect: true}}, "
                  "expect: {value: {nspace: '', rank: UNDEF}}}\n"
                  "- {tool_attach_to_server: {}, expect: {values: {myproc: 't:0'}}}\n");
}

TEST(the_system_server_comes_before_a_named_one_by_profile)
{
    assert_passes(TWO_NODES IDLE
                  "- {by: node2, contact: {}, save: {uri: values.uri}}\n"
                  "- init: {info: {server_uri: '${uri}', connect_system_first: true}}\n"
                  "- {tool_get_servers: {}, expect: {value: [node1]}}\n");
    assert_passes("profile: standard\n" TWO_NODES IDLE
                  "- {by: node2, contact: {}, save: {uri: values.uri}}\n"
                  "- init: {info: {server_uri: '${uri}', connect_system_first: true}}\n"
                  "- {tool_get_servers: {}, expect: {value: [node2]}}\n");
}

TEST(bad_directives_are_refused)
{
    assert_passes(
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
    assert_passes("jobs: [{namespace: a}]\nsteps:\n"
                  "- {tool_finalize: {}, expect: INIT}\n"
                  "- {tool_get_servers: {}, expect: INIT}\n"
                  "- {tool_disconnect: node1, expect: INIT}\n"
                  "- {tool_set_server: node1, expect: INIT}\n"
                  "- {tool_set_server_module: {}, expect: INIT}\n"
                  "- {by: node1, tool_init: {}, expect: INIT}\n");
}

TEST(a_name_that_a_living_tool_has_is_refused_on_any_node)
{
    assert_passes(
        TWO_NODES
        "jobs: [{namespace: t, ranks: 2, tool: true, init: false}]\nsteps:\n"
        "- {by: 't:0', tool_init: &same {info: {tool_nspace: mine, tool_rank: 0}}}\n"
        "- {by: 't:1', tool_init: *same, expect: UNREACH}\n"
        "- {by: 't:1', tool_init: {info: {tool_nspace: t, tool_rank: 0}}, expect: UNREACH}\n");
}

TEST(retries_take_their_delay_and_a_timeout_cuts_them_short)
{
    assert_passes(TOOL
                  "- {tool_attach_to_server: {info: {server_nspace: x, connect_max_retries: 3, "
                  "connect_retry_delay: 2}}, expect: {status: UNREACH, elapsed: 6s..6s}}\n"
                  "- {tool_attach_to_server: {info: {server_nspace: x, connect_max_retries: 9, "
                  "timeout: 2}}, expect: {status: TIMEOUT, elapsed: 2s..2s}}\n");
}

TEST(a_server_that_does_not_answer_is_given_up)
{
    assert_passes(TWO_NODES TOOL ATTACH_SECOND
                  "- {by: node2, progress_thread_stop: {}}\n"
                  "- {by: t, tool_disconnect: node2, expect: {status: TIMEOUT, elapsed: 5s..5s}}\n"
                  "- {by: t, tool_attach_to_server: {info: {server_uri: '${uri}', timeout: 1}}, "
                  "expect: TIMEOUT}\n"
                  "- {by: t, tool_get_servers: {}, expect: {value: [node1]}}\n");
}

TEST(losing_another_server_leaves_the_primary_one)
{
    assert_passes(
        TWO_NODES TOOL ATTACH_SECOND
        "- {by: t, register_event_handler: {name: h, codes: [LOST_CONNECTION]}}\n"
        "- fault: {node_down: node2}\n"
        "- {by: t, tool_get_servers: {}, expect: {value: [node1]}}\n"
        "- {by: t, await_event: {handler: h, timeout: 1s}, expect: TIMEOUT}\n"
        "- {by: t, tool_attach_to_server: {info: {server_uri: '${uri}'}}, expect: UNREACH}\n");
}

TEST(losing_the_primary_server_is_an_event_and_another_can_take_over)
{
    assert_passes(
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
    assert_passes("jobs: [{namespace: t, ranks: 3, tool: true, init: false}]\nsteps:\n"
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
    assert_passes(TWO_NODES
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
    assert_passes("jobs: [{namespace: t, ranks: 2, tool: true, init: false}]\nsteps:\n"
                  "- {by: 't:0', init: {info: {server_scheduler: true}}}\n"
                  "- {by: 't:1', init: {info: {server_scheduler: true}}, expect: EXISTS}\n");
}

static void assert_reports(const char *yaml, const char *awaited)
{
    char *report = simulate_text(yaml, 0);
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
    assert_passes(
        DEBUGGED
        "- {by: t, spawn: {apps: [{cmd: one}, {cmd: two, info: {debug_stop_in_init: true}}]}}\n"
        "- {by: 'app:0', init: {}}\n"
        "- {by: 'app:1', init: {}, background: true, expect: {status: UNREACH, elapsed: 1s..2s}}\n"
        "- sleep: 1s\n"
        "- fault: {disconnect: 'app:1'}\n");
}

TEST(the_host_refuses_what_it_cannot_do_for_a_debugger)
{
    assert_passes(DEBUGGED "- {by: t, spawn: {apps: [{cmd: one}], info: {debug_stop_on_exec: "
                           "true}}, expect: NOT_SUPPORTED}\n"
                           "- {by: t, spawn: {apps: [{cmd: one}, {cmd: two, info: "
                           "{debugger_daemons: true}}]}, expect: NOT_SUPPORTED}\n");
}

TEST(a_server_may_report_a_stop_once_for_its_whole_node)
{
    assert_passes(
        TWO_NODES
        "jobs: [{namespace: t, tool: true, nodes: node1}, {namespace: app, ranks: 4, "
        "spawned: true}]\nsteps:\n"
        "- {by: t, register_event_handler: {name: h, codes: [READY_FOR_DEBUG]}}\n"
        "- {by: t, spawn: {apps: [{cmd: app}], info: {debug_stop_in_app: {proc: ['app:0', "
        "'app:3']}, host: 'node1:2,node2:2'}}}\n"
        "- {by: 'app:0', notify_event: &all {status: READY_FOR_DEBUG, range: rm, source: "
        "{nspace: app, rank: LOCAL_PEERS}}}\n"
        "- {by: t, await_event: {handler: h, timeout: 1s}, expect: TIMEOUT}\n"
        "- {by: 'app:3', notify_event: *all}\n"
        "- {by: t, await_event: {handler: h, timeout: 1s}}\n");
}

PROBE(pass_a_tool_bad_pointers)
{
    pmix_proc_t unended, self, *servers;
    pmix_byte_object_t hollow = {NULL, 1}, full = {"x", 1};
    pmix_info_t info[2];
    memset(&unended, 'x', sizeof(unended));
    PMIx_Load_procid(&self, "t", 0);
    CHECK_STATUS(PMIx_tool_disconnect(NULL), PMIX_ERR_BAD_PARAM);
    CHECK_STATUS(PMIx_tool_disconnect(&unended), PMIX_ERR_BAD_PARAM);
    CHECK_STATUS(PMIx_tool_set_server(NULL, NULL, 0), PMIX_ERR_BAD_PARAM);
    CHECK_STATUS(PMIx_tool_set_server(&unended, NULL, 0), PMIX_ERR_BAD_PARAM);
    CHECK_STATUS(PMIx_tool_get_servers(NULL, &(size_t){0}), PMIX_ERR_BAD_PARAM);
    CHECK_STATUS(PMIx_tool_get_servers(&servers, NULL), PMIX_ERR_BAD_PARAM);
    CHECK_STATUS(PMIx_tool_set_server_module(NULL), PMIX_ERR_BAD_PARAM);
    CHECK_STATUS(PMIx_IOF_pull(NULL, 1, NULL, 0, PMIX_FWD_STDOUT_CHANNEL, NULL, NULL, NULL),
                 PMIX_ERR_BAD_PARAM);
    CHECK_STATUS(PMIx_IOF_pull(&unended, 1, NULL, 0, PMIX_FWD_STDOUT_CHANNEL, NULL, NULL, NULL),
                 PMIX_ERR_BAD_PARAM);
    CHECK_STATUS(PMIx_IOF_push(&(pmix_proc_t){0}, 1, &full, NULL, 0, NULL, NULL),
                 PMIX_ERR_BAD_PARAM);
    CHECK_STATUS(PMIx_IOF_push(&self, 1, &hollow, NULL, 0, NULL, NULL), PMIX_ERR_BAD_PARAM);
    PMIx_Info_load(&info[0], PMIX_IOF_PUSH_STDIN, NULL, PMIX_BOOL);
    CHECK_STATUS(PMIx_IOF_push(&self, 1, &full, info, 1, NULL, NULL), PMIX_ERR_BAD_PARAM);
    PMIx_Info_load(&info[0], PMIX_IOF_COMPLETE, NULL, PMIX_BOOL);
    CHECK_STATUS(PMIx_IOF_push(NULL, 0, NULL, info, 1, NULL, NULL), PMIX_ERR_BAD_PARAM);

    char *too_long = mem_format("%*d", PMIX_MAX_NSLEN + 1, 0);
    PMIx_Info_load(&info[0], PMIX_TOOL_NSPACE, too_long, PMIX_STRING);
    PMIx_Info_load(&info[1], PMIX_TOOL_RANK, &(uint32_t){0}, PMIX_UINT32);
    CHECK_STATUS(PMIx_tool_init(&self, info, 2), PMIX_ERR_BAD_PARAM);
    PMIx_Info_destruct(&info[0]);
    free(too_long);

    /* No packed form has this type. */
    info[0] = (pmix_info_t){.key = "x.y", .value.type = 999};
    CHECK(PMIx_IOF_pull(&self, 1, info, 1, PMIX_FWD_STDOUT_CHANNEL, NULL, NULL, NULL) < 0,
          "the pull was accepted");
}

PROBE(pass_a_server_bad_pointers)
{
    pmix_proc_t unended, source = {"a", 0};
    pmix_byte_object_t hollow = {NULL, 1}, full = {"x", 1};
    memset(&unended, 'x', sizeof(unended));
    CHECK_STATUS(PMIx_server_IOF_deliver(NULL, PMIX_FWD_STDOUT_CHANNEL, &full, NULL, 0, NULL, NULL),
                 PMIX_ERR_BAD_PARAM);
    CHECK_STATUS(
        PMIx_server_IOF_deliver(&unended, PMIX_FWD_STDOUT_CHANNEL, &full, NULL, 0, NULL, NULL),
        PMIX_ERR_BAD_PARAM);
    CHECK_STATUS(
        PMIx_server_IOF_deliver(&source, PMIX_FWD_STDOUT_CHANNEL, NULL, NULL, 0, NULL, NULL),
        PMIX_ERR_BAD_PARAM);
    CHECK_STATUS(
        PMIx_server_IOF_deliver(&source, PMIX_FWD_STDOUT_CHANNEL, &hollow, NULL, 0, NULL, NULL),
        PMIX_ERR_BAD_PARAM);
    CHECK_STATUS(
        PMIx_server_IOF_flow_control(&unended, PMIX_FWD_STDIN_CHANNEL, true, NULL, 0, NULL, NULL),
        PMIX_ERR_BAD_PARAM);
}

TEST(bad_pointers_and_names_are_refused)
{
    assert_passes(TOOL
                  "- c: pass_a_tool_bad_pointers\n- {by: node1, c: pass_a_server_bad_pointers}\n");
}

TEST(nothing_that_has_to_wait_is_done_inside_a_callback)
{
    assert_passes(
        TOOL "- {by: node1, register_event_handler: {name: h, codes: [-3001], steps: ["
             "{server_iof_deliver: {source: 't:0', data: x, blocking: true}, expect: WOULD_BLOCK}, "
             "{server_iof_flow_control: {xoff: true, blocking: true}, expect: WOULD_BLOCK}]}}\n"
             "- tool_disconnect: node1\n"
             "- register_event_handler: {name: h, codes: [-3001], steps: [{tool_finalize: {}, "
             "expect: WOULD_BLOCK}, {tool_init: {}, expect: WOULD_BLOCK}]}\n"
             "- {by: [t, node1], notify_event: {status: -3001, range: proc_local}}\n"
             "- {by: [t, node1], await_event: {handler: h, timeout: 1s}}\n");
}

TEST(a_server_can_shut_out_all_tools_or_those_of_other_users)
{
    assert_passes(
        "users: [{name: x, uid: 1, gid: 1}, {name: y, uid: 2, gid: 1}]\n"
        "jobs: [{namespace: s, user: x, tool: true, init: false}, {namespace: own, user: x, tool: "
        "true, init: false}, {namespace: other, user: y, tool: true, init: false}]\n"
        "rows: [{name: closed, tools: false, own: UNREACH}, {name: open, tools: true, own: "
        "SUCCESS}]\nsteps:\n"
        "- {by: s, server_init: {module: {}, info: {server_nspace: s, launcher: '${tools}', "
        "server_allow_foreign_tools: false}}}\n"
        "- {by: s, contact: {uri: true}, save: {uri: values.uri}}\n"
        "- {by: other, init: {info: {server_uri: '${uri}'}}, expect: UNREACH}\n"
        "- {by: own, init: {info: {server_uri: '${uri}'}}, expect: '${own}'}\n");
}
