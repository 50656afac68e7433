/* What a family needs on the controller's side: its services, and the state of the jobs that they
 * consult.
 *
 * A service is given a request from a daemon, and has to answer it exactly once, at once or later.
 * The controller owns the request until then. All of this runs on the controller's loop. */
#ifndef SIM_HOST_SERVICE_H
#define SIM_HOST_SERVICE_H

#include "sim/host/controller.h"
#include "sim/host/hooks.h"
#include "sim/host/limits.h"

typedef struct {
    pid_t pid;
    int exit_code;
    pmix_proc_state_t state;
    bool ended;
    bool lost; /* gone, or cut off, without having finalised */
} process_status_t;

typedef struct {
    uint32_t living, lost; /* processes; one that is cut off is both */
    uint32_t *living_by_app;
    uint32_t lowest_failed; /* rank, or NOWHERE; it may since have ended well */
    bool aborted;           /* the host has begun to end it */
} job_status_t;

/* A node only moves on to a later state. */
typedef enum { NODE_UP, NODE_CUT_OFF, NODE_DOWN } node_state_t;

/* A daemon's request to the resource manager. It lives until it is answered. */
typedef struct rm_request {
    struct rm_request *prev, *next;
    controller_t *controller;
    const char *service;
    uint32_t node, ticket;    /* the daemon's, and its number for the request */
    uint32_t process;         /* the requester, or NOWHERE */
    const cluster_job_t *job; /* the requester's, or NULL */
    blob_t *head, *payload;   /* `payload` may be NULL */
    reader_t in;              /* the arguments that have not been read yet */
    void *timer;              /* from env->after; cancelled with the request */
    /* Appends what it waits for. May be NULL. */
    void (*describe)(const struct rm_request *request, bytes_t *out);
    void *state; /* the service's */
} rm_request_t;

struct controller {
    host_env_t *env;
    const cluster_t *cluster;
    process_status_t *processes; /* these two move when a job is added */
    job_status_t *jobs;
    node_state_t *nodes;
    rm_request_t **requests; /* by node: those that have not been answered, oldest first */
    struct injected_failure *failures; /* that no operation has met, oldest first */
    limit_fn *limit_met;               /* may be NULL */
    void *limit_observer;
    parts_t parts; /* each family's own state, which it makes on first use */
};

/* A row of the registry `services`. One that serves an upcall has the name of its slot. */
typedef struct {
    const char *name;
    /* Must lead to one rm_request_reply, now or later. `directives` live until it returns. */
    void (*serve)(rm_request_t *request, infos_t directives);
    /* If not NULL, a required directive that is not among these is refused. */
    const char *const *attributes;
    bool collective; /* it takes an injected failure itself, once all nodes are in */
} service_t;

#define SERVICE_ROW(name, serve, attributes, collective)                                           \
    static const service_t service_##serve = {name, serve, attributes, collective};                \
    REGISTRY_ADD(services, service_##serve)
#define SERVICE(name, serve, attributes) SERVICE_ROW(name, serve, attributes, false)
#define COLLECTIVE_SERVICE(name, serve, attributes) SERVICE_ROW(name, serve, attributes, true)

/* Frees the request, and the bytes of `results`. Both pointers may be NULL. */
void rm_request_reply(rm_request_t *request, pmix_status_t status, writer_t *results,
                      blob_t *payload);
/* Gives each the same reply, and frees them but not `results`. Both pointers may be NULL. */
void rm_requests_reply(rm_request_t *const *requests, size_t count, pmix_status_t status,
                       const writer_t *results, blob_t *payload);
/* Their payloads, end to end. The caller drops the result. */
blob_t *rm_requests_join_payloads(rm_request_t *const *requests, size_t count);
/* Frees all that are open, unanswered, as the controller goes. */
void rm_requests_discard(controller_t *controller);
/* Answers now. The service still has to, and that answer goes nowhere. */
void rm_request_reply_early(rm_request_t *request, pmix_status_t status);
/* Traces a decision on it. `why` may be NULL. */
void rm_request_trace(const rm_request_t *request, const char *event, const char *why);
/* The requester must be known. */
uint32_t rm_request_rank(const rm_request_t *request);
/* Sends a command to a daemon, unless it is out of reach. `payload` may be NULL. */
void controller_command(controller_t *controller, uint32_t node, const char *name,
                        const writer_t *arguments, blob_t *payload);

/* Has a process's daemon send it a signal, unless it has ended. */
void controller_signal(controller_t *controller, uint32_t process, int signal);
/* Counts a job among the living, as it is about to be launched. */
void controller_admit_job(controller_t *controller, const cluster_job_t *job);
/* Records a process's end, or with PMIX_PROC_STATE_COMM_FAILED its loss, and runs the hooks. */
void controller_note_change(controller_t *controller, const cluster_job_t *job, uint32_t rank,
                            pmix_proc_state_t state, int exit_code, bool lost);
/* The failure that a scenario has injected for the service, once; or PMIX_SUCCESS. */
pmix_status_t controller_take_failure(controller_t *controller, const char *service);

/* The process that spawned the job; NOWHERE if that was a daemon, or nobody. */
uint32_t spawn_parent(const cluster_t *cluster, const cluster_job_t *job);

#endif
