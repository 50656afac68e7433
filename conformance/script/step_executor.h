/* A step executor makes one process's PMIx calls, through the table of the library under test, and
 * reports what came of each. It runs inside that process, virtual or real, and judges nothing. The
 * target owns it, and fills in its members up to `nspace`. Under a real library, callbacks come on
 * that library's own thread. */
#ifndef CONFORMANCE_SCRIPT_STEP_EXECUTOR_H
#define CONFORMANCE_SCRIPT_STEP_EXECUTOR_H

#include "sim/scenario/step.h"

#include <pmixsim/functions.h>

/* What came of one call. It owns its members. */
typedef struct {
    pmix_status_t status;
    pmix_value_t value;
    infos_t values, publishers; /* by key */
    vtime_t elapsed;
    vtime_t leeway;  /* by which a schedule may have made that longer */
    char *complaint; /* a rule that the library broke on the way, such as by calling back twice */
    char *declined;  /* something that the library lacks */
    bool unfit;      /* `declined` is of the surroundings, which cannot hold the case */
    bool only_statuses; /* the complaint is of nothing but the statuses that calls gave */
    bool unchecked;     /* of a probe that ran no CHECK, or an await without a handler */
} observation_t;

void observation_release(observation_t *observation);

/* One thread waits for a latch until another sets it. It stays set. Start from {0}. */
typedef struct {
    void *waiter; /* for the process's ops */
    atomic_bool is_set;
} latch_t;

typedef struct step_executor step_executor_t;

/* What an executor needs of the process that it runs in. `set_latch` may be called on any thread.
 */
typedef struct {
    vtime_t (*now)(step_executor_t *executor);
    /* False if `limit` passes first, or the process has ended. */
    bool (*await_latch)(step_executor_t *executor, latch_t *latch, vtime_t limit);
    void (*set_latch)(step_executor_t *executor, latch_t *latch);
    /* Tells the calling thread apart from the library's. */
    uintptr_t (*thread)(step_executor_t *executor);
    void (*exit)(step_executor_t *executor, int code);
    /* Reports on a step that was taken inside a callback. */
    void (*callback_step)(step_executor_t *executor, uint32_t number,
                          const observation_t *observation);
    /* Replaces what the host put in the process's environment, and takes over the argv. */
    void (*set_environment)(step_executor_t *executor, char **environment);
    /* The ids that the process really runs with. */
    void (*identify)(step_executor_t *executor, uid_t *uid, gid_t *gid);
    /* One of the process's environment variables, or NULL; and its working folder, to be freed. */
    const char *(*variable)(const char *name);
    char *(*folder)(void);
    /* The simulated file system. NULL where a process has a real one. */
    struct files *(*files)(step_executor_t *executor);
    /* What the processes of a simulation share. NULL where each has its own memory. */
    struct intern_table *(*interned)(void);
} process_ops_t;

struct step_executor {
    const process_ops_t *ops;
    const pmix_api_t *api;
    profile_t profile;
    bool frees_results; /* of a query, when its callback gets no release function */
    pmix_rank_t rank;
    const char *nspace;
    struct pending *pendings;        /* kept, so that a late callback is seen and does no harm */
    _Atomic(const char *) violation; /* by a callback, to be reported with the next call */
    parts_t parts; /* what the verbs and the probes keep from one step to the next */
};

/* Supplied by the target, for callbacks that carry no context. Callable on any thread. */
step_executor_t *step_executor_current(void);

/* `arguments` has a value for each of the verb's parameters. */
void step_executor_run(step_executor_t *executor, const verb_spec_t *verb,
                       const pmix_value_t *arguments, observation_t *observation);
/* In place of a step's number for `callback_step`: the observation's complaint is one of our
 * limits. */
#define CALLBACK_STEP_LIMIT UINT32_MAX
/* Has the run ended for that limit. Callable on any thread. */
void step_executor_meet_limit(step_executor_t *executor, const char *limit);
/* From inside a callback: takes the steps of a PARAM_STEPS argument, of which it needs a copy of
 * its own. An _nb call among them is not waited for, and gives what it returned. */
void step_executor_run_steps(step_executor_t *executor, const pmix_value_t *steps);

/* In a PARAM_STEPS argument, each step is an array of values, in this order. */
enum { CALLBACK_STEP_NUMBER, CALLBACK_STEP_VERB, CALLBACK_STEP_ARGUMENTS };

/* Ends the lists of keys among copied or unpacked arguments with NULL. */
void arguments_terminate(const verb_spec_t *verb, pmix_value_t *arguments);
/* The library must make no more callbacks. */
void step_executor_release(step_executor_t *executor);

/* NULL if there is none. */
const verb_spec_t *verb_named(const char *name);

#endif
