/* Beats as a story tells them: what many processes do alike is said once. */
#ifndef CONFORMANCE_EXPLAIN_ABRIDGE_H
#define CONFORMANCE_EXPLAIN_ABRIDGE_H

#include "conformance/explain/entries.h"

/* A new array of at most `most` of the story's `beats`, which reports/README.md describes. `*cut`
 * is set if there would be more. */
json_t *abridge(const beat_t *first, size_t most, bool *cut);

#endif
