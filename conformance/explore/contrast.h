/* Says how runs differ. */
#ifndef CONFORMANCE_EXPLORE_CONTRAST_H
#define CONFORMANCE_EXPLORE_CONTRAST_H

#include "conformance/run/attempt.h"

#include <jansson.h>

typedef struct {
    const departures_t *given; /* or NULL, if it goes by its number */
    uint64_t number;
} known_schedule_t;

/* Runs it again, for what went wrong. The caller releases it. */
json_t *schedule_message(const attempt_subject_t *subject, known_schedule_t schedule);
/* Runs it again, and shows each event of its trace that a story would. */
void schedule_each_event(const attempt_subject_t *subject, known_schedule_t schedule,
                         void (*visit)(void *context, const json_t *event), void *context);
/* Runs the schedules again. Yields for each a list of texts: what its calls returned and its
 * programs printed, less what is common to them all. */
json_t *contrast(const attempt_subject_t *subject, const known_schedule_t *schedules, size_t count);

#endif
