/* Says how runs differ. */
#ifndef CONFORMANCE_EXPLORE_CONTRAST_H
#define CONFORMANCE_EXPLORE_CONTRAST_H

#include "conformance/run/attempt.h"

#include <jansson.h>

typedef struct {
    const departures_t *given; /* or NULL, if it goes by its number */
    uint64_t number;
} known_schedule_t;

/* Runs the schedules again. Yields for each a list of texts: what its calls returned and its
 * programs printed, less what is common to them all. */
json_t *contrast(const attempt_subject_t *subject, const known_schedule_t *schedules, size_t count);

#endif
