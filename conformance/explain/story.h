/* Makes the story of a run from its trace alone, so a story can say nothing that did not happen.
 * reports/format/results.md describes the object, which the caller releases. */
#ifndef CONFORMANCE_EXPLAIN_STORY_H
#define CONFORMANCE_EXPLAIN_STORY_H

#include "conformance/script/outcome.h"
#include "sim/scenario/scenario.h"

#include <jansson.h>

/* No story goes on past this many events. */
enum { STORY_EVENTS = 300000 };

/* Reads the trace from where the file stands, and gives each finding of the outcome its `why`. */
json_t *story_read(FILE *trace, const scenario_t *scenario, outcome_t *outcome);

#endif
