/* The controller's side of a family: its services, and the state of the jobs that they consult. */
#ifndef SIM_HOST_SERVICE_H
#define SIM_HOST_SERVICE_H

#include "sim/host/controller.h"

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
} job_status_t;

/* A daemon's request. It lives until it is answered. */
typedef struct petition {
    struct petition *prev, *next;
    controller_t *controller;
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
    site_t *site;
    const cluster_t *cluster;
    process_status_t *processes;
    job_status_t *jobs;
    petition_t *petitions;
    parts_t parts;
};

/* A row of the registry `services`. One that serves an upcall has the name of its slot. */
typedef struct {
    const char *name;
    /* Must lead to one petition_reply, now or later. `directives` live until it returns. */
    void (*serve)(petition_t *petition, infos_t directives);
    /* If not NULL, a required directive that is not among these is refused. */
    const char *const *attributes;
} service_t;

#define SERVICE(name, serve, attributes)                                                           \
    static const service_t service_##serve = {name, serve, attributes};                            \
    REGISTRY_ADD(services, service_##serve)

/* Frees the petition, and the bytes of `results`. Both pointers may be NULL. */
void petition_reply(petition_t *petition, pmix_status_t status, writer_t *results, blob_t *payload);
/* The requester must be known. */
uint32_t petition_rank(const petition_t *petition);
/* Sends an order to a daemon. `payload` may be NULL. */
void controller_order(controller_t *controller, uint32_t node, const char *name,
                      const writer_t *arguments, blob_t *payload);

/* What has ended with a process; each includes those before it. */
typedef enum { ENDED_NOTHING, ENDED_PROCESS, ENDED_APP, ENDED_JOB, ENDED_SESSION } ended_t;

/* A row of the registry `process_watchers`: a family that is told when a process ends or is lost.
 */
typedef struct {
    unsigned order; /* watchers are told in rising order, and no two share one */
    void (*changed)(controller_t *controller, const cluster_job_t *job, uint32_t rank,
                    ended_t ended);
} process_watcher_t;

/* "app:3". The caller frees it. */
char *process_name(const cluster_t *cluster, uint32_t process);

#endif
