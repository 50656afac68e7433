/* Holding a process in its initialisation until a debugger lets it go. */
#include "api/core/call.h"
#include "api/core/port_io.h"
#include "api/event/client.h"
#include "api/jobinfo/job_data.h"
#include "api/tool/tool.h"

#include <pmixsim/debugger.h>

static const part_kind_t held_part = {sizeof(waiter_t *), NULL};

static void release(library_t *library, pmix_status_t status)
{
    waiter_t **held = parts_find(&library->parts, &held_part);
    if (held && *held)
        waiter_done(status, *held);
    if (held)
        *held = NULL;
}

void breakpoint_observe(library_t *library, const notification_t *event)
{
    release(library, event->code == PMIX_DEBUGGER_RELEASE ? PMIX_SUCCESS : PMIX_ERR_UNREACH);
}

pmix_status_t breakpoint_in_init(library_t *library, const char *call)
{
    pmix_value_t stop = {0};
    bool stops = job_value(library->job, REALM_JOB, REALM_OWN, PMIX_DEBUG_STOP_IN_INIT, &stop) &&
                 stop_selects(&stop, library->rank);
    PMIx_Value_destruct(&stop);
    if (!stops)
        return PMIX_SUCCESS;
    waiter_t waiter = {0};
    infos_t info = {0};
    *(waiter_t **)parts_get(&library->parts, &held_part) = &waiter;
    events_listen(library, PMIX_DEBUGGER_RELEASE);
    infos_add(&info, PMIX_BREAKPOINT, BREAKPOINT_IN_INIT, PMIX_STRING);
    infos_add(&info, PMIX_EVENT_NON_DEFAULT, NULL, PMIX_BOOL);
    /* The outcome does not matter: a debugger may release a process of which the host has said
     * nothing. */
    pmix_status_t status = PMIx_Notify_event(PMIX_READY_FOR_DEBUG, NULL, PMIX_RANGE_RM, info.items,
                                             info.count, ignore_status, NULL);
    infos_free(&info);
    if (status != PMIX_SUCCESS)
        release(library, status);
    if (port_tracing())
        port_trace("debugger.stopped", "breakpoint", BREAKPOINT_IN_INIT, NULL);
    port_explain_wait("a debugger to release it");
    status = waiter_wait(&waiter, PMIX_SUCCESS, call);
    port_explain_wait(NULL);
    return status;
}
