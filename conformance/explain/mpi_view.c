#include "conformance/explain/mpi_view.h"

#include "conformance/explain/wording.h"
#include "sim/engine/json_text.h"
#include "sim/program/runtime.h"

#include <pmixsim/mem.h>

typedef struct {
    bool uses_mpi;
    size_t mpi_calls, own_calls; /* that are under way; the second are those of PMIx in view */
    size_t own_callbacks;        /* that may still come */
} view_caller_t;

static bool begins(const json_t *event, const char *field, const char *prefix)
{
    return strncmp(json_field(event, field), prefix, strlen(prefix)) == 0;
}

bool event_is_mpi(const json_t *event)
{
    return begins(event, "verb", "mpi_");
}

static view_caller_t *caller_of(mpi_view_t *view, const json_t *event)
{
    const char *name = json_field(event, "actor");
    view_caller_t *caller = map_get(&view->callers, TEXT_KEY(name));
    if (!caller)
        map_put(&view->callers, TEXT_KEY(name), caller = NEW(view_caller_t));
    return caller;
}

static void add_source_line(json_t *call)
{
    if (!json_object_get(call, "object"))
        return;
    char *text = call_sites_resolve(mem_format("%s at " CALL_SITE_MARK "%s%s" CALL_SITE_MARK,
                                               json_field(call, "text"), json_field(call, "offset"),
                                               json_field(call, "object")));
    json_object_set_new(call, "text", json_text(text));
    json_object_del(call, "object");
    json_object_del(call, "offset");
    free(text);
}

static void take_mpi_event(mpi_view_t *view, json_t *event)
{
    view_caller_t *caller = caller_of(view, event);
    view->has_mpi = caller->uses_mpi = true;
    caller->mpi_calls += event_has(event, "event", "call");
    caller->mpi_calls -= event_has(event, "event", "return");
    add_source_line(event);
}

/* A program may call PMIx itself, between its MPI calls. */
static bool shows_call(mpi_view_t *view, const json_t *event)
{
    view_caller_t *caller = caller_of(view, event);
    if (caller->mpi_calls)
        return false;
    caller->own_calls++;
    caller->own_callbacks += strstr(json_field(event, "verb"), "_nb") != NULL;
    view->open_calls++;
    return true;
}

static bool shows_return(mpi_view_t *view, const json_t *event)
{
    view_caller_t *caller = caller_of(view, event);
    if (!caller->own_calls)
        return !caller->uses_mpi;
    caller->own_calls--;
    view->open_calls--;
    return true;
}

static bool shows_callback(mpi_view_t *view, const json_t *event)
{
    view_caller_t *caller = caller_of(view, event);
    if (!caller->own_callbacks)
        return !caller->uses_mpi;
    caller->own_callbacks--;
    return true;
}

static bool is_incident(const json_t *event)
{
    return begins(event, "event", "process.") || begins(event, "event", "node.") ||
           event_has(event, "event", "output") || event_has(event, "event", "misuse") ||
           event_has(event, "event", "abort") || event_has(event, "event", "mismatch") ||
           event_has(event, "event", "collectives.doomed");
}

/* What names no process is the host's own business, and matters only to a call that is in view. */
static bool serves_call_in_view(const mpi_view_t *view, const json_t *event)
{
    static const char *const parties[] = {"actor", "to", "from", "requester", "publisher"};
    for (size_t i = 0; i < COUNT_OF(parties); i++) {
        const char *name = json_field(event, parties[i]);
        const view_caller_t *caller = map_get(&view->callers, TEXT_KEY(name));
        if (caller)
            return !caller->uses_mpi || caller->own_calls || caller->own_callbacks;
    }
    return view->open_calls;
}

bool mpi_view_shows(mpi_view_t *view, json_t *event)
{
    if (event_is_mpi(event)) {
        take_mpi_event(view, event);
        return true;
    }
    if (event_has(event, "event", "call"))
        return shows_call(view, event);
    if (event_has(event, "event", "return"))
        return shows_return(view, event);
    if (event_has(event, "event", "callback"))
        return shows_callback(view, event);
    if (event_has(event, "event", "schedule.hold"))
        return view->has_mpi;
    if (!view->has_mpi || is_incident(event))
        return true;
    return !begins(event, "event", "socket.") && serves_call_in_view(view, event);
}

void mpi_view_release(mpi_view_t *view)
{
    map_clear(&view->callers, free);
}
