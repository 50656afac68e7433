/* The reduced search finds what searches without reduction find, and all that seeds and random
 * schedules do. `make test-orders` raises PMIXSIM_TEST_ORDERS, the number of scenarios. */
#include "conformance/explore/exhaustive.h"
#include "conformance/tests/support/simulate.h"
#include "sim/engine/steering.h"

enum { SAMPLES = 60 };

static uint64_t dice;

#define ONE_OF(...)                                                                                \
    ((const char *[]){__VA_ARGS__})[random_below(&dice, COUNT_OF(((const char *[]){__VA_ARGS__})))]

/* Each family's calls are those that change something, and those that look. */
typedef const char *call_family_fn(bool changes);

static const char *name_call(bool changes)
{
    if (changes)
        return ONE_OF("publish: {data: {k: 'v${rank}'}}", "publish: {data: {k: 'v${rank}'}}",
                      "publish_nb: {data: {k: 'n${rank}'}}", "publish: {data: {j: x, k: y}}",
                      "publish: {data: {k: 'once${rank}'}, info: {persistence: first_read}}",
                      "publish: {data: {k: 'own${rank}'}, info: {persistence: proc}}",
                      "publish: {data: {k: 'near${rank}'}, info: {range: local}}", "unpublish: [k]",
                      "unpublish: {}");
    return ONE_OF("lookup: [k]", "lookup: [k]", "lookup: [j, k]",
                  "lookup: {keys: [k], info: {wait: 0}}",
                  "lookup: {keys: [k], info: {wait: 0, timeout: 1}}",
                  "lookup: {keys: [j, k], info: {wait: 0, timeout: 1}}");
}

static const char *data_call(bool changes)
{
    if (changes)
        return ONE_OF("commit: {}", "commit: {}", "commit: {}", "put: {key: k, value: late}",
                      "fence: {info: {collect_data: true, timeout: 1}}", "fence_nb: {}");
    return ONE_OF("get: {proc: 'app:0', key: k, info: {timeout: 1}}",
                  "get: {proc: 'app:0', key: k, info: {immediate: true}}",
                  "get: {proc: 'app:${prev}', key: k, info: {get_refresh_cache: true}}",
                  "get: {proc: {nspace: app, rank: undef}, key: k, info: {immediate: true}}",
                  "fence: {info: {collect_data: true, timeout: 1}}", "fence: {}");
}

static const char *event_call(bool changes)
{
    if (changes)
        return ONE_OF("notify_event: {status: -5001}",
                      "notify_event: {status: -5002, range: local}",
                      "notify_event: {status: -5002, info: {event_do_not_cache: true}}");
    return ONE_OF("register_event_handler: {codes: [-5002]}", "await_event: {timeout: 1s}",
                  "await_event: {timeout: 20us}");
}

static const char *group_call(bool changes)
{
    if (changes)
        return ONE_OF("connect: {procs: ['app:*'], info: {timeout: 1}}",
                      "group_construct: {grp: g, procs: ['app:0', 'app:1'], info: {timeout: 1}}",
                      "group_construct: {grp: g, procs: ['app:${rank}']}",
                      "group_destruct: {grp: g}");
    return ONE_OF("query_info: {keys: [PMIX_QUERY_NUM_GROUPS]}",
                  "group_construct: {grp: g, procs: ['app:1', 'app:0']}");
}

static call_family_fn *const families[] = {name_call, name_call,  name_call,
                                           data_call, event_call, group_call};

static void add_call(bytes_t *text, uint32_t rank, const char *call)
{
    bytes_print(text, "{by: 'app:%u', %s}, ", rank, call);
}

static void add_step(bytes_t *text, uint32_t rank, uint32_t ranks, call_family_fn *family)
{
    const char *call = family(!rank || !random_below(&dice, 3));
    uint32_t kind = random_below(&dice, 16);
    if (kind == 0)
        bytes_print(text, "{fault: {%s: 'app:%u'}}, ", ONE_OF("kill", "disconnect"),
                    random_below(&dice, ranks));
    if (kind == 1)
        bytes_print(text, "{sleep: %s}, ", ONE_OF("1s", "30us"));
    if (kind == 2)
        add_call(text, rank, ONE_OF("exit: 0", "finalize: {}"));
    if (kind == 3)
        bytes_print(text, "{by: 'app:%u', %s, background: true}, ", rank, call);
    if (kind > 3 || kind == 1)
        add_call(text, rank, call);
}

/* Each rank has a branch of up to `length` steps. All else is done by one rank at a time, since a
 * search without reduction has to try each of its interleavings. The caller frees it. */
static char *generate(uint64_t number, uint32_t ranks, uint32_t length)
{
    bytes_t text = {0};
    dice = number;
    const char *network = ONE_OF("{}", "{}", "{}", "{latency: 0us, local_latency: 0us}",
                                 "{latency: 1ms..100ms}", "{latency: 100ms..2s}");
    call_family_fn *family = families[random_below(&dice, COUNT_OF(families))];
    bytes_print(
        &text, "network: %s\nnodes: %s\njobs: [{namespace: app, ranks: %u, init: false}]\nsteps: [",
        network, ONE_OF("[a]", "[a, b]"), ranks);
    for (uint32_t rank = 0; rank < ranks; rank++) {
        add_call(&text, rank, "init: {}");
        if (family == data_call)
            add_call(&text, rank, "put: {key: k, value: 'v${rank}'}");
        if (family == event_call)
            add_call(&text, rank,
                     "register_event_handler: {codes: [-5001, PMIX_ERR_PROC_TERM_WO_SYNC]}");
        if (family == name_call && !random_below(&dice, 3))
            add_call(&text, rank, "publish: {data: {k: early}}");
    }
    bytes_print(&text, "\n{parallel: {");
    for (uint32_t rank = 0; rank < ranks; rank++) {
        bytes_print(&text, "\nr%u: [", rank);
        for (uint32_t left = 1 + random_below(&dice, length); left; left--)
            add_step(&text, rank, ranks, family);
        bytes_print(&text, "], ");
    }
    bytes_print(&text, "}},\n{sleep: 5s}, ");
    for (uint32_t rank = 0; rank < ranks; rank++) {
        bytes_print(&text, "\n");
        add_call(&text, rank, family == name_call ? "lookup: [k]" : family(false));
        add_call(&text, rank, "finalize: {}");
    }
    bytes_print(&text, "]\n");
    return bytes_take(&text);
}

static bool has_key(const exhaustive_result_t *found, uint64_t key)
{
    for (size_t i = 0; i < found->outcome_count; i++)
        if (found->outcomes[i].key == key)
            return true;
    return false;
}

static attempt_subject_t subject_of(const scenario_t *scenario, bool faults)
{
    static target_t *target;
    target = target ? target : simulator_target(&(simulator_options_t){0});
    attempt_subject_t subject = {.target = target, .scenario = scenario, .faults = faults};
    attempt_t plain = subject_measure(&subject);
    attempt_release(&plain);
    /* The outcomes would differ in what they leave unreached. */
    subject.trial.plain_run_failed = false;
    return subject;
}

/* How many of the outcomes of random schedules, and of the examples' replays, the search lacks. */
static size_t count_missed(attempt_subject_t subject, const exhaustive_result_t *found)
{
    size_t missed = 0;
    for (uint64_t number = 0; number < SAMPLES; number++) {
        attempt_t attempt = attempt_numbered(&subject, number);
        missed += !has_key(found, outcome_key(&attempt.outcome));
        attempt_release(&attempt);
    }
    subject.ordered = true;
    for (size_t i = 0; i < found->outcome_count; i++) {
        attempt_t attempt = attempt_given(&subject, found->outcomes[i].example);
        missed += outcome_key(&attempt.outcome) != found->outcomes[i].key;
        attempt_release(&attempt);
    }
    return missed;
}

typedef struct {
    size_t compared, racy, wrong;
    uint64_t runs, peer_runs;
} comparison_t;

/* A scenario on which the peer takes too long is not counted. */
static void compare(comparison_t *sum, const char *text, reduction_t peer, bool faults)
{
    uint64_t most_runs = getenv("PMIXSIM_TEST_ORDERS") ? 20000 : 4000;
    suite_t suite = {0};
    char *error = suite_add_text(&suite, "generated", text);
    if (error)
        fail_msg("%s\n%s", error, text);
    attempt_subject_t subject = subject_of(suite.cases->scenario, faults);
    exhaustive_result_t found =
                            exhaustive_search(&subject, &(exhaustive_plan_t){.runs = most_runs}),
                        all = exhaustive_search(
                            &subject, &(exhaustive_plan_t){.runs = most_runs, .reduction = peer});
    size_t missed = exhaustive_is_complete(&found) ? count_missed(subject, &found) : 0;
    for (size_t i = 0; i < all.outcome_count && exhaustive_is_complete(&found); i++)
        missed += !has_key(&found, all.outcomes[i].key);
    if (exhaustive_is_complete(&all)) {
        missed += !exhaustive_is_complete(&found) || found.outcome_count != all.outcome_count;
        sum->compared++;
        sum->racy += found.outcome_count > 1;
        sum->runs += found.runs;
        sum->peer_runs += all.runs;
    }
    if (missed || found.left_out)
        print_error("%zu outcomes against %zu, and %zu missed, in:\n%s\n", found.outcome_count,
                    all.outcome_count, missed, text);
    sum->wrong += missed || found.left_out;
    exhaustive_release(&found);
    exhaustive_release(&all);
    suite_release(&suite);
}

static size_t wanted(size_t usual)
{
    const char *setting = getenv("PMIXSIM_TEST_ORDERS");
    if (setting)
        return strtoull(setting, NULL, 10);
    return getenv("PMIXSIM_TEST_SANITIZED") ? usual / 4 : usual;
}

static void assert_agrees(reduction_t peer, uint32_t ranks, uint32_t length, bool faults,
                          size_t count)
{
    comparison_t sum = {0};
    uint64_t number = 0;
    for (; sum.compared < count; number++) {
        char *text = generate(number, ranks, length);
        compare(&sum, text, peer, faults);
        free(text);
    }
    print_message(
        "%zu of %llu scenarios compared, %zu with several outcomes; %llu runs against %llu\n",
        sum.compared, (unsigned long long)number, sum.racy, (unsigned long long)sum.runs,
        (unsigned long long)sum.peer_runs);
    assert_int_equal(sum.wrong, 0);
    assert_true(sum.runs < sum.peer_runs && (sum.racy > 0 || count < 10));
}

TEST(two_racing_calls_have_the_outcomes_of_a_search_without_reduction)
{
    assert_agrees(REDUCE_NOTHING, 2, 1, false, wanted(12));
}

TEST(longer_races_have_the_outcomes_of_a_search_without_footprints)
{
    assert_agrees(REDUCE_BY_PROCESS, 2, 3, false, wanted(24) / 2);
    assert_agrees(REDUCE_BY_PROCESS, 3, 1, false, wanted(24) / 2);
}

TEST(so_do_races_with_a_fault_at_every_point)
{
    assert_agrees(REDUCE_BY_PROCESS, 2, 1, true, wanted(40) / 10);
}

TEST(random_schedules_find_nothing_in_the_suite_that_a_complete_search_lacks)
{
    const suite_t *suite = built_in_suite();
    size_t complete = 0, wrong = 0,
           step = getenv("PMIXSIM_TEST_ORDERS") ? 1 : suite->count / wanted(60);
    for (const case_t *one = suite->cases; one < suite->cases + suite->count; one += step) {
        attempt_subject_t subject = subject_of(one->scenario, false);
        exhaustive_result_t found =
            exhaustive_search(&subject, &(exhaustive_plan_t){.runs = step > 1 ? 20 : 500});
        if (exhaustive_is_complete(&found) && ++complete && count_missed(subject, &found)) {
            print_error("%s\n", one->scenario->id);
            wrong++;
        }
        exhaustive_release(&found);
    }
    print_message("%zu cases compared\n", complete);
    assert_true(complete > 0);
    assert_int_equal(wrong, 0);
}
