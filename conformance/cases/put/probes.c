/* C cases of PMIx_Put. */
#include "conformance/script/probe.h"

PROBE(put_then_overwrite)
{
    char *text = strcpy(probe_keep(act, sizeof("before")), "before");
    CHECK_STATUS(act->api->PMIx_Put(PMIX_GLOBAL, "k",
                                    &(pmix_value_t){.type = PMIX_STRING, .data.string = text}),
                 PMIX_SUCCESS);
    text[0] = '!';
}
