/* What the scenario loader is given in order to read steps: every verb, in order of name, and the
 * validation of a scenario whose steps are loaded. */
#ifndef CONFORMANCE_SCRIPT_VALIDATION_VOCABULARY_H
#define CONFORMANCE_SCRIPT_VALIDATION_VOCABULARY_H

#include "sim/scenario/step.h"

extern const vocabulary_t script_vocabulary;

#endif
