/* `[CLUSTER] [-n RANKS] [--nodes N] -- PROGRAM ARG...` as a scenario of one job. */
#ifndef CONFORMANCE_RUN_PROGRAM_JOB_H
#define CONFORMANCE_RUN_PROGRAM_JOB_H

#include "conformance/run/run_options.h"
#include "conformance/suite/suite.h"

/* Returns NULL, or what is wrong, which the caller frees. */
char *program_job_add(suite_t *suite, const options_t *options);

#endif
