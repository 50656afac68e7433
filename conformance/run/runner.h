/* Runs a suite's cases on a target, and gives each a fair verdict. */
#ifndef CONFORMANCE_RUN_RUNNER_H
#define CONFORMANCE_RUN_RUNNER_H

#include "conformance/run/attempt.h"
#include "conformance/run/results.h"

typedef struct method method_t;

/* Another way to get a case's result than to run it as the options say. */
struct method {
    json_t *(*perform)(method_t *method, const options_t *options, subject_t *subject,
                       const case_t *one);
    bool quiet;  /* programs print nothing */
    char *error; /* if `perform` sets it, it is printed and freed, and there is no report */
};

/* The result document, for this shard of a suite that is not empty. `method` and `trace` may be
 * NULL. */
json_t *runner_run(const options_t *options, const suite_t *suite, target_t *target,
                   method_t *method, FILE *trace);
/* The result of just one case. */
json_t *runner_run_one(const options_t *options, const case_t *one, target_t *target,
                       method_t *method, FILE *trace);

#endif
