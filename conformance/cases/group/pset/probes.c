/* Probes of process sets. */
#include "conformance/script/probe.h"

/* Defines a set of the first `with` ranks of the namespace "b". */
PROBE(pset_of_many)
{
    NEEDS(PMIx_server_define_process_set);
    size_t count = (size_t)act_integer(act, PROBE_WITH, 1);
    pmix_proc_t *members = probe_keep(act, count * sizeof(*members));
    for (pmix_rank_t rank = 0; rank < count; rank++)
        PMIx_Load_procid(&members[rank], "b", rank);
    CHECK_STATUS(act->api->PMIx_server_define_process_set(members, count, "large"), PMIX_SUCCESS,
                 PMIX_OPERATION_SUCCEEDED);
}
