/* Writing a verb: a row of the registry `verbs`, and a function that makes the call. */
#ifndef CONFORMANCE_SCRIPT_VERB_H
#define CONFORMANCE_SCRIPT_VERB_H

#include "conformance/script/step_executor.h"

/* One call in progress. The arguments may be shared with other processes: do not change them. */
typedef struct {
    step_executor_t *executor;
    const pmix_api_t *api;
    const pmix_value_t *arguments;
    observation_t *observation;
    bool in_callback;           /* so it must not wait */
    pmix_status_t probe_status; /* SUCCESS, unless a probe leaves another for its step to judge */
} act_t;

enum {
    VERB_OPTIONAL = 1,    /* a target may answer it with PMIX_ERR_NOT_SUPPORTED */
    VERB_INITIALISES = 2, /* when it succeeds; and so on */
    VERB_FINALISES = 4,
    VERB_STOPS_PROGRESS = 8,
    VERB_EXITS = 16,
    VERB_ENDS_OTHERS =
        1024, /* it may have processes ended, and a launcher may then end their job */
};

typedef struct {
    verb_spec_t spec;
    pmix_status_t (*perform)(act_t *act);
    const char *function; /* that it needs, or NULL */
    size_t function_offset;
    unsigned flags;
    const char *upcall; /* the slot of the host's module that it leads to, or NULL */
} verb_t;

#define VERB(name, function, perform, flags, upcall, ...)                                          \
    static const verb_t verb_##name = {{#name, {__VA_ARGS__}},         perform, #function,         \
                                       offsetof(pmix_api_t, function), flags,   upcall};           \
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
#define INFO_PARAM PARAM("info", PARAM_DIRECTIVES, PMIX_INFO)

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
