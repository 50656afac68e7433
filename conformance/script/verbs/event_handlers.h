/* The event handlers that a process's steps register, and the log of their calls. The executor owns
 * both, and keeps a handler until it is released, since a faulty library may call one that has been
 * deregistered. */
#ifndef CONFORMANCE_SCRIPT_VERBS_EVENT_HANDLERS_H
#define CONFORMANCE_SCRIPT_VERBS_EVENT_HANDLERS_H

#include "conformance/script/verb.h"

/* How many names a process's handlers may have. A handler is given no context, and may be called
 * before its reference is known, so each name has a function of its own. */
enum { MAX_HANDLERS = 32 };

/* What a handler does when it is called. It is not changed once the library has the handler. */
typedef struct script_handler {
    struct script_handler *older;
    char *name;
    pmix_status_t *codes;
    infos_t directives;
    pmix_status_t returns;
    infos_t results;
    pmix_value_t steps;
    atomic_size_t ref;     /* SIZE_MAX until it is known */
    atomic_bool forbidden; /* by the documents, it must not be called now */
} script_handler_t;

/* A new handler, which takes the place of any with that name. NULL if there are too many. */
script_handler_t *script_handler_new(step_executor_t *executor, const char *name,
                                     pmix_notification_fn_t *function);
/* NULL if there is none. */
script_handler_t *script_handler_named(step_executor_t *executor, const char *name);

/* Which calls of handlers are meant. NULL stands for any handler, and no codes for any code. */
typedef struct {
    const char *handler;
    const pmix_status_t *codes;
    size_t code_count;
} event_filter_t;

/* Takes the oldest such call that has not been taken. Its
 * infos become the observation's values; the facts that event_fields.h names are its value. False
 * if `limit` passes first. */
bool script_handler_await(act_t *act, const event_filter_t *filter, vtime_t limit);

#endif
