/* Probes of the resolve functions: NULL for results, and as results. */
#include "conformance/script/probe.h"

PROBE(resolve_peers_into_null)
{
    NEEDS(PMIx_Resolve_peers);
    pmix_proc_t self = probe_self(act), *procs = NULL;
    size_t count;
    CHECK_STATUS(act->api->PMIx_Resolve_peers(NULL, self.nspace, NULL, &count), PMIX_ERR_BAD_PARAM);
    CHECK_STATUS(act->api->PMIx_Resolve_peers(NULL, self.nspace, &procs, NULL), PMIX_ERR_BAD_PARAM);
}

PROBE(resolve_nodes_into_null)
{
    NEEDS(PMIx_Resolve_nodes);
    pmix_proc_t self = probe_self(act);
    CHECK_STATUS(act->api->PMIx_Resolve_nodes(self.nspace, NULL), PMIX_ERR_BAD_PARAM);
}

PROBE(resolve_no_nodes)
{
    NEEDS(PMIx_Resolve_nodes);
    pmix_nspace_t nspace = "no-such-job";
    char *list = nspace;
    pmix_status_t status = act->api->PMIx_Resolve_nodes(nspace, &list);
    CHECK_STATUS(status, PMIX_SUCCESS, PMIX_ERR_INVALID_NAMESPACE, PMIX_ERR_NOT_FOUND);
    if (status == PMIX_SUCCESS)
        CHECK(!list, "the list is not NULL");
}
