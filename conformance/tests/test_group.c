/* The simulator's own answers about groups and process sets, where the documents allow several. */
#include "conformance/tests/support/simulate.h"

#define RANKS(n) "jobs: [{namespace: a, ranks: " #n "}]\nsteps:\n"
#define TWO_NODES "nodes: [{name: 'n[1-2]'}]\n"
#define STANDARD "profile: standard\n"
#define FORM "- group_construct: {grp: g, procs: ['a:*']}\n"
#define ALL "[{nspace: g, rank: wildcard}]"
#define INVITED(who)                                                                               \
    "- {by: '" who "', register_event_handler: {name: i, codes: [GROUP_INVITED]}}\n"
#define ACCEPTS(who)                                                                               \
    "- {by: '" who "', register_event_handler: {name: i, codes: [GROUP_INVITED], steps: "          \
    "[{group_join_nb: {grp: g, leader: 'a:0'}}]}}\n"

TEST(a_construct_refuses_what_makes_no_group)
{
    assert_passes(RANKS(
        2) "- {by: 'a:0', group_construct: {grp: g, procs: ['a:1']}, expect: BAD_PARAM}\n"
           "- {group_construct: {grp: '', procs: ['a:*']}, expect: BAD_PARAM}\n"
           "- {group_construct: {grp: g, procs: ['a:*'], info: {timeout: -1}}, expect: BAD_PARAM}\n"
           "- {group_construct: {grp: g, procs: ['a:*'], info: {group_bootstrap: 2}}, expect: "
           "BAD_PARAM}\n"
           "- {group_construct: {grp: g, procs: ['a:*', {nspace: a, rank: undef}]}, expect: "
           "BAD_PARAM}\n"
           "- {group_construct: {grp: g, procs: ['a:*', {nspace: x, rank: 0}]}, expect: "
           "NOT_FOUND}\n"
           "- {group_construct: {grp: a, procs: ['a:*']}, expect: EXISTS}\n"
           "- {group_construct: {grp: g, procs: ['a:*'], info: {x.y: z}, required: [x.y]}, expect: "
           "NOT_SUPPORTED}\n" FORM "- {group_construct: {grp: g, procs: ['a:*']}, expect: EXISTS}\n"
           "- {group_invite: {grp: g, procs: ['a:*']}, expect: EXISTS}\n"
           "- {group_join: g, expect: EXISTS}\n"
           "- {group_construct: {grp: h, procs: [{nspace: g, rank: 2}]}, expect: BAD_PARAM}\n"
           "- {fence: {procs: [{nspace: g, rank: 2}]}, expect: BAD_PARAM}\n"
           "- {notify_event: {status: -3100, info: {event_custom_range: [{nspace: g, rank: 2}]}}, "
           "expect: BAD_PARAM}\n"
           "- {get: {key: k, proc: {nspace: g, rank: 2}}, expect: NOT_FOUND}\n"
           "- {group_destruct: h, expect: NOT_FOUND}\n"
           "- {group_leave: h, expect: NOT_FOUND}\n"
           "- {group_leave: {grp: g, info: {x.y: z}, required: [x.y]}, expect: NOT_SUPPORTED}\n");
}

TEST(a_name_is_taken_until_its_group_has_gone)
{
#define SECOND "- {by: 'a:1', group_construct: {grp: g, procs: ['a:1']}"
#define TAKEN                                                                                      \
    RANKS(2)                                                                                       \
    "- {by: 'a:0', group_construct: {grp: g, procs: ['a:0']}}\n" SECOND ", expect: EXISTS}\n"
    assert_passes(TAKEN "- {by: 'a:0', group_leave: g}\n- sleep: 1s\n" SECOND "}\n");
    assert_passes(TAKEN "- {by: 'a:0', exit: 0}\n- sleep: 1s\n" SECOND "}\n");
}

TEST(ranks_follow_the_list_and_close_up_after_a_leave)
{
    assert_passes(
        TWO_NODES
        "jobs: [{namespace: a, ranks: 3}, {namespace: b, ranks: 1}]\nsteps:\n"
        "- put: {key: k, value: '${namespace}${rank}'}\n- commit: {}\n"
        "- {group_construct: {grp: g, procs: ['b:0', 'a:*']}, expect: {values: {group_id: "
        "g, group_membership: ['b:0', {nspace: a, rank: wildcard}]}}}\n"
        "- {get: {key: k, proc: {nspace: g, rank: 2}}, expect: {value: a1}}\n"
        "- {by: 'a:1', group_leave: g}\n- sleep: 1s\n"
        "- {by: b, get: {key: k, proc: {nspace: g, rank: 2}}, expect: {value: a2}}\n"
        "- {by: b, query_info: {keys: [query_group_membership], qualifiers: {group_id: "
        "g}}, expect: {values: {query_group_membership: ['b:0', 'a:0', 'a:2']}}}\n"
        "- {by: 'a:1', get: {key: PMIX_GROUP_NAMES}, expect: NOT_FOUND}\n");
}

TEST(an_order_may_name_some_members_and_has_to_be_the_same_everywhere)
{
    assert_passes(TWO_NODES RANKS(
        3) "- {group_construct: {grp: g, procs: ['a:*'], info: {group_final_membership_order: "
           "['a:1', 'a:1']}}, expect: {values: {group_membership: ['a:1', 'a:0', 'a:2']}}}\n"
           "- {group_construct: {grp: h, procs: ['a:*'], info: {group_final_membership_order: "
           "['a:${rank}']}}, expect: BAD_PARAM}\n");
}

TEST(uncommitted_data_reaches_members_only_and_later_data_needs_a_refresh)
{
    assert_passes(TWO_NODES RANKS(
        4) "- put: {key: k, value: old}\n- put: {key: far, value: x, scope: remote}\n"
           "- {by: 'a:0-2', group_construct: {grp: g, procs: ['a:0-2']}}\n"
           "- {by: 'a:3', get: {key: k, proc: 'a:2', info: {immediate: true}}, expect: NOT_FOUND}\n"
           "- {by: 'a:0', get: {key: far, proc: 'a:1', info: {optional: true}}, expect: "
           "EXISTS_OUTSIDE_SCOPE}\n"
           "- {by: 'a:0', get: {proc: 'a:2'}, expect: {values: {k: old, far: x}}}\n"
           "- put: {key: k, value: new}\n- commit: {}\n"
           "- {by: 'a:0', get: {key: k, proc: 'a:2'}, expect: {value: old}}\n"
           "- {by: 'a:0', get: {key: k, proc: 'a:2', info: {get_refresh_cache: true}}, expect: "
           "{value: new}}\n"
           "- {by: 'a:0-2', group_destruct: g}\n"
           "- {by: 'a:0-2', group_construct: {grp: g, procs: ['a:0-2']}}\n"
           "- {by: 'a:0', get: {key: k, proc: 'a:1'}, expect: {value: new}}\n");
}

TEST(a_reduced_group_and_notification_go_by_profile)
{
#define LOST                                                                                       \
    RANKS(3)                                                                                       \
    "- {by: 'a:2', exit: 0}\n- {by: 'a:0-1', group_construct: {grp: g, procs: ['a:*'], info: "
    assert_passes(
        LOST "{group_optional: true}}, expect: {values: {group_membership: ['a:0', 'a:1']}}}\n");
    assert_passes(STANDARD LOST "{group_optional: true}}, expect: PARTIAL_SUCCESS}\n");
    assert_passes(LOST "{group_notify_termination: true}}, expect: LOST_CONNECTION}\n");
    assert_passes(STANDARD LOST "{group_notify_termination: true}}, expect: PARTIAL_SUCCESS}\n");
}

TEST(an_optional_construct_goes_on_without_the_finalised_and_the_late)
{
#define OPTIONAL(info)                                                                             \
    "- {by: 'a:0,2', group_construct: {grp: g, procs: ['a:*'], info: {group_optional: true" info   \
    "}}, expect: {values: {group_membership: ['a:0', 'a:2']}"
    assert_passes(RANKS(3) "- {by: 'a:1', finalize: {}}\n" OPTIONAL("") "}}\n");
    assert_passes(TWO_NODES RANKS(4) OPTIONAL(", timeout: 5") ", elapsed: 5s..5001ms}}\n");
}

TEST(every_fault_ends_what_is_pending)
{
#define PENDING(call, status)                                                                      \
    TWO_NODES RANKS(2) FORM "- {by: 'a:0', " call ", background: true, expect: " status            \
                            "}\n- sleep: 1s\n- fault: "
#define EACH_CALL(X)                                                                               \
    X("group_construct: {grp: h, procs: ['a:*']}", "LOST_CONNECTION")                              \
    X("group_destruct: g", "LOST_CONNECTION")                                                      \
    X("group_invite: {grp: h, procs: ['a:*']}", "GROUP_CONSTRUCT_ABORT")                           \
    X("fence: {procs: " ALL ", info: {group_ft_collective: true}}", "SUCCESS")
#define UNDER_FAULTS(call, status)                                                                 \
    assert_passes(PENDING(call, status) "{kill: 'a:1'}\n");                                        \
    assert_passes(PENDING(call, status) "{disconnect: 'a:1'}\n");                                  \
    assert_passes(PENDING(call, status) "{node_down: n2}\n");                                      \
    assert_passes(PENDING(call, status) "{partition: [n1, n2]}\n");                                \
    assert_passes(PENDING(call, "[UNREACH, DEADLOCK]") "{partition: [n2, n1]}\n");                 \
    assert_passes(PENDING(call, "UNREACH") "{disconnect: 'a:0'}\n");
    EACH_CALL(UNDER_FAULTS)
}

TEST(a_join_ends_when_its_process_is_cut_off)
{
#define JOINING                                                                                    \
    TWO_NODES RANKS(3) INVITED(                                                                    \
        "a:2") "- {by: 'a:0', group_invite: {grp: g, procs: ['a:*']}, background: true, expect: "  \
               "GROUP_CONSTRUCT_ABORT}\n- sleep: 1s\n- {by: 'a:2', group_join: {grp: g, leader: "  \
               "'a:0'}, background: true, expect: UNREACH}\n- sleep: 1s\n- fault: "
    assert_passes(JOINING "{disconnect: 'a:2'}\n");
}

TEST(a_host_without_groups_allows_local_ones)
{
    assert_passes("host: {without: [group, fence]}\n" RANKS(
        3) "- put: {key: k, value: v}\n"
           "- {group_construct: {grp: g, procs: ['a:*'], info: {group_assign_context_id: true}}, "
           "expect: NOT_SUPPORTED}\n" FORM
           "- {get: {key: k, proc: 'a:${next}'}, expect: {value: v}}\n"
           "- {by: 'a:2', exit: 0}\n"
           "- {by: 'a:0-1', fence: {procs: " ALL ", info: {group_ft_collective: true}}}\n"
           "- {by: 'a:0-1', group_destruct: g, expect: LOST_CONNECTION}\n"
           "- {by: 'a:0-1', group_construct: {grp: g, procs: ['a:*'], info: {group_optional: "
           "true}}, expect: {values: {group_membership: ['a:0', 'a:1']}}}\n");
}

TEST(an_invitation_can_be_repeated_and_a_late_answer_fails)
{
    assert_passes(TWO_NODES RANKS(2) INVITED(
        "a:1") "- {by: 'a:0', group_invite: {grp: g, procs: ['a:1'], info: {timeout: 2}}, expect: "
               "{status: GROUP_CONSTRUCT_ABORT, elapsed: 2s..2001ms}}\n"
               "- {by: 'a:1', group_join: {grp: g, leader: 'a:0'}, expect: [GROUP_INVITE_FAILED, "
               "GROUP_CONSTRUCT_ABORT]}\n- sleep: 1s\n"
               "- {by: 'a:1', group_join: {grp: g, leader: 'a:0'}, expect: GROUP_CONSTRUCT_ABORT}\n"
               "- {by: 'a:0', group_invite: {grp: g, procs: ['a:1'], info: "
               "{group_assign_context_id: true}}, background: true}\n- sleep: 1s\n"
               "- {by: 'a:1', group_join: {grp: g, leader: 'a:0'}, expect: {values: "
               "{group_membership: ['a:0', 'a:1'], group_context_id: 1}}}\n"
               "- {query_info: {keys: [query_group_names]}, expect: {values: {query_group_names: "
               "[g]}}}\n");
}

TEST(an_invitation_refuses_what_names_nobody)
{
    assert_passes(RANKS(2)
                      ACCEPTS("a:1") "- {by: 'a:0', group_invite: g, expect: BAD_PARAM}\n"
                                     "- {by: 'a:0', group_invite: {grp: g, procs: [{nspace: x, "
                                     "rank: wildcard}]}, expect: NOT_FOUND}\n"
                                     "- {by: 'a:0', group_invite: {grp: g, procs: [{nspace: x, "
                                     "rank: 0}]}, expect: GROUP_CONSTRUCT_ABORT}\n"
                                     "- {by: 'a:0', group_invite: {grp: g, procs: ['a:1'], info: "
                                     "{x.y: z}, required: [x.y]}, expect: NOT_SUPPORTED}\n"
                                     "- {by: 'a:0', group_join: {grp: g, info: {x.y: z}, required: "
                                     "[x.y]}, expect: NOT_SUPPORTED}\n"
                                     "- {by: 'a:0', group_invite: {grp: alone, procs: ['a:0']}}\n"
                                     "- {by: 'a:0', group_invite: {grp: g, procs: ['a:*', {nspace: "
                                     "x, rank: 0}], info: {group_ft_collective: true}}, expect: "
                                     "{values: {group_membership: ['a:0', 'a:1']}}}\n");
}

TEST(an_abort_that_misses_the_leader_still_ends_its_invitation)
{
    assert_passes(
        RANKS(3) ACCEPTS("a:1") "- {by: 'a:0', register_event_handler: {codes: "
                                "[GROUP_INVITE_ACCEPTED], steps: [{notify_event_nb: {status: "
                                "GROUP_CONSTRUCT_ABORT, info: {event_custom_range: ['a:1']}}}]}}\n"
                                "- {by: 'a:0', group_invite: {grp: g, procs: ['a:*']}, expect: "
                                "GROUP_CONSTRUCT_ABORT}\n");
}

TEST(what_is_stuck_says_whom_it_waits_for)
{
    static const char *const stuck[][2] = {
        {"nodes: [{name: 'n[1-7]'}]\n" RANKS(
             7) "- {by: 'a:0', group_construct: {grp: g, procs: ['a:*']}}\n",
         "the group g the host has not heard from a:1, a:2, a:3, a:4 and 2 more"},
        {RANKS(2) "- {by: 'a:0', group_construct: {grp: g, procs: ['a:*']}}\n",
         "a:1 to enter the same group_construct"},
        {RANKS(2) "- {by: 'a:0', group_construct: g}\n", "not heard from every leader"},
        {RANKS(2) "- {by: 'a:0', group_invite: {grp: g, procs: ['a:1']}}\n",
         "that it invited to g to answer"},
        {RANKS(2) "- {by: 'a:0', group_join: {grp: g, leader: 'a:1'}}\n",
         "a:1 to complete the group g"}};
    for (size_t i = 0; i < COUNT_OF(stuck); i++) {
        char *report = simulate_text(stuck[i][0], 0);
        assert_contains(report, stuck[i][1]);
        free(report);
    }
}

TEST(defined_sets_add_to_the_hosts_on_their_own_node)
{
    assert_passes(TWO_NODES "process_sets: [{name: ice, members: 'a:0'}]\n" RANKS(
        2) "- {by: n1, server_define_process_set: {pset_name: ocean, members: ['a:*']}}\n"
           "- {by: n1, server_define_process_set: {pset_name: '', members: ['a:*']}, expect: "
           "BAD_PARAM}\n"
           "- {by: n1, server_define_process_set: {pset_name: x, members: []}, expect: BAD_PARAM}\n"
           "- {by: n1, server_delete_process_set: '', expect: BAD_PARAM}\n"
           "- {by: 'a:0', query_info: {keys: [query_num_psets]}, expect: {values: "
           "{query_num_psets: 2}}}\n"
           "- {by: 'a:1', query_info: {keys: [query_num_psets]}, expect: {values: "
           "{query_num_psets: 1}}}\n"
           "- {by: 'a:0', query_info: {keys: [pset_names]}, expect: {values: {pset_names: [ice, "
           "ocean]}}}\n"
           "- {by: 'a:0', query_info: {keys: [pset_names], qualifiers: {nspace: a, rank: 1}}, "
           "expect: {values: {pset_names: [ocean]}}}\n"
           "- {by: 'a:0', get_nb: {key: PMIX_PSET_NAMES, proc: 'a:1'}, expect: {value: [ocean]}}\n"
           "- {by: 'a:1', get: {key: PMIX_PSET_NAMES}, expect: NOT_FOUND}\n"
           "- {by: 'a:1', query_info: {keys: [query_num_groups]}, expect: {values: "
           "{query_num_groups: 0}}}\n"
           "- {query_info: {keys: [query_group_membership]}, expect: BAD_PARAM}\n");
}

TEST(a_construct_announces_its_members_and_context_id_and_ranks_follow_the_final_order)
{
    assert_passes(TWO_NODES RANKS(
        3) "- register_event_handler: {name: id, codes: [GROUP_CONTEXT_ID_ASSIGNED]}\n"
           "- register_event_handler: {name: members, codes: [GROUP_MEMBERSHIP_UPDATE]}\n"
           "- group_construct: {grp: g, procs: ['a:0-2'], info: {group_assign_context_id: true,\n"
           "    group_final_membership_order: ['a:2', 'a:0', 'a:1']}}\n"
           "  expect: {values: {group_membership: {count: 3}}}\n"
           "- {await_event: {handler: id, timeout: 1s}, expect: {values: {group_id: g}}}\n"
           "- await_event: {handler: members, timeout: 1s}\n"
           "  expect: {values: {group_membership: ['a:2', 'a:0', 'a:1']}}\n"
           "- {get: {key: PMIX_NODEID, proc: {nspace: g, rank: 0}}, expect: {value: 1}}\n");
}

TEST(job_control_gives_the_next_context_id)
{
    assert_passes(RANKS(
        1) "- group_construct: {grp: g, procs: ['a:0'], info: {group_assign_context_id: true}}\n"
           "- job_control: {info: {group_assign_context_id: true}}\n"
           "  expect: {values: {group_context_id: 2}}\n");
}
