/* Sets the outcomes of a race side by side, for a story. */
#ifndef CONFORMANCE_EXPLORE_PARTING_H
#define CONFORMANCE_EXPLORE_PARTING_H

#include "conformance/explore/exhaustive.h"

#include <jansson.h>

/* A story's `race`, as reports/format/results.md describes it. There must be several outcomes, and
 * the subject must be `ordered`. The caller releases it. */
json_t *parting_json(const attempt_subject_t *subject, const exhaustive_result_t *found);

#endif
