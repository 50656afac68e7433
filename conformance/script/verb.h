/* How to write a verb: a function that makes the call, and a VERB row that describes it, both in
 * the family's file under verbs/. The row is all that the loader, the schema, the validation of
 * steps and the targets need to know of a verb.
 *
 * The function runs in the process that takes the step. It reads its arguments by their place in
 * the row, calls the library only through `act->api`, puts what came back into `act->observation`,
 * and returns the status. It judges nothing but the rules that hold for every such call. */
#ifndef CONFORMANCE_SCRIPT_VERB_H
#define CONFORMANCE_SCRIPT_VERB_H

#include "conformance/script/step_executor.h"

/* One call in progress. The arguments may be shared with other processes: do not change them.
 *
 * C cases quote their own source in findings, and users' expectation files record those. So the
 * names `act`, `act_item` and `act_string`, and the members `api` and `executor`, must not change.
 */
typedef struct {
    step_executor_t *executor;
    const pmix_api_t *api;
    const pmix_value_t *arguments;
    observation_t *observation;
    bool in_callback;           /* so it must not wait */
    pmix_status_t probe_status; /* SUCCESS, unless a probe leaves another for its step to judge */
} act_t;

/* The flags of a verb. The last five say what a call does when it succeeds. */
enum {
    VERB_OPTIONAL = 1 << 0, /* a target may answer it with PMIX_ERR_NOT_SUPPORTED */
    VERB_INITIALISES = 1 << 1,
    VERB_FINALISES = 1 << 2,
    VERB_STOPS_PROGRESS = 1 << 3,
    VERB_EXITS = 1 << 4,
    VERB_ENDS_OTHERS = 1 << 5, /* its first argument's processes; a launcher may end their job */
};

/* The parts of an observation that a verb fills, beside the status. */
enum {
    YIELD_VALUE = 1 << 0,
    YIELD_VALUES = 1 << 1,     /* under the keys of attributes, or those that a step gives */
    YIELD_ASKED = 1 << 2,      /* only under the keys that the call asks for */
    YIELD_ANY_NAMES = 1 << 3,  /* under names of any kind */
    YIELD_PUBLISHERS = 1 << 4, /* of the values */
    YIELD_EVENT = 1 << 5,
    YIELD_RESULTS = YIELD_VALUE | YIELD_VALUES,
};

/* What a verb yields. A step that expects or saves anything else is refused when it is loaded. */
typedef struct {
    unsigned flags;
    const char *const *keys; /* the names of its own that it gives to values, or NULL */
} yield_t;

// clang-format off
#define STATUS_ONLY {0, NULL}
#define YIELDS(flags) {(flags), NULL}
#define YIELDS_KEYS(flags, ...) {(flags), (const char *const[]){__VA_ARGS__, NULL}}

// clang-format on

typedef struct {
    verb_spec_t spec; /* first, so that VERB_OF can find the rest */
    pmix_status_t (*perform)(act_t *act);
    const char *function; /* a library that lacks it declines the step */
    size_t function_offset;
    unsigned flags;
    const char *upcall; /* the slot of the host's module that it leads to, or NULL */
    yield_t yield;
} verb_t;

_Static_assert(offsetof(verb_t, spec) == 0, "VERB_OF casts one to the other");

/* The last arguments are the verb's parameters, at most MAX_PARAMETERS, or {0} for none. A verb
 * that makes no PMIx call gives PMIx_Init as its function. */
#define VERB(name, function, perform, flags, upcall, yield, ...)                                   \
    static const verb_t verb_##name = {{#name, {__VA_ARGS__}},                                     \
                                       perform,                                                    \
                                       #function,                                                  \
                                       offsetof(pmix_api_t, function),                             \
                                       flags,                                                      \
                                       upcall,                                                     \
                                       yield};                                                     \
    REGISTRY_ADD(verbs, verb_##name)
#define VERB_OF(its_spec) ((const verb_t *)(its_spec))

#define PARAM(its_name, its_kind, its_type)                                                        \
    {                                                                                              \
        .name = (its_name), .kind = (its_kind), .type = (its_type)                                 \
    }
#define NEEDED(its_name, its_kind, its_type)                                                       \
    {                                                                                              \
        .name = (its_name), .kind = (its_kind), .type = (its_type), .needed = true                 \
    }
#define PARAM_OR(its_name, its_type, number)                                                       \
    {                                                                                              \
        .name = (its_name), .kind = PARAM_VALUE, .type = (its_type), .otherwise = (number)         \
    }
#define INFO_PARAM PARAM("info", PARAM_DIRECTIVES, PMIX_INFO)
#define NAME_PARAM PARAM("name", PARAM_VALUE, PMIX_STRING)

/* Whether the step is a call of that verb, or of its _nb form. */
bool step_is(const step_t *step, const char *verb);

/* Makes the call, and fills the observation. */
void step_executor_call(act_t *act, const verb_spec_t *spec);

/* The argument as an item, or NULL if it was left out. */
void *act_item(const act_t *act, size_t index);
/* NULL if it was left out. */
char *act_string(const act_t *act, size_t index);
/* Of any integer type; `otherwise` if it was left out. */
int64_t act_integer(const act_t *act, size_t index, int64_t otherwise);
/* The elements of an array; NULL and 0 if it was left out. */
void *act_array(const act_t *act, size_t index, size_t *count);
infos_t act_infos(const act_t *act, size_t index);
char **act_keys(const act_t *act, size_t index);

/* Adds to the observation's complaint. */
void observe_complaint(observation_t *observation, const char *format, ...) PRINTF_LIKE(2, 3);
/* Copies results into the observation: each by its key, and all of them as its value. */
void observe_infos(observation_t *observation, infos_t results);

/* Observes and frees the results of a blocking call, and returns `status`. */
pmix_status_t act_take_results(act_t *act, pmix_status_t status, infos_t *results);
/* Waits for as long as the argument says, if it was given, and returns `status`. A call may return
 * before the harness has heard of its upcall, so a step that expects one, or none, waits
 * afterwards. */
pmix_status_t act_wait_after(act_t *act, size_t index, pmix_status_t status);

/* The `cbdata` of an _nb call. It holds the library to one callback, after a return of
 * PMIX_SUCCESS and not from inside the call. */
typedef struct pending pending_t;

pending_t *pending_new(act_t *act) __attribute__((returns_nonnull));
/* Takes what the call returned, and waits for the callback if one is due. Yields the status. */
pmix_status_t pending_await(act_t *act, pending_t *pending, pmix_status_t returned);
/* For a callback: where to put what it got, or NULL if it should not have been called. It ends with
 * pending_close unless it got NULL. */
observation_t *pending_open(pending_t *pending);
void pending_close(pending_t *pending, pmix_status_t status);
step_executor_t *pending_executor(const pending_t *pending);
/* Callbacks that do just that. The second copies its infos, and calls `release` if there is one. */
void pending_op(pmix_status_t status, void *cbdata);
void pending_info(pmix_status_t status, pmix_info_t *info, size_t ninfo, void *cbdata,
                  pmix_release_cbfunc_t release, void *release_data);

#endif
