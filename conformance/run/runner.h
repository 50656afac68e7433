/* Runs a suite's cases on a target, with their repeats, in this process or in workers. Under
 * `check` it weighs each verdict by the requirements' levels. The caller releases the JSON that it
 * gets. */
#ifndef CONFORMANCE_RUN_RUNNER_H
#define CONFORMANCE_RUN_RUNNER_H

#include "conformance/run/attempt.h"
#include "conformance/run/results.h"
#include "conformance/run/workers.h"

typedef struct case_runner case_runner_t;

/* Another way to get a case's result than to run it as the options say. */
struct case_runner {
    json_t *(*run_case)(case_runner_t *custom, const options_t *options, attempt_subject_t *subject,
                        const case_t *one);
    /* Or else this adds to the result of running it so. */
    void (*amend)(const options_t *options, attempt_subject_t *subject, json_t *result);
    bool quiet;  /* programs print nothing */
    char *error; /* if `run_case` sets it, it is printed and freed, and there is no report */
};

/* The result document, for this shard of a suite that is not empty. `custom` and `trace` may be
 * NULL. */
json_t *runner_run(const options_t *options, const suite_t *suite, target_t *target,
                   case_runner_t *custom, FILE *trace);
/* The document of a run that has been refused before it began. */
json_t *runner_refuse(const options_t *options, const suite_t *suite, target_t *target,
                      const char *reason);
/* The result of just one case. */
json_t *runner_run_one(const options_t *options, const case_t *one, target_t *target,
                       case_runner_t *custom, FILE *trace);
/* Gives the tasks as many workers as so many cases get, of which `fitting` fit on the machine at
 * once. `in_order` is for tasks that must run one after another, as for a trace. */
void runner_staff(const options_t *options, const target_t *target, bool in_order, size_t fitting,
                  tasks_t *tasks);

#endif
