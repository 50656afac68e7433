/* A get without a key, which the manual says requests all the data of a process; and gets that the
 * Standard says ignore their process. */
#include "conformance/tests/support/simulate.h"

/* Ranks 0 and 1 of each job share a node, and rank 2 has the other. */
#define JOBS                                                                                       \
    "nodes: [{name: 'node[1-2]'}]\n"                                                               \
    "jobs: [{namespace: a, ranks: 3}, {namespace: b, ranks: 3}]\nsteps:\n"
#define PROFILES "rows: [{name: manual}, {name: standard}, {name: openpmix}]\nprofile: '${name}'\n"

TEST(all_data_has_what_the_host_gave_without_waiting_for_a_commit)
{
    assert_passes(PROFILES JOBS
                  "- get: {proc: 'a:1'}\n"
                  "  expect: &given {values: {local_rank: 1, hostname: node1}, elapsed: 0s..1s,\n"
                  "                  missing: [PMIX_RANK, PMIX_JOB_SIZE]}\n"
                  "- {get_nb: {proc: 'a:1'}, expect: *given}\n"
                  "- {get: {proc: 'a:1', info: {immediate: true}}, expect: *given}\n"
                  "- {get: {proc: 'a:1', info: {get_refresh_cache: true}}, expect: *given}\n"
                  "- {by: a, get: {proc: 'a:1', info: {optional: true}}, expect: *given}\n"
                  "- {by: 'a:1', get: {}, expect: *given}\n");
}

TEST(all_data_has_what_was_posted_too_within_its_scope)
{
    assert_passes(PROFILES JOBS "- {by: 'a:1', put: {key: k, value: v}}\n"
                                "- {by: 'a:1', put: {key: near, value: w, scope: local}}\n"
                                "- {by: 'a:1', commit: {}}\n"
                                "- repeat: 2\n"
                                "  steps:\n"
                                "  - by: ['a:0-1', 'b:0']\n"
                                "    get: {proc: 'a:1'}\n"
                                "    expect: {values: {k: v, near: w, local_rank: 1}}\n"
                                "  - by: ['a:2', 'b:2']\n"
                                "    get: {proc: 'a:1'}\n"
                                "    expect: {values: {k: v, local_rank: 1}, missing: [near]}\n");
}

TEST(all_data_has_qualified_values_as_they_were_put)
{
    assert_passes(
        JOBS "- {by: 'a:1', put: {key: k, value: one, qualifiers: {my.net: ib}}}\n"
             "- {by: 'a:1', put: {key: k, value: two, qualifiers: {my.net: eth}}}\n"
             "- {by: 'a:1', commit: {}}\n"
             "- get: {proc: 'a:1'}\n"
             "  expect: {value: {includes: [{PMIX_QUALIFIED_VALUE: {k: one, my.net: ib}},\n"
             "                              {PMIX_QUALIFIED_VALUE: {k: two, my.net: eth}}]}}\n");
}

TEST(all_data_is_of_the_realm_that_is_named)
{
    assert_passes(
        JOBS "- {by: 'a:1', put: {key: k, value: v}}\n"
             "- {by: 'a:1', commit: {}}\n"
             "- {get: {proc: 'a:*'}, expect: {values: {job_size: 3, nspace: a}}}\n"
             "- get: {proc: 'a:1', info: {job_info: true}}\n"
             "  expect: {values: {job_size: 3}, missing: [k, PMIX_LOCAL_RANK]}\n"
             "- {get: {proc: 'a:1', info: {app_info: true}}, expect: {values: {app_size: 3}}}\n"
             "- get: {proc: 'a:2', info: {node_info: true}}\n"
             "  expect: {values: {hostname: node2, node_size: 2}}\n"
             "- get: {proc: 'a:*', info: {session_info: true}}\n"
             "  expect: {values: {num_nodes: 2, session_id: 1}}\n");
}

TEST(a_process_that_does_not_exist_has_no_data_at_all)
{
    assert_passes(JOBS "- {get: {proc: {nspace: a, rank: 9}}, expect: NOT_FOUND}\n"
                       "- {get: {proc: {nspace: nowhere, rank: 0}}, expect: NOT_FOUND}\n");
}

TEST(the_process_need_not_exist_where_it_is_ignored)
{
    assert_passes(JOBS
                  "- get: {key: PMIX_NUM_NODES, proc: &none {nspace: nowhere, rank: 9},\n"
                  "        info: {session_info: true}}\n"
                  "  expect: {value: 2}\n"
                  "- {by: 'a:2', get: {key: PMIX_LOCAL_PROCS, proc: *none},\n"
                  "   expect: {value: {members: ['a:2', 'b:2']}}}\n"
                  "- get: {key: PMIX_NODE_SIZE, proc: &absent {nspace: a, rank: 9},\n"
                  "        info: {node_info: true, hostname: node2}}\n"
                  "  expect: {value: 2}\n"
                  "- get: {key: PMIX_APP_SIZE, proc: *absent, info: {app_info: true, appnum: 0}}\n"
                  "  expect: {value: 3}\n");
}

TEST(a_key_among_many_keeps_its_scopes_and_its_last_value)
{
    assert_passes(JOBS "- {by: 'a:0', put: {key: k, value: near, scope: local}}\n"
                       "- {by: 'a:0', c: {name: put_many_keys, with: {uint32: 200}}}\n"
                       "- {by: 'a:0', put: {key: k, value: old, scope: remote}}\n"
                       "- {by: 'a:0', put: {key: k7, value: other}}\n"
                       "- {by: 'a:0', c: {name: put_many_keys, with: {uint32: 300}}}\n"
                       "- {by: 'a:0', put: {key: k, value: far, scope: remote}}\n"
                       "- {by: 'a:0', commit: {}}\n"
                       "- {by: a, c: {name: get_many_keys, with: {uint32: 300}, proc: 'a:0'}}\n"
                       "- {by: 'a:1', get: {key: k, proc: 'a:0'}, expect: {value: near}}\n"
                       "- {by: 'a:2', get: {key: k, proc: 'a:0'}, expect: {value: far}}\n");
}
