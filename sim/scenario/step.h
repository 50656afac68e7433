/* The steps of a scenario, which its loader owns. The loader learns the verbs from whoever is going
 * to run them. */
#ifndef SIM_SCENARIO_STEP_H
#define SIM_SCENARIO_STEP_H

#include "sim/scenario/values/datum.h"
#include "sim/scenario/values/selector.h"

#include <pmixsim/profile.h>

enum { MAX_PARAMETERS = 8, MAX_OUTCOMES = 8 };

typedef enum {
    PARAM_VALUE,      /* one item of `type`; any datum if that is PMIX_UNDEF */
    PARAM_ARRAY,      /* a data array of `type` */
    PARAM_KEY,        /* a string: see KEYS_LITERAL */
    PARAM_KEYS,       /* an array of them, which is an argv too */
    PARAM_ATTRIBUTES, /* the same, with KEYS_ATTRIBUTES */
    PARAM_DATA,       /* an array of infos, with KEYS_LITERAL */
    PARAM_DIRECTIVES, /* the same with KEYS_ATTRIBUTES, and marked as the step's `required` says */
    PARAM_DURATION,   /* microseconds, as PMIX_UINT64 */
    PARAM_NAME,       /* a string that is one of those that `names` yields */
    PARAM_STEPS,      /* calls to make inside a callback: see step_executor_run_steps */
} parameter_kind_t;

typedef struct {
    const char *name;
    parameter_kind_t kind;
    pmix_data_type_t type;
    bool needed;
    int otherwise; /* what the call is given for a number that is left out */
    const char *(*names)(const void *unused, size_t n);
} parameter_t;

/* An argument that is left out is a value of type PMIX_UNDEF. A step may give the first argument
 * alone, without a map around it. */
typedef struct {
    const char *name;
    parameter_t parameters[MAX_PARAMETERS];
} verb_spec_t;

struct scenario;

typedef struct {
    const verb_spec_t *(*nth)(size_t n); /* NULL past the last */
    /* Sees a scenario whose steps are loaded, and may end the load. */
    void (*validate)(loader_t *loader, const struct scenario *scenario);
} vocabulary_t;

/* Statuses of a step that no PMIx call returns. */
enum { STATUS_ANY = 1000000, STATUS_ANY_ERROR, STATUS_TERMINATED, STATUS_DEADLOCK };

typedef struct {
    pmix_status_t *items;
    size_t count;
} statuses_t;

typedef struct expectation {
    const ynode_t *source; /* NULL if the step says nothing */
    statuses_t statuses;
    statuses_t unsupported;   /* with these, a target has declined something optional */
    bool mandatory;           /* `unsupported: []`: not even NOT_SUPPORTED declines */
    bool library_may_decline; /* `unsupported` holds in a case even when the host is ours */
    bool about_event;         /* its source has one of event_fields.h */
    /* Patterns, or NULL. `values`, `publishers` and `upcall` are maps, and `missing` a list. */
    const ynode_t *value, *values, *missing, *publishers, *upcall;
    vtime_t least, most; /* elapsed */
    struct expectation *outcomes;
    size_t outcome_count;
    uint32_t count; /* of processes, for an outcome */
} expectation_t;

typedef struct step step_t;

typedef struct {
    const char *name;
    step_t *items;
    size_t count;
} sequence_t;

/* Those up to FAULT_KILL hit processes, and the others the host. */
typedef enum {
    FAULT_DISCONNECT,
    FAULT_KILL,
    FAULT_NODE_DOWN,
    FAULT_PARTITION,
    FAULT_FAIL
} fault_kind_t;

typedef enum { STEP_CALL, STEP_SLEEP, STEP_FAULT, STEP_PARALLEL, STEP_REPEAT } step_kind_t;

struct step {
    step_kind_t kind;
    const ynode_t *source;
    bool background;
    bool allows_unreached; /* it, and what is inside it, need not be reached */
    rank_run_t *by;        /* who calls, or whom a fault hits; none for every living process */
    size_t by_count;

    const verb_spec_t *verb;
    const ynode_t *call; /* what follows the verb */
    const ynode_t *arguments[MAX_PARAMETERS];
    pmix_value_t *constants; /* for each parameter, the argument if it has no variables */
    const ynode_t *required;
    const expectation_t *expect[PROFILE_COUNT];
    statuses_t retry_while;
    vtime_t retry_every, retry_for;
    const ynode_t *save;

    vtime_t duration;
    fault_kind_t fault;
    const char *slot; /* of the host's module, which is to fail with `status` */
    pmix_status_t status;
    uint32_t number;       /* among the scenario's `callback_steps` */
    sequence_t *sequences; /* side by side; or one, `times` over; or a call's PARAM_STEPS */
    size_t sequence_count;
    uint32_t times;
};

/* Builds an argument for one process. The value must be released even on failure. */
bool step_argument(scope_t *scope, const step_t *step, size_t index, pmix_value_t *value);
bool statuses_have(statuses_t statuses, pmix_status_t status);
/* "NOT_FOUND", or the number. The caller frees it. */
char *status_text(pmix_status_t status);
/* "NOT_FOUND or TIMEOUT". The caller frees it. */
char *statuses_text(statuses_t statuses);

/* The fields of a step other than a verb; NULL past the last. */
const yfield_t *step_field(size_t n);
/* Fills in the table of the fields that may follow a verb. */
void verb_fields(const verb_spec_t *verb, yfield_t fields[MAX_PARAMETERS + 2]);

#endif
