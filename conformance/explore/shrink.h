/* Finds few departures from the default schedule that fail as a given run did.
 *
 * It drops departures by delta debugging (Zeller and Hildebrandt, 2002), tries one long hold in the
 * place of several delays, and then shortens the holds that are left. The number of runs that it
 * spends depends on the failure alone, never on the wall clock. */
#ifndef CONFORMANCE_EXPLORE_SHRINK_H
#define CONFORMANCE_EXPLORE_SHRINK_H

#include "conformance/run/attempt.h"

/* Replaces `failure`. False, and it stays as it is, if its own departures do not repeat it. */
bool shrink(const attempt_subject_t *subject, attempt_t *failure);

#endif
