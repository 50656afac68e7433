/* The simulator's choices about published data, where the documents allow several. */
#include "conformance/tests/support/simulate.h"

#define STEPS "jobs: [{namespace: a, ranks: 1}]\nsteps:\n"

TEST(the_narrowest_range_wins)
{
    assert_passes(STEPS "- publish: {data: {k: wide}}\n"
                        "- publish: {data: {k: job}, info: {range: namespace}}\n"
                        "- {lookup: {keys: [k]}, expect: {values: {k: job}}}\n"
                        "- publish: {data: {k: node}, info: {range: local}}\n"
                        "- {lookup: {keys: [k]}, expect: {values: {k: node}}}\n");
}

TEST(the_earliest_wins_among_equal_ranges)
{
    assert_passes("jobs: [{namespace: a, ranks: 2}]\nsteps:\n"
                  "- {by: 'a:0', publish: {data: {k: first}, info: {range: custom, "
                  "event_custom_range: ['a:1']}}}\n"
                  "- {by: 'a:0', publish: {data: {k: next}, info: {range: custom, "
                  "event_custom_range: ['a:*']}}}\n"
                  "- {by: 'a:1', lookup: {keys: [k]}, expect: {values: {k: first}}}\n");
}

TEST(a_publish_with_a_duplicate_stores_nothing)
{
    assert_passes(STEPS "- publish: {data: {k: v}}\n"
                        "- {publish: {data: {j: w, k: w}}, expect: DUPLICATE_KEY}\n"
                        "- {lookup: {keys: [j]}, expect: NOT_FOUND}\n");
}

TEST(a_timeout_returns_and_consumes_nothing)
{
    assert_passes(STEPS "- publish: {data: {k: v}, info: {persistence: first_read}}\n"
                        "- lookup: {keys: [k, j], info: {wait: 0, timeout: 5}}\n"
                        "  expect: {status: TIMEOUT, missing: [k], elapsed: 5s..5100ms}\n"
                        "- lookup: {keys: [k]}\n");
}

TEST(a_timeout_alone_does_not_wait)
{
    assert_passes(STEPS "- lookup: {keys: [k], info: {timeout: 5}}\n"
                        "  expect: {status: NOT_FOUND, elapsed: 0s..100ms}\n");
}

TEST(another_user_is_denied)
{
    assert_passes(
        "users: [{name: u, uid: 1, gid: 1}, {name: w, uid: 2, gid: 2}]\n"
        "jobs: [{namespace: a, ranks: 1, user: u}, {namespace: b, ranks: 1, user: w}]\nsteps:\n"
        "- {by: a, publish: {data: {k: v}}}\n"
        "- {by: b, lookup: {keys: [k]}, expect: NO_PERMISSIONS}\n"
        "- {by: b, lookup: {keys: [k, j]}, expect: NOT_FOUND}\n");
}

TEST(wait_takes_any_integer_or_a_bool)
{
    assert_passes(
        STEPS "- {lookup: {keys: [k], info: {wait: -1, timeout: 1}}, expect: TIMEOUT}\n"
              "- {lookup: {keys: [k], info: {wait: {bool: true}, timeout: 1}}, expect: TIMEOUT}\n"
              "- {lookup: {keys: [k], info: {wait: {bool: false}}}, expect: NOT_FOUND}\n");
}

TEST(a_range_may_be_any_integer_type)
{
    assert_passes(STEPS "- publish: {data: {k: v}, info: {range: {uint8: 3}}}\n"
                        "- unpublish: {info: {range: {int64: 3}}}\n"
                        "- {lookup: {keys: [k]}, expect: NOT_FOUND}\n");
}

TEST(malformed_directives_are_refused)
{
    assert_passes(
        STEPS
        "- {publish: {data: {k: v}, info: {range: {uint8: 99}}}, expect: BAD_PARAM}\n"
        "- {publish: {data: {k: v}, info: {range: custom}}, expect: BAD_PARAM}\n"
        "- {publish: {data: {k: v}, info: {persistence: {uint8: 99}}}, expect: BAD_PARAM}\n"
        "- {publish: {data: {k: v}, info: {access_userids: {string: me}}}, expect: BAD_PARAM}\n"
        "- {lookup: {keys: [k], info: {wait: {string: soon}}}, expect: BAD_PARAM}\n"
        "- {lookup: {keys: [k]}, expect: NOT_FOUND}\n");
}

TEST(an_unknown_directive_is_refused_only_if_required)
{
    assert_passes(STEPS "- {lookup: {keys: [k], info: {my.hint: x}}, expect: NOT_FOUND}\n"
                        "- {lookup: {keys: [k], info: {my.hint: x}, required: [my.hint]}, expect: "
                        "NOT_SUPPORTED}\n");
}

TEST(a_key_asked_for_twice_is_read_once)
{
    assert_passes(STEPS "- publish: {data: {k: v}, info: {persistence: first_read}}\n"
                        "- {lookup_nb: {keys: [k, k]}, expect: {values: {k: v}}}\n");
}

TEST(a_dead_waiter_takes_nothing)
{
    assert_passes("jobs: [{namespace: a, ranks: 2}]\nsteps:\n"
                  "- {by: 'a:0', lookup: {keys: [k], info: {wait: 0}}, background: true, expect: "
                  "TERMINATED}\n"
                  "- sleep: 1s\n"
                  "- fault: {kill: 'a:0'}\n"
                  "- sleep: 1s\n"
                  "- {by: 'a:1', publish: {data: {k: v}, info: {persistence: first_read}}}\n"
                  "- {by: 'a:1', lookup: {keys: [k]}}\n");
}

TEST(under_the_manual_a_blocking_lookup_that_finds_some_keys_succeeds)
{
    assert_passes("jobs: [{namespace: a}]\nsteps:\n- publish: {data: {k: v}}\n"
                  "- {lookup: [j, k], expect: {status: SUCCESS, values: {k: v}, missing: [j]}}\n");
}
