/* What a client asks of its server about a group. The server keeps no groups: clients do. */
#ifndef API_GROUP_GROUP_H
#define API_GROUP_GROUP_H

#include "api/event/event.h"

/* Among a construct's directives: the sender calls it off. */
#define GROUP_VETO "pmix.sim.grp.veto"

/* These carry a group's name and directives, and share a proc_list_t. A construct ends with the
 * bytes that its sender contributes, if any, and its reply shares a membership. */
extern const operation_t construct_operation, destruct_operation;
/* Shares a proc_list_t. The reply shares a membership of them. */
extern const operation_t membership_operation;
/* Carries a group's name. The reply shares a membership that has only a context id. */
extern const operation_t context_operation;
/* Carries a timeout and a description, and is held until it is cancelled. It stands for a wait that
 * events will end, so that this can time out, fail with the link, and show in a deadlock report. */
extern const operation_t group_wait_operation;
/* Carries the tag of such a wait, or of a collective that the host does not have yet. That request
 * is answered PMIX_GROUP_LEFT. */
extern const operation_t group_cancel_operation;

/* Hooks, which the lists in api/core name. */
/* Stores the entries that carry a group's jobs and posted data, and appends the others to `rest`.
 */
pmix_status_t bootstrap_take(server_t *server, infos_t info, infos_t *rest);
void group_observe_leave(library_t *library, const notification_t *event);
void invite_observe_abort(library_t *library, const notification_t *event);
void join_observe_invitation(library_t *library, const notification_t *event);
void join_observe_completion(library_t *library, const notification_t *event);
void join_observe_abort(library_t *library, const notification_t *event);
void join_observe_failure(library_t *library, const notification_t *event);
void join_observe_new_leader(library_t *library, const notification_t *event);
void construct_review_loss(library_t *library, const notification_t *event, infos_t results);
void invite_review_answer(library_t *library, const notification_t *event, infos_t results);
void invite_review_failure(library_t *library, const notification_t *event, infos_t results);
void join_review_lost_leader(library_t *library, const notification_t *event, infos_t results);

#endif
