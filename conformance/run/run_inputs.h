/* Notes the files that a run is going to read, besides those that its scenarios were loaded from,
 * so that no output replaces one. */
#ifndef CONFORMANCE_RUN_RUN_INPUTS_H
#define CONFORMANCE_RUN_RUN_INPUTS_H

#include "conformance/run/run_options.h"
#include "conformance/suite/suite.h"

/* Adds to sim/scenario/yaml/inputs.h the libraries, the programs, and whatever file a word of
 * theirs, of a launcher or of a spawn names. Call it before any output is opened. */
void run_inputs_note(const options_t *options, const suite_t *suite);

#endif
