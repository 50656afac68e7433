/* What the simulator chooses where the documents on put, commit and get allow several answers. */
#include "conformance/tests/support/simulate.h"

/* Ranks 0 and 1 share a node, and rank 2 has the other. */
#define THREE "nodes: [{name: 'node[1-2]'}]\njobs: [{namespace: a, ranks: 3}]\nsteps:\n"
#define COMMIT "- {by: 'a:0', commit: {}}\n"

TEST(a_poster_reads_its_own_values_at_once_in_any_scope)
{
    assert_passes("rows: [{name: local}, {name: remote}, {name: global}, {name: internal}]\n" THREE
                  "- put: {key: k, value: v, scope: '${name}'}\n"
                  "- {get: k, expect: {value: v, elapsed: 0s..0s}}\n");
}

TEST(a_key_out_of_scope_is_known_to_exist_unless_it_is_internal)
{
    assert_passes("rows: [{name: collected, collect: true}, {name: direct, collect: false}]\n" THREE
                  "- {by: 'a:0', put: {key: l, value: v, scope: local}}\n"
                  "- {by: 'a:0', put: {key: r, value: v, scope: remote}}\n"
                  "- {by: 'a:0', put: {key: i, value: v, scope: internal}}\n" COMMIT
                  "- fence: {info: {collect_data: '${collect}'}}\n"
                  "- {by: 'a:2', get: {key: l, proc: 'a:0'}, expect: EXISTS_OUTSIDE_SCOPE}\n"
                  "- {by: 'a:1', get: {key: r, proc: 'a:0'}, expect: EXISTS_OUTSIDE_SCOPE}\n"
                  "- by: 'a:1-2'\n"
                  "  get: {key: i, proc: 'a:0', info: {timeout: 3}}\n"
                  "  expect: {status: TIMEOUT, elapsed: 3s..3001ms}\n");
}

TEST(a_put_refuses_an_undefined_scope_and_a_reserved_primary_key)
{
    assert_passes(THREE
                  "- {put: {key: k, value: v, scope: PMIX_SCOPE_UNDEF}, expect: NOT_SUPPORTED}\n"
                  "- {put: {key: pmix.k, value: v, qualifiers: {my.q: x}}, expect: BAD_PARAM}\n"
                  "- {put: {key: PMIX_QUALIFIED_VALUE, value: v}, expect: BAD_PARAM}\n");
}

TEST(remote_gets_wait_for_their_key)
{
    assert_passes(THREE "- by: 'a:2'\n"
                        "  get: {key: k, proc: 'a:0'}\n"
                        "  expect: {value: v, elapsed: 2s..2001ms}\n"
                        "  background: true\n"
                        "- {by: 'a:0', put: {key: j, value: w}}\n" COMMIT "- sleep: 2s\n"
                        "- {by: 'a:0', put: {key: k, value: v}}\n" COMMIT);
}

TEST(a_get_of_no_rank_is_answered_when_a_local_peer_commits)
{
    assert_passes(THREE "- by: 'a:1'\n"
                        "  get: {key: k, proc: {nspace: a, rank: PMIX_RANK_UNDEF}}\n"
                        "  expect: {value: v}\n"
                        "  background: true\n"
                        "- sleep: 1s\n"
                        "- {by: 'a:0', put: {key: k, value: v}}\n" COMMIT);
}

TEST(optional_and_immediate_fetch_nothing)
{
    assert_passes(
        THREE
        "- {by: 'a:0', put: {key: k, value: v}}\n" COMMIT
        "- {by: 'a:1', get: {key: k, proc: 'a:0', info: {optional: true}}, expect: NOT_FOUND}\n"
        "- {by: 'a:2', get: {key: k, proc: 'a:0', info: {immediate: true}}, expect: NOT_FOUND}\n");
}

TEST(in_the_standard_a_neighbour_stays_fresh_and_a_refresh_needs_no_fence)
{
    assert_passes(
        "profile: standard\n" THREE "- {by: 'a:0', put: {key: k, value: old}}\n" COMMIT
        "- {get: {key: k, proc: 'a:0'}, expect: {value: old}}\n"
        "- {by: 'a:0', put: {key: k, value: new}}\n" COMMIT
        "- {by: 'a:1', get: {key: k, proc: 'a:0'}, expect: {value: new}}\n"
        "- {by: 'a:2', get: {key: k, proc: 'a:0'}, expect: {value: old}}\n"
        "- {get: {key: k, proc: 'a:0', info: {get_refresh_cache: true}}, expect: {value: new}}\n");
}

TEST(in_the_standard_a_miss_leaves_what_was_read_of_a_neighbour)
{
    assert_passes(
        "profile: standard\n" THREE "- {by: 'a:0', put: {key: k, value: v}}\n" COMMIT
        "- {by: 'a:1', get: {key: k, proc: 'a:0'}}\n"
        "- {by: 'a:1', get: {key: l, proc: 'a:0', info: {immediate: true}}, expect: NOT_FOUND}\n"
        "- {by: 'a:1', get: {key: k, proc: 'a:0', info: {optional: true}}, expect: {value: v}}\n");
}

TEST(a_refresh_of_an_absent_key_still_updates_the_others)
{
    assert_passes(
        THREE
        "- by: 'a:1-2'\n"
        "  get: {key: absent, proc: 'a:0', info: {get_refresh_cache: true}}\n"
        "  expect: NOT_FOUND\n"
        "- {by: 'a:0', put: {key: k, value: old}}\n" COMMIT
        "- {get: {key: k, proc: 'a:0'}, expect: {value: old}}\n"
        "- {by: 'a:0', put: {key: k, value: new}}\n" COMMIT
        "- {get: {key: absent, proc: 'a:0', info: {get_refresh_cache: true}}, expect: NOT_FOUND}\n"
        "- {get: {key: k, proc: 'a:0', info: {optional: true}}, expect: {value: new}}\n");
}

TEST(a_process_that_is_cut_off_keeps_its_own_store)
{
    assert_passes(THREE "- fault: {disconnect: 'a:0'}\n"
                        "- sleep: 1s\n"
                        "- {by: 'a:0', put: {key: k, value: v}}\n"
                        "- {by: 'a:0', get: k, expect: {value: v}}\n"
                        "- {by: 'a:0', get: {key: k, proc: 'a:1'}, expect: UNREACH}\n");
}

TEST(a_wait_ends_when_the_poster_dies)
{
    assert_passes(
        THREE "- {by: 'a:1-2', get: {key: k, proc: 'a:0'}, expect: NOT_FOUND, background: true}\n"
              "- sleep: 1s\n"
              "- {by: 'a:0', exit: 1}\n");
}

TEST(a_process_that_does_not_exist_has_no_data)
{
    assert_passes(THREE "- {get: {key: k, proc: {nspace: a, rank: 9}}, expect: NOT_FOUND}\n"
                        "- {get: {key: k, proc: {nspace: nowhere, rank: 0}}, expect: NOT_FOUND}\n");
}
