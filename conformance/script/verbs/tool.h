/* What other verbs need of those of tools. */
#ifndef CONFORMANCE_SCRIPT_VERBS_TOOL_H
#define CONFORMANCE_SCRIPT_VERBS_TOOL_H

#include "conformance/script/verb.h"

/* PMIx_tool_init with `info`, under the name that the scenario gives the process. */
pmix_status_t tool_init_as_declared(act_t *act, infos_t info);
pmix_status_t tool_finalize(act_t *act);
/* Keeps bytes for the verb await_output. Callable on any thread, after forwarded_prepare. */
void forwarded_take(size_t id, pmix_iof_channel_t channel, pmix_proc_t *source,
                    pmix_byte_object_t *payload, pmix_info_t *info, size_t ninfo);
void forwarded_prepare(act_t *act);

#endif
