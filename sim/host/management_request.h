/* A request to allocate, control, monitor or log, while the controller considers it: who asks, and
 * what goes back. Every refusal carries its reason, as PMIX_EVENT_TEXT_MESSAGE. */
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

/* In the daemon. Takes over `arguments`. The caller sets the callback and sends the errand. */
errand_t *plea_errand(const char *service, const pmix_proc_t *requestor, infos_t directives,
                      infos_t *arguments, errand_finish_fn *finish, void *cbdata)
    __attribute__((returns_nonnull));
/* Adds an array to them. */
void plea_add_array(infos_t *arguments, const char *key, pmix_data_type_t type, const void *items,
                    size_t count);

typedef struct {
    controller_t *controller;
    const cluster_t *cluster;
    petition_t *petition;
    infos_t info;
    const cluster_job_t *job; /* the requester's, or NULL */
    uint32_t process;         /* or NOWHERE */
    int64_t uid;              /* negative if it is not known */
    bool privileged;          /* root, or a daemon */
    infos_t results;
} plea_t;

/* From a handler: it has kept the petition, to answer later. */
#define PLEA_HELD PMIX_OPERATION_IN_PROGRESS

/* Runs the handler, as PMIX_REQUESTOR if that is given and allowed, and answers with its status. */
void plea_serve(petition_t *petition, infos_t directives, pmix_status_t (*handle)(plea_t *plea));
/* Yields PLEA_HELD, and keeps the directives with the petition for the second, which is as
 * plea_serve. */
pmix_status_t plea_suspend(plea_t *plea);
void plea_resume(petition_t *petition, pmix_status_t (*handle)(plea_t *plea));
/* Notes the reason, and yields `status`. */
pmix_status_t plea_refuse(plea_t *plea, pmix_status_t status, const char *format, ...)
    PRINTF_LIKE(3, 4);
/* For a petition that was held. `results` may be NULL, and is emptied; `reason` may be NULL. */
void plea_answer(petition_t *petition, pmix_status_t status, infos_t *results, const char *reason);

/* An argument that is an integer of any type. */
uint64_t plea_number(const plea_t *plea, const char *key);
/* Whether the requester may act on the job's processes. */
bool plea_commands(const plea_t *plea, const cluster_job_t *job);
/* The requester's, or NOWHERE. */
uint32_t plea_session(const plea_t *plea);
/* The job of a process that has been launched, or with the wildcard rank of a job; else NULL. */
const cluster_job_t *plea_job_of(const plea_t *plea, const pmix_proc_t *proc);

#endif
