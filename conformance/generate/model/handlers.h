/* The model's event handlers. Their order is only partial: the documents do not place a handler
 * that asks for no place. */
#ifndef CONFORMANCE_GENERATE_MODEL_HANDLERS_H
#define CONFORMANCE_GENERATE_MODEL_HANDLERS_H

#include "conformance/generate/model/actions.h"

enum {
    PLAN_HANDLERS = 26, /* a process has names for 32, and groups take a few */
    FIRST_CODE = 7000,
    CODE_COUNT = 32,
    /* A server may send any earlier event to a new handler. So codes move on with the actions, and
     * handlers are registered for those that are still to be raised. */
    ACTIONS_PER_CODE = 8
};

typedef enum { CATEGORY_SINGLE, CATEGORY_MULTI, CATEGORY_DEFAULT } handler_category_t;

typedef enum {
    PLACED_ANYWHERE,
    PLACED_FIRST,
    PLACED_LAST,
    PLACED_FIRST_IN_CATEGORY,
    PLACED_LAST_IN_CATEGORY,
    PLACED_IN_FRONT,
    PLACED_BEHIND,
    PLACED_BEFORE,
    PLACED_AFTER,
    PLACED_COUNT
} handler_place_t;

/* One registration, which several processes may have made. */
typedef struct {
    unsigned serial;
    bits_t owners, former_owners;
    const char *removal; /* the requirement by which it last left an owner */
    bits_t codes;        /* all of them, for a default handler */
    handler_category_t category;
    handler_place_t place;
    bits_t ahead, behind; /* older handlers of its category that surely run before it, and after */
    bool completes, has_results, oneshot;
    bool minds_source, minds_affected;
    within_t sources;
    unsigned affected;
} model_handler_t;

struct event_state {
    model_handler_t handlers[PLAN_HANDLERS];
    unsigned count;
    /* For each process: the codes that it may have been sent, and those of them that a default
     * handler would take. */
    bits_t raised[PLAN_PROCESSES], raised_for_default[PLAN_PROCESSES];
    /* For each code: the processes for which just one event has been kept, and what it holds. */
    bits_t kept_for[CODE_COUNT];
    const char *kept[CODE_COUNT];
};

/* Whether the first surely runs before the second. Both are numbers of handlers. */
bool handler_precedes(const struct event_state *state, unsigned one, unsigned other);
/* The requirement that gives the handler its place. */
const char *handler_place_requirement(const model_handler_t *handler);
/* A step that takes the next call for the code: of the handler, unless that is NULL. */
model_call_t handler_await(bits_t processes, unsigned code, const model_handler_t *handler,
                           const char *requirement);

#endif
