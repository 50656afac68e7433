/* The host's choices about job control and monitors. */
#include "conformance/tests/support/simulate.h"

#define PAIR "nodes: [n1, n2]\njobs: [{namespace: a, ranks: 2}]\n"
#define CONTROL(who, targets, info, expect)                                                        \
    "- {by: '" who "', job_control: {targets: [" targets "], info: {" info "}}, expect: " expect   \
    "}\n"
#define CHECKPOINT(expect)                                                                         \
    "- {by: 'a:0', background: true, job_control: {targets: 'a:1', info: {job_ctrl_checkpoint: "   \
    "c, job_ctrl_id: mine}}, expect: " expect "}\n- sleep: 1s\n"
#define MONITOR(monitor, info, expect)                                                             \
    "- {by: 'a:0', process_monitor: {monitor: {" monitor "}, info: {" info "}}, expect: " expect   \
    "}\n"
#define AWAIT(who, expect) "- {by: '" who "', await_event: {timeout: 1m}, expect: " expect "}\n"
#define LISTEN                                                                                     \
    "- register_event_handler: {codes: [MONITOR_HEARTBEAT_ALERT, MONITOR_FILE_ALERT, "             \
    "MONITOR_RESUSAGE_UPDATE]}\n"
#define LEAVE(who) "- {by: '" who "', finalize: {}}\n- {by: '" who "', exit: 0}\n"
#define FIND(name, expect) "- {by: n1, find_file: " name ", expect: " expect "}\n"

static void assert_reports(const char *yaml, const char *text)
{
    char *report = simulate_text(yaml, 0);
    assert_non_null(report);
    assert_non_null(strstr(report, text));
    free(report);
}

TEST(a_kill_is_answered_when_its_targets_have_ended)
{
    assert_passes(PAIR "steps:\n" CONTROL(
        "a:0", "'a:1', 'a:1'", "job_ctrl_kill: true, job_ctrl_id: k",
        "{values: {job_ctrl_id: k}}") "- {by: 'a:1', initialized: {}, expect: "
                                      "TERMINATED}\n" CONTROL("a:0", "'a:1'", "job_ctrl_kill: true",
                                                              "SUCCESS"));
}

TEST(a_paused_process_can_be_terminated)
{
    assert_passes(
        PAIR "steps:\n" CONTROL("a:0", "'a:1'", "job_ctrl_pause: true", "SUCCESS")
            MONITOR("monitor_proc_resource_usage: []", "monitor_target_procs: 'a:1'",
                    "{values: {proc_resource_usage: {PMIX_PROC_OS_STATE: T}}}")
                CONTROL("a:0", "'a:1'", "job_ctrl_terminate: true",
                        "SUCCESS") "- {by: 'a:1', initialized: {}, expect: TERMINATED}\n");
}

TEST(deadlock_reports_name_a_pause_and_a_checkpoint)
{
    assert_reports(PAIR "steps:\n" CONTROL("a:0", "'a:1'", "job_ctrl_pause: true",
                                           "SUCCESS") "- {by: 'a:1', commit: {}}\n",
                   "paused");
    assert_reports(PAIR "steps:\n" CHECKPOINT("SUCCESS"), "JCTRL_CHECKPOINT_COMPLETE from a:1");
}

TEST(a_checkpoint_fails_with_its_target)
{
    assert_passes(PAIR "rows: [{name: kill, f: {kill: 'a:1'}, then: SUCCESS}, {name: cut, f: "
                       "{disconnect: 'a:1'}, then: PROC_CHECKPOINT},"
                       " {name: down, f: {node_down: n2}, then: SUCCESS}, {name: apart, f: "
                       "{partition: [n1, n2]}, then: UNREACH}]\n"
                       "steps:\n" CHECKPOINT("PROC_CHECKPOINT") "- fault: '${f}'\n" CONTROL(
                           "a:0", "'a:1'", "job_ctrl_checkpoint: c", "'${then}'"));
}

TEST(a_signal_to_a_node_that_is_cut_off_is_unreachable)
{
    assert_passes(
        PAIR
        "network: {latency: 1s}\nrows: [{name: job_ctrl_resume}, {name: job_ctrl_kill}]\nsteps:\n"
        "- {by: 'a:0', background: true, job_control: {targets: 'a:1', info: {'${name}': true}}, "
        "expect: UNREACH}\n"
        "- sleep: 500ms\n- fault: {partition: [n1, n2]}\n");
}

TEST(a_checkpoint_can_be_canceled_by_its_requester_alone)
{
    assert_passes(
        PAIR "steps:\n"
             "- {by: 'a:0', register_event_handler: {codes: 7001, steps: [{job_control_nb: {info: "
             "{job_ctrl_cancel: mine}}}]}}\n" CHECKPOINT("JOB_CANCELED")
                 CONTROL("a:1", "", "job_ctrl_cancel: mine", "NOT_FOUND") CONTROL(
                     "a:1", "", "job_ctrl_cancel: {undef: ''}",
                     "SUCCESS") "- {by: 'a:1', notify_event: {status: 7001, range: namespace}}\n");
}

TEST(a_clean_up_can_be_canceled_by_its_id)
{
    assert_passes(PAIR "steps:\n- {by: 'a:1', write_file: f, save: {f: value}}\n"
                       "- by: 'a:1'\n"
                       "  job_control: {targets: 'a:1', info: {register_cleanup: '${f}', "
                       "job_ctrl_id: mine}}\n"
                       "- {by: 'a:1', job_control: {info: {job_ctrl_cancel: mine}}}\n"
                       "- {by: 'a:1', finalize: {}}\n- {by: 'a:1', exit: 0}\n- sleep: 1s\n"
                       "- {by: 'a:0', find_file: f}\n");
}

TEST(malformed_control_requests_are_refused)
{
    assert_passes(
        PAIR "steps:\n" CONTROL("a:0", "", "", "NOT_SUPPORTED")
            CONTROL("a:0", "", "job_ctrl_restart: c", "NOT_SUPPORTED") CONTROL(
                "a:0", "", "job_ctrl_kill: true, job_ctrl_pause: true", "BAD_PARAM")
                CONTROL("a:0", "", "job_ctrl_signal: -1", "BAD_PARAM") CONTROL(
                    "a:0", "", "job_ctrl_checkpoint: c, job_ctrl_checkpoint_signal: 0", "BAD_PARAM")
                    CONTROL("a:0", "",
                            "job_ctrl_checkpoint_method: {job_ctrl_checkpoint_signal: 0}",
                            "BAD_PARAM")
                        CONTROL("a:0", "{nspace: a, rank: 2}", "job_ctrl_kill: true", "NOT_FOUND")
                            CONTROL("n1", "", "job_ctrl_kill: true", "BAD_PARAM")
                                CONTROL("a:0", "", "register_cleanup: relative", "BAD_PARAM")
                                    CONTROL("a:0", "", "register_cleanup_dir: {int: 1}",
                                            "BAD_PARAM") "- fence: {}\n");
}

TEST(a_process_set_is_defined_once)
{
    assert_passes(PAIR "steps:\n" CONTROL("a:0", "", "job_ctrl_define_pset: s", "SUCCESS")
                      CONTROL("a:0", "", "job_ctrl_define_pset: s", "EXISTS")
                          CONTROL("a:0", "", "job_ctrl_define_pset: 's,t'",
                                  "BAD_PARAM") "- {query_info: {keys: [query_pset_membership], "
                                               "qualifiers: {pset_name: s}}, expect: {values: "
                                               "{query_pset_membership: ['a:0', 'a:1']}}}\n");
}

TEST(a_clean_up_waits_for_all_its_targets)
{
    assert_passes(PAIR "steps:\n- {by: n1, write_file: f}\n- {by: n1, write_file: g}\n" CONTROL(
        "a:0", "", "register_cleanup: /scratch/f", "SUCCESS") LEAVE("a:0") FIND("f", "SUCCESS")
                      CONTROL("a:1", "'a:0'", "register_cleanup: /scratch/g", "SUCCESS") FIND(
                          "g", "NOT_FOUND") "- fault: {node_down: n2}\n" FIND("f", "NOT_FOUND"));
}

TEST(without_recursion_only_a_folders_own_files_go)
{
    assert_passes(
        PAIR "steps:\n- {by: n1, write_file: d/f}\n- {by: n1, write_file: d/sub/g}\n- {by: n1, "
             "write_file: d2/h}\n- {by: n1, write_file: d/f/x, expect: ERROR}\n" CONTROL(
                 "a:0", "'a:0'", "register_cleanup_dir: /scratch/d/", "SUCCESS") LEAVE("a:0")
                 FIND("d/f", "NOT_FOUND") FIND("d/sub/g", "SUCCESS") FIND("d2/h", "SUCCESS"));
}

TEST(a_file_outside_the_folder_cannot_be_named)
{
    assert_reports(PAIR "steps:\n- write_file: a/../../b\n", "not a name inside");
    assert_reports(PAIR "steps:\n- find_file: /etc\n", "not a name inside");
}

TEST(each_silence_raises_one_alert_after_the_beats_that_may_be_dropped)
{
    assert_passes(PAIR "steps:\n" LISTEN MONITOR(
        "monitor_heartbeat: true",
        "monitor_heartbeat_time: 2, monitor_heartbeat_drops: 2, monitor_id: m", "SUCCESS")
                      AWAIT("a:1", "{code: MONITOR_HEARTBEAT_ALERT, source: 'a:0', elapsed: "
                                   "5990ms..6010ms, values: {monitor_id: m}}")
                          AWAIT("a:1", "TIMEOUT") "- {by: 'a:0', heartbeat: {}}\n" AWAIT(
                              "a:1", "{elapsed: 5990ms..6010ms}"));
}

TEST(monitors_end_with_their_process)
{
    assert_passes(PAIR "steps:\n" LISTEN MONITOR("monitor_heartbeat: true",
                                                 "monitor_heartbeat_time: 2", "SUCCESS")
                      MONITOR("monitor_file: /none", "monitor_file_check_time: 2", "SUCCESS")
                          LEAVE("a:0") AWAIT("a:1", "TIMEOUT"));
}

TEST(the_hosts_monitors_can_be_canceled)
{
    assert_passes(
        PAIR "steps:\n" LISTEN MONITOR("monitor_file: /one",
                                       "monitor_file_check_time: 1, monitor_id: one", "SUCCESS")
            MONITOR("monitor_file: /two",
                    "monitor_file_check_time: 2, monitor_file_drops: 1, monitor_id: two", "SUCCESS")
                MONITOR("monitor_node_resource_usage: []", "monitor_resource_rate: 5", "SUCCESS")
                    MONITOR("monitor_cancel: one", "", "SUCCESS")
                        MONITOR("monitor_cancel: one", "", "NOT_FOUND")
                            AWAIT("a:0", "{code: MONITOR_FILE_ALERT, values: {monitor_file: /two, "
                                         "monitor_id: two}, elapsed: 3990ms..4010ms}")
                                MONITOR("monitor_cancel: {undef: ''}", "", "SUCCESS")
                                    AWAIT("a:0", "TIMEOUT"));
}

TEST(the_hosts_alerts_keep_to_their_range)
{
    assert_passes(
        "nodes: [n1, n2]\njobs: [{namespace: a, ranks: 2}, {namespace: b, nodes: n1}]\n"
        "rows: [{name: proc_local, self: SUCCESS, peer: TIMEOUT, other: TIMEOUT}, {name: local, "
        "self: SUCCESS, peer: TIMEOUT, other: SUCCESS},"
        " {name: session, self: SUCCESS, peer: SUCCESS, other: SUCCESS}, {name: rm, self: TIMEOUT, "
        "peer: TIMEOUT, other: TIMEOUT}]\n"
        "steps:\n" LISTEN MONITOR("monitor_file: /none",
                                  "monitor_file_check_time: 1, range: '${name}'", "SUCCESS")
            AWAIT("a:0", "'${self}'") AWAIT("a:1", "'${peer}'") AWAIT("b", "'${other}'"));
}

TEST(updates_of_usage_do_not_hide_a_deadlock)
{
    assert_passes(PAIR "steps:\n" MONITOR(
        "monitor_node_resource_usage: []", "monitor_resource_rate: 1, range: rm",
        "SUCCESS") "- {by: 'a:0', fence: {}, expect: {status: DEADLOCK, elapsed: 3599s..3601s}}\n");
}

TEST(samples_have_the_figures_of_the_scenario)
{
    assert_passes(
        PAIR "resource_usage:\n  processes: [{of: a, rss: 1GiB, cpu_time: 1.5s, priority: -3}]\n"
             "  nodes: [{of: n1, disks: [{name: sda, write_sectors: 7}], networks: [{name: ib0, "
             "sent_bytes: 9}]}]\nsteps:\n" MONITOR(
                 "monitor_proc_resource_usage: []", "",
                 "{value: {count: 2}, values: {proc_resource_usage: {PMIX_PROC_RSS: 1024, "
                 "PMIX_PROC_PRIORITY: -3, PMIX_PROC_TIME: {type: timeval}}}}")
                 MONITOR("monitor_node_resource_usage: [pmix.node.mfree]", "",
                         "{values: {node_resource_usage: {all_of: [{count: 3}, "
                         "{PMIX_NODE_MEM_FREE: 64512}]}}}")
                     MONITOR("monitor_disk_resource_usage: []", "",
                             "{values: {disk_resource_usage: {PMIX_DISK_WRITE_SECTORS: 7, "
                             "PMIX_DISK_READ_SECTORS: 0}}}")
                         MONITOR("monitor_net_resource_usage: []", "",
                                 "{values: {network_resource_usage: {PMIX_NET_SENT_BYTES: 9}}}")
                             MONITOR("monitor_net_resource_usage: []",
                                     "monitor_target_nodes: [n2, nowhere]",
                                     "{missing: [network_resource_usage]}"));
    assert_reports(PAIR "resource_usage: {nodes: [{of: n1, disks: [{name: d}, {name: d}]}]}\n",
                   "\"d\" is repeated");
}

TEST(malformed_monitors_are_refused)
{
    assert_passes(PAIR "steps:\n" MONITOR("monitor_heartbeat: true", "", "BAD_PARAM") MONITOR(
        "monitor_heartbeat: true", "monitor_heartbeat_time: 1, range: custom",
        "BAD_PARAM") "- {process_monitor: {monitor: {monitor_heartbeat: true}, info: {vendor.x: "
                     "y}, required: [vendor.x]}, expect: NOT_SUPPORTED}\n" MONITOR(
                         "monitor_file: "
                         "/f",
                         "", "BAD_PARAM") MONITOR("monitor_file: {int: 1}", "", "BAD_PARAM")
                         MONITOR("vendor.monitor: x", "", "NOT_SUPPORTED") MONITOR(
                             "monitor_file: /f", "monitor_file_check_time: 1, range: custom",
                             "BAD_PARAM")
                             MONITOR(
                                 "monitor_file: /f",
                                 "monitor_file_check_time: 1, monitor_proxy: {nspace: x, rank: 0}",
                                 "NOT_FOUND")
                                 MONITOR("monitor_node_resource_usage: []",
                                         "monitor_target_nodes: {int: [1]}", "BAD_PARAM"));
}

TEST(heartbeats_need_no_host)
{
    assert_passes(PAIR "host: {without: [monitor]}\nsteps:\n" LISTEN MONITOR(
        "monitor_heartbeat: true", "monitor_heartbeat_time: 1", "SUCCESS") AWAIT("a:0", "SUCCESS")
                      MONITOR("monitor_cancel: {undef: ''}", "",
                              "SUCCESS") "- heartbeat: {}\n" AWAIT("a:0", "TIMEOUT"));
}
