/* The controller's table of groups, which owns them. It learns of them from constructs and
 * destructs, and from the events by which invited groups form and members leave. A pointer to a
 * group lasts until the group is removed or replaced. */
#ifndef SIM_HOST_GROUP_GROUP_TABLE_H
#define SIM_HOST_GROUP_GROUP_TABLE_H

#include "sim/cluster/process_sets.h"
#include "sim/host/hooks.h"
#include "sim/host/service.h"
#include "sim/host/watches.h"

typedef struct {
    process_set_t members; /* it has the group's name */
    process_set_t left;    /* former members */
    process_set_t failed;  /* members whose end has been told */
    size_t living;         /* members; the group goes with the last */
    bool notifies;         /* PMIX_GROUP_NOTIFY_TERMINATION */
    watch_t *watch;
} host_group_t;

/* By name, in order of creation. */
map_t *controller_groups(controller_t *controller);
/* Their owners are the groups, and they cover former members too. */
const watches_t *controller_group_watches(controller_t *controller);
/* NULL if there is none, or `name` is NULL. */
host_group_t *host_group(controller_t *controller, const char *name);
/* Takes over the members, and replaces any group of that name. */
void host_group_add(controller_t *controller, const char *name, process_set_t *members,
                    bool notifies);
void host_group_remove(controller_t *controller, const char *name);
/* Raises an event about one process of a group. Takes over `info`. */
void host_group_notify(controller_t *controller, pmix_status_t code, const char *name,
                       const process_set_t *audience, const pmix_proc_t *affected, infos_t info);
/* One that no other group of this run has had. */
size_t controller_new_context_id(controller_t *controller);

process_hook_fn groups_report_failed_member;
event_hook_fn groups_add_invited;
event_hook_fn groups_drop_member;

#endif
