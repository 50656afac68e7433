/* The simulator's own answers to fences, where the documents allow several. */
#include "conformance/tests/support/simulate.h"

#define TWO "jobs: [{namespace: a, ranks: 2}]\nsteps:\n"
#define TWO_NODES "nodes: [{name: 'n[1-2]'}]\n"

TEST(a_fence_times_out_on_time_wherever_the_absentee_is)
{
#define STEPS                                                                                      \
    TWO "  - {by: 'a:0', fence: {info: {timeout: 3}}, expect: {status: TIMEOUT, elapsed: "         \
        "3s..3001ms}}\n  - fence: {}\n"
    assert_passes(STEPS);
    assert_passes(TWO_NODES STEPS);
}

TEST(a_fence_refuses_what_names_nobody)
{
    assert_passes(
        TWO "  - {by: 'a:0', fence: {procs: ['a:1']}, expect: BAD_PARAM}\n"
            "  - {fence: {info: {timeout: -1}}, expect: BAD_PARAM}\n"
            "  - {fence: {procs: ['a:*', {nspace: x, rank: 0}]}, expect: NOT_FOUND}\n"
            "  - {by: 'a:0', fence: {procs: ['a:0', {nspace: a, rank: 9}]}, expect: NOT_FOUND}\n");
}

TEST(repeats_and_ranks_under_a_wildcard_count_once)
{
    assert_passes(TWO "  - fence: {procs: ['a:0', 'a:1', 'a:${rank}']}\n"
                      "  - fence: {procs: ['a:*', 'a:${rank}']}\n");
}

TEST(one_caller_is_enough_to_make_a_node_collect)
{
    assert_passes(TWO_NODES
                  "jobs: [{namespace: a, ranks: 4}]\nsteps:\n"
                  "  - put: {key: k, value: v}\n  - commit: {}\n"
                  "  - {by: 'a:0,2', fence: {info: {collect_data: false}}, background: true}\n"
                  "  - sleep: 1s\n"
                  "  - {by: 'a:1,3', fence: {info: {collect_data: true}}}\n"
                  "  - {by: 'a:1', get: {key: k, proc: 'a:2', info: {immediate: true}}, expect: "
                  "{value: v}}\n");
}

TEST(a_loss_is_named_by_whoever_saw_it)
{
#define LOSS TWO "  - {by: 'a:1', exit: 1}\n  - sleep: 1s\n  - {by: 'a:0', fence: {}, expect: "
    assert_passes(LOSS "LOST_CONNECTION}\n");
    assert_passes(TWO_NODES LOSS "PROC_TERM_WO_SYNC}\n");
}

TEST(a_host_without_fence_allows_only_local_ones)
{
    assert_passes(TWO_NODES "host: {without: [fence]}\n" TWO "  - fence: {procs: ['a:${rank}']}\n"
                            "  - {fence: {}, expect: NOT_SUPPORTED}\n"
                            "  - {fence: {procs: ['a:0', 'a:1']}, expect: NOT_SUPPORTED}\n");
    assert_passes("host: {without: [fence]}\n" TWO "  - fence: {}\n");
}

TEST(a_peer_that_finalizes_for_good_leaves_the_others_waiting)
{
    assert_passes(TWO
                  "  - {by: 'a:1', finalize: {}}\n  - {by: 'a:0', fence: {}, expect: DEADLOCK}\n");
}

TEST(a_stuck_fence_says_whom_it_waits_for)
{
#define STUCK "jobs: [{namespace: a, ranks: 7}]\nsteps: [{by: 'a:0', fence: {}}]\n"
    char *local = simulate_text(STUCK, 0),
         *remote = simulate_text("nodes: [{name: 'n[1-7]'}]\n" STUCK, 0);
    assert_contains(local, "a:1, a:2, a:3, a:4 and 2 more to enter the same fence");
    assert_contains(remote, "n2, n3, n4, n5 and 2 more");
    free(local);
    free(remote);
}
