/* What the simulator does with a query where the documents allow several answers. */
#include "conformance/tests/support/simulate.h"

#define ONE_RANK "jobs: [{namespace: a}]\nsteps:\n"

TEST(stopping_the_engine_first_delivers_a_local_answer)
{
    assert_passes(ONE_RANK "- c: query_then_stop\n");
}

TEST(a_process_that_is_cut_off_gets_unreach_but_keeps_its_cache)
{
    assert_passes(ONE_RANK
                  "- query_info: [query_namespaces]\n"
                  "- fault: {disconnect: 'a:0'}\n"
                  "- sleep: 1s\n"
                  "- {query_info: [query_queue_list], expect: UNREACH}\n"
                  "- {query_info_nb: [query_queue_list], expect: UNREACH}\n"
                  "- {query_info: [query_namespaces], expect: {values: {query_namespaces: a}}}\n");
}

TEST(local_only_reads_the_cache)
{
    assert_passes(ONE_RANK
                  "- query_info: [query_namespaces]\n"
                  "- query_info: {keys: [query_namespaces], qualifiers: {query_local_only: true}}\n"
                  "  expect: {values: {query_namespaces: a}}\n");
}

TEST(a_malformed_query_is_a_bad_parameter)
{
    assert_passes(
        ONE_RANK
        "- {query_info: {keys: []}, expect: BAD_PARAM}\n"
        "- {query_info: [query_results], expect: BAD_PARAM}\n"
        "- {query_info: [query_qualifiers], expect: BAD_PARAM}\n"
        "- {query_info: [query_namespaces, query_attribute_support], expect: BAD_PARAM}\n"
        "- {query_info: {keys: [query_namespaces], qualifiers: {rank: 0}}, expect: BAD_PARAM}\n");
}

TEST(only_the_blocking_form_gives_the_abi_before_init)
{
    assert_passes("jobs: [{namespace: a, init: false}]\nsteps:\n"
                  "- {query_info_nb: [query_stable_abi_version], expect: INIT}\n");
}

TEST(only_under_the_manual_is_a_callbacks_array_the_callers_own)
{
    assert_passes(ONE_RANK "- {c: query_callback_keeps_array, expect: {value: {bool: false}}}\n");
    assert_passes("profile: standard\n" ONE_RANK
                  "- {c: query_callback_keeps_array, expect: {value: {bool: true}}}\n");
}
