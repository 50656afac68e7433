/* Makes one of the blocking calls on processes from inside a callback. */
#include "conformance/script/probe.h"

enum { PATIENCE = 3000000 };

typedef struct {
    const pmix_api_t *api;
    step_executor_t *executor;
    const char *function;
    pmix_proc_t job;
    latch_t latch;
    atomic_int status;
} blocking_attempt_t;

static pmix_status_t call(blocking_attempt_t *attempt)
{
    const pmix_api_t *api = attempt->api;
    pmix_app_t app = {.cmd = "/bin/true", .argv = (char *[]){"true", NULL}, .maxprocs = 1};
    pmix_nspace_t nspace;
    pmix_proc_t *procs = NULL;
    char *nodes = NULL;
    size_t count;
    pmix_status_t status = PMIX_ERR_NOT_SUPPORTED;
    if (strcmp(attempt->function, "spawn") == 0 && api->PMIx_Spawn)
        status = api->PMIx_Spawn(NULL, 0, &app, 1, nspace);
    else if (strcmp(attempt->function, "connect") == 0 && api->PMIx_Connect)
        status = api->PMIx_Connect(&attempt->job, 1, NULL, 0);
    else if (strcmp(attempt->function, "disconnect") == 0 && api->PMIx_Disconnect)
        status = api->PMIx_Disconnect(&attempt->job, 1, NULL, 0);
    else if (strcmp(attempt->function, "abort") == 0 && api->PMIx_Abort)
        status = api->PMIx_Abort(3, NULL, &attempt->job, 1);
    else if (strcmp(attempt->function, "resolve_peers") == 0 && api->PMIx_Resolve_peers)
        status = api->PMIx_Resolve_peers(NULL, attempt->job.nspace, &procs, &count);
    else if (strcmp(attempt->function, "resolve_nodes") == 0 && api->PMIx_Resolve_nodes)
        status = api->PMIx_Resolve_nodes(attempt->job.nspace, &nodes);
    free(procs);
    free(nodes);
    return status;
}

static void fenced(pmix_status_t status, void *cbdata)
{
    blocking_attempt_t *attempt = cbdata;
    attempt->status = call(attempt);
    probe_set_latch(attempt->executor, &attempt->latch);
}

/* `with` is the call's verb, and the value is its status. The job's other ranks enter a fence. */
PROBE(block_in_callback)
{
    blocking_attempt_t *attempt = probe_keep(act, sizeof(*attempt));
    attempt->api = act->api;
    attempt->executor = act->executor;
    attempt->function = act_string(act, PROBE_WITH);
    attempt->job = probe_self(act);
    attempt->job.rank = PMIX_RANK_WILDCARD;
    if (!attempt->function ||
        act->api->PMIx_Fence_nb(NULL, 0, NULL, 0, fenced, attempt) != PMIX_SUCCESS)
        DECLINE("no fence was left pending, so there is no callback");
    if (CHECK(probe_await(act, &attempt->latch, PATIENCE), "the callback did not finish"))
        value_set(&act->observation->value, PMIX_STATUS, &(pmix_status_t){attempt->status});
}
