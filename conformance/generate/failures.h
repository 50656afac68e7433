/* Shrinks and saves one failure of each kind, and points the others at it. */
#ifndef CONFORMANCE_GENERATE_FAILURES_H
#define CONFORMANCE_GENERATE_FAILURES_H

#include "conformance/generate/generated_trial.h"
#include "conformance/run/expectations.h"

/* `cases` are the generated ones of the `document`. A failure that is `known` is left alone. */
void failures_save(const generated_run_t *run, const expectations_t *known, const json_t *document,
                   const json_t *cases);

#endif
