/* The simulator's own answers about jobs, sets and usage, where the documents leave a choice. */
#include "conformance/tests/support/simulate.h"

#define CLUSTER                                                                                    \
    "nodes: [{name: 'n[1-2]', memory: 1GiB}]\n"                                                    \
    "jobs: [{namespace: a, ranks: 4, command: 'sim -v'}, {namespace: b, ranks: 1, nodes: n2, "     \
    "session: 2}]\n"
#define ASK(key, qualifiers, expect)                                                               \
    "- {by: 'a:0', query_info: {keys: [" key                                                       \
    "], qualifiers: {query_refresh_cache: true, " qualifiers "}}, expect: " expect "}\n"
#define GIVES(key, qualifiers, value) ASK(key, qualifiers, "{values: {" key ": " value "}}")

/* clang-format off */
TEST(answers_follow_the_processes_that_end)
{
    assert_passes(CLUSTER "steps:\n"
        GIVES("query_job_status", "nspace: a", "{status: SUCCESS}")
        GIVES("query_namespace_info", "nspace: a", "[{job_info_array: {nspace: a, cmd_line: sim -v}}]")
        GIVES("proc_pid", "", "{type: pid}")
        "- {by: ['a:1', b], finalize: {}}\n- {by: ['a:1', b], exit: 3}\n- sleep: 1s\n"
        GIVES("query_job_status", "nspace: a", "{status: JOB_NON_ZERO_TERM}")
        GIVES("proc_state_status", "procid: 'a:1'", "TERM_NON_ZERO")
        GIVES("query_local_proc_table", "nspace: a", "[{state: RUNNING, executable_name: sim}, {exit_code: 3}]")
        GIVES("query_resolve_peers", "", "['a:0']")
        GIVES("query_resolve_peers", "nspace: b", "{count: 0}")
        GIVES("query_namespaces", "", "a")
        ASK("query_namespace_info", "nspace: b", "NOT_FOUND")
        ASK("query_job_status", "nspace: b", "NOT_FOUND"));
}

TEST(a_missing_qualifier_is_refused_and_an_unknown_name_is_not_found)
{
    assert_passes(CLUSTER "steps:\n"
        ASK("query_job_status", "", "BAD_PARAM")
        ASK("query_proc_table", "", "BAD_PARAM")
        ASK("query_pset_membership", "", "BAD_PARAM")
        ASK("query_pset_names", "range: custom", "BAD_PARAM")
        ASK("proc_pid", "nspace: a", "BAD_PARAM")
        ASK("local_rank", "nspace: a", "BAD_PARAM")
        ASK("num_nodes", "job_info: true, app_info: true", "BAD_PARAM")
        ASK("query_proc_table", "nspace: c", "NOT_FOUND")
        ASK("query_resolve_peers", "hostname: n3", "NOT_FOUND")
        ASK("query_pset_membership", "pset_name: s", "NOT_FOUND")
        ASK("local_rank", "nspace: a, rank: 4", "NOT_FOUND")
        ASK("job_size", "node_info: true", "NOT_FOUND")
        ASK("univ_size", "session_id: 3", "NOT_FOUND")
        ASK("query_memory_usage", "", "NOT_FOUND")
        ASK("query_node_resource_usage", "", "NOT_FOUND")
        ASK("daemon_memory", "", "NOT_FOUND")
        ASK("client_avg_memory", "", "NOT_FOUND"));
}

TEST(without_a_namespace_the_nodes_are_those_of_every_job)
{
    assert_passes("nodes: [{name: 'n[1-4]'}]\n"
        "jobs: [{namespace: a, ranks: 2, nodes: 'n[1-2]'}, {namespace: b, ranks: 2, nodes: 'n[2-3]'}]\nsteps:\n"
        GIVES("query_resolve_node", "", "'n1,n2,n3'")
        GIVES("query_resolve_node", "nspace: ''", "'n1,n2,n3'")
        GIVES("query_resolve_node", "nspace: b", "'n2,n3'"));
}

TEST(having_no_sets_or_groups_is_an_answer)
{
    assert_passes(CLUSTER "steps:\n"
        GIVES("query_num_psets", "", "{size: 0}")
        GIVES("query_pset_names", "", "{count: 0}")
        GIVES("query_num_groups", "", "{size: 0}")
        GIVES("query_group_names", "", "{count: 0}"));
}

#define LOCAL "query_local_only: true, "

TEST(local_only_finds_what_the_process_and_its_server_hold)
{
    assert_passes(CLUSTER "steps:\n"
        GIVES("job_size", LOCAL, "4")
        GIVES("local_rank", LOCAL "procid: 'a:3'", "1")
        GIVES("query_namespaces", LOCAL, "{includes: [a]}")
        GIVES("query_resolve_peers", LOCAL "nspace: a", "['a:0', 'a:1']")
        GIVES("query_resolve_node", LOCAL "nspace: a", "'n1,n2'")
        GIVES("query_local_proc_table", LOCAL "nspace: a",
              "[{proc: 'a:0', hostname: n1, executable_name: sim, pid: {not: 0}, state: CONNECTED}, {proc: 'a:1'}]")
        GIVES("query_supported_keys", LOCAL, "{includes: [pmix.qry.lptable, pmix.qry.stabiver]}")
        ASK("query_local_proc_table", LOCAL "nspace: a, hostname: n2", "NOT_FOUND")
        ASK("query_resolve_node", LOCAL "nspace: c", "NOT_FOUND")
        ASK("query_proc_table", LOCAL "nspace: a", "NOT_FOUND"));
}

TEST(a_jobs_own_data_needs_no_host)
{
    assert_passes(CLUSTER "host: {without: [query]}\nsteps:\n" GIVES("job_size", "", "4"));
}

TEST(a_server_gives_its_own_uri)
{
    assert_passes(CLUSTER "steps:\n"
        "- {by: 'a:0', getenv: PMIX_SERVER_URI, save: {uri: value}}\n"
        GIVES("server_uri", "", "'${uri}'")
        ASK("server_uri", "hostname: n2", "NOT_FOUND"));
}

TEST(the_supported_keys_are_the_librarys_as_well_as_the_hosts)
{
    assert_passes(CLUSTER "steps:\n"
        GIVES("query_supported_keys", "",
              "{includes: [pmix.qry.ns, pmix.qry.stabiver, pmix.qry.prabiver, pmix.qry.attrs]}"));
}

TEST(a_storage_figure_needs_no_access_type)
{
    assert_passes(CLUSTER
        "storage: [{id: s, max_bandwidth: {read: 200, write: 120}, bandwidth: {read: 5, write: 7},"
        " iops: {write: 3}, max_iops: {read: 9, write: 8, read_write: 6}}]\nsteps:\n"
        GIVES("storage_bw_max", "storage_id: s", "200")
        GIVES("storage_bw_cur", "storage_id: s", "7")
        GIVES("storage_iops_cur", "storage_id: s", "3")
        GIVES("storage_iops_max", "storage_id: s", "6")
        ASK("storage_suggested_xfer_size", "storage_id: s", "NOT_FOUND")
        ASK("storage_bw_max", "storage_id: s, storage_access_type: rdwr", "NOT_FOUND"));
}

TEST(a_qualifier_implies_its_realm)
{
    assert_passes(CLUSTER "steps:\n"
        GIVES("hostname", "", "n1")
        GIVES("hostname", "nodeid: 1", "n2")
        GIVES("num_nodes", "session_id: 2", "1")
        GIVES("avail_phys_memory", "hostname: n2", "1073741824"));
}

TEST(a_set_is_in_a_range_if_a_member_is)
{
    assert_passes(CLUSTER
        "process_sets: [{name: own, members: 'a:0'}, {name: near, members: 'a:1'},"
        " {name: far, members: 'a:2-3'}, {name: alien, members: b}]\nsteps:\n"
        GIVES("query_pset_names", "range: proc_local", "[own]")
        GIVES("query_pset_names", "range: local", "[own, near]")
        GIVES("query_num_psets", "range: namespace", "3")
        GIVES("query_num_psets", "", "3")
        GIVES("query_num_psets", "range: global", "4"));
}

TEST(usage_is_of_living_processes)
{
    assert_passes(CLUSTER
        "resource_usage:\n"
        "  processes: [{of: 'a:0', rss: 100MiB, threads: 2}, {of: 'a:1', rss: 300MiB}]\n"
        "  nodes: [{of: 'n[1-2]', daemon_memory: 24MiB, load: 1.5}]\nsteps:\n"
        GIVES("query_proc_resource_usage", "procid: 'a:0'",
              "[{proc_resource_usage: [{procid: 'a:0'}, {proc_rss: 100}, {proc_num_threads: 2}, {proc_sample_time: 1577836800}]}]")
        GIVES("query_memory_usage", "query_report_avg: true, query_report_minmax: true",
              "{query_report_avg: {proc_rss: 200}, query_report_minmax: {proc_rss: [100, 300]}}")
        GIVES("query_node_resource_usage", "", "[{node_resource_usage: {node_mem_free: 600, node_load_avg: 1.5}}]")
        GIVES("query_node_resource_usage", "jobid: '2.1'", "[{node_resource_usage: {hostname: n2}}]")
        "- {by: 'a:1', exit: 0}\n- sleep: 1s\n"
        GIVES("client_avg_memory", "", "100"));
}

TEST(the_host_describes_what_it_offers)
{
    assert_passes(CLUSTER "host: {without: [lookup, spawn]}\nsteps:\n"
        GIVES("query_authorizations", "", "{all_of: [{includes: [publish, query]}, {not: {includes: [lookup]}}]}")
        GIVES("query_avail_servers", "",
              "[{server_info_array: [{nspace: pmixsim-host}, {rank: 0}, {server_hostname: n1},"
              " {server_start_time: {contains: 'Wed Jan  1 00:00:00 2020'}}]}]")
        ASK("query_debug_support", "", "NOT_FOUND"));
}

/* clang-format on */
