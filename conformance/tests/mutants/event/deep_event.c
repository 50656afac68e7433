/* Libraries whose events go wrong only after a while, past a size, or in one form. */
#include "conformance/tests/mutants/mutant.h"

enum { PAGE = 4096 };

static pmix_status_t notify_with_a_page_of_text(pmix_status_t code, const pmix_proc_t *source,
                                                pmix_data_range_t range, const pmix_info_t *info,
                                                size_t ninfo, pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    infos_t copy = mutant_without(info, ninfo, "");
    for (pmix_info_t *entry = copy.items; entry < copy.items + copy.count; entry++)
        if (PMIX_CHECK_KEY(entry, PMIX_EVENT_TEXT_MESSAGE) &&
            strlen(entry->value.data.string) >= PAGE)
            entry->value.data.string =
                memcpy(mutant_keep(PAGE), entry->value.data.string, PAGE - 1);
    return real_api.PMIx_Notify_event(code, source, range, copy.items, copy.count, cbfunc, cbdata);
}

DEEP_MUTANT(event_text_is_cut_at_a_page, "event.sizes/blocking")
{
    api->PMIx_Notify_event = notify_with_a_page_of_text;
}

static pmix_status_t notify_with_255_infos(pmix_status_t code, const pmix_proc_t *source,
                                           pmix_data_range_t range, const pmix_info_t *info,
                                           size_t ninfo, pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    return real_api.PMIx_Notify_event(code, source, range, info,
                                      ninfo > UINT8_MAX ? UINT8_MAX : ninfo, cbfunc, cbdata);
}

DEEP_MUTANT(event_carries_255_infos_at_most, "event.many-infos")
{
    api->PMIx_Notify_event = notify_with_255_infos;
}

static pmix_status_t notify_with_a_full_queue(pmix_status_t code, const pmix_proc_t *source,
                                              pmix_data_range_t range, const pmix_info_t *info,
                                              size_t ninfo, pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    if (cbfunc && ++*MUTANT_STATE(unsigned) > 256)
        return PMIX_OPERATION_SUCCEEDED;
    return real_api.PMIx_Notify_event(code, source, range, info, ninfo, cbfunc, cbdata);
}

DEEP_MUTANT(notify_nb_drops_events_after_the_256th, "event.burst/257")
{
    api->PMIx_Notify_event = notify_with_a_full_queue;
}

static pmix_status_t register_256_codes(pmix_status_t *codes, size_t ncodes, pmix_info_t *info,
                                        size_t ninfo, pmix_notification_fn_t handler,
                                        pmix_hdlr_reg_cbfunc_t cbfunc, void *cbdata)
{
    return real_api.PMIx_Register_event_handler(codes, ncodes > 256 ? 256 : ncodes, info, ninfo,
                                                handler, cbfunc, cbdata);
}

DEEP_MUTANT(handler_has_256_codes_at_most, "event.many-codes")
{
    api->PMIx_Register_event_handler = register_256_codes;
}

static pmix_status_t deregister_by_a_byte(size_t ref, pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    if (ref > UINT8_MAX)
        return PMIX_OPERATION_SUCCEEDED;
    return real_api.PMIx_Deregister_event_handler(ref, cbfunc, cbdata);
}

DEEP_MUTANT(handlers_past_the_255th_cannot_be_deregistered, "event.many-handlers/521")
{
    api->PMIx_Deregister_event_handler = deregister_by_a_byte;
}

static pmix_status_t deregister_nb_once(size_t ref, pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    if (cbfunc && ++*MUTANT_STATE(unsigned) > 1)
        return PMIX_OPERATION_SUCCEEDED;
    return real_api.PMIx_Deregister_event_handler(ref, cbfunc, cbdata);
}

DEEP_MUTANT(second_deregister_nb_keeps_its_handler, "event.handler-rounds/nb")
{
    api->PMIx_Deregister_event_handler = deregister_nb_once;
}

static pmix_status_t fence_noted(const pmix_proc_t *procs, size_t nprocs, const pmix_info_t *info,
                                 size_t ninfo)
{
    *MUTANT_STATE(bool) = true;
    return real_api.PMIx_Fence(procs, nprocs, info, ninfo);
}

static pmix_status_t notify_bare_after_a_fence(pmix_status_t code, const pmix_proc_t *source,
                                               pmix_data_range_t range, const pmix_info_t *info,
                                               size_t ninfo, pmix_op_cbfunc_t cbfunc, void *cbdata)
{
    return real_api.PMIx_Notify_event(code, source, range, info,
                                      *MUTANT_STATE(bool) ? ninfo > 0 : ninfo, cbfunc, cbdata);
}

DEEP_MUTANT(event_after_a_fence_has_only_its_first_info, "event.after-fence/blocking")
{
    api->PMIx_Fence = fence_noted;
    api->PMIx_Notify_event = notify_bare_after_a_fence;
}
