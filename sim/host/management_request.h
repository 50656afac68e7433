/* A request to allocate, control, monitor or log, while the controller considers it: who asks, and
 * what goes back. Every refusal carries its reason, as PMIX_EVENT_TEXT_MESSAGE.
 *
 * A management request lasts only while its handler runs. A handler that answers later keeps the
 * rm_request. */
#ifndef SIM_HOST_MANAGEMENT_REQUEST_H
#define SIM_HOST_MANAGEMENT_REQUEST_H

#include "sim/host/service.h"
#include "sim/host/upcall.h"

/* An upcall's other arguments travel among its directives, where a step's `upcall` can see them. */
#define ARG_REQUESTOR "arg.requestor"
#define ARG_DIRECTIVE "arg.directive"
#define ARG_BLOCK "arg.block"
#define ARG_RES "arg.res"
#define ARG_SESSION "arg.sessionid"
#define ARG_TARGETS "arg.targets"
#define ARG_MONITOR "arg.monitor"
#define ARG_ERROR "arg.error"
#define ARG_DATA "arg.data"
#define ARG_CREDENTIAL "arg.cred"

/* In the daemon. Takes over `arguments`. The caller sets the callback and sends the request. */
upcall_request_t *management_upcall_new(const char *service, const pmix_proc_t *requestor,
                                        infos_t directives, infos_t *arguments,
                                        upcall_finish_fn *finish, void *cbdata)
    __attribute__((returns_nonnull));
/* Adds an array to them. */
void management_add_array(infos_t *arguments, const char *key, pmix_data_type_t type,
                          const void *items, size_t count);

typedef struct {
    controller_t *controller;
    const cluster_t *cluster;
    rm_request_t *rm_request;
    infos_t info;
    const cluster_job_t *job; /* the requester's, or NULL */
    uint32_t process;         /* or NOWHERE */
    int64_t uid;              /* negative if it is not known */
    bool privileged;          /* root, or a daemon */
    infos_t results;
} management_request_t;

/* From a handler: it has kept the rm_request, to answer later. */
#define MANAGEMENT_HELD PMIX_OPERATION_IN_PROGRESS

/* Runs the handler, as PMIX_REQUESTOR if that is given and allowed, and answers with its status. */
void management_serve(rm_request_t *rm_request, infos_t directives,
                      pmix_status_t (*handle)(management_request_t *request));
/* The first yields MANAGEMENT_HELD, and keeps the directives with the rm_request. The second runs a
 * handler on them later, as management_serve does. */
pmix_status_t management_suspend(management_request_t *request);
void management_resume(rm_request_t *rm_request,
                       pmix_status_t (*handle)(management_request_t *request));
/* Notes the reason, and yields `status`. */
pmix_status_t management_refuse(management_request_t *request, pmix_status_t status,
                                const char *format, ...) PRINTF_LIKE(3, 4);
/* For a request that was held. `results` may be NULL, and is emptied; `reason` may be NULL. */
void management_answer(rm_request_t *rm_request, pmix_status_t status, infos_t *results,
                       const char *reason);

/* An argument that is an integer of any type. */
uint64_t management_number(const management_request_t *request, const char *key);
/* Whether the requester may act on the job's processes. */
bool management_may_control(const management_request_t *request, const cluster_job_t *job);
/* The requester's, or NOWHERE. */
uint32_t management_session(const management_request_t *request);
/* The job of a process that has been launched, or with the wildcard rank of a job; else NULL. */
const cluster_job_t *management_job_of(const management_request_t *request,
                                       const pmix_proc_t *proc);

#endif
