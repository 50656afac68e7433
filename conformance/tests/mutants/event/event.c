/* Mutants of event handlers, notification and the host's events. */
#include "conformance/tests/mutants/mutant.h"

static const char *dropped; /* the directive that is not passed on */
static pmix_data_range_t from, to;
static pmix_notification_fn_t real_handler; /* of a case with only one */
static void (*change_completion)(pmix_status_t *status, size_t *nresults, pmix_op_cbfunc_t *cbfunc);

static pmix_status_t register_without(pmix_status_t *codes, size_t ncodes, pmix_info_t *info,
                                      size_t ninfo, pmix_notification_fn_t handler,
                                      pmix_hdlr_reg_cbfunc_t cbfunc, void *cbdata)
{
    infos_t rest = mutant_without(info, ninfo, dropped);
    return PMIx_Register_event_handler(codes, ncodes, rest.items, rest.count, handler, cbfunc,
                                       cbdata);
}

#define REGISTER_IGNORES(name, key, cases)                                                         \
    MUTANT(register_ignores_##name, cases)                                                         \
    {                                                                                              \
        dropped = key;                                                                             \
        api->PMIx_Register_event_handler = register_without;                                       \
    }

REGISTER_IGNORES(first, PMIX_EVENT_HDLR_FIRST, "event.first")
REGISTER_IGNORES(last, PMIX_EVENT_HDLR_LAST, "event.last")
REGISTER_IGNORES(first_in_category, PMIX_EVENT_HDLR_FIRST_IN_CATEGORY, "event.first-in-category")
REGISTER_IGNORES(last_in_category, PMIX_EVENT_HDLR_LAST_IN_CATEGORY, "event.last-in-category")
REGISTER_IGNORES(prepend, PMIX_EVENT_HDLR_PREPEND, "event.prepend")
REGISTER_IGNORES(before, PMIX_EVENT_HDLR_BEFORE, "event.before")
REGISTER_IGNORES(after, PMIX_EVENT_HDLR_AFTER, "event.after")
REGISTER_IGNORES(oneshot, PMIX_EVENT_ONESHOT, "event.oneshot")
REGISTER_IGNORES(return_object, PMIX_EVENT_RETURN_OBJECT, "event.return-object")
REGISTER_IGNORES(source_range, PMIX_RANGE, "event.source-range")
REGISTER_IGNORES(affected_proc, PMIX_EVENT_AFFECTED_PROC, "event.affected-filter")

static pmix_status_t notify_without(pmix_status_t code, const pmix_proc_t *source,
                                    pmix_data_range_t range, const pmix_info_t *info, size_t ninfo,
                                    pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    infos_t rest = mutant_without(info, ninfo, dropped);
    return PMIx_Notify_event(code, source, range, rest.items, rest.count, cbfunc, cbdata);
}

#define NOTIFY_IGNORES(name, key, cases)                                                           \
    MUTANT(notify_ignores_##name, cases)                                                           \
    {                                                                                              \
        dropped = key;                                                                             \
        api->PMIx_Notify_event = notify_without;                                                   \
    }

NOTIFY_IGNORES(non_default, PMIX_EVENT_NON_DEFAULT, "event.non-default")
NOTIFY_IGNORES(do_not_cache, PMIX_EVENT_DO_NOT_CACHE, "event.do-not-cache")
NOTIFY_IGNORES(stays_local, PMIX_EVENT_STAYS_LOCAL, "event.stays-local")
NOTIFY_IGNORES(text, PMIX_EVENT_TEXT_MESSAGE, "event.attributes")
NOTIFY_IGNORES(affected_proc, PMIX_EVENT_AFFECTED_PROC, "event.host-affected")

static pmix_status_t notify_wider(pmix_status_t code, const pmix_proc_t *source,
                                  pmix_data_range_t range, const pmix_info_t *info, size_t ninfo,
                                  pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    return PMIx_Notify_event(code, source, range == from ? to : range, info, ninfo, cbfunc, cbdata);
}

#define WIDENS(narrow, wide, cases)                                                                \
    MUTANT(notify_takes_##narrow##_for_##wide, cases)                                              \
    {                                                                                              \
        from = PMIX_RANGE_##narrow;                                                                \
        to = PMIX_RANGE_##wide;                                                                    \
        api->PMIx_Notify_event = notify_wider;                                                     \
    }

WIDENS(PROC_LOCAL, LOCAL, "event.range-proc-local")
WIDENS(RM, LOCAL, "event.range-rm")
WIDENS(LOCAL, SESSION, "event.range-local")
WIDENS(NAMESPACE, SESSION, "event.range-namespace")
WIDENS(SESSION, GLOBAL, "event.range-session")
WIDENS(CUSTOM, NAMESPACE, "event.range-custom")

static pmix_status_t notify_uncached(pmix_status_t code, const pmix_proc_t *source,
                                     pmix_data_range_t range, const pmix_info_t *info, size_t ninfo,
                                     pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    pmix_info_t *more = mutant_keep((ninfo + 1) * sizeof(*more));
    for (size_t i = 0; i < ninfo; i++)
        more[i] = info[i];
    PMIx_Info_load(&more[ninfo], PMIX_EVENT_DO_NOT_CACHE, &(bool){true}, PMIX_BOOL);
    return PMIx_Notify_event(code, source, range, more, ninfo + 1, cbfunc, cbdata);
}

MUTANT(server_keeps_no_events, "event.cached")
{
    api->PMIx_Notify_event = notify_uncached;
}

static pmix_status_t notify_echoing(pmix_status_t code, const pmix_proc_t *source,
                                    pmix_data_range_t range, const pmix_info_t *info, size_t ninfo,
                                    pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    if (!cbfunc)
        real_host.notify_event(code, source, range, (pmix_info_t *)info, ninfo, NULL, NULL);
    return PMIx_Notify_event(code, source, range, info, ninfo, cbfunc, cbdata);
}

MUTANT(server_echoes_its_host, "event.no-echo")
{
    api->PMIx_Notify_event = notify_echoing;
}

static pmix_status_t deregister_nothing(size_t ref, pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    return PMIX_OPERATION_SUCCEEDED;
}

MUTANT(deregister_keeps_the_handler, "event.deregister")
{
    api->PMIx_Deregister_event_handler = deregister_nothing;
}

static pmix_status_t register_no_default(pmix_status_t *codes, size_t ncodes, pmix_info_t *info,
                                         size_t ninfo, pmix_notification_fn_t handler,
                                         pmix_hdlr_reg_cbfunc_t cbfunc, void *cbdata)
{
    return ncodes ? PMIx_Register_event_handler(codes, ncodes, info, ninfo, handler, cbfunc, cbdata)
                  : 0;
}

MUTANT(default_handler_is_never_recorded, "event.default-handler")
{
    api->PMIx_Register_event_handler = register_no_default;
}

typedef struct {
    pmix_hdlr_reg_cbfunc_t cbfunc;
    void *cbdata;
    size_t ref;
} late_t;

static late_t *late;

static void note_ref(pmix_status_t status, size_t ref, void *cbdata)
{
    late->ref = ref;
}

static void handle_then_call_back(size_t ref, pmix_status_t code, const pmix_proc_t *source,
                                  pmix_info_t *info, size_t ninfo, pmix_info_t *results,
                                  size_t nresults, pmix_event_notification_cbfunc_fn_t cbfunc,
                                  void *cbdata)
{
    real_handler(ref, code, source, info, ninfo, results, nresults, cbfunc, cbdata);
    late->cbfunc(PMIX_SUCCESS, late->ref, late->cbdata);
}

static pmix_status_t register_late(pmix_status_t *codes, size_t ncodes, pmix_info_t *info,
                                   size_t ninfo, pmix_notification_fn_t handler,
                                   pmix_hdlr_reg_cbfunc_t cbfunc, void *cbdata)
{
    if (!cbfunc)
        return PMIx_Register_event_handler(codes, ncodes, info, ninfo, handler, NULL, NULL);
    late = mutant_keep(sizeof(*late));
    *late = (late_t){cbfunc, cbdata, 0};
    real_handler = handler;
    return PMIx_Register_event_handler(codes, ncodes, info, ninfo, handle_then_call_back, note_ref,
                                       NULL);
}

MUTANT(cached_event_comes_before_the_callback, "event.register-callback-first")
{
    api->PMIx_Register_event_handler = register_late;
}

static pmix_event_notification_cbfunc_fn_t real_completion;

static void complete_changed(pmix_status_t status, pmix_info_t *results, size_t nresults,
                             pmix_op_cbfunc_t cbfunc, void *thiscbdata, void *cbdata)
{
    change_completion(&status, &nresults, &cbfunc);
    real_completion(status, results, nresults, cbfunc, thiscbdata, cbdata);
}

static void handle_changed(size_t ref, pmix_status_t code, const pmix_proc_t *source,
                           pmix_info_t *info, size_t ninfo, pmix_info_t *results, size_t nresults,
                           pmix_event_notification_cbfunc_fn_t cbfunc, void *cbdata)
{
    real_completion = cbfunc;
    real_handler(ref, code, source, info, ninfo, results, nresults, complete_changed, cbdata);
}

/* Only the first handler's completion is changed. */
static pmix_status_t register_changed(pmix_status_t *codes, size_t ncodes, pmix_info_t *info,
                                      size_t ninfo, pmix_notification_fn_t handler,
                                      pmix_hdlr_reg_cbfunc_t cbfunc, void *cbdata)
{
    if (!real_handler) {
        real_handler = handler;
        handler = handle_changed;
    }
    return PMIx_Register_event_handler(codes, ncodes, info, ninfo, handler, cbfunc, cbdata);
}

#define COMPLETION(name, change, cases)                                                            \
    static void change_##name(pmix_status_t *status, size_t *nresults, pmix_op_cbfunc_t *cbfunc)   \
    {                                                                                              \
        change;                                                                                    \
    }                                                                                              \
    MUTANT(chain_##name, cases)                                                                    \
    {                                                                                              \
        real_handler = NULL;                                                                       \
        change_completion = change_##name;                                                         \
        api->PMIx_Register_event_handler = register_changed;                                       \
    }

COMPLETION(never_ends_early, *status = PMIX_SUCCESS, "event.chain-complete")
COMPLETION(ends_on_any_status, *status = PMIX_EVENT_ACTION_COMPLETE, "event.chain-continues")
COMPLETION(drops_results, *nresults = 0, "event.chain-results")
COMPLETION(never_releases, *cbfunc = NULL, "event.chain-release")

static pmix_status_t carry_only_global(pmix_status_t code, const pmix_proc_t *source,
                                       pmix_data_range_t range, pmix_info_t *info, size_t ninfo,
                                       pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    if (range != PMIX_RANGE_GLOBAL)
        return PMIX_OPERATION_SUCCEEDED;
    return real_host.notify_event(code, source, range, info, ninfo, cbfunc, cbdata);
}

MUTANT(host_carries_only_global_events, "event.host-relays")
{
    host->notify_event = carry_only_global;
}

static pmix_status_t ask_anonymously(pmix_status_t *codes, size_t ncodes, const pmix_info_t *info,
                                     size_t ninfo, pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    infos_t rest = mutant_without(info, ninfo, PMIX_GRPID);
    return real_host.register_events(codes, ncodes, rest.items, rest.count, cbfunc, cbdata);
}

MUTANT(request_for_events_lacks_the_group, "event.upcall-register-user")
{
    host->register_events = ask_anonymously;
}
