/* Probes of PMIx_Init and its kin. Each starts and ends with the library uninitialised. */
#include "conformance/script/probe.h"

PROBE(init_with_nulls)
{
    if (!CHECK_STATUS(act->api->PMIx_Init(NULL, NULL, 0), PMIX_SUCCESS))
        return;
    int state = act->api->PMIx_Initialized();
    CHECK(state == 1, "PMIx_Initialized gave %d, not 1", state);
    CHECK_STATUS(act->api->PMIx_Finalize(NULL, 0), PMIX_SUCCESS);
}

PROBE(version_is_static)
{
    const char *first = act->api->PMIx_Get_version();
    if (!CHECK(first && first[0], "there is no version before PMIx_Init"))
        return;
    char *copy = mem_strdup(first);
    CHECK_STATUS(act->api->PMIx_Init(NULL, NULL, 0), PMIX_SUCCESS);
    CHECK(act->api->PMIx_Get_version(), "there is no version after PMIx_Init");
    CHECK_STATUS(act->api->PMIx_Finalize(NULL, 0), PMIX_SUCCESS);
    CHECK(act->api->PMIx_Get_version(), "there is no version after PMIx_Finalize");
    CHECK(strcmp(first, copy) == 0, "the first string did not last");
    free(copy);
}
