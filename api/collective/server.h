/* Waits for a node's participants in a collective, so that the host is called once for them all.
 *
 * Requests of one kind that name the same processes in the same way join the oldest collective
 * that their sender is not yet in. A participant that is lost counts as having come, and sets
 * PMIX_LOCAL_COLLECTIVE_STATUS. With PMIX_GROUP_FT_COLLECTIVE or PMIX_GROUP_OPTIONAL so does one
 * that has finalised; and with the second, whoever is missing when the time runs out. */
#ifndef API_COLLECTIVE_SERVER_H
#define API_COLLECTIVE_SERVER_H

#include "api/core/message.h"
#include "api/core/proc_list.h"

#include <pmixsim/footprint.h>

typedef struct collective collective_t;

typedef struct {
    /* Everyone is in: passes the collective to the host. It must lead to one collective_finish. */
    void (*start)(collective_t *collective);
    bool ends_on_exit;  /* where the profile says so: see `exited` */
    bool reads_members; /* their packed arguments, which are otherwise freed as they join */
} collective_kind_t;

struct collective {
    collective_t *prev, *next;
    collective_t *open_prev, *open_next; /* among its like, until it starts */
    const collective_kind_t *kind;
    server_t *server;
    char *name;       /* tells collectives of one kind over the same processes apart; may be NULL */
    proc_list_t *set; /* counted; a family may replace it and the next two once it starts */
    const pmix_proc_t *procs; /* those of that set, so sorted */
    size_t proc_count;
    infos_t directives; /* of all participants, each key once */
    request_t *members; /* linked by parked_next */
    size_t member_count;
    size_t awaited; /* members and exits that it needs at least */
    cause_t arrivals;
    size_t exited;     /* participants who have finalised and ended while it waited for them */
    uint64_t deadline; /* 0 for none */
    bool started;
    pmix_status_t local_status;
    port_timer_t *expiry; /* of an optional one */
    bool expired;
};

/* `procs`, if NULL or empty, means the sender's namespace. Copies or holds its arguments. */
void collective_join(request_t *request, const collective_kind_t *kind, const char *name,
                     proc_list_t *procs, infos_t directives);
/* Answers every member that is left, and frees the collective. */
void collective_finish(collective_t *collective, pmix_status_t status);
/* Takes what an upcall returned: unless the host is going to call back, finishes. */
void collective_upcalled(collective_t *collective, pmix_status_t returned);
/* Whether every participant is on this node. */
bool collective_is_local(const collective_t *collective);
/* The participants on this node that are not among its members. The caller frees them. */
pmix_proc_t *collective_absentees(const collective_t *collective, size_t *count);
/* Whether the request is in a collective that has not been passed to the host. */
bool collective_is_waiting(const request_t *request);
/* Adds a directive, or replaces it. `data` is as for PMIx_Value_load. */
void collective_set_directive(collective_t *collective, const char *key, const void *data,
                              pmix_data_type_t type);

#endif
