/* What PMIx_Log leaves in the trace. */
#include "conformance/tests/support/simulate.h"

#define STEPS "jobs: [{namespace: a, ranks: 2}]\nsteps:\n"
#define LOG(data, info, expect)                                                                    \
    "- {by: 'a:0', log: {data: " data ", info: {" info "}}, expect: " expect "}\n"

/* The scenario passes, and these are the ends of the trace's lines for the event, one to a line. */
static void assert_traces(const char *yaml, const char *event, const char *expected)
{
    char *trace = trace_of(yaml), *marker = mem_format("\"event\":\"%s\",", event);
    bytes_t seen = {0};
    for (const char *at = trace; (at = strstr(at, marker));) {
        for (at += strlen(marker); at[1] != '\n'; at++)
            bytes_add(&seen, *at == '"' ? "'" : at, 1);
        bytes_add(&seen, "\n", 1);
    }
    assert_string_equal(seen.data ? seen.data : "", expected);
    free(seen.data);
    free(marker);
    free(trace);
}

TEST(syslog_entries_have_the_priority_error_unless_given_one)
{
    assert_traces(
        STEPS LOG("{log_syslog: one}", "", "SUCCESS")
            LOG("{log_local_syslog: two}",
                "log_syslog_pri: 6, log_source: 'a:1', log_timestamp: 77", "SUCCESS"),
        "log",
        "'channel':'global_syslog','source':'a:0','text':'one','priority':'3'\n"
        "'channel':'local_syslog','source':'a:1','text':'two','priority':'6','timestamp':'77'\n");
}

TEST(once_takes_the_first_channel_that_the_cluster_has)
{
    assert_traces("log_channels: [stderr, job_record]\n" STEPS LOG(
                      "{log_stdout: one, log_stderr: two, log_job_record: {string: three}}",
                      "log_once: true", "SUCCESS"),
                  "log", "'channel':'stderr','source':'a:0','text':'two'\n");
}

TEST(the_standard_streams_join_the_output_of_the_process)
{
    assert_traces(STEPS
                  "- sleep: 5s\n" LOG("{log_stdout: one}",
                                      "log_tag_output: true, log_timestamp_output: true", "SUCCESS")
                      LOG("{log_stderr: \"two\\n\"}", "", "SUCCESS"),
                  "output",
                  "'channel':'STDOUT_CHANNEL','text':'[1577836805] [stdout] "
                  "one\\n'\n'channel':'STDERR_CHANNEL','text':'two\\n'\n");
}

TEST(mail_blobs_and_pairs_are_recorded)
{
    assert_traces(
        STEPS LOG("{log_email: {log_email_addr: x@example.invalid, log_email_subject: s, "
                  "log_email_msg: m}}",
                  "log_generate_timestamp: true", "SUCCESS")
            LOG("{log_global_datastore: true, log_key: k, log_val: v}", "", "SUCCESS")
                LOG("{log_msg: '0x6869'}", "", "SUCCESS"),
        "log",
        "'channel':'email','source':'a:0','text':'m','timestamp':'1577836800','to':'x@example."
        "invalid','subject':'s'\n"
        "'channel':'global_datastore','source':'a:0','text':'k=v'\n'channel':'job_record'"
        ",'source':'a:0','text':'hi'\n");
}

TEST(aggregation_drops_a_repeated_pair)
{
    assert_traces(STEPS LOG("{log_key: k, log_val: v}", "log_agg: true", "SUCCESS") LOG(
                      "{log_stderr: again}", "log_agg: true, log_key: k, log_val: v", "SUCCESS"),
                  "log", "'channel':'job_record','source':'a:0','text':'k=v'\n");
}

TEST(a_request_that_fails_logs_nothing)
{
    assert_traces(
        STEPS LOG("{log_stderr: one, log_email: {log_email_msg: unaddressed}}", "", "BAD_PARAM")
            LOG("{vendor.channel: one}", "",
                "NOT_AVAILABLE") "- fault: {fail: log2}\n" LOG("{log_stderr: one}", "", "ERROR"),
        "log", "");
}

TEST(the_ends_of_a_job_and_its_failed_processes_are_recorded_on_request)
{
    assert_traces(
        STEPS LOG("{log_stderr: ''}", "log_completion: true, log_proc_abnormal_termination: true",
                  "SUCCESS") "- finalize: {}\n- {by: 'a:1', exit: 3}\n- {by: 'a:0', exit: 0}\n",
        "log",
        "'channel':'stderr','source':'a:0','text':''\n'channel':'job_record','source':'a:1','text':"
        "'PROC_TERMINATED, exit code 3'\n"
        "'channel':'job_record','source':'a','text':'JOB_END, exit code 3'\n");
}

TEST(a_spawn_can_ask_for_its_jobs_events_to_be_recorded)
{
    assert_traces("jobs: [{namespace: a}, {namespace: b, spawned: true}]\nsteps:\n"
                  "- {by: a, spawn: {apps: [{cmd: b}], info: {log_job_events: true, "
                  "log_proc_termination: true}}}\n- {by: b, finalize: {}}\n- {by: b, exit: 0}\n",
                  "log",
                  "'channel':'job_record','source':'b','text':'JOB_START'\n'channel':'job_record','"
                  "source':'b','text':'LAUNCH_COMPLETE'\n"
                  "'channel':'job_record','source':'b:0','text':'PROC_TERMINATED, exit code "
                  "0'\n'channel':'job_record','source':'b','text':'JOB_END, exit code 0'\n");
}

TEST(the_trace_tells_of_allocations_signals_clean_ups_and_denials)
{
    static const char yaml[] =
        "nodes: [n1, n2]\njobs: [{namespace: a, ranks: 2, nodes: n1}]\nsteps:\n"
        "- {by: 'a:0', allocation_request: {directive: new, info: {alloc_num_nodes: 1}}}\n"
        "- {by: 'a:0', allocation_request: new, expect: BAD_PARAM}\n- {by: 'a:0', write_file: f}\n"
        "- {by: 'a:0', job_control: {targets: 'a:1', info: {register_cleanup: /scratch/f, "
        "job_ctrl_kill: true}}}\n";
    assert_traces(yaml, "allocation.grow", "'id':'alloc-2','status':'granted','nodes':'n2'\n");
    assert_traces(
        yaml, "request.denied",
        "'request':'allocate','requester':'a:0','why':'no nodes, CPUs or blocks are asked for'\n");
    assert_traces(yaml, "control.signal", "'process':'a:1','signal':'9'\n");
    assert_traces(yaml, "cleanup.remove", "'path':'/scratch/f'\n");
}
