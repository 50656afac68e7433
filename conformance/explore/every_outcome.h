/* What a search of every order has found, as the `exploration` of a result. */
#ifndef CONFORMANCE_EXPLORE_EVERY_OUTCOME_H
#define CONFORMANCE_EXPLORE_EVERY_OUTCOME_H

#include "conformance/explore/exhaustive.h"

#include <jansson.h>

/* The outcome that could not be judged, or else the first that failed; or NULL. */
const found_outcome_t *every_outcome_failure(const exhaustive_result_t *found);
/* The subject must be `ordered`. The caller releases it. */
json_t *every_outcome_json(const attempt_subject_t *subject, const exhaustive_result_t *found);
/* Adds `complete`, and what was left out; the first accepts NULL. That is also a warning of the
 * outcome, so that every report has it. */
void every_outcome_note_extent(const exhaustive_result_t *found, json_t *exploration,
                               outcome_t *outcome);

#endif
