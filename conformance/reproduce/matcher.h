/* Writes the patterns of expectations (sim/scenario/values/pattern.h) as the matchers of
 * pieces/checks.h. A pattern is read as whatever type comes, which is not known yet, so a matcher
 * has an alternative for each way of reading it. */
#ifndef CONFORMANCE_REPRODUCE_MATCHER_H
#define CONFORMANCE_REPRODUCE_MATCHER_H

#include "conformance/reproduce/c_text.h"

/* `type` is that of the value, or PMIX_UNDEF if it could be any. */
const char *c_matcher(reproducer_t *reproducer, const ynode_t *pattern, pmix_data_type_t type);
/* Infos that have the key, with a value that `matcher` matches. */
const char *c_has(reproducer_t *reproducer, const ynode_t *key, const char *matcher);
/* A key as an expectation writes it: the ways in which results may have it. The second may be NULL.
 */
void c_result_keys(reproducer_t *reproducer, const char *written, const char *keys[2]);
/* Notes the keys that a step gives or yields, which stand for themselves even if an attribute has
 * that name. */
void matcher_note_keys(reproducer_t *reproducer, const step_t *step);

#endif
