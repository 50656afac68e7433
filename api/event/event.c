#include "api/event/event.h"
#include "api/jobinfo/job_data.h"

bool notification_in_session(const notification_t *event, const job_t *job)
{
    return event->session ==
               job_number(job, REALM_JOB, REALM_OWN, PMIX_SESSION_ID, event->session) ||
           event->session == UNKNOWN_SESSION;
}

static void empty(void *object)
{
    infos_free(&((notification_t *)object)->info);
}

notification_t *notification_new(pmix_status_t code, const pmix_proc_t *source,
                                 pmix_data_range_t range, infos_t info)
{
    notification_t *event = counted_new(sizeof(*event), empty);
    event->code = code;
    event->range = range;
    event->session = UNKNOWN_SESSION;
    PMIx_Load_procid(&event->source, source->nspace, source->rank);
    for (size_t i = 0; i < info.count; i++)
        infos_append(&event->info, &info.items[i]);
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
