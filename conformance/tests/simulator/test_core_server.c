/* The server library under a host that refuses, errs or calls it wrongly. */
#include "conformance/script/step_executor.h"
#include "conformance/tests/support/simulate.h"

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

#define NOTE_STATUS(call, status) note((call) == (status), __LINE__)

static void assert_passes_noting(const pmix_api_t *api, const char *yaml)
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

static void assert_passes_altered(void (*how)(pmix_server_module_t *), pmix_status_t its_answer,
                                  const char *yaml)
{
    pmix_api_t api = pmix_own_api;
    api.PMIx_server_init = init_altered;
    alter = how;
    answer = its_answer;
    assert_passes_noting(&api, yaml);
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
    assert_passes_altered(use_older_slot, PMIX_OPERATION_SUCCEEDED, DOCUMENT("init succeeds"));
    assert_passes_altered(use_older_slot, PMIX_ERR_NO_PERMISSIONS, DOCUMENT("init is denied"));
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
    assert_passes_altered(use_own_fence, PMIX_OPERATION_SUCCEEDED, DOCUMENT("fences succeed"));
    assert_passes_altered(use_own_fence, PMIX_ERR_NOMEM, DOCUMENT("fences lack memory"));
    assert_passes_altered(use_own_fence, PMIX_SUCCESS, DOCUMENT("fences cannot unpack"));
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
    assert_passes_noting(&api, DOCUMENT("init has the wrong user"));
    api.PMIx_server_register_client = register_nobody;
    assert_passes_noting(&api, DOCUMENT("init is not registered"));
    api = pmix_own_api;
    api.PMIx_server_setup_fork = fork_as_rank_zero;
    assert_passes_noting(&api, DOCUMENT("a second init of one rank"));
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
    NOTE_STATUS(PMIx_server_register_nspace(empty, 1, NULL, 0, NULL, NULL), PMIX_ERR_BAD_PARAM);
    NOTE_STATUS(PMIx_server_register_nspace(unknown, -1, NULL, 0, NULL, NULL), PMIX_ERR_BAD_PARAM);
    NOTE_STATUS(PMIx_server_register_client(&all, 0, 0, NULL, NULL, NULL), PMIX_ERR_BAD_PARAM);
    NOTE_STATUS(PMIx_server_setup_fork(&all, NULL), PMIX_ERR_BAD_PARAM);
    NOTE_STATUS(PMIx_generate_regex(NULL, NULL), PMIX_ERR_BAD_PARAM);
    PMIx_server_deregister_nspace(NULL, keep_status, &of_nspace);
    NOTE_STATUS(of_nspace, PMIX_ERR_BAD_PARAM);
    PMIx_server_deregister_client(NULL, keep_status, &of_client);
    NOTE_STATUS(of_client, PMIX_ERR_BAD_PARAM);
    PMIx_server_deregister_nspace(unknown, NULL, NULL);
    PMIx_server_deregister_client(&all, NULL, NULL);
}

static pmix_status_t init_after_mistakes(pmix_server_module_t *module, pmix_info_t *info,
                                         size_t ninfo)
{
    pmix_info_t unknown = {.key = "example.unknown", .flags = PMIX_INFO_REQD},
                rank = {.key = PMIX_SERVER_RANK, .value = {.type = PMIX_INT, .data.integer = -1}};
    NOTE_STATUS(PMIx_server_finalize(), PMIX_ERR_INIT);
    NOTE_STATUS(PMIx_server_init(module, &unknown, 1), PMIX_ERR_NOT_SUPPORTED);
    NOTE_STATUS(PMIx_server_init(module, &rank, 1), PMIX_ERR_BAD_PARAM);
    NOTE_STATUS(PMIx_server_init(NULL, NULL, 0), PMIX_SUCCESS);
    NOTE_STATUS(PMIx_server_finalize(), PMIX_SUCCESS);
    pmix_status_t status = PMIx_server_init(module, info, ninfo);
    NOTE_STATUS(PMIx_server_init(module, info, ninfo), PMIX_SUCCESS);
    NOTE_STATUS(PMIx_server_finalize(), PMIX_SUCCESS);
    misuse_registration();
    return status;
}

TEST(a_server_refuses_wrong_calls_and_works_afterwards)
{
    pmix_api_t api = pmix_own_api;
    api.PMIx_server_init = init_after_mistakes;
    assert_passes_noting(&api, DOCUMENT("one fence"));
    assert_true(checks > 0);
}
