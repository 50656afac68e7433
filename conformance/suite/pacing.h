/* Plans how cases share a machine in real time: which start first, and how many fit at once. */
#ifndef CONFORMANCE_SUITE_PACING_H
#define CONFORMANCE_SUITE_PACING_H

#include "conformance/suite/suite.h"

/* The indices of the cases, in the order to start them in. The caller frees it. */
size_t *pacing_order(const case_t *const *cases, size_t count);
/* How many can run at once, whichever they are, with at most so many processes and daemons. None
 * can if one has a program, whose needs are unknown. */
size_t pacing_cases_within(const case_t *const *cases, size_t count, size_t processes);

#endif
