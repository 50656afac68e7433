/* Verbs that find a job's processes and nodes. Its reserved keys are read with `get`. */
#include "conformance/script/verb.h"

static pmix_status_t resolve_peers(act_t *act)
{
    pmix_proc_t *procs = NULL;
    size_t count = 0;
    pmix_status_t status =
        act->api->PMIx_Resolve_peers(act_string(act, 0), act_string(act, 1), &procs, &count);
    if (status != PMIX_SUCCESS)
        return status;
    if (!procs != !count)
        observe_complaint(act->observation, "it gave %s array and a count of %zu",
                          procs ? "an" : "no", count);
    value_adopt_array(&act->observation->value, PMIX_PROC, procs, procs ? count : 0);
    return status;
}

/* No list is seen as an empty one. */
static pmix_status_t resolve_nodes(act_t *act)
{
    char *list = NULL;
    pmix_status_t status = act->api->PMIx_Resolve_nodes(act_string(act, 0), &list);
    if (status == PMIX_SUCCESS)
        *(char **)value_make(&act->observation->value, PMIX_STRING) = list ? list : mem_strdup("");
    return status;
}

#define NSPACE_PARAM PARAM("nspace", PARAM_VALUE, PMIX_STRING)

VERB(resolve_peers, PMIx_Resolve_peers, resolve_peers, VERB_OPTIONAL, NULL, YIELDS(YIELD_VALUE),
     PARAM("nodename", PARAM_VALUE, PMIX_STRING), NSPACE_PARAM);
VERB(resolve_nodes, PMIx_Resolve_nodes, resolve_nodes, VERB_OPTIONAL, NULL, YIELDS(YIELD_VALUE),
     NSPACE_PARAM);
