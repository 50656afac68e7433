/* What construct, invite and join share in a client: how they give their results, and how they
 * raise their events. */
#ifndef API_GROUP_CLIENT_H
#define API_GROUP_CLIENT_H

#include "api/core/call.h"
#include "api/group/membership.h"

typedef struct {
    pmix_info_cbfunc_t function; /* may be NULL */
    void *data;
} group_callback_t;

/* Calls back with a group's name, membership and context id; or with nothing if `membership` is
 * NULL.
 */
void group_call_back(group_callback_t callback, pmix_status_t status, const char *name,
                     membership_t *membership);
/* The same as infos, which the caller frees. The members are only lent, by the membership. */
infos_t group_description(const char *name, const membership_t *membership);
/* What a call gives that has formed its group without some who were named. */
pmix_status_t group_partial_status(void);

/* For a blocking form: the `cbdata` of group_formed, and then what its caller gets. */
typedef struct {
    waiter_t waiter;
    char *name;
    membership_t *membership; /* described only when the caller runs, so one copy at a time */
} group_waiter_t;

void group_formed(pmix_status_t status, pmix_info_t *info, size_t ninfo, void *cbdata,
                  pmix_release_cbfunc_t release, void *release_data);
pmix_status_t group_give_results(group_waiter_t *waiter, pmix_status_t status,
                                 pmix_info_t **results, size_t *nresults);

/* Whether the processes are well formed. */
bool group_procs_are_valid(const pmix_proc_t *procs, size_t count);
/* Raises an event about a group, for those processes or, with none, for this one alone. `affected`
 * may be NULL. Takes over `info`, to which it adds the name unless that is there. */
void group_announce(library_t *library, pmix_status_t code, const char *name, procs_t to,
                    const pmix_proc_t *affected, infos_t info);
/* Raises an event that describes the group, for this process alone. */
void group_announce_members(library_t *library, pmix_status_t code, const char *name,
                            membership_t *membership);
/* PMIX_GROUP_LEADER_SELECTED. With a NULL leader it has an error as PMIX_LOCAL_COLLECTIVE_STATUS.
 */
void group_announce_leader(library_t *library, const char *name, procs_t to,
                           const pmix_proc_t *leader);
/* Whether a handler has returned PMIX_GROUP_CONSTRUCT_ABORT, as its status or among its results. */
bool group_is_vetoed(infos_t results);

/* Sends a group_wait_operation, and gives its tag. The call has a copy of the name as its `cbdata`.
 * Takes over `description`. */
pmix_status_t group_start_wait(library_t *library, const char *name, uint64_t timeout,
                               char *description, call_finish_fn *finish, uint32_t *tag);
/* Has the server answer a wait or a collective PMIX_GROUP_LEFT, if it still holds that. */
void group_cancel_request(library_t *library, uint32_t tag);
/* A call whose `cbdata` is a copy of the name. */
call_t *group_call_new(const char *name, call_finish_fn *finish) __attribute__((returns_nonnull));

#endif
