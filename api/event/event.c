#include "api/event/event.h"
#include "api/core/port_interned.h"
#include "api/jobinfo/job_data.h"
#include "api/jobinfo/jobinfo.h"

bool notification_in_session(const notification_t *event, const job_t *job)
{
    return event->session ==
               job_number(job, REALM_JOB, REALM_OWN, PMIX_SESSION_ID, event->session) ||
           event->session == UNKNOWN_SESSION;
}

bool notification_reaches(const notification_t *event, const peer_t *peer)
{
    const job_t *job = peer->nspace->job;
    switch (event->range) {
    case PMIX_RANGE_RM:
    case PMIX_RANGE_PROC_LOCAL:
        return peer->is_host;
    case PMIX_RANGE_NAMESPACE:
        return strcmp(job->nspace, event->source.nspace) == 0;
    case PMIX_RANGE_CUSTOM:
        return proc_list_has(event->audience, job->nspace, peer->rank);
    case PMIX_RANGE_UNDEF:
    case PMIX_RANGE_SESSION:
        return notification_in_session(event, job);
    default:
        return true;
    }
}

static void empty(void *object)
{
    notification_t *event = object;
    infos_free(&event->info);
    counted_drop(event->lender);
    counted_drop(event->audience);
}

static const intern_kind_t notification_kind = {sizeof(notification_t), empty};

static uint32_t session_of(const nspace_t *source, infos_t info)
{
    int64_t session =
        source ? job_number(source->job, REALM_JOB, REALM_OWN, PMIX_SESSION_ID, UNKNOWN_SESSION)
               : UNKNOWN_SESSION;
    if (session == UNKNOWN_SESSION)
        infos_integer(info, PMIX_SESSION_ID, 0, UINT32_MAX, &session);
    return (uint32_t)session;
}

notification_t *notification_at(const server_t *server, pmix_status_t code,
                                const pmix_proc_t *source, pmix_data_range_t range, infos_t info)
{
    const nspace_t *nspace = server_nspace(server, source->nspace);
    uint32_t session = session_of(nspace, info);
    bool is_new, is_here = !source->nspace[0] || (nspace && nspace_has_local(nspace, source->rank));
    writer_t key = {0};
    write_number(&key, (uint32_t)code, sizeof(code));
    write_item(&key, PMIX_PROC, source);
    write_number(&key, range, sizeof(range));
    write_number(&key, session, sizeof(session));
    write_number(&key, is_here, sizeof(uint8_t));
    write_infos(&key, info);
    notification_t *event = intern(port_interned(), &notification_kind, &key, &is_new);
    if (!is_new)
        return event;
    event->code = code;
    event->range = range;
    event->session = session;
    event->from_this_node = is_here;
    PMIx_Load_procid(&event->source, source->nspace, source->rank);
    for (size_t i = 0; i < info.count; i++)
        infos_append(&event->info, &info.items[i]);
    if (range == PMIX_RANGE_CUSTOM)
        event->audience = proc_list_of(event_procs(info, PMIX_EVENT_CUSTOM_RANGE));
    return event;
}

notification_t *notification_local(pmix_status_t code, const pmix_proc_t *source, infos_t info,
                                   void *lender)
{
    notification_t *event = intern(NULL, &notification_kind, NULL, &(bool){0});
    event->code = code;
    event->range = PMIX_RANGE_PROC_LOCAL;
    event->session = UNKNOWN_SESSION;
    event->from_this_node = true;
    PMIx_Load_procid(&event->source, source->nspace, source->rank);
    event->info = info;
    event->lender = counted_hold(lender);
    return event;
}

void event_trace(const char *what, const notification_t *event, const char *handler,
                 const char *why)
{
    if (!port_tracing())
        return;
    bytes_t code = {0}, source = {0};
    item_print(PMIX_STATUS, &event->code, &code);
    if (event->source.nspace[0])
        item_print(PMIX_PROC, &event->source, &source);
    port_trace(what, "code", code.data, "source", source.data ? source.data : "(host)", "range",
               constant_short_name(&pmix_data_range_t_names, event->range), "handler", handler,
               "why", why, NULL);
    free(code.data);
    free(source.data);
}
