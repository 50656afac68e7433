/* In a process that the scenario declares a tool, the verbs `init` and `finalize` make these calls.
 */
#ifndef CONFORMANCE_SCRIPT_VERBS_TOOL_H
#define CONFORMANCE_SCRIPT_VERBS_TOOL_H

#include "conformance/script/verb.h"

/* PMIx_tool_init with `info`, under the name that the scenario gives the process. */
pmix_status_t tool_init_as_declared(act_t *act, infos_t info);
pmix_status_t tool_finalize(act_t *act);
#endif
