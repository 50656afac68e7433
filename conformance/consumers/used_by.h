/* `--used-by`: which cases matter to one consumer. README.md has the rule. */
#ifndef CONFORMANCE_CONSUMERS_USED_BY_H
#define CONFORMANCE_CONSUMERS_USED_BY_H

#include "conformance/suite/suite.h"

/* Drops the other cases. `source` is as for uses_load. Returns NULL, or what is wrong, which the
 * caller frees. */
char *used_by_narrow(suite_t *suite, const char *source);

#endif
