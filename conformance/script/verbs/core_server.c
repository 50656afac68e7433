/* Verbs of a host: starting a server, registering with it, and preparing a launch. */
#include "conformance/script/probe.h"
#include "conformance/script/verbs/scripted_host.h"

#include <pmixsim/wire.h>

/* How to make a call that blocks when it is given no callback. */
typedef struct {
    pmix_op_cbfunc_t cbfunc;
    pending_t *pending;
} call_mode_t;

static call_mode_t mode_at(act_t *act, size_t callback)
{
    return act_integer(act, callback, false) ? (call_mode_t){pending_op, pending_new(act)}
                                             : (call_mode_t){0};
}

/* What the function itself returned is shown as "returned". */
static pmix_status_t conclude(act_t *act, call_mode_t mode, pmix_status_t returned)
{
    pmix_status_t status = returned == PMIX_OPERATION_SUCCEEDED ? PMIX_SUCCESS : returned;
    if (mode.pending)
        status = pending_await(act, mode.pending, returned);
    infos_add(&act->observation->values, "returned", &returned, PMIX_STATUS);
    return status;
}

static pmix_status_t server_init(act_t *act)
{
    enum { MODULE, INFO };

    /* A library of a later version may have more slots. */
    pmix_server_module_t *module = probe_keep(act, 2 * sizeof(*module));
    infos_t info = act_infos(act, INFO);
    if (!scripted_host_module(act, act_infos(act, MODULE), module))
        return PMIX_ERR_BAD_PARAM;
    return act->api->PMIx_server_init(act_item(act, MODULE) ? module : NULL, info.items,
                                      info.count);
}

static pmix_status_t server_finalize(act_t *act)
{
    return act->api->PMIx_server_finalize();
}

static pmix_status_t add_map(act_t *act, infos_t *info, const char *key, const char *list,
                             bool regex2)
{
    const pmix_api_t *api = act->api;
    pmix_status_t status;
    if (regex2) {
        pmix_regex2_t *regex = value_make(&infos_slot(info, key)->value, PMIX_REGEX2);
        return api->PMIx_generate_regex2(list, NULL, 0, regex);
    }
    char *regex = NULL;
    status = (strcmp(key, PMIX_NODE_MAP) == 0 ? api->PMIx_generate_regex
                                              : api->PMIx_generate_ppn)(list, &regex);
    /* Only the library knows where a form of its own ends. */
    if (status == PMIX_SUCCESS)
        status = (api->PMIx_Info_load ? api->PMIx_Info_load : PMIx_Info_load)(
            infos_slot(info, key), key, regex, PMIX_REGEX);
    free(regex);
    return status;
}

/* The first parameters of the verbs that describe a job. */
enum { JOB_NSPACE, JOB_INFO, JOB_NODES, JOB_RANKS, JOB_REGEX2, JOB_MORE };

/* The directives, after the maps that the library encodes from `nodes` and `ranks`. */
static pmix_status_t describe_job(act_t *act, infos_t *info)
{
    bool regex2 = act_integer(act, JOB_REGEX2, false);
    pmix_status_t status = PMIX_SUCCESS;
    if (regex2 ? !act->api->PMIx_generate_regex2
               : !act->api->PMIx_generate_regex || !act->api->PMIx_generate_ppn) {
        probe_decline(act, regex2 ? "the library has no PMIx_generate_regex2"
                                  : "the library has no PMIx_generate_regex");
        return PMIX_ERR_NOT_SUPPORTED;
    }
    infos_t given = act_infos(act, JOB_INFO);
    for (size_t i = 0; i < given.count; i++)
        infos_append(info, &given.items[i]);
    if (act_string(act, JOB_NODES))
        status = add_map(act, info, PMIX_NODE_MAP, act_string(act, JOB_NODES), regex2);
    if (status == PMIX_SUCCESS && act_string(act, JOB_RANKS))
        status = add_map(act, info, PMIX_PROC_MAP, act_string(act, JOB_RANKS), regex2);
    return status;
}

/* A library may read the whole of a pmix_nspace_t. NULL if the argument was left out. */
static char *nspace_at(act_t *act, size_t index)
{
    const char *name = act_string(act, index);
    return name ? memcpy(probe_keep(act, sizeof(pmix_nspace_t) + strlen(name)), name, strlen(name))
                : NULL;
}

static pmix_status_t register_nspace(act_t *act)
{
    enum { NLOCALPROCS = JOB_MORE, CALLBACK };

    infos_t info = {0};
    pmix_status_t status = describe_job(act, &info);
    call_mode_t mode = mode_at(act, CALLBACK);
    if (status == PMIX_SUCCESS)
        status = conclude(act, mode,
                          act->api->PMIx_server_register_nspace(
                              nspace_at(act, JOB_NSPACE), (int)act_integer(act, NLOCALPROCS, 0),
                              info.items, info.count, mode.cbfunc, mode.pending));
    infos_free(&info);
    return status;
}

static pmix_status_t deregister_nspace(act_t *act)
{
    call_mode_t mode = mode_at(act, 1);
    act->api->PMIx_server_deregister_nspace(nspace_at(act, 0), mode.cbfunc, mode.pending);
    return mode.pending ? pending_await(act, mode.pending, PMIX_SUCCESS) : PMIX_SUCCESS;
}

static pmix_status_t register_client(act_t *act)
{
    enum { PROC, UID, GID, OBJECT, CALLBACK };

    uid_t uid;
    gid_t gid;
    act->executor->ops->identify(act->executor, &uid, &gid);
    uint32_t user = (uint32_t)act_integer(act, UID, uid),
             group = (uint32_t)act_integer(act, GID, gid);
    void *object =
        (void *)(uintptr_t)act_integer(act, OBJECT, 0); /* NOLINT(performance-no-int-to-ptr) */
    call_mode_t mode = mode_at(act, CALLBACK);
    pmix_status_t status =
        conclude(act, mode,
                 act->api->PMIx_server_register_client(act_item(act, PROC), user, group, object,
                                                       mode.cbfunc, mode.pending));
    infos_add(&act->observation->values, PMIX_USERID, &user, PMIX_UINT32);
    infos_add(&act->observation->values, PMIX_GRPID, &group, PMIX_UINT32);
    return status;
}

static pmix_status_t deregister_client(act_t *act)
{
    call_mode_t mode = mode_at(act, 1);
    act->api->PMIx_server_deregister_client(act_item(act, 0), mode.cbfunc, mode.pending);
    return mode.pending ? pending_await(act, mode.pending, PMIX_SUCCESS) : PMIX_SUCCESS;
}

/* An environment is text with one NAME=value to a line. */
static pmix_status_t setup_fork(act_t *act)
{
    char **env = PMIx_Argv_split(act_string(act, 1), '\n');
    pmix_status_t status = act->api->PMIx_server_setup_fork(act_item(act, 0), &env);
    *(char **)value_make(&act->observation->value, PMIX_STRING) = PMIx_Argv_join(env, '\n');
    for (char **entry = env; entry && *entry; entry++) {
        char *value = *entry, *name = strsep(&value, "=");
        if (infos_find(act->observation->values, name))
            observe_complaint(act->observation, "the environment has %s twice", name);
        infos_add(&act->observation->values, name, value ? value : "", PMIX_STRING);
    }
    PMIx_Argv_free(env);
    return status;
}

static pmix_status_t environment(act_t *act)
{
    act->executor->ops->set_environment(act->executor, PMIx_Argv_split(act_string(act, 0), '\n'));
    return PMIX_SUCCESS;
}

static void responded(pmix_status_t status, char *data, size_t size, void *cbdata)
{
    observation_t *observation = pending_open(cbdata);
    if (!observation)
        return;
    infos_add_hex(&observation->values, "data", data, size);
    pending_close(cbdata, status);
}

static pmix_status_t dmodex_request(act_t *act)
{
    if (!act_integer(act, 1, true))
        return act->api->PMIx_server_dmodex_request(act_item(act, 0), scripted_host_response,
                                                    scripted_host_of(act->executor));
    pending_t *pending = pending_new(act);
    return pending_await(
        act, pending, act->api->PMIx_server_dmodex_request(act_item(act, 0), responded, pending));
}

/* Shows all the results once more as "data", which another verb takes in place of `info`. */
static pmix_status_t with_data(act_t *act, pmix_status_t status)
{
    writer_t packed = {0};
    write_infos(&packed, act->observation->values);
    infos_add_hex(&act->observation->values, "data", packed.bytes.data, packed.bytes.size);
    free(packed.bytes.data);
    return status;
}

/* The infos of a saved "data", and then those that the step gives. The caller frees them. */
static infos_t infos_at(const act_t *act, size_t info, size_t data)
{
    const pmix_byte_object_t *packed = act_item(act, data);
    reader_t in = packed ? reader_on(packed->bytes, packed->size) : (reader_t){0};
    infos_t saved = packed ? read_infos(&in) : (infos_t){0}, given = act_infos(act, info),
            all = {0};
    for (size_t i = 0; i < saved.count + given.count; i++)
        infos_append(&all, i < saved.count ? &saved.items[i] : &given.items[i - saved.count]);
    infos_free(&saved);
    return all;
}

static void set_up(pmix_status_t status, pmix_info_t *info, size_t ninfo, void *pending,
                   pmix_op_cbfunc_t release, void *release_data)
{
    observation_t *observation = pending_open(pending);
    if (observation)
        observe_infos(observation, INFOS(info, ninfo));
    if (observation && (info ? ninfo && !release : ninfo > 0))
        observe_complaint(observation, info ? "its data came with no function to release it"
                                            : "it counted data that it did not give");
    if (release)
        release(PMIX_SUCCESS, release_data);
    if (observation)
        pending_close(pending, status);
}

static pmix_status_t setup_application(act_t *act)
{
    infos_t info = {0};
    pmix_status_t status = describe_job(act, &info);
    pending_t *pending = pending_new(act);
    if (status == PMIX_SUCCESS)
        status =
            pending_await(act, pending,
                          act->api->PMIx_server_setup_application(
                              nspace_at(act, JOB_NSPACE), info.items, info.count, set_up, pending));
    infos_free(&info);
    return with_data(act, status);
}

static pmix_status_t setup_local_support(act_t *act)
{
    enum { NSPACE, INFO, DATA, CALLBACK };

    infos_t info = infos_at(act, INFO, DATA);
    call_mode_t mode = mode_at(act, CALLBACK);
    pmix_status_t status =
        conclude(act, mode,
                 act->api->PMIx_server_setup_local_support(nspace_at(act, NSPACE), info.items,
                                                           info.count, mode.cbfunc, mode.pending));
    infos_free(&info);
    return status;
}

static pmix_status_t register_resources(act_t *act)
{
    infos_t info = act_infos(act, 0);
    call_mode_t mode = mode_at(act, 1);
    return conclude(act, mode,
                    act->api->PMIx_server_register_resources(info.items, info.count, mode.cbfunc,
                                                             mode.pending));
}

static pmix_status_t deregister_resources(act_t *act)
{
    infos_t info = act_infos(act, 0);
    call_mode_t mode = mode_at(act, 1);
    return conclude(act, mode,
                    act->api->PMIx_server_deregister_resources(info.items, info.count, mode.cbfunc,
                                                               mode.pending));
}

static pmix_status_t collect_inventory(act_t *act)
{
    infos_t directives = act_infos(act, 0);
    pending_t *pending = pending_new(act);
    return with_data(act,
                     pending_await(act, pending,
                                   act->api->PMIx_server_collect_inventory(
                                       directives.items, directives.count, pending_info, pending)));
}

static pmix_status_t deliver_inventory(act_t *act)
{
    enum { INFO, DATA, DIRECTIVES, CALLBACK };

    infos_t info = infos_at(act, INFO, DATA), directives = act_infos(act, DIRECTIVES);
    call_mode_t mode = mode_at(act, CALLBACK);
    pmix_status_t status = conclude(
        act, mode,
        act->api->PMIx_server_deliver_inventory(info.items, info.count, directives.items,
                                                directives.count, mode.cbfunc, mode.pending));
    infos_free(&info);
    return status;
}

/* Its value is the number of byte objects in the buffer, and "data" the buffer's bytes. */
static pmix_status_t collect_job_info(act_t *act)
{
    size_t count;
    pmix_proc_t *procs = act_array(act, 0, &count);
    pmix_data_buffer_t buffer = {0};
    pmix_status_t status = act->api->PMIx_server_collect_job_info(procs, count, &buffer);
    if (status != PMIX_SUCCESS)
        return status;
    infos_add_hex(&act->observation->values, "data", buffer.base_ptr, buffer.bytes_used);
    uint32_t *jobs = value_make(&act->observation->value, PMIX_UINT32);
    for (pmix_byte_object_t job = {0};
         act->api->PMIx_Data_unpack(NULL, &buffer, &job, &(int32_t){1}, PMIX_BYTE_OBJECT) ==
         PMIX_SUCCESS;
         ++*jobs)
        free(job.bytes);
    free(buffer.base_ptr);
    return status;
}

static pmix_status_t register_attributes(act_t *act)
{
    char **names = mem_array(1, sizeof(char *));
    for (char **key = act_keys(act, 1); key && *key; key++)
        PMIx_Argv_append_nosize(&names, attribute_display(*key));
    pmix_status_t status = act->api->PMIx_Register_attributes(act_string(act, 0), names);
    PMIx_Argv_free(names);
    return status;
}

#define TEXT_PARAM(name) PARAM(name, PARAM_VALUE, PMIX_STRING)
#define NEEDED_NSPACE_PARAM NEEDED("nspace", PARAM_VALUE, PMIX_STRING)
#define PROC_PARAM NEEDED("proc", PARAM_VALUE, PMIX_PROC)
#define CALLBACK_PARAM PARAM("callback", PARAM_VALUE, PMIX_BOOL)
#define DATA_PARAM PARAM("data", PARAM_VALUE, PMIX_BYTE_OBJECT)
#define DIRECTIVES_PARAM PARAM("directives", PARAM_DIRECTIVES, PMIX_INFO)
#define JOB_PARAMS                                                                                 \
    INFO_PARAM, TEXT_PARAM("nodes"), TEXT_PARAM("ranks"), PARAM("regex2", PARAM_VALUE, PMIX_BOOL)

VERB(server_init, PMIx_server_init, server_init, 0, NULL, STATUS_ONLY,
     PARAM("module", PARAM_DATA, PMIX_INFO), INFO_PARAM);
VERB(server_finalize, PMIx_server_finalize, server_finalize, 0, NULL, STATUS_ONLY, {0});
VERB(server_register_nspace, PMIx_server_register_nspace, register_nspace, 0, NULL,
     YIELDS_KEYS(0, "returned"), NEEDED_NSPACE_PARAM, JOB_PARAMS,
     PARAM("nlocalprocs", PARAM_VALUE, PMIX_INT), CALLBACK_PARAM);
VERB(server_deregister_nspace, PMIx_server_deregister_nspace, deregister_nspace, 0, NULL,
     STATUS_ONLY, NEEDED_NSPACE_PARAM, CALLBACK_PARAM);
VERB(server_register_client, PMIx_server_register_client, register_client, 0, NULL,
     YIELDS_KEYS(YIELD_VALUES, "returned"), PROC_PARAM, PARAM("uid", PARAM_VALUE, PMIX_UINT32),
     PARAM("gid", PARAM_VALUE, PMIX_UINT32), PARAM("server_object", PARAM_VALUE, PMIX_UINT32),
     CALLBACK_PARAM);
VERB(server_deregister_client, PMIx_server_deregister_client, deregister_client, 0, NULL,
     STATUS_ONLY, PROC_PARAM, CALLBACK_PARAM);
VERB(server_setup_fork, PMIx_server_setup_fork, setup_fork, 0, NULL,
     YIELDS(YIELD_RESULTS | YIELD_ANY_NAMES), PROC_PARAM, TEXT_PARAM("env"));
VERB(environment, PMIx_Init, environment, 0, NULL, STATUS_ONLY, TEXT_PARAM("env"));
VERB(server_dmodex_request, PMIx_server_dmodex_request, dmodex_request, 0, NULL,
     YIELDS_KEYS(0, "data"), PROC_PARAM, PARAM("wait", PARAM_VALUE, PMIX_BOOL));
VERB(server_setup_application, PMIx_server_setup_application, setup_application, VERB_OPTIONAL,
     NULL, YIELDS_KEYS(YIELD_RESULTS, "data"), TEXT_PARAM("nspace"), JOB_PARAMS);
VERB(server_setup_local_support, PMIx_server_setup_local_support, setup_local_support, 0, NULL,
     YIELDS_KEYS(0, "returned"), TEXT_PARAM("nspace"), INFO_PARAM, DATA_PARAM, CALLBACK_PARAM);
VERB(server_register_resources, PMIx_server_register_resources, register_resources, 0, NULL,
     YIELDS_KEYS(0, "returned"), INFO_PARAM, CALLBACK_PARAM);
VERB(server_deregister_resources, PMIx_server_deregister_resources, deregister_resources, 0, NULL,
     YIELDS_KEYS(0, "returned"), INFO_PARAM, CALLBACK_PARAM);
VERB(server_collect_inventory, PMIx_server_collect_inventory, collect_inventory, 0, NULL,
     YIELDS_KEYS(YIELD_RESULTS, "data"), DIRECTIVES_PARAM);
VERB(server_deliver_inventory, PMIx_server_deliver_inventory, deliver_inventory, 0, NULL,
     YIELDS_KEYS(0, "returned"), INFO_PARAM, DATA_PARAM, DIRECTIVES_PARAM, CALLBACK_PARAM);
VERB(server_collect_job_info, PMIx_server_collect_job_info, collect_job_info, 0, NULL,
     YIELDS_KEYS(YIELD_VALUE, "data"), NEEDED("procs", PARAM_ARRAY, PMIX_PROC));
VERB(register_attributes, PMIx_Register_attributes, register_attributes, 0, NULL, STATUS_ONLY,
     NEEDED("function", PARAM_VALUE, PMIX_STRING), PARAM("attrs", PARAM_ATTRIBUTES, PMIX_STRING));
