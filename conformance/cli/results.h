/* From outcomes to the result format; reports/README.md describes it. */
#ifndef CONFORMANCE_CLI_RESULTS_H
#define CONFORMANCE_CLI_RESULTS_H

#include "conformance/cli/options.h"
#include "conformance/suite/suite.h"
#include "conformance/targets/target.h"

#include <jansson.h>

/* The document, with no cases yet. */
json_t *results_new(const options_t *options, const target_t *target, profile_t profile);
json_t *result_of(const options_t *options, const case_t *one, const trial_t *trial,
                  const outcome_t *outcome);
json_t *requirement_json(const requirement_t *requirement);
/* A JSON string for any bytes: those that are not UTF-8 become "?". */
json_t *json_text(const char *text);

#endif
