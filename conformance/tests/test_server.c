/* The server library under a host that refuses, errs or calls it wrongly. */
#include "conformance/script/step_executor.h"
#include "conformance/tests/support/simulate.h"

#define ONE "jobs: [{namespace: a, ranks: 1}]\n"
#define INIT_GIVES(status)                                                                         \
    "jobs: [{namespace: a, ranks: 1, init: false}]\nsteps: [{init: {}, expect: " status "}]\n"

static void (*alter)(pmix_server_module_t *module);
static pmix_status_t answer;
/* Code that runs in a daemon must not assert, so it notes the first line that was wrong. */
static int wrong_line, checks;

static void note(bool holds, int line)
{
    checks++;
    if (!holds && !wrong_line)
        wrong_line = line;
}

#define GIVES(call, status) note((call) == (status), __LINE__)

static void assert_plays_with(const pmix_api_t *api, const char *yaml)
{
    wrong_line = checks = 0;
    assert_passes_on(api, yaml);
    assert_int_equal(wrong_line, 0);
}

static pmix_status_t init_altered(pmix_server_module_t *module, pmix_info_t *info, size_t ninfo)
{
    pmix_server_module_t altered = *module;
    alter(&altered);
    return PMIx_server_init(&altered, info, ninfo);
}

static void assert_plays_altered(void (*how)(pmix_server_module_t *), pmix_status_t its_answer,
                                 const char *yaml)
{
    pmix_api_t api = pmix_own_api;
    api.PMIx_server_init = init_altered;
    alter = how;
    answer = its_answer;
    assert_plays_with(&api, yaml);
}

static pmix_status_t answer_client(const pmix_proc_t *proc, void *object, pmix_op_cbfunc_t cbfunc,
                                   void *cbdata)
{
    return answer;
}

static void use_older_slot(pmix_server_module_t *module)
{
    module->client_connected2 = NULL;
    module->client_connected = answer_client;
    module->client_finalized = NULL;
}

TEST(the_host_decides_whether_a_client_may_connect)
{
    assert_plays_altered(use_older_slot, PMIX_OPERATION_SUCCEEDED, INIT_GIVES("SUCCESS"));
    assert_plays_altered(use_older_slot, PMIX_ERR_NO_PERMISSIONS, INIT_GIVES("NO_PERMISSIONS"));
}

/* To accept is to send back bytes that no server packed. */
static pmix_status_t answer_fence(const pmix_proc_t *procs, size_t nprocs, const pmix_info_t *info,
                                  size_t ninfo, char *data, size_t ndata,
                                  pmix_modex_cbfunc_t cbfunc, void *cbdata)
{
    free(data);
    if (answer == PMIX_SUCCESS)
        cbfunc(PMIX_SUCCESS, "bad", 3, cbdata, NULL, NULL);
    return answer;
}

static void use_own_fence(pmix_server_module_t *module)
{
    module->fence_nb = answer_fence;
}

TEST(a_fence_ends_as_the_host_says)
{
#define FENCE_GIVES(status)                                                                        \
    ONE "steps: [{fence: {}, expect: " status "}, {fence_nb: {}, expect: " status "}]\n"
    assert_plays_altered(use_own_fence, PMIX_OPERATION_SUCCEEDED, FENCE_GIVES("SUCCESS"));
    assert_plays_altered(use_own_fence, PMIX_ERR_NOMEM, FENCE_GIVES("NOMEM"));
    assert_plays_altered(use_own_fence, PMIX_SUCCESS, FENCE_GIVES("UNPACK_FAILURE"));
}

static pmix_status_t register_other_user(const pmix_proc_t *proc, uid_t uid, gid_t gid,
                                         void *object, pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    return PMIx_server_register_client(proc, uid + 1, gid, object, cbfunc, cbdata);
}

static pmix_status_t register_nobody(const pmix_proc_t *proc, uid_t uid, gid_t gid, void *object,
                                     pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    return PMIX_SUCCESS;
}

static pmix_status_t fork_as_rank_zero(const pmix_proc_t *proc, char ***env)
{
    pmix_proc_t first = *proc;
    first.rank = 0;
    return PMIx_server_setup_fork(&first, env);
}

TEST(only_the_registered_client_may_connect_and_only_once)
{
    pmix_api_t api = pmix_own_api;
    api.PMIx_server_register_client = register_other_user;
    assert_plays_with(&api, INIT_GIVES("INVALID_CRED"));
    api.PMIx_server_register_client = register_nobody;
    assert_plays_with(&api, INIT_GIVES("NOT_FOUND"));
    api = pmix_own_api;
    api.PMIx_server_setup_fork = fork_as_rank_zero;
    assert_plays_with(&api,
                      "jobs: [{namespace: a, ranks: 2, init: false}]\n"
                      "steps: [{by: 'a:0', init: {}}, {by: 'a:1', init: {}, expect: EXISTS}]\n");
}

static void keep_status(pmix_status_t status, void *kept)
{
    *(pmix_status_t *)kept = status;
}

static void misuse_registration(void)
{
    static const pmix_nspace_t unknown = "x", empty = "";
    static pmix_status_t of_nspace, of_client;
    pmix_proc_t all = {"x", PMIX_RANK_WILDCARD};
    GIVES(PMIx_server_register_nspace(empty, 1, NULL, 0, NULL, NULL), PMIX_ERR_BAD_PARAM);
    GIVES(PMIx_server_register_nspace(unknown, -1, NULL, 0, NULL, NULL), PMIX_ERR_BAD_PARAM);
    GIVES(PMIx_server_register_client(&all, 0, 0, NULL, NULL, NULL), PMIX_ERR_BAD_PARAM);
    GIVES(PMIx_server_setup_fork(&all, NULL), PMIX_ERR_BAD_PARAM);
    GIVES(PMIx_generate_regex(NULL, NULL), PMIX_ERR_BAD_PARAM);
    PMIx_server_deregister_nspace(NULL, keep_status, &of_nspace);
    GIVES(of_nspace, PMIX_ERR_BAD_PARAM);
    PMIx_server_deregister_client(NULL, keep_status, &of_client);
    GIVES(of_client, PMIX_ERR_BAD_PARAM);
    PMIx_server_deregister_nspace(unknown, NULL, NULL);
    PMIx_server_deregister_client(&all, NULL, NULL);
}

static pmix_status_t init_after_mistakes(pmix_server_module_t *module, pmix_info_t *info,
                                         size_t ninfo)
{
    pmix_info_t unknown = {.key = "example.unknown", .flags = PMIX_INFO_REQD},
                rank = {.key = PMIX_SERVER_RANK, .value = {.type = PMIX_INT, .data.integer = -1}};
    GIVES(PMIx_server_finalize(), PMIX_ERR_INIT);
    GIVES(PMIx_server_init(module, &unknown, 1), PMIX_ERR_NOT_SUPPORTED);
    GIVES(PMIx_server_init(module, &rank, 1), PMIX_ERR_BAD_PARAM);
    GIVES(PMIx_server_init(NULL, NULL, 0), PMIX_SUCCESS);
    GIVES(PMIx_server_finalize(), PMIX_SUCCESS);
    pmix_status_t status = PMIx_server_init(module, info, ninfo);
    GIVES(PMIx_server_init(module, info, ninfo), PMIX_SUCCESS);
    GIVES(PMIx_server_finalize(), PMIX_SUCCESS);
    misuse_registration();
    return status;
}

TEST(a_server_refuses_wrong_calls_and_works_afterwards)
{
    pmix_api_t api = pmix_own_api;
    api.PMIx_server_init = init_after_mistakes;
    assert_plays_with(&api, ONE "steps: [{fence: {}}]\n");
    assert_true(checks > 0);
}
