/* Events that a server passes up, and those that its daemon hands to it. */
#include "conformance/reproduce/host/pieces/daemon.h"

#include <time.h>

/* Marks what a daemon hands to its server, so that an echo starts no loop. */
#define RELAYED "pmixsim.relayed"

/* By this, pmixsim's library tells an invitation from earlier ones. */
#define ROUND "pmix.sim.grp.round"

static void ignore_status(pmix_status_t status, void *cbdata)
{
}

void raise_event(pmix_status_t code, const pmix_proc_t *source, pmix_data_range_t range,
                 host_infos_t info)
{
    add_info(&info, RELAYED, VALUE(PMIX_BOOL, bool, true));
    PMIx_Notify_event(code, source, range, info.items, info.count, ignore_status, NULL);
}

/* OpenPMIx works out for itself what the loss of a process means for an invitation. */
void raise_invitation_loss(pmix_status_t code, const pmix_proc_t *source, pmix_data_range_t range,
                           host_infos_t info)
{
    const char *round = peek("round", NULL);
    if (round)
        add_info(&info, ROUND, string(round));
    raise_event(round ? code : PMIX_PROC_TERMINATED, source, range, info);
}

host_infos_t event_info(void)
{
    host_infos_t info = {0};
    add_info(&info, PMIX_EVENT_TIMESTAMP, VALUE(PMIX_TIME, time_t, time(NULL)));
    return info;
}

/* After an event's own infos come its code, its source, its range and its daemon. */
enum { EVENT_FIELDS = 4 };

/* Gives this node's server the events that the others have passed up. */
void *relay_events(void *unused)
{
    for (int number = 0; !verdict(); number++) {
        host_infos_t event = await_message("events", number);
        pmix_data_range_t range = find_info(event, "range")->data.range;
        if (find_number(event, "daemon", me) != me && range != PMIX_RANGE_RM &&
            range != PMIX_RANGE_LOCAL && range != PMIX_RANGE_PROC_LOCAL)
            raise_event(find_info(event, "code")->data.status,
                        find_info(event, "source")->data.proc, range,
                        (host_infos_t){event.items, event.count - EVENT_FIELDS});
    }
    return NULL;
}

/* If it is not NULL, this is shown each event that a server passes up. */
void (*watch_event)(host_infos_t event);

void share_event(host_infos_t event)
{
    host_infos_t message = {0};
    add_copies(&message, event.items, event.count);
    add_info(&message, "daemon", VALUE(PMIX_INT, int, me));
    send_message("events", message);
}

pmix_status_t upcall_notify_event(pmix_status_t code, const pmix_proc_t *source,
                                  pmix_data_range_t range, pmix_info_t *info, size_t ninfo,
                                  pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    host_request_t *request = NEW_REQUEST("notify_event", NULL, info, ninfo);
    const char *group = find_string(request->info, PMIX_GROUP_ID),
               *round = find_string(request->info, ROUND);
    if (has_flag(request->info, RELAYED))
        return PMIX_OPERATION_SUCCEEDED;
    if (code == PMIX_GROUP_INVITED && round)
        post("round", round, strlen(round));
    if (code == PMIX_GROUP_LEFT && group)
        post(about_group("left", group, process_of(source)), "", 0);
    add_info(&request->info, "code", VALUE(PMIX_STATUS, pmix_status_t, code));
    add_info(&request->info, "source",
             BOXED(PMIX_PROC, source ? proc(source->nspace, source->rank) : proc("", 0)));
    add_info(&request->info, "range", VALUE(PMIX_DATA_RANGE, pmix_data_range_t, range));
    if (watch_event)
        watch_event(request->info);
    /* OpenPMIx 4 corrupts its heap if the host calls back. */
    bool at_once = is_release("OpenPMIx 4");
    if (at_once)
        request->cbfunc = NULL;
    serve(request, grant, reply_status);
    return at_once ? PMIX_OPERATION_SUCCEEDED : PMIX_SUCCESS;
}

static pmix_status_t serve_codes(host_request_t *request, const pmix_status_t *codes, size_t ncodes)
{
    add_info(&request->info, "codes",
             array(PMIX_STATUS, ncodes ? keep(codes, ncodes * sizeof(*codes)) : NULL, ncodes));
    return serve(request, grant, reply_status);
}

pmix_status_t upcall_register_events(pmix_status_t *codes, size_t ncodes, const pmix_info_t *info,
                                     size_t ninfo, pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    return serve_codes(NEW_REQUEST("register_events", NULL, info, ninfo), codes, ncodes);
}

pmix_status_t upcall_deregister_events(pmix_status_t *codes, size_t ncodes, pmix_op_cbfunc_t cbfunc,
                                       void *cbdata)
{
    return serve_codes(NEW_REQUEST("deregister_events", NULL, NULL, 0), codes, ncodes);
}
