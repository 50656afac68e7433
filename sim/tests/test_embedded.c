/* pmixsim.h, as its comments describe it. */
#include "conformance/tests/support/documents.h"
#include "sim/include/pmixsim.h"

#include <pmixsim/infos.h>
#include <signal.h>

#define assert_succeeds(call) assert_int_equal(call, PMIX_SUCCESS)

enum { PENDING = 1 };

static pmixsim_t *sim;

static void load(pmixsim_options_t options)
{
    sim = pmixsim_parse(DOCUMENT("two nodes"), &options, NULL);
    assert_non_null(sim);
}

static void join(const char *who)
{
    assert_succeeds(pmixsim_act_as(sim, who));
    assert_succeeds(PMIx_Init(NULL, NULL, 0));
}

static void keep_status(pmix_status_t status, void *cbdata)
{
    *(pmix_status_t *)cbdata = status;
}

static void assert_refused(const char *yaml, pmixsim_options_t options, const char *cause)
{
    char *error = NULL;
    assert_null(pmixsim_parse(yaml, &options, &error));
    assert_contains(error, cause);
    free(error);
}

TEST(a_bad_scenario_or_option_is_refused_with_its_cause)
{
    pmix_server_module_t host = {0};
    const char *good = DOCUMENT("two nodes");
    char *twice = mem_format("%s---\n%s", good, good);
    assert_refused(NULL, (pmixsim_options_t){0}, "no scenario");
    assert_refused(DOCUMENT("bad ranks"), (pmixsim_options_t){0}, "(text):1:");
    assert_refused(twice, (pmixsim_options_t){0}, "2 scenarios");
    assert_refused(good, (pmixsim_options_t){.profile = "lax"}, "\"lax\"");
    assert_refused(good, (pmixsim_options_t){.host_nodes = "node1"}, "no `host`");
    assert_refused(good, (pmixsim_options_t){.host = &host, .host_nodes = "node[2-3]"},
                   "\"node3\"");
    assert_refused(good, (pmixsim_options_t){.bare_nodes = "node[1"}, "bare_nodes: ");
    assert_null(pmixsim_load("no/such.yaml", NULL, NULL));
    load((pmixsim_options_t){0});
    assert_refused(good, (pmixsim_options_t){0}, "another simulation");
    pmixsim_destroy(sim);
    pmixsim_destroy(NULL);
    free(twice);
}

TEST(a_file_with_steps_loads_and_its_processes_have_their_names)
{
    pmix_proc_t self;
    sim = pmixsim_load("scenarios/examples/wait.yaml", NULL, NULL);
    assert_succeeds(pmixsim_act_as(sim, "client:0"));
    assert_succeeds(PMIx_Init(&self, NULL, 0));
    assert_string_equal(self.nspace, "client");
    assert_string_equal(pmixsim_node(sim), "node1");
    const char *const unknown[] = {"client:2", "client:", "client:0x", "client:-1",
                                   "b:0",      "client",  ""};
    for (size_t i = 0; i < COUNT_OF(unknown); i++)
        assert_int_equal(pmixsim_act_as(sim, unknown[i]), PMIX_ERR_NOT_FOUND);
    assert_int_equal(pmixsim_act_as(sim, NULL), PMIX_ERR_BAD_PARAM);
    assert_int_equal(pmixsim_advance(sim, UINT64_MAX), PMIX_ERR_BAD_PARAM);
    pmixsim_destroy(sim);
}

TEST(a_callback_waits_until_the_test_lets_time_pass)
{
    pmix_status_t first = PENDING, second = PENDING;
    load((pmixsim_options_t){0});
    join("a:0");
    assert_succeeds(PMIx_Fence_nb(NULL, 0, NULL, 0, keep_status, &first));
    join("a:1");
    assert_succeeds(PMIx_Fence_nb(NULL, 0, NULL, 0, keep_status, &second));
    assert_int_equal(first, PENDING);
    uint64_t before = pmixsim_now(sim);
    assert_succeeds(pmixsim_advance(sim, PMIXSIM_SECOND));
    assert_int_equal(pmixsim_now(sim) - before, PMIXSIM_SECOND);
    assert_succeeds(first);
    assert_succeeds(second);
    pmixsim_destroy(sim);
}

static void fence_late(void *status)
{
    PMIx_Init(NULL, NULL, 0);
    if ((*(pmix_status_t *)status = pmixsim_advance(sim, 5 * PMIXSIM_SECOND)) == PMIX_SUCCESS)
        *(pmix_status_t *)status = PMIx_Fence(NULL, 0, NULL, 0);
}

TEST(a_started_function_blocks_beside_the_test)
{
    pmix_status_t status = PENDING;
    load((pmixsim_options_t){0});
    assert_succeeds(pmixsim_start(sim, "a:1", fence_late, &status));
    assert_int_equal(pmixsim_start(sim, "a:1", fence_late, &status), PMIX_ERR_RESOURCE_BUSY);
    join("a:0");
    assert_succeeds(PMIx_Fence(NULL, 0, NULL, 0));
    assert_int_equal(pmixsim_now(sim) / PMIXSIM_SECOND, 5);
    pmixsim_advance(sim, PMIXSIM_SECOND);
    assert_succeeds(status);
    assert_succeeds(pmixsim_start(sim, "a:1", fence_late, &status));
    pmixsim_advance(sim, PMIXSIM_SECOND);
    pmixsim_destroy(sim);
    assert_int_equal(status, PMIX_ERR_UNREACH);
}

TEST(the_end_of_a_process_or_its_node_fails_the_fence_of_its_peer)
{
    const char *const victims[] = {"a:1", "node2"};
    for (size_t i = 0; i < COUNT_OF(victims); i++) {
        pmix_status_t status = PENDING;
        load((pmixsim_options_t){0});
        pmixsim_start(sim, "a:1", fence_late, &status);
        join("a:0");
        pmixsim_advance(sim, PMIXSIM_SECOND);
        assert_succeeds(pmixsim_end(sim, victims[i], SIGKILL));
        assert_true(PMIx_Fence(NULL, 0, NULL, 0) < 0);
        pmixsim_advance(sim, 9 * PMIXSIM_SECOND);
        assert_int_equal(status, PMIX_ERR_UNREACH);
        assert_int_equal(pmixsim_act_as(sim, "a:1"), PMIX_ERR_UNREACH);
        pmixsim_destroy(sim);
    }
}

static void kill_rank_0(void *status)
{
    *(pmix_status_t *)status = pmixsim_end(sim, "a:0", SIGKILL);
}

static void advance_in_callback(void *status)
{
    *(pmix_status_t *)status = pmixsim_advance(sim, 1);
}

TEST(a_call_returns_when_its_caller_is_killed)
{
    pmix_status_t by_peer = PENDING, by_itself = PENDING, advanced = PENDING;
    load((pmixsim_options_t){0});
    join("a:1");
    pmixsim_after(sim, 2 * PMIXSIM_SECOND, kill_rank_0, &by_peer);
    pmixsim_after(sim, 9 * PMIXSIM_SECOND, advance_in_callback, &advanced);
    join("a:0");
    pmixsim_after(sim, PMIXSIM_SECOND, kill_rank_0, &by_itself);
    assert_int_equal(PMIx_Fence(NULL, 0, NULL, 0), PMIX_ERR_UNREACH);
    assert_int_equal(pmixsim_now(sim) / PMIXSIM_SECOND, 2);
    assert_int_equal(PMIx_Fence(NULL, 0, NULL, 0), PMIX_ERR_UNREACH);
    pmixsim_advance(sim, 9 * PMIXSIM_SECOND);
    assert_succeeds(by_peer);
    assert_int_equal(by_itself, PMIX_ERR_WOULD_BLOCK);
    assert_int_equal(advanced, PMIX_ERR_WOULD_BLOCK);
    pmixsim_destroy(sim);
}

static pmix_status_t never_answer(const pmix_proc_t *proc, const pmix_info_t *info, size_t ninfo,
                                  pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    return PMIX_SUCCESS;
}

TEST(a_host_that_never_answers_gives_unreach_and_not_a_hang)
{
    pmix_server_module_t host = {.publish = never_answer};
    pmix_info_t data = {.key = "k", .value.type = PMIX_INT};
    load((pmixsim_options_t){.host = &host});
    join("a:1");
    assert_int_equal(PMIx_Unpublish(NULL, NULL, 0), PMIX_ERR_NOT_SUPPORTED);
    assert_int_equal(PMIx_Publish(&data, 1), PMIX_ERR_UNREACH);
    assert_succeeds(pmixsim_act_as(sim, "node1"));
    assert_int_equal(PMIx_Publish(&data, 1), PMIX_ERR_UNREACH);
    pmixsim_destroy(sim);
}

TEST(a_process_that_is_cut_off_cannot_start_a_server)
{
    pmix_server_module_t module = {0};
    load((pmixsim_options_t){0});
    join("a:0");
    assert_int_equal(PMIx_Fence(NULL, 0, NULL, 0), PMIX_ERR_UNREACH);
    PMIx_Finalize(NULL, 0);
    assert_int_equal(PMIx_server_init(&module, NULL, 0), PMIX_ERR_UNREACH);
    assert_false(PMIx_Initialized());
    pmixsim_destroy(sim);
}

static pmix_status_t refuse(const pmix_proc_t *proc, const pmix_info_t *info, size_t ninfo,
                            pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    return strcmp(pmixsim_node(sim), "node2") == 0 ? PMIX_ERR_NO_PERMISSIONS : PMIX_ERROR;
}

TEST(a_module_stands_in_on_its_nodes_alone_and_works_with_ours)
{
    pmix_server_module_t host = pmixsim_default_host();
    pmix_info_t data = {.key = "k", .value.type = PMIX_INT};
    pmix_pdata_t found = {.key = "k"};
    host.publish = refuse;
    load((pmixsim_options_t){.host = &host, .host_nodes = "node2", .profile = "Standard"});
    join("a:0");
    assert_succeeds(PMIx_Publish(&data, 1));
    join("a:1");
    assert_int_equal(PMIx_Publish(&data, 1), PMIX_ERR_NO_PERMISSIONS);
    assert_succeeds(PMIx_Lookup(&found, 1, NULL, 0));
    pmixsim_destroy(sim);
}

static void assert_done(pmix_status_t status)
{
    assert_true(status == PMIX_SUCCESS || status == PMIX_OPERATION_SUCCEEDED);
}

TEST(on_a_bare_node_the_test_is_the_whole_resource_manager)
{
    pmix_server_module_t host = {.publish = refuse};
    pmix_proc_t proc = {"mine", 0}, self;
    pmix_info_t data = {.key = "k", .value.type = PMIX_INT};
    infos_t job = {0};
    char **environment = NULL;
    sim = pmixsim_parse(DOCUMENT("a user"), &(pmixsim_options_t){.bare_nodes = "node2"}, NULL);

    assert_succeeds(pmixsim_act_as(sim, "node2"));
    assert_succeeds(PMIx_server_init(&host, NULL, 0));
    infos_add(&job, PMIX_JOB_SIZE, &(uint32_t){1}, PMIX_UINT32);
    assert_done(PMIx_server_register_nspace(proc.nspace, 1, job.items, job.count, NULL, NULL));
    assert_done(PMIx_server_register_client(&proc, 7, 8, NULL, NULL, NULL));
    assert_succeeds(PMIx_server_setup_fork(&proc, &environment));
    assert_int_equal(pmixsim_launch(sim, "a:0", environment), PMIX_ERR_BAD_PARAM);
    assert_succeeds(pmixsim_launch(sim, "a:1", environment));

    assert_succeeds(pmixsim_act_as(sim, "a:1"));
    assert_succeeds(PMIx_Init(&self, NULL, 0));
    assert_string_equal(self.nspace, "mine");
    assert_int_equal(PMIx_Publish(&data, 1), PMIX_ERR_NO_PERMISSIONS);
    assert_succeeds(PMIx_Finalize(NULL, 0));
    assert_succeeds(pmixsim_end(sim, "a:1", 0));
    assert_succeeds(pmixsim_end(sim, "a:0", SIGKILL));
    pmixsim_advance(sim, PMIXSIM_SECOND);
    assert_succeeds(pmixsim_act_as(sim, "node2"));
    assert_succeeds(PMIx_server_finalize());
    PMIx_Argv_free(environment);
    infos_free(&job);
    pmixsim_destroy(sim);
}

TEST(on_a_bare_node_a_process_that_nobody_launched_is_a_singleton)
{
    sim = pmixsim_parse(DOCUMENT("two nodes"), &(pmixsim_options_t){.bare_nodes = "node2"}, NULL);
    assert_succeeds(pmixsim_act_as(sim, "a:1"));
    assert_succeeds(PMIx_Init(NULL, NULL, 0));
    assert_int_equal(PMIx_Publish(&(pmix_info_t){.key = "k", .value.type = PMIX_INT}, 1),
                     PMIX_ERR_UNREACH);
    pmixsim_destroy(sim);
}

TEST(a_spawn_does_not_wait_for_a_bare_node)
{
    pmix_nspace_t child;
    pmix_app_t app = {.cmd = "b", .maxprocs = 1};
    sim = pmixsim_parse(DOCUMENT("a job to spawn"), &(pmixsim_options_t){.bare_nodes = "node2"},
                        NULL);
    assert_int_equal(pmixsim_act_as(sim, "b:0"), PMIX_ERR_NOT_FOUND);
    join("a:0");
    assert_succeeds(PMIx_Spawn(NULL, 0, &app, 1, child));
    assert_string_equal(child, "b");
    join("b:0");
    pmixsim_destroy(sim);
}

static char *trace_of(uint64_t seed)
{
    char *text;
    size_t size;
    FILE *trace = open_memstream(&text, &size);
    load((pmixsim_options_t){.seed = seed, .trace = trace});
    join("a:0");
    join("a:1");
    pmixsim_destroy(sim);
    fclose(trace);
    return text;
}

TEST(the_seed_decides_the_trace)
{
    char *first = trace_of(1), *again = trace_of(1), *other = trace_of(2);
    assert_string_equal(first, again);
    assert_string_not_equal(first, other);
    free(first);
    free(again);
    free(other);
}

TEST(under_external_progress_callbacks_wait_for_pmix_progress)
{
    pmix_status_t status = PENDING;
    pmix_info_t external = {.key = PMIX_EXTERNAL_PROGRESS, .value = {PMIX_BOOL, {.flag = true}}},
                data = {.key = "k", .value.type = PMIX_INT};
    load((pmixsim_options_t){0});
    assert_succeeds(pmixsim_act_as(sim, "a:0"));
    assert_succeeds(PMIx_Init(NULL, &external, 1));
    assert_succeeds(PMIx_Publish_nb(&data, 1, keep_status, &status));
    pmixsim_advance(sim, PMIXSIM_SECOND);
    assert_int_equal(status, PENDING);
    PMIx_Progress();
    assert_succeeds(status);
    assert_succeeds(PMIx_Finalize(NULL, 0));

    assert_succeeds(PMIx_Init(NULL, NULL, 0));
    assert_succeeds(PMIx_Publish_nb(&data, 1, keep_status, &status));
    pmixsim_advance(sim, PMIXSIM_SECOND);
    assert_int_equal(status, PMIX_ERR_DUPLICATE_KEY);
    pmixsim_destroy(sim);
}

static void keep_number(pmix_status_t status, pmix_value_t *value, void *cbdata)
{
    *(int *)cbdata = status == PMIX_SUCCESS ? value->data.integer : status;
}

TEST(many_open_calls_each_get_their_own_answer_in_whatever_order)
{
    enum { CALLS = 100, STRIDE = 37 };

    int answers[CALLS] = {0};
    char key[sizeof("k100")];
    pmix_proc_t poster;
    sim = pmixsim_parse("jobs: [{namespace: a, ranks: 2}]", NULL, NULL);
    PMIx_Load_procid(&poster, "a", 1);
    join("a:0");
    for (int i = 0; i < CALLS; i++) {
        snprintf(key, sizeof(key), "k%d", i);
        assert_succeeds(PMIx_Get_nb(&poster, key, NULL, 0, keep_number, &answers[i]));
    }
    join("a:1");
    for (int n = 1; n <= CALLS; n++) {
        int i = n * STRIDE % CALLS;
        snprintf(key, sizeof(key), "k%d", i);
        assert_succeeds(PMIx_Put(PMIX_GLOBAL, key, &(pmix_value_t){PMIX_INT, .data.integer = n}));
        assert_int_equal(answers[i], 0);
        assert_succeeds(PMIx_Commit());
        pmixsim_advance(sim, PMIXSIM_SECOND);
        assert_int_equal(answers[i], n);
    }
    pmixsim_destroy(sim);
}

static void commit_number(const char *who, int number)
{
    assert_succeeds(pmixsim_act_as(sim, who));
    assert_succeeds(PMIx_Put(PMIX_GLOBAL, "k", &(pmix_value_t){PMIX_INT, .data.integer = number}));
    assert_succeeds(PMIx_Commit());
}

/* Enters a collecting fence of the first `count` of ranks 0, 2 and 3, and lets it go on. */
static void enter_fence(const char *who, size_t count)
{
    static pmix_status_t status;
    const pmix_proc_t procs[] = {{"a", 0}, {"a", 2}, {"a", 3}};
    const pmix_info_t collect = {PMIX_COLLECT_DATA, 0, {PMIX_BOOL, {.flag = true}}};
    assert_succeeds(pmixsim_act_as(sim, who));
    assert_succeeds(PMIx_Fence_nb(procs, count, &collect, 1, keep_status, &status));
    pmixsim_advance(sim, PMIXSIM_SECOND);
}

/* The slow fence has more commits in all than the first quick one, but older data of rank 0. */
TEST(a_fence_that_ends_late_takes_nothing_from_those_that_have_overtaken_it)
{
    for (int again = 0; again < 2; again++) {
        pmix_value_t *value;
        sim = pmixsim_parse("nodes: [{name: 'n[1-2]'}]\njobs: [{namespace: a, ranks: 4}]", NULL,
                            NULL);
        join("a:0");
        join("a:2");
        join("a:3");
        commit_number("a:0", 1);
        enter_fence("a:0", 3);
        commit_number("a:0", 2);
        commit_number("a:2", 1);
        enter_fence("a:0", 2);
        enter_fence("a:2", 2);
        commit_number("a:0", 3);
        if (again)
            enter_fence("a:0", 2);
        commit_number("a:2", 2);
        commit_number("a:2", 3);
        enter_fence("a:2", 3);
        enter_fence("a:3", 3);
        if (again)
            enter_fence("a:2", 2);
        assert_succeeds(PMIx_Get(&(pmix_proc_t){"a", 0}, "k", NULL, 0, &value));
        assert_int_equal(value->data.integer, again ? 3 : 2);
        PMIx_Value_free(value, 1);
        pmixsim_destroy(sim);
    }
}
