/* Servers that get registration, setup or their host's module wrong. */
#include "conformance/tests/mutants/mutant.h"

/* What the mutant of the moment drops, and what it does to a module. */
static const char *dropped;
static void (*alter)(pmix_server_module_t *module);
static pmix_server_module_t given;

static pmix_status_t init_without(pmix_server_module_t *module, pmix_info_t *info, size_t ninfo)
{
    infos_t rest = mutant_without(info, ninfo, dropped);
    return PMIx_server_init(module, rest.items, rest.count);
}

MUTANT(server_ignores_its_rank, "server.init-identity")
{
    dropped = PMIX_SERVER_RANK;
    api->PMIx_server_init = init_without;
}

MUTANT(server_ignores_required_directives, "server.init-unsupported")
{
    dropped = "example.unknown";
    api->PMIx_server_init = init_without;
}

static pmix_status_t finalize_wholly(void)
{
    pmix_status_t status = PMIx_server_finalize();
    while (PMIx_server_finalize() == PMIX_SUCCESS)
        continue;
    return status;
}

MUTANT(server_finalize_is_not_counted, "server.init-counted")
{
    api->PMIx_server_finalize = finalize_wholly;
}

static pmix_status_t finalize_nothing(void)
{
    return PMIX_SUCCESS;
}

MUTANT(server_finalize_keeps_its_clients, "server.finalize-disconnects")
{
    api->PMIx_server_finalize = finalize_nothing;
}

static pmix_status_t register_without(const pmix_nspace_t nspace, int count, pmix_info_t *info,
                                      size_t ninfo, pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    infos_t rest = mutant_without(info, ninfo, dropped);
    return PMIx_server_register_nspace(nspace, count, rest.items, rest.count, cbfunc, cbdata);
}

#define DROPS(name, cases, key)                                                                    \
    MUTANT(name, cases)                                                                            \
    {                                                                                              \
        dropped = key;                                                                             \
        api->PMIx_server_register_nspace = register_without;                                       \
    }

DROPS(server_keeps_data_despite_nodata, "server.nspace-nodata", PMIX_REGISTER_NODATA)
DROPS(server_loses_the_session_array, "server.nspace-session-array", PMIX_SESSION_INFO_ARRAY)
DROPS(server_loses_the_job_array, "server.nspace-job-array", PMIX_JOB_INFO_ARRAY)
DROPS(server_loses_application_arrays, "server.nspace-app-array", PMIX_APP_INFO_ARRAY)
DROPS(server_loses_node_arrays, "server.nspace-node-array", PMIX_NODE_INFO_ARRAY)
DROPS(server_loses_process_arrays, "server.nspace-proc-array", PMIX_PROC_INFO_ARRAY)
DROPS(server_ignores_raw_maps, "server.nspace-raw-maps", PMIX_PROC_MAP_RAW)

static pmix_status_t register_one(const pmix_nspace_t nspace, int count, pmix_info_t *info,
                                  size_t ninfo, pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    return PMIx_server_register_nspace(nspace, count > 0, info, ninfo, cbfunc, cbdata);
}

MUTANT(server_fences_before_all_have_started, "server.nspace-local-count")
{
    api->PMIx_server_register_nspace = register_one;
}

static void forget_no_nspace(const pmix_nspace_t nspace, pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    if (cbfunc)
        cbfunc(PMIX_SUCCESS, cbdata);
}

MUTANT(server_keeps_a_deregistered_namespace, "server.nspace-purged")
{
    api->PMIx_server_deregister_nspace = forget_no_nspace;
}

MUTANT(server_calls_back_inside_deregistration, "server.nspace-gone-callback")
{
    api->PMIx_server_deregister_nspace = forget_no_nspace;
}

static void forget_whole_nspace(const pmix_proc_t *proc, pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    PMIx_server_deregister_nspace(proc->nspace, cbfunc, cbdata);
}

MUTANT(server_deregisters_a_client_with_its_peers, "server.client-purged")
{
    api->PMIx_server_deregister_client = forget_whole_nspace;
}

static pmix_status_t register_no_object(const pmix_proc_t *proc, uid_t uid, gid_t gid, void *object,
                                        pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    return PMIx_server_register_client(proc, uid, gid, NULL, cbfunc, cbdata);
}

MUTANT(server_loses_the_client_object, "server.client-object")
{
    api->PMIx_server_register_client = register_no_object;
}

static pmix_status_t fork_afresh(const pmix_proc_t *proc, char ***env)
{
    PMIx_Argv_free(*env);
    *env = NULL;
    return PMIx_server_setup_fork(proc, env);
}

MUTANT(server_replaces_the_whole_environment, "server.fork-in-place")
{
    api->PMIx_server_setup_fork = fork_afresh;
}

static int by_text(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static pmix_status_t generate_sorted(const char *input, char **regex)
{
    char **names = PMIx_Argv_split(input, ',');
    qsort(names, (size_t)PMIx_Argv_count(names), sizeof(char *), by_text);
    char *sorted = PMIx_Argv_join(names, ',');
    pmix_status_t status = PMIx_generate_regex(sorted, regex);
    PMIx_Argv_free(names);
    free(sorted);
    return status;
}

MUTANT(server_sorts_the_node_map, "server.regex-order")
{
    api->PMIx_generate_regex = generate_sorted;
}

static pmix_status_t generate_bare(const char *input, char **regex)
{
    *regex = mem_strdup(input);
    return PMIX_SUCCESS;
}

MUTANT(server_names_no_regex_method, "server.regex-identifier")
{
    api->PMIx_generate_ppn = generate_bare;
}

static pmix_status_t do_nothing(pmix_info_t *info, size_t ninfo, pmix_op_cbfunc_t cbfunc,
                                void *cbdata)
{
    return PMIX_OPERATION_SUCCEEDED;
}

MUTANT(server_drops_resources, "server.resources-every-job")
{
    api->PMIx_server_register_resources = do_nothing;
}

MUTANT(server_keeps_deregistered_resources, "server.resources-removed")
{
    api->PMIx_server_deregister_resources = do_nothing;
}

static pmix_status_t deregister_by_key(pmix_info_t *info, size_t ninfo, pmix_op_cbfunc_t cbfunc,
                                       void *cbdata)
{
    pmix_info_t bare = {0};
    PMIx_Load_key(bare.key, info->key);
    return PMIx_server_deregister_resources(&bare, 1, cbfunc, cbdata);
}

MUTANT(server_removes_a_node_with_its_device, "server.resources-device-removed")
{
    api->PMIx_server_deregister_resources = deregister_by_key;
}

static pmix_status_t collect_each(pmix_proc_t *procs, size_t nprocs, pmix_data_buffer_t *dbuf)
{
    for (size_t i = 0; i < nprocs; i++)
        PMIx_server_collect_job_info(&procs[i], 1, dbuf);
    return PMIX_SUCCESS;
}

MUTANT(server_packs_a_job_for_each_process, "server.job-info-packed")
{
    api->PMIx_server_collect_job_info = collect_each;
}

static pmix_status_t respond_at_once(const pmix_proc_t *proc, pmix_dmodex_response_fn_t cbfunc,
                                     void *cbdata)
{
    cbfunc(PMIX_ERR_NOT_FOUND, NULL, 0, cbdata);
    return PMIX_SUCCESS;
}

MUTANT(server_does_not_wait_for_a_commit, "server.dmodex-waits")
{
    api->PMIx_server_dmodex_request = respond_at_once;
}

/* Only a scenario's own hosts have the namespace h. */
static pmix_status_t init_altered(pmix_server_module_t *module, pmix_info_t *info, size_t ninfo)
{
    const char *nspace = infos_string(INFOS(info, ninfo), PMIX_SERVER_NSPACE);
    if (nspace && strcmp(nspace, "h") == 0) {
        given = *module;
        alter(module);
    }
    return PMIx_server_init(module, info, ninfo);
}

#define ALTERS(name, cases)                                                                        \
    static void alter_##name(pmix_server_module_t *module);                                        \
    MUTANT(name, cases)                                                                            \
    {                                                                                              \
        alter = alter_##name;                                                                      \
        api->PMIx_server_init = init_altered;                                                      \
    }                                                                                              \
    static void alter_##name(pmix_server_module_t *module)

ALTERS(server_prefers_the_older_slot, "server.connected-older-slot")
{
    if (module->client_connected)
        module->client_connected2 = NULL;
}

static void ignore(pmix_status_t status, void *cbdata)
{
}

static pmix_status_t connect_at_once(const pmix_proc_t *proc, void *object, pmix_info_t *info,
                                     size_t ninfo, pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    given.client_connected2(proc, object, info, ninfo, ignore, NULL);
    return PMIX_OPERATION_SUCCEEDED;
}

ALTERS(server_does_not_hold_a_connecting_client, "server.connected-holds")
{
    module->client_connected2 = connect_at_once;
}

ALTERS(server_serves_a_refused_client, "server.connected-refused")
{
    module->client_connected2 = connect_at_once;
}

static pmix_status_t query_anonymously(pmix_proc_t *proc, pmix_query_t *queries, size_t count,
                                       pmix_info_cbfunc_t cbfunc, void *cbdata)
{
    infos_t rest = mutant_without(queries->qualifiers, queries->nqual, PMIX_USERID);
    return given.query(proc, &(pmix_query_t){queries->keys, rest.items, rest.count}, 1, cbfunc,
                       cbdata);
}

ALTERS(server_hides_who_queries, "server.query-user-id")
{
    module->query = query_anonymously;
}
