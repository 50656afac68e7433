/* Keeps a scenario on a real target to its run. A library or launcher writes and deletes where
 * directives and variables tell it to, so each such path must lie in the run's folder, and each pid
 * must be one of the run's. What a real program does is its own affair. */
#ifndef CONFORMANCE_TARGETS_REAL_CONFINEMENT_H
#define CONFORMANCE_TARGETS_REAL_CONFINEMENT_H

#include "sim/scenario/scenario.h"

typedef struct {
    const char *folder;             /* with no link in its path; NULL before there is a run */
    bool (*is_outsider)(pid_t pid); /* may be NULL */
} confinement_t;

/* Both return NULL, or what would reach outside, which the caller frees. The first looks at all
 * that is known before the run, and begins with FILE:LINE:COLUMN. */
char *confinement_check_scenario(const scenario_t *scenario);
char *confinement_check_call(const confinement_t *confinement, const verb_spec_t *verb,
                             const pmix_value_t *arguments);

#endif
