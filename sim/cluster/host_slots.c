#include "sim/cluster/host_slots.h"

#include <pmix_server.h>
#include <pmixsim/mem.h>
#include <strings.h>

const char *const host_slot_names[] = {"client_connected",
                                       "client_finalized",
                                       "abort",
                                       "fence_nb",
                                       "direct_modex",
                                       "publish",
                                       "lookup",
                                       "unpublish",
                                       "spawn",
                                       "connect",
                                       "disconnect",
                                       "register_events",
                                       "deregister_events",
                                       "listener",
                                       "notify_event",
                                       "query",
                                       "tool_connected",
                                       "log",
                                       "allocate",
                                       "job_control",
                                       "monitor",
                                       "get_credential",
                                       "validate_credential",
                                       "iof_pull",
                                       "push_stdin",
                                       "group",
                                       "fabric",
                                       "client_connected2",
                                       "tool_connected2",
                                       "log2",
                                       "session_control",
                                       "resource_block",
                                       NULL};

_Static_assert(sizeof(pmix_server_module_t) ==
                   (COUNT_OF(host_slot_names) - 1) * sizeof(void (*)(void)),
               "every slot has a name");

_Static_assert(COUNT_OF(host_slot_names) - 1 <= 64, "`empty_slots` has a bit for each");

int host_slot_index(const char *name)
{
    if (strcasecmp(name, "fence") == 0)
        name = "fence_nb";
    for (int i = 0; host_slot_names[i]; i++)
        if (strcasecmp(name, host_slot_names[i]) == 0)
            return i;
    return -1;
}
