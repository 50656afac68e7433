/* The controller's side of a family: its services, and the state of the jobs that they consult. */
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
    uint32_t living, lost;
    uint32_t *living_by_app;
    bool aborted; /* the host has begun to end it */
} job_status_t;

typedef enum { NODE_UP, NODE_CUT_OFF, NODE_DOWN } node_state_t;

/* A daemon's request. It lives until it is answered. */
typedef struct petition {
    struct petition *prev, *next;
    controller_t *controller;
    const char *service;
    uint32_t node, ticket;
    uint32_t process;         /* the requester, or NOWHERE */
    const cluster_job_t *job; /* the requester's, or NULL */
    blob_t *head, *payload;   /* `payload` may be NULL */
    reader_t in;              /* the arguments that have not been read yet */
    void *timer;              /* the site's; cancelled with the petition */
    void (*describe)(const struct petition *petition,
                     bytes_t *out); /* what it waits for; may be NULL */
    void *state;                    /* the service's */
} petition_t;

struct controller {
    host_env_t *env;
    const cluster_t *cluster;
    process_status_t *processes; /* these two move when a job is added */
    job_status_t *jobs;
    node_state_t *nodes;
    petition_t *petitions;             /* that have not been answered, oldest first */
    struct termination *terminations;  /* that are under way, oldest first */
    struct injected_failure *failures; /* that no operation has met, oldest first */
    limit_fn *limit_met;               /* may be NULL */
    void *limit_observer;
    parts_t parts; /* each family's own state, which it makes on first use */
};

/* A row of the registry `services`. One that serves an upcall has the name of its slot. */
typedef struct {
    const char *name;
    /* Must lead to one petition_reply, now or later. `directives` live until it returns. */
    void (*serve)(petition_t *petition, infos_t directives);
    /* If not NULL, a required directive that is not among these is refused. */
    const char *const *attributes;
    bool collective; /* it passes its petitions to gather_join */
} service_t;

#define SERVICE_ROW(name, serve, attributes, collective)                                           \
    static const service_t service_##serve = {name, serve, attributes, collective};                \
    REGISTRY_ADD(services, service_##serve)
#define SERVICE(name, serve, attributes) SERVICE_ROW(name, serve, attributes, false)
#define COLLECTIVE_SERVICE(name, serve, attributes) SERVICE_ROW(name, serve, attributes, true)

/* Frees the petition, and the bytes of `results`. Both pointers may be NULL. */
void petition_reply(petition_t *petition, pmix_status_t status, writer_t *results, blob_t *payload);
/* Gives each the same reply, and frees them but not `results`. Both pointers may be NULL. */
void petitions_reply(petition_t *const *petitions, size_t count, pmix_status_t status,
                     const writer_t *results, blob_t *payload);
/* Their payloads, end to end. The caller drops the result. */
blob_t *petitions_join_payloads(petition_t *const *petitions, size_t count);
/* Frees all that are open, unanswered, as the controller goes. */
void petitions_discard(controller_t *controller);
/* Answers now. The service still has to, and that answer goes nowhere. */
void petition_disown(petition_t *petition, pmix_status_t status);
/* Traces a decision on it. `why` may be NULL. */
void petition_trace(const petition_t *petition, const char *event, const char *why);
/* The requester must be known. */
uint32_t petition_rank(const petition_t *petition);
/* Sends an order to a daemon, unless it is out of reach. `payload` may be NULL. */
void controller_order(controller_t *controller, uint32_t node, const char *name,
                      const writer_t *arguments, blob_t *payload);

/* Has a process's daemon send it a signal, unless it has ended. */
void controller_signal(controller_t *controller, uint32_t process, int signal);
/* Counts a job among the living, as it is about to be launched. */
void controller_admit_job(controller_t *controller, const cluster_job_t *job);
/* Records a process's end, or with PMIX_PROC_STATE_COMM_FAILED its loss, and tells the watchers. */
void controller_note_change(controller_t *controller, const cluster_job_t *job, uint32_t rank,
                            pmix_proc_state_t state, int exit_code, bool lost);
/* The failure that a scenario has ordered for the service, once; or PMIX_SUCCESS. */
pmix_status_t controller_take_failure(controller_t *controller, const char *service);

/* The process that spawned the job; NOWHERE if that was a daemon, or nobody. */
uint32_t spawn_parent(const cluster_t *cluster, const cluster_job_t *job);

#endif
