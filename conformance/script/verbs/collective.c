/* Verbs of the collectives: fence, connect and disconnect, which take the same arguments. */
#include "conformance/script/verb.h"

enum { PROCS, INFO };

static pmix_status_t collective(act_t *act, __typeof__(PMIx_Connect) *function)
{
    size_t count;
    const pmix_proc_t *procs = act_array(act, PROCS, &count);
    infos_t info = act_infos(act, INFO);
    return function(procs, count, info.items, info.count);
}

static pmix_status_t collective_nb(act_t *act, __typeof__(PMIx_Connect_nb) *function)
{
    size_t count;
    const pmix_proc_t *procs = act_array(act, PROCS, &count);
    infos_t info = act_infos(act, INFO);
    pending_t *pending = pending_new(act);
    return pending_await(act, pending,
                         function(procs, count, info.items, info.count, pending_op, pending));
}

static pmix_status_t fence(act_t *act)
{
    return collective(act, act->api->PMIx_Fence);
}

static pmix_status_t fence_nb(act_t *act)
{
    return collective_nb(act, act->api->PMIx_Fence_nb);
}

static pmix_status_t connect_procs(act_t *act)
{
    return collective(act, act->api->PMIx_Connect);
}

static pmix_status_t connect_procs_nb(act_t *act)
{
    return collective_nb(act, act->api->PMIx_Connect_nb);
}

static pmix_status_t disconnect_procs(act_t *act)
{
    return collective(act, act->api->PMIx_Disconnect);
}

static pmix_status_t disconnect_procs_nb(act_t *act)
{
    return collective_nb(act, act->api->PMIx_Disconnect_nb);
}

#define COLLECTIVE_PARAMS PARAM("procs", PARAM_ARRAY, PMIX_PROC), INFO_PARAM

VERB(fence, PMIx_Fence, fence, 0, "fence_nb", STATUS_ONLY, COLLECTIVE_PARAMS);
VERB(fence_nb, PMIx_Fence_nb, fence_nb, 0, "fence_nb", STATUS_ONLY, COLLECTIVE_PARAMS);
VERB(connect, PMIx_Connect, connect_procs, VERB_OPTIONAL, "connect", STATUS_ONLY,
     COLLECTIVE_PARAMS);
VERB(connect_nb, PMIx_Connect_nb, connect_procs_nb, VERB_OPTIONAL, "connect", STATUS_ONLY,
     COLLECTIVE_PARAMS);
VERB(disconnect, PMIx_Disconnect, disconnect_procs, VERB_OPTIONAL, "disconnect", STATUS_ONLY,
     COLLECTIVE_PARAMS);
VERB(disconnect_nb, PMIx_Disconnect_nb, disconnect_procs_nb, VERB_OPTIONAL, "disconnect",
     STATUS_ONLY, COLLECTIVE_PARAMS);
