/* Says how runs that all passed differ. */
#ifndef CONFORMANCE_EXPLORE_CONTRAST_H
#define CONFORMANCE_EXPLORE_CONTRAST_H

#include "conformance/run/attempt.h"

#include <jansson.h>

/* Runs the schedules again. Yields for each a list of texts: what its calls returned and its
 * programs printed, less what is common to them all. */
json_t *contrast(const attempt_subject_t *subject, const uint64_t *numbers, size_t count);

#endif
