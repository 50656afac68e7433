/* Narrows a suite to the cases that the options choose, and makes sure that a case which the user
 * has asked for is never passed over in silence. */
#ifndef CONFORMANCE_RUN_SELECTION_H
#define CONFORMANCE_RUN_SELECTION_H

#include "conformance/run/run_options.h"
#include "conformance/suite/suite.h"

#include <jansson.h>

/* Applies --exclude, --binds and --case. */
void selection_narrow(suite_t *suite, const options_t *options);
/* After that: NULL, or the --case or --exclude that names nothing. The caller frees it. */
char *selection_check(const suite_t *suite, const options_t *options);
/* Marks as "named" the skipped cases that the user has asked for: those named by their id or file,
 * and those of a pattern none of whose cases ran. `results` has one entry for each of `cases`. */
void selection_mark_named(const options_t *options, const case_t *const *cases, json_t *results);

#endif
