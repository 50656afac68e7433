/* The cases that a command line chooses. */
#ifndef CONFORMANCE_CLI_SELECTION_H
#define CONFORMANCE_CLI_SELECTION_H

#include "conformance/cli/options.h"
#include "conformance/suite/suite.h"

/* Applies --exclude, --binds and --case. */
void selection_narrow(suite_t *suite, const options_t *options);

#endif
