/* The model follows a plan's actions, and writes a scenario that expects every answer which the
 * documents allow. It is naive on purpose, and shares no code with the library or the host.
 *
 * No expectation rests on how fast a target is: whatever a later step relies on has been waited
 * for. It leaves out every "should", and under `standard` all that only the manual asks for, so
 * each mismatch is a failure. */
#ifndef CONFORMANCE_GENERATE_MODEL_MODEL_H
#define CONFORMANCE_GENERATE_MODEL_MODEL_H

#include "conformance/generate/model/plan.h"

#include <pmixsim/mem.h>

/* An observation that has the sign goes against another requirement than its step's own. */
typedef struct {
    const char *sign, *requirement;
} model_suspect_t;

typedef struct {
    const char *text;
    const char *requirement; /* that a mismatch goes against; NULL if the step judges nothing */
    const model_suspect_t *suspects; /* NULL, or they end with one that has no sign */
    unsigned serial;                 /* of its action */
    bool nested;                     /* in the repeat above it */
} model_step_t;

typedef struct {
    model_step_t *items;
    size_t count;
} model_steps_t;

/* It owns its steps, its families' states and every text that the functions below give. */
typedef struct model {
    const plan_t *plan;
    const plan_action_t *action; /* that is being taken */
    unsigned job_of[PLAN_PROCESSES], node_of[PLAN_PROCESSES];
    bits_t living;
    model_steps_t steps;
    size_t checks;       /* steps at which only the right data, or the right wait, will do */
    unsigned long_waits; /* each takes a real target a second or more */
    unsigned repeats;
    bool repeating;

    /* The rest of an action that waits. The processes and keys take part in nothing until then. */
    struct {
        model_steps_t steps;
        bits_t processes, published_keys;
        unsigned linger;
        bool open; /* steps are written here */
    } later;
    struct posted_state *posted;
    struct published_state *published;
    struct event_state *events;
    struct group_state *groups;
    bits_t spoilt_fence; /* the members of one that has timed out */
    void **owned;
    size_t owned_count;
} model_t;

/* The plan must outlive the model. */
void model_begin(model_t *model, const plan_t *plan);
bool model_take(model_t *model, const plan_action_t *action);
/* Writes what is left of an action that waits. */
void model_finish(model_t *model);
void model_release(model_t *model);

/* The rest is for the actions. */

void *model_keep(model_t *model, size_t size) __attribute__((returns_nonnull));
/* A family's state, which starts zeroed. */
#define MODEL_STATE(model, member)                                                                 \
    ((model)->member ? (model)->member                                                             \
                     : ((model)->member = model_keep(model, sizeof(*(model)->member))))
const char *model_text(model_t *model, const char *format, ...) PRINTF_LIKE(2, 3)
    __attribute__((returns_nonnull));

static inline bool plan_has(const model_t *model, trait_t trait)
{
    return model->plan->traits & TRAIT_BIT(trait);
}

static inline bool action_has(const model_t *model, trait_t trait)
{
    return plan_has(model, trait) && model->action->traits & TRAIT_BIT(trait);
}

/* Whether what only the manual promises may be relied on. */
static inline bool model_has_manual(const model_t *model)
{
    return model->plan->profile != PROFILE_STANDARD;
}

/* One of `count` choices. Those with different `salt` do not depend on each other. */
unsigned action_choice(const model_t *model, unsigned salt, unsigned count);
/* Whether all of them live, and none is in an action that waits. */
bool model_is_idle(const model_t *model, bits_t processes);
bits_t model_idle_members(const model_t *model);
/* The processes in that range of `origin`, with those that have ended. */
bits_t model_within(const model_t *model, within_t range, unsigned origin);
/* Whether there is time for one more wait of a second, which it then counts. */
bool model_spend_long_wait(model_t *model);

/* Pieces of YAML: in yaml_pieces.c. */

extern const char *const within_names[WITHIN_COUNT];

/* Takes over the entries. */
const char *model_enclose(model_t *model, const char *open, bytes_t *entries, const char *close);
const char *model_process(model_t *model, unsigned process);
const char *model_processes(model_t *model, bits_t processes);
/* The wildcard rank of each of their jobs. */
const char *model_wildcards(model_t *model, bits_t processes);
const char *model_name(model_t *model, const char *stem, unsigned number);
/* The action's own value, which no other action has. */
const char *model_value(model_t *model);
/* A pattern for any of those `values` whose bits are set. */
const char *model_any_of(model_t *model, const char *const *values, bits_t which);

/* A call, while it is put together. Each text is the inside of a YAML map or list. */
typedef struct {
    const char *verb, *requirement;
    const model_suspect_t *suspects;
    bits_t by;
    bool nb, background;
    bool decisive; /* it counts among the model's checks */
    bytes_t arguments, info, required, expect;
    bytes_t beside; /* further fields of the step */
} model_call_t;

/* Adds an entry to one of those texts. */
void entry_add(bytes_t *text, const char *format, ...) PRINTF_LIKE(2, 3);
/* The call of a verb that has both forms, with the directives that any action may have. */
model_call_t call_of_action(model_t *model, const char *verb, bits_t by, const char *requirement);
void call_require(model_call_t *call, const char *directive, const char *value);
/* Gives it the shortest timeout, and expects that to run out with `status`. */
void call_expect_expiry(model_call_t *call, const char *status);
/* Puts it in the background, and expects it to outlast the pause of model_begin_later. */
void call_expect_waiting(model_call_t *call);
/* Both write the step, and release the call. The second repeats it if the action is repeated. */
void model_write(model_t *model, model_call_t *call);
void model_write_repeated(model_t *model, model_call_t *call);
/* Writes a step that is no call, or has nothing to put together. */
void model_write_text(model_t *model, const char *requirement, const char *text);
/* The steps between the two are repeated, if the action is. */
void model_begin_repeat(model_t *model);
void model_end_repeat(model_t *model);

static inline bool model_may_defer(const model_t *model)
{
    return !model->later.processes;
}

/* The steps between the two come after a pause, and perhaps after further actions. The last of them
 * waits until the calls of the `waiting` processes have returned. Only the action that waits
 * may add to them. */
void model_begin_later(model_t *model, bits_t involved);
void model_end_later(model_t *model, bits_t waiting);
/* Writes a collective call. If the action is late, one member enters after the others, which must
 * then have waited for it, as the requirement `waits` says. */
void model_write_collective(model_t *model, model_call_t *call, const char *waits);

#endif
