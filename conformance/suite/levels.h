/* What the levels and sources of a case's requirements mean for its verdict, without --strict. */
#ifndef CONFORMANCE_SUITE_LEVELS_H
#define CONFORMANCE_SUITE_LEVELS_H

#include "conformance/suite/suite.h"
#include "conformance/targets/target.h"

/* False if the case makes a use of PMIx that the profile's document does not define. */
bool levels_apply(const case_t *one, profile_t profile);
/* Makes a warning of a failure that only goes against a "should". A hang, a crash, a wrong value
 * and a lost answer stay as they are. */
void levels_weigh(const case_t *one, const target_t *target, profile_t profile, outcome_t *outcome);

#endif
