/* Requests to allocate, control, monitor and log. Their replies are a status and an array of infos,
 * which may come with an error too, to give its reason. */
#ifndef API_SERVER_MANAGEMENT_H
#define API_SERVER_MANAGEMENT_H

#include "api/server/request.h"

extern const operation_t allocate_operation, resource_block_operation, session_control_operation,
    job_control_operation, monitor_operation, log_operation;

/* A pmix_info_cbfunc_t for the host, whose `cbdata` is the request. */
void management_answered(pmix_status_t status, pmix_info_t *info, size_t ninfo, void *cbdata,
                         pmix_release_cbfunc_t release, void *release_data);

#endif
