/* The order of steps, and what each kind of expectation accepts and refuses. */
#include "conformance/tests/support/simulate.h"

#define WAIT "lookup: {keys: [k], info: {wait: 0}}"
#define LOOK "lookup: {keys: [k]}"
#define GIVE "publish: {data: {k: v}}"

typedef struct {
    const char *steps;
    const char *report[3]; /* parts of it; none if the steps pass */
} row_t;

static void check(const row_t *rows, size_t count)
{
    int wrong = 0;
    for (size_t i = 0; i < count * 4; i++) {
        const row_t *row = &rows[i / 4];
        char *yaml = mem_format("jobs: [{namespace: a, ranks: 2}]\nsteps: [%s]", row->steps);
        char *report = simulate_text(yaml, i % 4);
        bool holds = !report == !row->report[0];
        for (size_t n = 0; holds && n < COUNT_OF(row->report) && row->report[n]; n++)
            holds = report && strstr(report, row->report[n]);
        if (!holds)
            print_error("%s\n  gave %s\n", row->steps, report ? report : "pass");
        wrong += !holds;
        free(yaml);
        free(report);
    }
    assert_int_equal(wrong, 0);
}

#define CHECK(...)                                                                                 \
    static const row_t rows[] = {__VA_ARGS__};                                                     \
    check(rows, COUNT_OF(rows))

TEST(steps_keep_their_order)
{
    CHECK({"{by: a:0, " LOOK ", expect: NOT_FOUND}, {by: a:1, " GIVE "}, {by: a:0, " LOOK "}", {0}},
          {"{by: a:0, " WAIT
           ", background: true, expect: {elapsed: 4s..6s}}, {sleep: 5s}, {by: a:1, " GIVE "}",
           {0}},
          {"{by: a:0, lookup: {keys: [x], info: {wait: 0, timeout: 3}}, background: true, expect: "
           "TIMEOUT}, {by: a:1, " WAIT
           ", background: true, expect: {elapsed: 2s..4s}}, {by: a:0, " GIVE "}",
           {0}},
          {"{parallel: {x: [{by: a:0, " WAIT
           ", expect: {elapsed: 1s..3s}}], y: [{sleep: 2s}, {by: a:1, " GIVE "}]}}, {" LOOK "}",
           {0}},
          {"{repeat: 2, steps: [{by: a:0, publish: {data: {'k${i}': 'v${i}'}}}]}, {lookup: {keys: "
           "[k0, k1]}, expect: {values: {k0: v0, k1: v1}}}, {lookup: {keys: [k2]}, expect: "
           "NOT_FOUND}",
           {0}});
}

TEST(calls_retry_and_save)
{
    CHECK({"{by: a:0, " LOOK ", background: true, retry: {while: NOT_FOUND, every: 100ms, for: "
           "10s}, expect: {elapsed: 1s..3s}}, {sleep: 2s}, {by: a:1, " GIVE "}",
           {0}},
          {"{by: a:0, " LOOK ", retry: {while: NOT_FOUND, every: 100ms, for: 1s}}",
           {"fail:", "observed NOT_FOUND"}},
          {"{by: a:0, " GIVE "}, {by: a:1, " LOOK
           ", save: {x: values.k}}, {by: a:1, publish: {data: {j: '<${x}>'}}}, {lookup: {keys: "
           "[j]}, expect: {values: {j: <v>}}}",
           {0}});
}

TEST(expectations_accept_and_refuse)
{
    CHECK({"{" LOOK ", expect: ANY_ERROR}, {" LOOK ", expect: ANY}, {" LOOK
           ", expect: {status: [SUCCESS, PMIX_ERR_NOT_FOUND]}}",
           {0}},
          {"{commit: {}, expect: ANY_ERROR}", {"fail:"}},
          {"{commit: {}, expect: {elapsed: 1s..2s}}", {"fail:", "elapsed"}},
          {"{by: a:0, " GIVE "}, {" LOOK ", expect: {missing: [k]}}", {"fail:"}},
          {"{by: a:0, " GIVE "}, {" LOOK ", expect: {publishers: {k: a:1}}}",
           {"fail:", "publishers"}},
          {"{" GIVE ", expect: {outcomes: [{count: 1}, {count: 1, status: ANY_ERROR}]}}", {0}},
          {"{commit: {}, expect: {outcomes: [{count: 1}, {count: 1, status: NOT_FOUND}]}}",
           {"fail:", "a:1 got SUCCESS"}},
          {"{commit: {}, expect: {profiles: {standard: NOT_FOUND}}}", {0}},
          {"{commit: {}, expect: {profiles: {manual: NOT_FOUND}}}", {"fail:"}},
          {"{" LOOK ", expect: {unsupported: [NOT_FOUND]}}", {"unsupported:"}},
          {"{by: a:0, commit: {}, expect: TIMEOUT}, {" LOOK ", expect: {unsupported: [NOT_FOUND]}}",
           {"fail:"}},
          {"{by: a:0, " LOOK "}, {by: a:1, commit: {}, expect: TIMEOUT}",
           {"fail:", "a:0: lookup", "a:1: commit"}});
}

TEST(processes_end_and_get_stuck)
{
    CHECK({"{by: a:0, exit: 3}, {commit: {}}", {0}},
          {"{by: a:0, exit: 0}, {by: a:0, commit: {}}", {"fail:", "already ended"}},
          {"{by: a:0, " WAIT ", background: true, expect: TERMINATED}, {fault: {kill: a:0}}", {0}},
          {"{by: a:0, " WAIT ", background: true}, {fault: {kill: a:0}}",
           {"fail:", "ended during the call"}},
          {"{by: a:0, " LOOK ", background: true, retry: {while: NOT_FOUND, every: 2s, for: 9s}}, "
           "{sleep: 1s}, {fault: {kill: a:0}}",
           {"fail:", "ended during the call"}},
          {"{by: a:0, fence: {}, expect: DEADLOCK}, {by: a:1, commit: {}}", {0}},
          {"{by: a:0, fence: {}}", {"hang:", "waits for", "a:1"}},
          {"{fault: {disconnect: a:0}}, {by: a:0, " GIVE ", expect: ANY_ERROR}, {by: a:1, " GIVE
           "}",
           {0}});
}
