/* What a failure looked like, in lines that are the same whenever it fails in the same way: the
 * `observed` of results and of expectation files. */
#ifndef CONFORMANCE_RUN_OBSERVED_H
#define CONFORMANCE_RUN_OBSERVED_H

#include "conformance/script/outcome.h"

#include <jansson.h>

/* Adds the outcome's lines to a list that is sorted and has none twice. A pass, a skip and a
 * declined case have none. */
void observed_add(json_t *lines, const outcome_t *outcome);
/* Gives `observed` to a result of a release that did not write it, from its findings and its
 * message. */
void observed_restore(json_t *result);
/* Whether a line is one that a file has recorded, in which three dots or more stand for any text.
 */
bool observed_matches(const char *recorded, const char *line);

#endif
