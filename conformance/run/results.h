/* Makes the result document, which reports/format/results.md describes, from the outcomes of runs.
 * Each JSON value that is returned is new, and the caller releases it. */
#ifndef CONFORMANCE_RUN_RESULTS_H
#define CONFORMANCE_RUN_RESULTS_H

#include "conformance/run/run_options.h"
#include "conformance/suite/suite.h"
#include "conformance/system/shell_word.h"
#include "conformance/targets/target.h"

#include "reports/format/document.h"
#include "sim/engine/json_text.h"
#include <jansson.h>

/* The document, with no cases yet. */
json_t *results_new(const options_t *options, const target_t *target, profile_t profile);
json_t *result_of(const options_t *options, const target_t *target, const case_t *one,
                  const trial_t *trial, const outcome_t *outcome);
/* What went wrong, in lines. The caller frees it. */
char *outcome_message(const outcome_t *outcome);
/* Adds the case's requirements to the document's. */
void results_cite(json_t *results, const case_t *one);
/* A bit for each verdict that a case of a document had, over its repeats. */
unsigned result_verdicts(const json_t *one);
/* The exit status for a document, or a list of them. Says so if no case was judged. */
int results_status(const json_t *results);
json_t *requirement_json(const requirement_t *requirement);

#endif
