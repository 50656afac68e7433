/* Mutants of the resolve functions. */
#include "conformance/tests/mutants/mutant.h"

static pmix_status_t peers_here(const char *nodename, const pmix_nspace_t nspace,
                                pmix_proc_t **procs, size_t *nprocs)
{
    return PMIx_Resolve_peers(NULL, nspace, procs, nprocs);
}

MUTANT(resolve_ignores_the_node, "resolve.peers")
{
    api->PMIx_Resolve_peers = peers_here;
}

static pmix_status_t peers_or_error(const char *nodename, const pmix_nspace_t nspace,
                                    pmix_proc_t **procs, size_t *nprocs)
{
    pmix_status_t status = PMIx_Resolve_peers(nodename, nspace, procs, nprocs);
    return status == PMIX_SUCCESS && !*nprocs ? PMIX_ERR_NOT_FOUND : status;
}

MUTANT(resolve_fails_for_an_empty_node, "resolve.no-peers")
{
    api->PMIx_Resolve_peers = peers_or_error;
}

static pmix_status_t nodes_of_all(const pmix_nspace_t nspace, char **nodelist)
{
    return PMIx_Resolve_nodes(NULL, nodelist);
}

MUTANT(resolve_ignores_the_namespace, "resolve.asks-server")
{
    api->PMIx_Resolve_nodes = nodes_of_all;
}
