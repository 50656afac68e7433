/* Probes of job management that make many requests at once, or one with very many elements. */
#include "conformance/script/probe.h"

enum { OPEN_REQUESTS = 300, PATIENCE = 3000000, SETTLING = 50000 };

typedef struct burst burst_t;

typedef struct {
    burst_t *burst;
    atomic_uint callbacks;
    _Atomic pmix_status_t status;
    char block[sizeof("b4294967295")];
} burst_request_t;

/* It has all that the requests point to, so that it outlasts them. */
struct burst {
    step_executor_t *executor;
    latch_t done;
    atomic_uint open;
    pmix_proc_t self, stranger;
    pmix_byte_object_t credential;
    burst_request_t requests[OPEN_REQUESTS];
};

static void finish(burst_t *burst)
{
    if (--burst->open == 0)
        probe_set_latch(burst->executor, &burst->done);
}

static void answered(pmix_status_t status, void *cbdata)
{
    burst_request_t *request = cbdata;
    request->status = status;
    if (++request->callbacks == 1)
        finish(request->burst);
}

static void answered_with_infos(pmix_status_t status, pmix_info_t *info, size_t ninfo, void *cbdata,
                                pmix_release_cbfunc_t release, void *release_data)
{
    if (release)
        release(release_data);
    answered(status, cbdata);
}

static void validated(pmix_status_t status, pmix_info_t *info, size_t ninfo, void *cbdata)
{
    answered(status, cbdata);
}

#define TYPED_INFO(its_key, its_type, member, datum)                                               \
    {                                                                                              \
        .key = {its_key}, .value = {.type = (its_type), .data.member = (datum) }                   \
    }

/* Each asks for something that our host grants if `good`, and otherwise refuses. */
#define ASK(function, ...) (api->function ? api->function(__VA_ARGS__) : PMIX_ERR_NOT_SUPPORTED)

typedef pmix_status_t ask_fn(const pmix_api_t *api, burst_request_t *request, bool good);

static pmix_status_t ask_allocation(const pmix_api_t *api, burst_request_t *request, bool good)
{
    static pmix_info_t time = TYPED_INFO(PMIX_ALLOC_TIME, PMIX_STRING, string, "1"),
                       nodes = TYPED_INFO(PMIX_ALLOC_NUM_NODES, PMIX_UINT64, uint64, 99);
    return ASK(PMIx_Allocation_request_nb, PMIX_ALLOC_EXTEND, good ? &time : &nodes, 1,
               answered_with_infos, request);
}

static pmix_status_t ask_block(const pmix_api_t *api, burst_request_t *request, bool good)
{
    static const pmix_resource_unit_t unit = {PMIX_DEVTYPE_GPU, 1};
    return ASK(PMIx_Resource_block_nb,
               good ? PMIX_RESOURCE_BLOCK_DEFINE : PMIX_RESOURCE_BLOCK_EXTEND, request->block,
               &unit, 1, NULL, 0, answered, request);
}

static pmix_status_t ask_session(const pmix_api_t *api, burst_request_t *request, bool good)
{
    enum { OWN = 1, UNKNOWN = 7 };

    static const pmix_info_t resume = TYPED_INFO(PMIX_SESSION_RESUME, PMIX_BOOL, flag, true);
    return ASK(PMIx_Session_control, good ? OWN : UNKNOWN, &resume, 1, answered_with_infos,
               request);
}

static pmix_status_t ask_control(const pmix_api_t *api, burst_request_t *request, bool good)
{
    static const pmix_info_t resume = TYPED_INFO(PMIX_JOB_CTRL_RESUME, PMIX_BOOL, flag, true);
    return ASK(PMIx_Job_control_nb, good ? &request->burst->self : &request->burst->stranger, 1,
               &resume, 1, answered_with_infos, request);
}

static pmix_status_t ask_monitor(const pmix_api_t *api, burst_request_t *request, bool good)
{
    static char *node = "n2";
    static pmix_data_array_t all = {PMIX_INFO, 0, NULL}, nodes = {PMIX_STRING, 1, &node};
    static const pmix_info_t usage = TYPED_INFO(PMIX_MONITOR_NODE_RESOURCE_USAGE, PMIX_DATA_ARRAY,
                                                darray, &all),
                             directives[] = {
                                 TYPED_INFO(PMIX_MONITOR_TARGET_NODES, PMIX_DATA_ARRAY, darray,
                                            &nodes),
                                 TYPED_INFO(PMIX_MONITOR_RESOURCE_RATE, PMIX_UINT32, uint32, 0)};
    return ASK(PMIx_Process_monitor_nb, &usage, PMIX_SUCCESS, directives, good ? 1 : 2,
               answered_with_infos, request);
}

static pmix_status_t ask_log(const pmix_api_t *api, burst_request_t *request, bool good)
{
    static pmix_info_t entry = TYPED_INFO(PMIX_LOG_JOB_RECORD, PMIX_STRING, string, "done"),
                       no_message = TYPED_INFO(PMIX_LOG_JOB_RECORD, PMIX_BOOL, flag, true);
    return ASK(PMIx_Log_nb, good ? &entry : &no_message, 1, NULL, 0, answered, request);
}

static pmix_status_t ask_validation(const pmix_api_t *api, burst_request_t *request, bool good)
{
    static const pmix_byte_object_t forged = {"forged", sizeof("forged")};
    return ASK(PMIx_Validate_credential_nb, good ? &request->burst->credential : &forged, NULL, 0,
               validated, request);
}

typedef struct {
    const char *name;
    ask_fn *ask;
} family_t;

static const family_t families[] = {{"allocation", ask_allocation}, {"block", ask_block},
                                    {"session", ask_session},       {"control", ask_control},
                                    {"monitor", ask_monitor},       {"log", ask_log},
                                    {"security", ask_validation}};

/* The pattern has no period that a ring or a counter of requests would share. */
static bool is_good(size_t number)
{
    return number % 7 != 1 && number % 11 != 3;
}

static bool fetch_credential(act_t *act, burst_t *burst)
{
    pmix_byte_object_t given = {0};
    pmix_status_t status = act->api->PMIx_Get_credential
                               ? act->api->PMIx_Get_credential(NULL, 0, &given)
                               : PMIX_ERR_NOT_SUPPORTED;
    if (status == PMIX_ERR_NOT_SUPPORTED)
        probe_decline(act, "no credential is issued");
    else if (CHECK_STATUS(status, PMIX_SUCCESS) && CHECK(given.bytes, "no credential came"))
        burst->credential = (pmix_byte_object_t){
            memcpy(probe_keep(act, given.size + 1), given.bytes, given.size), given.size};
    free(given.bytes);
    return burst->credential.bytes;
}

static void check_answers(act_t *act, const burst_t *burst)
{
    if (burst->requests->status == PMIX_ERR_NOT_SUPPORTED)
        DECLINE("the request gave NOT_SUPPORTED");
    for (size_t i = 0; i < OPEN_REQUESTS; i++) {
        const burst_request_t *request = &burst->requests[i];
        if (!CHECK(request->callbacks == 1, "request %zu was answered %u times", i + 1,
                   (unsigned)request->callbacks) ||
            !CHECK((request->status == PMIX_SUCCESS) == is_good(i),
                   "request %zu, which the host %s, gave %s", i + 1,
                   is_good(i) ? "grants" : "refuses", PMIx_Error_string(request->status)))
            return;
    }
}

/* It is given the name of a family. An answer that is returned counts as the callback. */
PROBE(requests_overlap)
{
    const family_t *family = families;
    while (family + 1 < families + COUNT_OF(families) &&
           strcmp(family->name, act_string(act, PROBE_WITH)) != 0)
        family++;
    burst_t *burst = probe_keep(act, sizeof(*burst));
    burst->executor = act->executor;
    burst->open = OPEN_REQUESTS;
    burst->self = probe_self(act);
    PMIx_Load_procid(&burst->stranger, "nowhere", 0);
    if (family->ask == ask_validation && !fetch_credential(act, burst))
        return;

    for (size_t i = 0; i < OPEN_REQUESTS; i++) {
        burst_request_t *request = &burst->requests[i];
        request->burst = burst;
        snprintf(request->block, sizeof(request->block), "b%u", (unsigned)i);
        pmix_status_t status = family->ask(act->api, request, is_good(i));
        if (status != PMIX_SUCCESS)
            answered(status == PMIX_OPERATION_SUCCEEDED ? PMIX_SUCCESS : status, request);
    }
    if (probe_await(act, &burst->done, PATIENCE))
        probe_pause(act, SETTLING);
    check_answers(act, burst);
}

/* It defines the block "cores" from as many units of one core as it is given. */
PROBE(block_of_single_cores)
{
    NEEDS(PMIx_Resource_block);
    size_t count = (size_t)act_integer(act, PROBE_WITH, 0);
    pmix_resource_unit_t *units = mem_array(count, sizeof(*units));
    for (size_t i = 0; i < count; i++)
        units[i] = (pmix_resource_unit_t){PMIX_DEVTYPE_CORE, 1};
    pmix_status_t defining =
        act->api->PMIx_Resource_block(PMIX_RESOURCE_BLOCK_DEFINE, "cores", units, count, NULL, 0);
    free(units);
    if (defining == PMIX_ERR_NOT_SUPPORTED)
        DECLINE("no block can be defined");
    CHECK_STATUS(defining, PMIX_SUCCESS);
}

/* It is given the number of targets, and the last of them. All others are rank 0 of that job. */
PROBE(kill_many_targets)
{
    static const pmix_info_t kill = TYPED_INFO(PMIX_JOB_CTRL_KILL, PMIX_BOOL, flag, true);
    NEEDS(PMIx_Job_control);
    const pmix_proc_t *last = act_item(act, PROBE_PROC);
    size_t count = (size_t)act_integer(act, PROBE_WITH, 0);
    pmix_proc_t *targets = mem_array(count, sizeof(*targets));
    infos_t results = {0};
    for (size_t i = 0; i < count; i++)
        PMIx_Load_procid(&targets[i], last->nspace, i + 1 < count ? 0 : last->rank);
    pmix_status_t killing =
        act->api->PMIx_Job_control(targets, count, &kill, 1, &results.items, &results.count);
    infos_free(&results);
    free(targets);
    if (killing == PMIX_ERR_NOT_SUPPORTED)
        DECLINE("there is no job control");
    CHECK_STATUS(killing, PMIX_SUCCESS);
}
