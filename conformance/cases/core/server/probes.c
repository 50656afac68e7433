/* Probes of the server functions' callbacks. Each runs in a process that plays a host. */
#include "conformance/script/probe.h"

enum { LINGER = 200000, PATIENCE = 2000000 };

typedef struct {
    step_executor_t *executor;
    latch_t latch;
    atomic_uint count;
    pmix_status_t status;
} callback_record_t;

static callback_record_t *witness_new(act_t *act)
{
    callback_record_t *witness = probe_keep(act, sizeof(*witness));
    witness->executor = act->executor;
    return witness;
}

static void witness_op(pmix_status_t status, void *cbdata)
{
    callback_record_t *witness = cbdata;
    witness->status = status;
    witness->count++;
    probe_set_latch(witness->executor, &witness->latch);
}

/* Deregisters x, or with "client" its rank 0, and shows the "callbacks" and their "status". */
PROBE(server_deregisters)
{
    NEEDS(PMIx_server_deregister_nspace);
    NEEDS(PMIx_server_deregister_client);
    static const pmix_proc_t proc = {"x", 0};
    callback_record_t *witness = witness_new(act);
    if (strcmp(act_string(act, PROBE_WITH), "client") == 0)
        act->api->PMIx_server_deregister_client(&proc, witness_op, witness);
    else
        act->api->PMIx_server_deregister_nspace(proc.nspace, witness_op, witness);
    probe_pause(act, LINGER);
    infos_add(&act->observation->values, "callbacks", &(uint32_t){witness->count}, PMIX_UINT32);
    infos_add(&act->observation->values, "status", &witness->status, PMIX_STATUS);
}

static void register_blocking(pmix_status_t status, void *cbdata)
{
    static const pmix_nspace_t inner = "inner";
    witness_op(
        step_executor_current()->api->PMIx_server_register_nspace(inner, 0, NULL, 0, NULL, NULL),
        cbdata);
}

PROBE(server_blocks_in_callback)
{
    static const pmix_nspace_t outer = "outer";
    callback_record_t *witness = witness_new(act);
    pmix_status_t started =
        act->api->PMIx_server_register_nspace(outer, 0, NULL, 0, register_blocking, witness);
    if (started == PMIX_OPERATION_SUCCEEDED)
        DECLINE("the registration needed no callback");
    if (CHECK_STATUS(started, PMIX_SUCCESS) && CHECK(probe_await(act, &witness->latch, PATIENCE),
                                                     "the call in the callback did not return"))
        CHECK_STATUS(witness->status, PMIX_ERR_WOULD_BLOCK, PMIX_OPERATION_SUCCEEDED, PMIX_SUCCESS);
}

static void witness_response(pmix_status_t status, char *data, size_t size, void *cbdata)
{
    witness_op(status, cbdata);
}

PROBE(server_dmodex_null)
{
    NEEDS(PMIx_server_dmodex_request);
    callback_record_t *witness = witness_new(act);
    pmix_proc_t self = probe_self(act);
    CHECK_STATUS(act->api->PMIx_server_dmodex_request(NULL, witness_response, witness),
                 PMIX_ERR_BAD_PARAM);
    CHECK_STATUS(act->api->PMIx_server_dmodex_request(&self, NULL, NULL), PMIX_ERR_BAD_PARAM);
    probe_pause(act, LINGER);
    CHECK(!witness->count, "a request that was refused called back");
}

/* These two take the status of an earlier step, which has judged it. */
static bool succeeded(act_t *act)
{
    return *(const pmix_status_t *)act_item(act, PROBE_WITH) == PMIX_SUCCESS;
}

PROBE(arrays_were_taken)
{
    if (!succeeded(act))
        SKIP("the library wants a process's rank first in its array, as the Standard allows");
}

PROBE(inventory_was_found)
{
    if (!succeeded(act))
        SKIP("the library keeps a delivered inventory from clients, as the manual allows");
}
