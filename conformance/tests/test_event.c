/* What the simulator does with events where the documents leave a choice. */
#include "conformance/script/step_executor.h"
#include "conformance/tests/support/simulate.h"

#define ONE "jobs: [{namespace: a}]\nsteps:\n"
#define TWO_NODES "nodes: [{name: \"n[1-2]\"}]\n"
#define REGISTER(text) "- register_event_handler: {" text "}\n"
#define RAISE(code) "- notify_event: {status: " #code ", range: proc_local}\n"
#define RUNS(name) "- {await_event: {timeout: 1s}, expect: {handler: " #name "}}\n"
#define QUIET "- {await_event: {timeout: 1s}, expect: TIMEOUT}\n"
#define GETS(who, text) "- {by: " who ", await_event: {timeout: 1s}, expect: {" text "}}\n"
#define NOTHING(who) "- {by: " who ", await_event: {timeout: 1s}, expect: TIMEOUT}\n"

TEST(handlers_of_a_category_run_in_order_of_registration)
{
    assert_passes(ONE REGISTER("name: x, codes: 1") REGISTER("name: y, codes: 1") RAISE(1) RUNS(x)
                      RUNS(y));
}

TEST(by_the_manual_a_handler_for_the_code_keeps_an_event_from_default_handlers)
{
    assert_passes(ONE REGISTER("name: all") REGISTER("name: x, codes: 1") RAISE(1) RUNS(x) QUIET);
}

TEST(a_handler_goes_beside_one_of_another_category)
{
    assert_passes(ONE REGISTER("name: x, codes: 1") REGISTER(
        "name: y, codes: [1, 2], info: {event_hdlr_before: x}") RAISE(1) RUNS(y) RUNS(x));
}

TEST(a_handler_comes_near_a_first_or_last_one_but_cannot_pass_it)
{
    assert_passes(
        ONE "- register_event_handler: {name: first, codes: 1, info: {event_hdlr_first: true}}\n"
            "- register_event_handler: {name: last, codes: 1, info: {event_hdlr_last_in_category: "
            "true}}\n"
            "- register_event_handler: {name: middle, codes: 1}\n"
            "- register_event_handler: {name: late, codes: 1, info: {event_hdlr_before: last}}\n"
            "- register_event_handler: {name: early, codes: 1, info: {event_hdlr_after: first}}\n"
            "- {register_event_handler: {codes: 1, info: {event_hdlr_before: first}}, expect: &no "
            "EVENT_REGISTRATION}\n"
            "- {register_event_handler: {codes: 1, info: {event_hdlr_after: last}}, expect: *no}\n"
            "- {register_event_handler: {codes: 1, info: {event_hdlr_last_in_category: true}}, "
            "expect: *no}\n" RAISE(1) RUNS(first) RUNS(early) RUNS(middle) RUNS(late) RUNS(last)
                QUIET);
}

TEST(a_handlers_status_is_passed_on_under_its_name)
{
    assert_passes(ONE REGISTER("name: x, codes: 1, returns: EVENT_ACTION_DEFERRED") REGISTER(
        "name: y, codes: 1") RAISE(1) RUNS(x) GETS("a", "results: {x: EVENT_ACTION_DEFERRED}"));
}

TEST(a_handler_that_an_earlier_one_deregisters_is_skipped)
{
    assert_passes(ONE REGISTER("name: x, codes: 1, steps: [deregister_event_handler_nb: y]")
                      REGISTER("name: y, codes: 1") REGISTER("name: z, codes: 1") RAISE(1) RUNS(x)
                          RUNS(z));
}

TEST(a_process_may_end_inside_its_handler)
{
    assert_passes(
        "jobs: [{namespace: a, ranks: 2}]\nsteps:\n"
        "- {by: \"a:0\", register_event_handler: {name: x, codes: 1, steps: [exit: 3]}}\n"
        "- {by: \"a:0\", register_event_handler: {name: y, codes: 1}}\n"
        "- {by: \"a:1\", register_event_handler: {codes: EVENT_PROC_TERMINATED}}\n"
        "- {by: \"a:1\", notify_event: 1}\n" GETS(
            "\"a:1\"",
            "affected: [\"a:0\"], values: {exit_code: 3, proc_term_status: PROC_TERM_WO_SYNC}"));
}

TEST(a_process_gets_an_event_once_even_if_it_registers_again)
{
    assert_passes(ONE "- notify_event: 1\n" REGISTER("name: x, codes: 1") RUNS(
        x) "- deregister_event_handler: x\n" REGISTER("name: y, codes: 1") QUIET);
}

TEST(an_event_that_no_handler_matched_waits_for_one_unless_it_is_not_to_be_kept)
{
    assert_passes(
        ONE
        "- notify_event: {status: 1, range: proc_local, info: {event_do_not_cache: true}}\n" RAISE(
            2) RAISE(3) "- sleep: 1s\n" REGISTER("name: x, codes: 4")
            REGISTER("name: y, codes: [1, 2, 3]") GETS("a", "code: 2") GETS("a", "code: 3") QUIET);
}

TEST(finalize_forgets_the_handlers)
{
    assert_passes(ONE REGISTER("codes: 1") "- finalize: {}\n- init: {}\n- notify_event: 1\n" QUIET);
}

TEST(each_library_in_a_process_learns_of_every_model)
{
    assert_passes(
        ONE
        "- init: {info: {programming_model: MPI}}\n" REGISTER("name: mpi, codes: MODEL_DECLARED")
            GETS("a",
                 "values: {programming_model: MPI}") "- init: {info: {programming_model: "
                                                     "OpenMP}}\n" GETS(
                                                         "a", "handler: mpi, values: "
                                                              "{programming_model: OpenMP}")
                                                         REGISTER("name: all") REGISTER(
                                                             "name: omp, codes: MODEL_DECLARED")
                                                             GETS("a", "handler: omp, values: "
                                                                       "{programming_model: MPI}")
                                                                 GETS("a",
                                                                      "handler: omp, values: "
                                                                      "{programming_model: OpenMP}")
                                                                     QUIET
        "- finalize: {}\n- finalize: {}\n");
}

TEST(a_handlers_range_is_that_of_the_sources)
{
    assert_passes(
        TWO_NODES
        "jobs: [{namespace: a, ranks: 4}, {namespace: b, nodes: n2, session: 2}]\n"
        "rows:\n"
        "- {name: local, range: local, inside: \"a:1\", outside: \"a:2\"}\n"
        "- {name: session, range: session, inside: \"a:2\", outside: \"b:0\"}\n"
        "- {name: rm, range: rm, inside: {nspace: \"\", rank: undef}, outside: \"a:1\"}\n"
        "steps:\n"
        "- {by: \"a:0\", register_event_handler: {codes: 1, info: {range: \"${range}\"}}}\n"
        "- {by: b, notify_event: {status: 1, source: \"${outside}\", range: global}}\n"
        "- {by: b, notify_event: {status: 1, source: \"${inside}\", range: global}}\n" GETS(
            "\"a:0\"", "source: \"${inside}\"") NOTHING("\"a:0\""));
}

TEST(bad_arguments_are_refused)
{
    assert_passes(
        ONE
        "- {notify_event: {status: 1, range: invalid}, expect: BAD_PARAM}\n"
        "- {notify_event: {status: 1, range: custom}, expect: BAD_PARAM}\n"
        "- {register_event_handler: {info: {range: custom}}, expect: BAD_PARAM}\n"
        "- {register_event_handler: {info: {range: invalid}}, expect: BAD_PARAM}\n"
        "- {register_event_handler: {info: {x.y: z}, required: [x.y]}, expect: NOT_SUPPORTED}\n");
}

TEST(blocking_event_calls_in_a_handler_do_nothing)
{
    assert_passes(ONE REGISTER(
        "name: y, codes: 2") "- register_event_handler:\n    name: x\n    codes: 1\n    steps:\n"
                             "    - {register_event_handler: {name: z, codes: 2}, expect: "
                             "WOULD_BLOCK}\n"
                             "    - {deregister_event_handler: y, expect: WOULD_BLOCK}\n"
                             "    - {notify_event: {status: 2, range: proc_local}, expect: "
                             "WOULD_BLOCK}\n"
                             "    - {await_event: y, expect: TIMEOUT}\n" RAISE(1) RUNS(x)
                                 QUIET RAISE(2) RUNS(y) QUIET);
}

TEST(a_process_that_is_cut_off_hears_so_and_can_still_register)
{
    assert_passes("jobs: [{namespace: a}]\nsteps:\n"
                  "- {by: node1, register_event_handler: {codes: LOST_CONNECTION}}\n"
                  "- fault: {disconnect: \"a:0\"}\n" REGISTER("name: x, codes: LOST_CONNECTION")
                      RUNS(x) "- deregister_event_handler: x\n" GETS(
                          "node1", "source: \"a:0\", affected: [\"a:0\"]"));
}

TEST(an_event_for_the_host_reaches_its_handlers_and_no_further)
{
    assert_passes(TWO_NODES
                  "jobs: [{namespace: a, nodes: n1}]\nsteps:\n"
                  "- {by: [a, n1, n2], register_event_handler: {codes: 1}}\n"
                  "- notify_event: {status: 1, range: rm}\n" GETS("n1", "source: \"a:0\"")
                      NOTHING("[a, n2]") "- notify_event: {status: 1, info: {event_custom_range: "
                                         "{proc: [n2]}}}\n" GETS("n2", "code: 1")
                                             NOTHING("[a, n1]"));
}

TEST(the_hosts_failures_reach_the_caller)
{
    assert_passes(TWO_NODES
                  "jobs: [{namespace: a, nodes: n2}]\nsteps:\n"
                  "- fault: {fail: notify_event}\n- {notify_event: 1, expect: ERROR}\n"
                  "- fault: {fail: register_events}\n"
                  "- {register_event_handler: {name: x, codes: [1, EVENT_NODE_DOWN]}, expect: "
                  "EVENT_REGISTRATION}\n" QUIET
                  "- {register_event_handler: {name: y, codes: [1, EVENT_NODE_DOWN]}, expect: "
                  "{upcall: {codes: [EVENT_NODE_DOWN]}}}\n" RUNS(
                      y) "- fault: {partition: [n1, n2]}\n- {notify_event: 2, expect: UNREACH}\n");
}

TEST(without_the_hosts_slots_events_stay_on_their_node)
{
    assert_passes(
        TWO_NODES
        "host: {without: [notify_event, register_events, deregister_events]}\n"
        "jobs: [{namespace: a, ranks: 4}]\nsteps:\n" REGISTER(
            "codes: [1, EVENT_NODE_DOWN, EVENT_PROC_TERMINATED]") "- {by: \"a:0\", notify_event: "
                                                                  "1}\n" GETS("\"a:0-1\"",
                                                                              "code: 1")
                                                                      NOTHING(
                                                                          "\"a:2-3\"") "- "
                                                                                       "fault: "
                                                                                       "{node_"
                                                                                       "down: "
                                                                                       "n2}"
                                                                                       "\n" GETS(
                                                                                           "\"a"
                                                                                           ":0"
                                                                                           "\"",
                                                                                           "cod"
                                                                                           "e: "
                                                                                           "EVE"
                                                                                           "NT_"
                                                                                           "PRO"
                                                                                           "C_"
                                                                                           "TER"
                                                                                           "MIN"
                                                                                           "ATE"
                                                                                           "D, "
                                                                                           "aff"
                                                                                           "ect"
                                                                                           "ed:"
                                                                                           " ["
                                                                                           "\"a"
                                                                                           ":2"
                                                                                           "\""
                                                                                           "]"));
}

TEST(a_code_is_given_up_when_its_last_listener_dies)
{
    assert_passes(
        TWO_NODES
        "jobs: [{namespace: a, ranks: 2, nodes: n1}]\nsteps:\n"
        "- {by: \"a:0\", register_event_handler: {codes: EVENT_NODE_DOWN}}\n"
        "- {by: \"a:1\", register_event_handler: {}}\n"
        "- fault: {kill: \"a:0\"}\n" GETS(
            "\"a:1\"",
            "code: EVENT_PROC_TERMINATED, values: {exit_code: 137}") "- fault: {node_down: "
                                                                     "n2}\n" NOTHING("\"a:1\""));
}

TEST(a_lost_node_is_reported_with_its_processes)
{
    assert_passes(
        TWO_NODES
        "jobs: [{namespace: a, ranks: 2}]\n"
        "rows: [{name: down, fault: {node_down: n2}, code: EVENT_NODE_DOWN}, {name: cut, fault: "
        "{partition: [n1, n2]}, code: EVENT_NODE_OFFLINE}]\nsteps:\n" REGISTER(
            "codes: [EVENT_NODE_DOWN, EVENT_NODE_OFFLINE]") "- sleep: 5s\n- fault: "
                                                            "\"${fault}\"\n" GETS("\"a:0\"",
                                                                                  "code: "
                                                                                  "\"${code}\", "
                                                                                  "affected: [n2, "
                                                                                  "\"a:1\"], "
                                                                                  "values: "
                                                                                  "{hostname: n2, "
                                                                                  "event_timestamp:"
                                                                                  " 1577836805}"));
}

TEST(a_jobs_end_goes_to_its_session_and_a_sessions_end_to_all)
{
    assert_passes(
        TWO_NODES
        "jobs: [{namespace: a}, {namespace: b, ranks: 2}, {namespace: c, nodes: n2, session: "
        "2}]\nsteps:\n"
        "- {by: [a, c], register_event_handler: {name: all}}\n"
        "- {by: b, finalize: {}}\n- {by: \"b:1\", exit: 4}\n- {by: \"b:0\", exit: 5}\n"
        "- {by: [a, c], register_event_handler: {codes: [EVENT_JOB_END, "
        "EVENT_SESSION_END]}}\n" GETS("a", "affected: [\"b:*\"], values: {job_term_status: "
                                           "JOB_NON_ZERO_TERM, procid: \"b:1\", exit_code: 4}")
            NOTHING("[a, c]") "- {by: a, finalize: {}}\n- {by: a, exit: 0}\n" GETS(
                "c",
                "code: EVENT_SESSION_END, affected: [\"a:*\", \"b:*\"], values: {session_id: 1}"));
}

TEST(an_orderly_end_is_no_news_to_the_job)
{
    assert_passes("jobs: [{namespace: a, ranks: 2}]\nsteps:\n" REGISTER(
        "") "- {by: \"a:1\", finalize: {}}\n- {by: \"a:1\", exit: 0}\n" NOTHING("\"a:0\""));
}

TEST(no_event_is_sent_in_a_run_where_nobody_listens)
{
#define LOSS TWO_NODES "jobs: [{namespace: a, ranks: 4}]\nsteps:\n- fault: {kill: \"a:0\"}\n"
    char *quiet = trace_of(LOSS),
         *heard = trace_of(
             LOSS "- {by: \"a:3\", register_event_handler: {name: x}}\n" GETS("\"a:3\"", ""));
    assert_null(strstr(quiet, "\"event\"}"));
    assert_non_null(strstr(heard, "\"event\"}"));
    assert_non_null(strstr(heard, "event.deliver"));
    free(quiet);
    free(heard);
}

static void assert_fails_with(const char *yaml, const char *part)
{
    char *problem = simulate_text(yaml, 0);
    if (!problem || !strstr(problem, part))
        fail_msg("expected \"%s\" in: %s", part, problem ? problem : "(it passed)");
    free(problem);
}

TEST(each_field_of_an_event_is_judged)
{
#define HEARD "jobs: [{namespace: a, ranks: 2}]\nsteps:\n" REGISTER("name: x, codes: 1") RAISE(1)
    assert_fails_with(HEARD GETS("a", "code: 2"), "handler \"x\", code 1, source a:");
    assert_fails_with(HEARD GETS("a", "source: \"a:${next}\""), "SUCCESS, source \"a:");
    assert_fails_with(HEARD REGISTER("name: y, codes: 2") GETS("a", "handler: y"),
                      "SUCCESS, handler y");
    assert_fails_with(HEARD GETS("a", "affected: [\"a:0\"]"), "SUCCESS, affected");
    assert_fails_with(HEARD GETS("a", "results: {k: v}"), "SUCCESS, results");
    assert_fails_with(HEARD GETS("a", "info: {k: v}"), "SUCCESS, info");
    assert_fails_with(ONE "- {notify_event: 1, expect: {upcall: none}}\n", "upcall none");
}

TEST(mistakes_in_a_step_about_events_are_named)
{
    assert_fails_with(ONE GETS("a", "code: NODE_DWN"), "test.yaml:3:");
    assert_fails_with(ONE GETS("a", "source: \"b:0\""), "test.yaml:3:");
    assert_fails_with(ONE GETS("a", "code: 1, outcomes: [{count: 1}]"), "inside each outcome");
    assert_fails_with(ONE REGISTER("codes: 1") "- await_event: {}\n", "DEADLOCK");
}

/* A scenario's handlers complete before they return. This one does so when the next event comes. */
static pmix_event_notification_cbfunc_fn_t completion;
static void *completion_data;

static void complete_later(size_t ref, pmix_status_t code, const pmix_proc_t *source,
                           pmix_info_t *info, size_t ninfo, pmix_info_t *results, size_t nresults,
                           pmix_event_notification_cbfunc_fn_t cbfunc, void *cbdata)
{
    if (code == 1) {
        completion = cbfunc;
        completion_data = cbdata;
        return;
    }
    completion(PMIX_SUCCESS, NULL, 0, NULL, NULL, completion_data);
    completion(PMIX_EVENT_ACTION_COMPLETE, NULL, 0, NULL, NULL, completion_data);
    cbfunc(PMIX_EVENT_ACTION_COMPLETE, NULL, 0, NULL, NULL, cbdata);
}

static pmix_status_t register_deferring(pmix_status_t *codes, size_t ncodes, pmix_info_t *info,
                                        size_t ninfo, pmix_notification_fn_t handler,
                                        pmix_hdlr_reg_cbfunc_t cbfunc, void *cbdata)
{
    if (PMIx_Register_event_handler(codes, ncodes, NULL, 0, NULL, NULL, NULL) != PMIX_ERR_BAD_PARAM)
        return PMIX_ERROR;
    return PMIx_Register_event_handler(codes, ncodes, info, ninfo, ninfo ? handler : complete_later,
                                       cbfunc, cbdata);
}

TEST(a_chain_waits_for_a_handler_that_completes_later_and_only_its_first_completion_counts)
{
    pmix_api_t api = pmix_own_api;
    char *problem = NULL;
    api.PMIx_Register_event_handler = register_deferring;
    scenarios_t *scenarios =
        scenarios_parse("test.yaml",
                        ONE REGISTER("codes: [1, 2]") REGISTER("name: y, codes: [1, 2]") RAISE(1)
                            QUIET RAISE(2) GETS("a", "handler: y, code: 1") QUIET RAISE(1),
                        &script_vocabulary, &problem);
    assert_non_null(scenarios);
    problem = simulate(scenarios->items[0], &(trial_t){0}, &(simulator_options_t){.api = &api});
    scenarios_free(scenarios);
    if (problem)
        fail_msg("%s", problem);
}

/* The event races the end of the job. */
TEST(a_host_that_is_going_to_end_the_job_says_so)
{
    unsigned told = 0;
    for (uint64_t seed = 0; seed < 20; seed++) {
        char *report =
            simulate_text("jobs: [{namespace: a, ranks: 2, on_failure: abort}]\nsteps:\n"
                          "- {by: 'a:0', register_event_handler: {codes: EVENT_PROC_TERMINATED}}\n"
                          "- {by: 'a:0', await_event: {timeout: 2s}, background: true,\n"
                          "   expect: {values: {event_terminate_job: true}}}\n"
                          "- fault: {kill: 'a:1'}\n",
                          seed);
        if (report)
            assert_contains(report, "observed TERMINATED");
        told += !report;
        free(report);
    }
    assert_true(told > 0);
}
