/* PMIx_Abort. The host ends the processes, the caller too if it is among them. */
#include "api/core/call.h"
#include "api/spawn/spawn.h"

SUPPORT(PMIx_Abort, ROLE_CLIENT, "abort", no_attributes);

pmix_status_t PMIx_Abort(int status, const char *msg, pmix_proc_t *procs, size_t nprocs)
{
    ENTER(library, NEED_LINK);
    for (size_t i = 0; procs && i < nprocs; i++)
        if (!proc_is_valid(&procs[i]))
            return PMIX_ERR_BAD_PARAM;
    message_t *message = message_new(&abort_operation, TO_SERVER);
    write_number(&message->body, (uint32_t)status, sizeof(uint32_t));
    write_string(&message->body, msg);
    write_items(&message->body, PMIX_PROC, procs, nprocs);
    return call_for_status(library, message, NULL, NULL, __func__);
}
