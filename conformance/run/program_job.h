/* Adds the program of a command line to a suite, as a scenario of one job. It is written as YAML,
 * so that the loader checks it as it would a file. */
#ifndef CONFORMANCE_RUN_PROGRAM_JOB_H
#define CONFORMANCE_RUN_PROGRAM_JOB_H

#include "conformance/run/run_options.h"
#include "conformance/suite/suite.h"

/* Returns NULL, or what is wrong, which the caller frees. */
char *program_job_add(suite_t *suite, const options_t *options);
/* A scenario with the nodes that such a job would have. On failure the result is NULL, and the
 * caller frees `*error`. */
scenarios_t *program_job_cluster(const options_t *options, char **error);
/* An argv as a list for `launch`, byte for byte. */
json_t *program_job_words(char *const *words);

#endif
