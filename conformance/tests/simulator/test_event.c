/* Events, where a test needs the trace, a handler in C or many seeds. */
#include "conformance/script/step_executor.h"
#include "conformance/tests/support/simulate.h"

TEST(no_event_is_sent_in_a_run_where_nobody_listens)
{
    char *quiet = trace_of(DOCUMENT("nobody listens")),
         *heard = trace_of(DOCUMENT("one rank listens"));
    assert_null(strstr(quiet, "\"event\"}"));
    assert_non_null(strstr(heard, "\"event\"}"));
    assert_non_null(strstr(heard, "event.deliver"));
    free(quiet);
    free(heard);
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
    api.PMIx_Register_event_handler = register_deferring;
    assert_passes_on(&api, DOCUMENT("a handler completes later"));
}

/* The event races the end of the job. */
TEST(a_host_that_is_going_to_end_the_job_says_so)
{
    unsigned told = 0;
    for (uint64_t seed = 0; seed < 20; seed++) {
        char *report = simulate_text(DOCUMENT("a failure aborts the job"), seed);
        if (report)
            assert_contains(report, "observed TERMINATED");
        told += !report;
        free(report);
    }
    assert_true(told > 0);
}
