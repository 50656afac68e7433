/* Makes each expectation of a loaded scenario wrong, one at a time, and runs the scenario with it.
 */
#ifndef CONFORMANCE_TESTS_SUITE_FALSIFY_H
#define CONFORMANCE_TESTS_SUITE_FALSIFY_H

#include "sim/scenario/scenario.h"

/* Start from {0}. The caller frees `survivors.data`. */
typedef struct {
    size_t tried;
    size_t excused;    /* of those, passed in a step that has `allow_unreached` */
    bytes_t survivors; /* a line for each of the others that did not fail its step */
} falsified_t;

/* Tries the statuses, each bound of `elapsed`, each outcome's count, each missing key, and each
 * leaf of each pattern. Of the copies that a series makes, it tries the first and the last. Other
 * profiles are tried where their expectations differ. The scenario is as before afterwards. */
void falsify(const scenario_t *scenario, falsified_t *result);

#endif
