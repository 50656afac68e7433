/* Puts the entries of a story into words. What many processes do alike is said once. */
#ifndef CONFORMANCE_EXPLAIN_ABRIDGE_H
#define CONFORMANCE_EXPLAIN_ABRIDGE_H

#include "conformance/explain/entries.h"

/* A new array, which is the member "beats" of reports/format/results.md. It ends with the group
 * that brings it to `most` items, and `*cut` is set if there would be more. */
json_t *abridge(const story_entry_t *first, size_t most, bool *cut);

#endif
