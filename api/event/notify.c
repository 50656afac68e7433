/* Raising an event. */
#include "api/core/call.h"
#include "api/core/hooks.h"
#include "api/event/client.h"
#include "api/event/server.h"

void event_declare_model(library_t *library, infos_t directives)
{
    static const char *const keys[] = {PMIX_PROGRAMMING_MODEL,     PMIX_MODEL_LIBRARY_NAME,
                                       PMIX_MODEL_LIBRARY_VERSION, PMIX_THREADING_MODEL,
                                       PMIX_MODEL_NUM_THREADS,     PMIX_MODEL_NUM_CPUS,
                                       PMIX_MODEL_CPU_TYPE,        PMIX_MODEL_AFFINITY_POLICY,
                                       PMIX_MODEL_PHASE_NAME,      PMIX_MODEL_PHASE_TYPE};
    infos_t model = {0};
    for (size_t i = 0; directives.count && i < COUNT_OF(keys); i++)
        if (infos_find(directives, keys[i]))
            PMIx_Value_xfer(&infos_slot(&model, keys[i])->value, infos_find(directives, keys[i]));
    if (!model.count)
        return;
    infos_add(&model, PMIX_EVENT_NON_DEFAULT, &(bool){true}, PMIX_BOOL);
    event_raise_local(library, PMIX_MODEL_DECLARED, NULL, model);
    infos_free(&model);
}

/* Every info goes to the handlers, so one that is marked required is never refused. */
static const char *const notify_attributes[] = {PMIX_EVENT_NON_DEFAULT,    PMIX_EVENT_CUSTOM_RANGE,
                                                PMIX_EVENT_DO_NOT_CACHE,   PMIX_EVENT_PROXY,
                                                PMIX_EVENT_TEXT_MESSAGE,   PMIX_EVENT_TIMESTAMP,
                                                PMIX_EVENT_STAYS_LOCAL,    PMIX_EVENT_AFFECTED_PROC,
                                                PMIX_EVENT_AFFECTED_PROCS, NULL};
SUPPORT(PMIx_Notify_event, ROLE_CLIENT, "notify_event", notify_attributes);

/* As write_infos, with members in place of the groups in PMIX_EVENT_CUSTOM_RANGE. */
static void write_details(const library_t *library, writer_t *out, infos_t infos)
{
    procs_t range = event_procs(infos, PMIX_EVENT_CUSTOM_RANGE);
    if (!group_hooks.any_named(library, range.items, range.count)) {
        write_infos(out, infos);
        return;
    }
    infos_t copy = {0};
    proc_list_t *members = group_hooks.expand(library, range);
    for (size_t i = 0; i < infos.count; i++)
        if (!PMIX_CHECK_KEY(&infos.items[i], PMIX_EVENT_CUSTOM_RANGE))
            infos_append(&copy, &infos.items[i]);
    if (members)
        infos_add(&copy, PMIX_EVENT_CUSTOM_RANGE, &members->array, PMIX_DATA_ARRAY);
    else
        write_fail(out, PMIX_ERR_BAD_PARAM);
    write_infos(out, copy);
    infos_free(&copy);
    counted_drop(members);
}

pmix_status_t PMIx_Notify_event(pmix_status_t status, const pmix_proc_t *source,
                                pmix_data_range_t range, const pmix_info_t *info, size_t ninfo,
                                pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    ENTER(library, NEED_PROGRESS);
    infos_t details = INFOS(info, ninfo);
    pmix_proc_t self;
    library_self(library, &self);
    if (!source)
        source = &self;
    if (range > PMIX_RANGE_PROC_LOCAL || !proc_is_valid(source) ||
        (range == PMIX_RANGE_CUSTOM && !event_procs(details, PMIX_EVENT_CUSTOM_RANGE).count))
        return PMIX_ERR_BAD_PARAM;
    if (range != PMIX_RANGE_PROC_LOCAL && library->role != ROLE_SERVER) {
        message_t *message = message_new(&notify_operation, TO_SERVER);
        write_number(&message->body, (uint32_t)status, sizeof(status));
        write_item(&message->body, PMIX_PROC, source);
        write_number(&message->body, range, sizeof(range));
        write_details(library, &message->body, details);
        return call_for_status(library, message, cbfunc, cbdata, __func__);
    }
    if (!cbfunc && library->role != ROLE_SERVER && port_on_progress_engine())
        return PMIX_ERR_WOULD_BLOCK;
    if (range == PMIX_RANGE_PROC_LOCAL)
        event_raise_local(library, status, source, details);
    else
        server_raise(library->server, status, source, range, details);
    return cbfunc ? library_finish(PMIX_SUCCESS, cbfunc, cbdata) : PMIX_SUCCESS;
}

void events_on_server_lost(library_t *library)
{
    event_raise_local(library, PMIX_ERR_LOST_CONNECTION, NULL, (infos_t){0});
}
