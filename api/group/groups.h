/* The groups that one process is in, and what their members contributed. A group's name stands for
 * its members only in those members. */
#ifndef API_GROUP_GROUPS_H
#define API_GROUP_GROUPS_H

#include "api/group/membership.h"

typedef struct {
    char *name;
    membership_t *membership;
    bool notifies; /* PMIX_GROUP_NOTIFY_TERMINATION */
    /* Leaves that the membership has yet to show. group_named gives a group without any. */
    notification_t **leaves;
    size_t leave_count;
} joined_group_t;

bool group_name_is_valid(const char *name);
/* NULL if the process is in no such group, or `name` is NULL. */
joined_group_t *group_named(const library_t *library, const char *name);
/* Takes its own reference to the membership. */
void group_enter(library_t *library, const char *name, membership_t *membership, bool notifies);
/* Takes the event's source out of the group. False if it is not in one of that name. */
bool group_note_leave(library_t *library, const char *name, const notification_t *event);
/* What its members contributed can still be read. Accepts a name that is not known. */
void group_forget(library_t *library, const char *name);
/* PMIX_GROUP_NAMES of the process itself. */
pmix_status_t groups_names(const library_t *library, pmix_value_t *value);

/* Whether any of the processes is of a group. */
bool groups_named(const library_t *library, const pmix_proc_t *procs, size_t count);
/* A reference to the list with members in place of groups. NULL if a group lacks a rank that is
 * named. */
proc_list_t *groups_expand(const library_t *library, procs_t procs);
/* Replaces a rank of a group by the member's own id. False if the group has no such rank. */
bool groups_translate(const library_t *library, pmix_proc_t *proc);

/* A modex blob with one entry: what the process has put for other nodes, and each PMIX_GROUP_INFO
 * among the directives. NULL if there is nothing. */
blob_t *group_contribution(library_t *library, infos_t directives);
/* Has the store remember a member's latest contribution: that of one on this node only if
 * `even_neighbours`. False if it has not. */
bool groups_recall(library_t *library, const pmix_proc_t *proc, bool even_neighbours);
/* Answers a get that names a group's context id, or that is for a reserved key in PMIX_GROUP_INFO.
 */
bool groups_get(const library_t *library, const pmix_proc_t *proc, const char *key,
                infos_t directives, pmix_value_t *value);

/* A fence whose processes name a group. Without `cbfunc` it blocks, as `name`. In depart.c.
 */
pmix_status_t groups_fence(library_t *library, procs_t procs, infos_t directives,
                           pmix_op_cbfunc_t cbfunc, void *cbdata, const char *name);

#endif
