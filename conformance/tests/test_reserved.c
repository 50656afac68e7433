/* The simulator's own values of the reserved keys. */
#include "conformance/tests/support/simulate.h"

#define IS(key, proc, value)                                                                       \
    "  - {by: 'a:0', get: {key: PMIX_" key ", proc: '" proc "'}, expect: {value: " value "}}\n"
#define WITH(key, info, expect)                                                                    \
    "  - {by: 'a:0', get: {key: PMIX_" key ", proc: 'a:*', info: {" info "}}, expect: " expect "}" \
    "\n"

/* clang-format off */
TEST(blocks_fill_one_node_after_another)
{
    assert_passes("nodes: [{name: 'n[1-2]'}]\njobs: [{namespace: a, ranks: 4}]\nsteps:\n"
        IS("LOCAL_PEERS", "a:*", "'0,1'")
        IS("NODE_MAP", "a:*", "'raw:n1,n2'")
        IS("PROC_MAP", "a:*", "'raw:0,1;2,3'")
        IS("HOSTNAME", "a:2", "n2")
        IS("NODEID", "a:2", "1")
        IS("UNIV_SIZE", "a:*", "{uint32: 16}")
        IS("MAX_PROCS", "a:*", "4")
        IS("CPUSET", "a:3", "'hwloc:2-3'")
        IS("LOCALITY_STRING", "a:1", "'hwloc:SK0:CR1:HT2-3:NM0'"));
}

TEST(cyclic_placement_deals_ranks_out_across_applications)
{
    assert_passes("nodes: [{name: 'n[1-2]'}]\n"
        "jobs: [{namespace: a, placement: cyclic, apps: [{ranks: 1, command: x}, {ranks: 3, command: y -v}]}]\nsteps:\n"
        IS("LOCAL_PEERS", "a:*", "'0,2'")
        IS("PROC_MAP", "a:*", "'raw:0,2;1,3'")
        IS("CMD_LINE", "a:*", "'x : y -v'")
        IS("APP_ARGV", "a:3", "'y -v'")
        WITH("PROC_MAP", "app_info: true, appnum: 0", "{value: 'raw:0'}")
        WITH("PROC_MAP", "app_info: true, appnum: 1", "{value: 'raw:2;1,3'}")
        WITH("LOCAL_SIZE", "app_info: true, appnum: 1", "{value: 1}")
        WITH("APP_SIZE", "app_info: true, appnum: 2", "NOT_FOUND"));
}

TEST(a_second_job_counts_on_from_the_first)
{
    assert_passes("nodes: [{name: n, topology: 'package:2 core:2 pu:1'}]\n"
        "jobs: [{namespace: b, ranks: 3}, {namespace: a, ranks: 2, bind: package}]\nsteps:\n"
        IS("NODE_RANK", "a:1", "4")
        IS("GLOBAL_RANK", "a:1", "4")
        IS("NPROC_OFFSET", "a:*", "3")
        IS("NODE_SIZE", "a:*", "5")
        IS("CPUSET", "a:0", "'hwloc:2-3'")
        IS("PACKAGE_RANK", "b:1", "1")
        IS("PACKAGE_RANK", "b:2", "0"));
}

TEST(an_unbound_process_has_every_pu_and_no_package_rank)
{
    assert_passes("nodes: [{name: n, topology: sim/tests/two-packages.xml}]\n"
        "jobs: [{namespace: a, ranks: 1, bind: none}]\nsteps:\n"
        IS("CPUSET", "a:0", "'hwloc:0,2'")
        "  - {get: {key: PMIX_PACKAGE_RANK}, expect: NOT_FOUND}\n");
}

TEST(a_named_node_is_never_answered_for_by_the_local_one)
{
    assert_passes("nodes: [{name: 'n[1-3]'}]\njobs: [{namespace: a, ranks: 2, nodes: 'n[1-2]'}]\nsteps:\n"
        WITH("LOCAL_PEERS", "hostname: n2", "{value: '1'}")
        WITH("LOCAL_PEERS", "hostname: n3", "NOT_FOUND")
        WITH("LOCALLDR", "nodeid: 2", "NOT_FOUND")
        WITH("LOCAL_SIZE", "hostname: n3", "{value: 0}")
        WITH("LOCAL_SIZE", "hostname: n4", "NOT_FOUND"));
}

TEST(the_process_is_ignored_for_a_session_key)
{
    assert_passes("jobs: [{namespace: a, ranks: 1}]\nsteps:\n"
        "  - {get: {key: PMIX_NUM_NODES, proc: {nspace: a, rank: 9}, info: {session_info: true}}, expect: {value: 1}}\n"
        WITH("NUM_NODES", "session_info: true, session_id: 1", "{value: 1}")
        WITH("NUM_NODES", "session_info: true, session_id: 7", "NOT_FOUND"));
}

TEST(a_node_is_oversubscribed_by_a_job_that_exceeds_its_slots)
{
    assert_passes("nodes: [{name: n, topology: 'core:2 pu:1'}]\n"
        "jobs: [{namespace: a, ranks: 2}, {namespace: b, ranks: 3}]\nsteps:\n"
        IS("NODE_OVERSUBSCRIBED", "a:*", "{bool: false}")
        IS("NODE_OVERSUBSCRIBED", "b:*", "{bool: true}"));
}

/* clang-format on */

TEST(the_cases_also_pass_when_the_host_spells_out_its_jobs)
{
    const suite_t *suite = built_in_suite();
    size_t played = 0;
    for (const case_t *one = suite->cases; one < suite->cases + suite->count; one++) {
        if (!case_matches(one, "reserved") && !case_matches(one, "fence"))
            continue;
        char *problem =
            simulate(one->scenario, &(trial_t){0}, &(simulator_options_t){.spell_out_jobs = true});
        if (problem)
            fail_msg("%s", problem);
        played++;
    }
    assert_true(played > 0);
}
