/* What the host does for a job before it starts, and what the library tells it of directives. */
#include "conformance/script/step_executor.h"
#include "conformance/tests/support/simulate.h"

static bytes_t calls;

static void assert_calls(const pmix_api_t *api, const char *yaml, const char *expected_calls)
{
    assert_passes_on(api, yaml);
    assert_string_equal(calls.data, expected_calls);
    free(bytes_take(&calls));
}

static pmix_status_t register_nspace(const pmix_nspace_t nspace, int count, pmix_info_t *info,
                                     size_t ninfo, pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    bytes_join(&calls, " ", "register");
    return PMIx_server_register_nspace(nspace, count, info, ninfo, cbfunc, cbdata);
}

static void released(pmix_status_t status, void *data)
{
    bytes_join(&calls, " ", "release");
    PMIx_Info_free(data, 1);
}

static pmix_status_t give_a_lane(const pmix_nspace_t nspace, pmix_info_t *info, size_t ninfo,
                                 pmix_setup_application_cbfunc_t cbfunc, void *cbdata)
{
    infos_t data = {0}, given = INFOS(info, ninfo);
    bool has_maps = infos_string(given, PMIX_NODE_MAP) && infos_string(given, PMIX_PROC_MAP);
    bytes_join(&calls, " ", has_maps ? "ask" : "ask-without-maps");
    infos_add(&data, "example.lane", nspace, PMIX_STRING);
    cbfunc(PMIX_SUCCESS, data.items, data.count, cbdata, released, data.items);
    return PMIX_SUCCESS;
}

static pmix_status_t refuse(const pmix_nspace_t nspace, pmix_info_t *info, size_t ninfo,
                            pmix_setup_application_cbfunc_t cbfunc, void *cbdata)
{
    bytes_join(&calls, " ", "ask");
    return PMIX_ERR_NOT_SUPPORTED;
}

static pmix_status_t support(const pmix_nspace_t nspace, pmix_info_t *info, size_t ninfo,
                             pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    bytes_join(&calls, " ", "support");
    return PMIx_server_setup_local_support(nspace, info, ninfo, cbfunc, cbdata);
}

static pmix_status_t setup_fork(const pmix_proc_t *proc, char ***environment)
{
    bytes_join(&calls, " ", "fork");
    return PMIx_server_setup_fork(proc, environment);
}

static pmix_api_t watched_api(void)
{
    pmix_api_t api = pmix_own_api;
    api.PMIx_server_register_nspace = register_nspace;
    api.PMIx_server_setup_local_support = support;
    api.PMIx_server_setup_fork = setup_fork;
    return api;
}

TEST(setup_data_reaches_each_nodes_server_between_registration_and_the_first_fork)
{
    pmix_api_t api = watched_api();
    api.PMIx_server_setup_application = give_a_lane;
    assert_calls(&api, DOCUMENT("two nodes read the lane"),
                 "register ask release support fork register ask release support fork");
}

TEST(our_own_library_answers_in_time_for_local_support)
{
    pmix_api_t api = watched_api();
    assert_calls(&api, DOCUMENT("one fence"), "register support fork");
}

TEST(a_job_starts_though_its_library_refuses_or_lacks_setup)
{
    pmix_api_t api = watched_api();
    api.PMIx_server_setup_application = refuse;
    assert_calls(&api, DOCUMENT("one fence"), "register ask fork");
    api.PMIx_server_setup_application = NULL;
    assert_calls(&api, DOCUMENT("one fence"), "register fork");
}

static pmix_status_t list_flags(const pmix_proc_t *procs, size_t nprocs, const pmix_info_t *info,
                                size_t ninfo, char *data, size_t ndata, pmix_modex_cbfunc_t cbfunc,
                                void *cbdata)
{
    for (size_t i = 0; i < ninfo; i++)
        if (PMIx_Info_is_required(&info[i]))
            bytes_print(&calls, "%s %s;", info[i].key,
                        PMIx_Info_was_processed(&info[i]) ? "processed" : "left");
    free(data);
    return PMIX_OPERATION_SUCCEEDED;
}

static pmix_status_t init_listing(pmix_server_module_t *module, pmix_info_t *info, size_t ninfo)
{
    pmix_server_module_t altered = *module;
    altered.fence_nb = list_flags;
    return PMIx_server_init(&altered, info, ninfo);
}

TEST(only_what_the_library_meets_alone_is_marked_processed)
{
    pmix_api_t api = pmix_own_api;
    api.PMIx_server_init = init_listing;
    assert_calls(&api, DOCUMENT("required directives"),
                 PMIX_COLLECT_GENERATED_JOB_INFO " processed;" PMIX_COLLECT_DATA " left;");
}
