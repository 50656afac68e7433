/* What PMIx_Log and other requests to the host leave in the trace. */
#include "conformance/tests/support/simulate.h"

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
        DOCUMENT("syslog"), "log",
        "'channel':'global_syslog','source':'a:0','text':'one','priority':'3'\n"
        "'channel':'local_syslog','source':'a:1','text':'two','priority':'6','timestamp':'77'\n");
}

TEST(once_takes_the_first_channel_that_the_cluster_has)
{
    assert_traces(DOCUMENT("once"), "log", "'channel':'stderr','source':'a:0','text':'two'\n");
}

TEST(the_standard_streams_join_the_output_of_the_process)
{
    assert_traces(DOCUMENT("standard streams"), "output",
                  "'channel':'STDOUT_CHANNEL','text':'[1577836805] [stdout] one\\n'\n"
                  "'channel':'STDERR_CHANNEL','text':'two\\n'\n");
}

TEST(mail_blobs_and_pairs_are_recorded)
{
    assert_traces(DOCUMENT("mail, a pair and a blob"), "log",
                  "'channel':'email','source':'a:0','text':'m','timestamp':'1577836800','to':'x@"
                  "example.invalid','subject':'s'\n"
                  "'channel':'global_datastore','source':'a:0','text':'k=v'\n"
                  "'channel':'job_record','source':'a:0','text':'hi'\n");
}

TEST(aggregation_drops_a_repeated_pair)
{
    assert_traces(DOCUMENT("aggregation"), "log",
                  "'channel':'job_record','source':'a:0','text':'k=v'\n");
}

TEST(a_request_that_fails_logs_nothing)
{
    assert_traces(DOCUMENT("failed requests"), "log", "");
}

TEST(the_ends_of_a_job_and_its_failed_processes_are_recorded_on_request)
{
    assert_traces(DOCUMENT("a job ends"), "log",
                  "'channel':'stderr','source':'a:0','text':''\n"
                  "'channel':'job_record','source':'a:1','text':'PROC_TERMINATED, exit code 3'\n"
                  "'channel':'job_record','source':'a','text':'JOB_END, exit code 3'\n");
}

TEST(a_spawn_can_ask_for_its_jobs_events_to_be_recorded)
{
    assert_traces(DOCUMENT("a spawned job"), "log",
                  "'channel':'job_record','source':'b','text':'JOB_START'\n"
                  "'channel':'job_record','source':'b','text':'LAUNCH_COMPLETE'\n"
                  "'channel':'job_record','source':'b:0','text':'PROC_TERMINATED, exit code 0'\n"
                  "'channel':'job_record','source':'b','text':'JOB_END, exit code 0'\n");
}

TEST(the_trace_tells_of_allocations_signals_clean_ups_and_denials)
{
    assert_traces(DOCUMENT("requests to the host"), "allocation.grow",
                  "'id':'alloc-2','status':'granted','nodes':'n2'\n");
    assert_traces(
        DOCUMENT("requests to the host"), "request.denied",
        "'request':'allocate','requester':'a:0','why':'no nodes, CPUs or blocks are asked for'\n");
    assert_traces(DOCUMENT("requests to the host"), "control.signal",
                  "'process':'a:1','signal':'9'\n");
    assert_traces(DOCUMENT("requests to the host"), "cleanup.remove", "'path':'/scratch/f'\n");
}
