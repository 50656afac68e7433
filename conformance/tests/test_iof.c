/* What the simulator does with forwarded streams where the documents leave a choice. */
#include "conformance/tests/support/simulate.h"

#define JOBS "jobs: [{namespace: a}, {namespace: t, tool: true}]\nsteps:\n"
#define WRITE(text) "- {by: a, write_output: \"" text "\"}\n"
#define PULL(info) "- {by: t, iof_pull: {procs: ['a:0'], info: {" info "}}}\n"
#define HEAR(lines, text) "- {by: t, await_output: " #lines ", expect: {value: \"" text "\"}}\n"
#define DELIVER(text, rest)                                                                        \
    "- {by: node1, server_iof_deliver: {source: 'a:0', data: \"" text "\"" rest "}}\n"

TEST(a_line_is_marked_once_however_it_is_cut)
{
    assert_passes(JOBS PULL("iof_tag_output: true") WRITE("o") WRITE("ne\\ntwo\\n")
                      HEAR(2, "[a,0]<stdout>: one\\n[a,0]<stdout>: two\\n"));
    assert_passes(JOBS PULL("") DELIVER("x\\n", ", info: {iof_rank_output: true}")
                      HEAR(1, "[0]<stdout>: x\\n"));
}

TEST(xml_keeps_text_as_text)
{
    assert_passes(JOBS PULL("iof_xml_output: true") WRITE("<&\\x01\\n") HEAR(
        1, "<stdout nspace=\\\"a\\\" rank=\\\"0\\\">&#60;&#38;?&#10;</stdout>\\n"));
}

TEST(a_timestamp_is_virtual_time)
{
    assert_passes(JOBS PULL("iof_timestamp_output: true") "- sleep: 7s\n" WRITE(
        "x\\n") "- {by: t, await_output: {}, expect: {value: {contains: '[7.00'}}}\n");
}

TEST(a_pull_trims_the_cache_of_its_own_channel_to_the_byte)
{
    assert_passes(JOBS DELIVER("12\\n", "") DELIVER("error\\n", ", channel: stderr_channel")
                      DELIVER("345\\n", "") PULL("iof_cache_size: 6, iof_drop_oldest: true")
                          HEAR(2, "2\\n345\\n") "- {by: t, iof_pull: {procs: ['a:0'], channel: "
                                                "stderr_channel, info: {iof_cache_size: 3}}}\n"
                                                "- sleep: 1s\n" HEAR(0, "err"));
}

TEST(finalizing_or_the_end_of_the_source_hands_over_what_was_held)
{
    assert_passes(JOBS PULL("iof_buffering_size: 99")
                      WRITE("x\\n") "- sleep: 1s\n- {by: t, finalize: {}}\n" HEAR(1, "x\\n"));
    assert_passes(JOBS PULL("iof_buffering_size: 99") WRITE(
        "x\\n") "- fault: {kill: 'a:0'}\n"
                "- {by: t, await_output: {closed: true}, expect: {value: \"x\\n\"}}\n");
}

#define SHOWN(text) "\"event\":\"output\",\"channel\":\"STDOUT_CHANNEL\",\"text\":\"" text "\""

TEST(output_is_shown_unless_a_living_tool_has_redirected_it)
{
    char *trace = trace_of(
        JOBS WRITE("before") PULL("iof_copy: true") WRITE("copied") "- sleep: 1s\n" PULL("") WRITE(
            "redirected") "- sleep: 1s\n- fault: {kill: 't:0'}\n- sleep: 1s\n" WRITE("restored")
            DELIVER("local", ", info: {iof_local_output: true}") "- sleep: 1s\n");
    assert_contains(trace, SHOWN("before"));
    assert_contains(trace, SHOWN("copied"));
    assert_null(strstr(trace, SHOWN("redirected")));
    assert_contains(trace, SHOWN("restored"));
    assert_contains(trace, SHOWN("local"));
    free(trace);
}

TEST(a_server_shows_output_itself_only_if_it_was_started_so)
{
#define SERVER(local)                                                                              \
    "jobs: [{namespace: h, init: false}]\nsteps:\n- environment: {}\n"                             \
    "- server_init: {module: {}, info: {iof_local_output: " local "}}\n"                           \
    "- server_iof_deliver: {source: 'h:0', data: mine}\n- sleep: 1s\n"
    char *shown = trace_of(SERVER("true")), *kept = trace_of(SERVER("false"));
    assert_contains(shown, SHOWN("mine"));
    assert_null(strstr(kept, SHOWN("mine")));
    free(shown);
    free(kept);
}

TEST(another_users_streams_are_closed_to_a_tool)
{
    assert_passes(
        "users: [{name: x, uid: 1, gid: 1}, {name: y, uid: 2, gid: 1}]\n"
        "jobs: [{namespace: a, user: x}, {namespace: t, user: y, tool: true}]\nsteps:\n"
        "- {by: t, iof_pull: {procs: ['a:0'], info: {userid: 1}}, expect: NO_PERMISSIONS}\n"
        "- {by: t, iof_push: {targets: ['a:0'], data: x}, expect: NO_PERMISSIONS}\n");
}

TEST(bad_arguments_are_refused)
{
    assert_passes(JOBS
                  "- {by: t, iof_pull: {procs: []}, expect: BAD_PARAM}\n"
                  "- {by: t, iof_pull: {procs: ['a:0'], channel: no_channels}, expect: BAD_PARAM}\n"
                  "- {by: t, iof_pull: {procs: [{nspace: a, rank: UNDEF}]}, expect: BAD_PARAM}\n"
                  "- {by: t, iof_pull: {procs: [{nspace: a, rank: 5}]}, expect: NOT_FOUND}\n"
                  "- {by: t, iof_pull: {procs: ['a:0'], info: {iof_buffering_size: {string: x}}}, "
                  "expect: BAD_PARAM}\n"
                  "- {by: t, iof_pull: {procs: ['a:0'], info: {x.y: z}}, required: [x.y], expect: "
                  "NOT_SUPPORTED}\n"
                  "- {by: t, iof_push: {data: x}, expect: BAD_PARAM}\n"
                  "- {by: t, iof_push: {targets: ['a:0']}, expect: BAD_PARAM}\n"
                  "- {by: t, iof_push: {targets: ['a:0'], data: x, info: {x.y: z}}, required: "
                  "[x.y], expect: NOT_SUPPORTED}\n"
                  "- {by: node1, server_iof_deliver: {source: 'a:0', data: x, channel: "
                  "no_channels}, expect: BAD_PARAM}\n");
}

TEST(a_client_may_pull_too)
{
    assert_passes("jobs: [{namespace: a}, {namespace: t}]\nsteps:\n" PULL("") WRITE("x\\n")
                      HEAR(1, "x\\n"));
}

#define CHAIN                                                                                      \
    "jobs: [{namespace: a}, {namespace: t, tool: true}, {namespace: k, tool: true}]\nsteps:\n"
#define COLLECT                                                                                    \
    "- {by: t, iof_push: {targets: ['a:0'], blocking: true, info: {iof_push_stdin: true}}}\n"

TEST(the_end_of_a_tools_input_closes_that_of_its_targets)
{
    assert_passes(
        CHAIN COLLECT
        "- {by: k, iof_push: {targets: ['t:0'], data: last, info: {iof_complete: true}}}\n"
        "- {by: a, read_input: {closed: true}, expect: {value: last}}\n");
}

TEST(input_that_cannot_be_forwarded_is_an_event)
{
    assert_passes(CHAIN "- {by: t, register_event_handler: {name: h, codes: [IOF_FAILURE]}}\n"
                        "- {by: t, iof_push: {targets: [{nspace: nobody, rank: 0}], info: "
                        "{iof_push_stdin: true}}}\n"
                        "- {by: k, iof_push: {targets: ['t:0'], data: x}}\n"
                        "- {by: t, await_event: {handler: h, timeout: 1s}}\n");
    assert_passes("host: {without: [push_stdin, iof_pull]}\n" JOBS
                  "- {by: t, iof_push: {targets: ['a:0'], info: {iof_push_stdin: true}}, expect: "
                  "NOT_SUPPORTED}\n"
                  "- {by: t, iof_pull: {procs: ['a:0']}, expect: NOT_SUPPORTED}\n");
}

TEST(flow_control_goes_back_through_a_launcher)
{
    assert_passes("jobs: [{namespace: a}, {namespace: l, tool: true, init: false}, {namespace: t, "
                  "tool: true, init: false}, {namespace: k, tool: true, init: false}]\nsteps:\n"
                  "- {by: k, init: {}}\n"
                  "- {by: l, init: {info: {launcher: true}}}\n"
                  "- {by: l, tool_set_server_module: {}}\n"
                  "- {by: l, iof_push: {targets: ['a:0'], data: x}}\n"
                  "- {by: t, init: {info: {server_nspace: l}}}\n" COLLECT
                  "- {by: node1, server_iof_flow_control: {xoff: true, source: 'l:0'}}\n"
                  "- sleep: 1s\n"
                  "- {by: k, iof_push: {targets: ['t:0'], data: \"held\\n\"}}\n"
                  "- {by: l, await_output: {}, expect: TIMEOUT}\n"
                  "- {by: node1, server_iof_flow_control: false}\n"
                  "- {by: l, await_output: {}, expect: {value: \"held\\n\"}}\n"
                  "- {by: t, finalize: {}}\n");
}

TEST(forwarding_survives_the_loss_of_a_node)
{
    assert_passes(
        "nodes: [{name: 'node[1-2]'}]\njobs: [{namespace: a, ranks: 2}, {namespace: t, tool: true, "
        "nodes: node1}]\nsteps:\n"
        "- {by: node2, contact: {}, save: {uri: values.uri}}\n"
        "- {by: t, iof_pull: {procs: ['a:1'], name: near}}\n"
        "- {by: t, tool_attach_to_server: {info: {server_uri: '${uri}', primary_server: true}}}\n"
        "- {by: t, iof_pull: {procs: ['a:0'], name: far}}\n"
        "- {by: t, tool_set_server: node1}\n"
        "- fault: {node_down: node2}\n"
        "- {by: t, await_output: {name: near, closed: true}}\n"
        "- {by: t, iof_deregister: far}\n"
        "- {by: t, iof_push: {targets: ['a:*'], data: x}, expect: UNREACH}\n");
}

TEST(a_spawned_jobs_early_output_waits_for_its_tool)
{
    assert_passes("profile: standard\njobs: [{namespace: a, spawned: true}, {namespace: t, tool: "
                  "true}]\nsteps:\n"
                  "- {by: t, spawn: {apps: [{cmd: a}], info: {fwd_stdout: true}}}\n" WRITE(
                      "early\\n") "- sleep: 1s\n" PULL("") HEAR(1, "early\\n"));
}

TEST(a_spawn_says_how_its_output_is_marked)
{
    assert_passes(
        "jobs: [{namespace: a, spawned: true}, {namespace: l, tool: true}, {namespace: t, "
        "tool: true}]\nsteps:\n"
        "- {by: t, iof_pull: {procs: ['l:0']}}\n"
        "- {by: l, spawn: {apps: [{cmd: a}], info: {iof_tag_output: true}}}\n" WRITE("x\\n")
            HEAR(1, "[a,0]<stdout>: x\\n"));
}

TEST(a_tool_is_told_when_the_input_that_it_forwards_has_closed)
{
    assert_passes(
        "jobs: [{namespace: a}, {namespace: t, tool: true}, {namespace: k, tool: true}]\nsteps:\n"
        "- {by: t, register_event_handler: {name: h, codes: [IOF_COMPLETE]}}\n"
        "- {by: t, iof_push: {targets: ['a:0'], info: {iof_push_stdin: true}}}\n"
        "- {by: k, iof_push: {targets: ['t:0'], data: ''}}\n"
        "- {by: t, await_event: {handler: h, timeout: 1s}}\n");
}
