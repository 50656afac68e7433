/* Writes the verbs of event handlers. Each registration gets a function of its own, so that the
 * reader sees what the handler does. pieces/events.c has what they call. */
#include "conformance/reproduce/call.h"

/* Places among the parameters of PMIx_Register_event_handler. */
enum { HANDLER = 4, ON_REGISTERED, ITS_DATA };

static const char *handler_name(written_call_t *call)
{
    return call_argument(call, "name", "\"handler\"");
}

static void define_handler(written_call_t *call, uint32_t number)
{
    reproducer_t *reproducer = call->reproducer;
    infos_t results = infos_in(call_value(call, "results"));
    const char *steps =
        call->step->sequences ? c_callback_steps(reproducer, call->step->sequences) : "";
    /* The counters of the repeats around the step are not the handler's to see. */
    unsigned repeats = reproducer->repeats;
    reproducer->repeats = 0;
    const char *completion = reproducer_format(
        reproducer, "cbfunc(%s, %s, %zu, NULL, NULL, cbdata);",
        call_argument(call, "returns", "PMIX_SUCCESS"),
        c_items(reproducer, PMIX_INFO, results.items, results.count), results.count);
    reproducer->repeats = repeats;
    bytes_print(&reproducer->definitions,
                "\n/* The handler that step %u registers. */\n"
                "void on_event_%u(size_t ref, pmix_status_t code, const pmix_proc_t *source, "
                "pmix_info_t *info, size_t ninfo, pmix_info_t *results, size_t nresults, "
                "pmix_event_notification_cbfunc_fn_t cbfunc, void *cbdata)\n{\n"
                "handled_event_t *event = "
                "record_event(%u, ref, code, source, info, ninfo, results, nresults);\n"
                "%s%s\nevent->is_handled = true;\n}\n",
                number, number, number, steps, completion);
}

/* The library is told a name that the step gives, unless the directives have one. */
static void name_in_directives(written_call_t *call)
{
    pmix_value_t *argument = call_value(call, "info");
    infos_t given = infos_in(argument), all = {0};
    if (!call_has(call, "name") || infos_find(given, PMIX_EVENT_HDLR_NAME))
        return;
    PMIx_Value_xfer(&infos_slot(&all, PMIX_EVENT_HDLR_NAME)->value, call_value(call, "name"));
    for (size_t i = 0; i < given.count; i++)
        infos_append(&all, &given.items[i]);
    PMIx_Value_destruct(argument);
    value_adopt_array(argument, PMIX_INFO, all.items, all.count);
}

static const char *outcome_of_nb(const written_call_t *call)
{
    return call->in_callback ? "returned" : "await_callback";
}

static void write_registration(written_call_t *call)
{
    uint32_t number = reproducer_step_number(call->reproducer, call->step);
    bool is_nb = call_is_nb(call);
    define_handler(call, number);
    name_in_directives(call);
    call_line(call, "event_handler_t *handler = new_handler(%u, %s, %s);", number,
              handler_name(call), is_nb ? "got" : "NULL");
    const char *expression = call_expression(
        call, GIVEN([HANDLER] = reproducer_format(call->reproducer, "on_event_%u", number),
                    [ON_REGISTERED] = is_nb ? "on_registered" : "NULL",
                    [ITS_DATA] = is_nb ? "handler" : "NULL"));
    call_line(call, "rc = %s;", expression);
    if (is_nb) {
        call_line(call, "rc = %s(got, rc);", outcome_of_nb(call));
        return;
    }
    call_line(call, "rc = registered(handler, rc);");
    call_pause(call, "settle");
}

static void write_deregistration(written_call_t *call)
{
    bool is_nb = call_is_nb(call);
    call_line(call, "event_handler_t *handler = handler_to_remove(%s, %s);", handler_name(call),
              is_nb ? "got" : "NULL");
    call_line(call, "rc = %s;",
              call_expression(call, GIVEN("handler->ref", is_nb ? "on_deregistered" : "NULL",
                                          is_nb ? "handler" : "NULL")));
    if (is_nb) {
        call_line(call, "if (rc == PMIX_OPERATION_SUCCEEDED) {\nderegistered(handler, rc);\n}");
        call_line(call, "rc = %s(got, rc);", outcome_of_nb(call));
        return;
    }
    call_line(call, "rc = deregistered(handler, rc);");
    call_pause(call, "settle");
}

static void write_await(written_call_t *call)
{
    /* The alarm ends a wait that has no limit. */
    const char *limit = call->in_callback ? "0" : call_argument(call, "timeout", "2.0 * patience");
    const char *codes = call_array(call, "codes");
    call_line(call, "rc = await_event(got, %s, %s, %s);", call_argument(call, "handler", "NULL"),
              codes, limit);
}

VERB_WRITER(register_event_handler, write_registration);
VERB_WRITER(deregister_event_handler, write_deregistration);
VERB_WRITER(await_event, write_await);
