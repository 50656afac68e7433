/* Pieces of the shell commands that these tests run. */
#ifndef CONFORMANCE_TESTS_SIMULATED_COMMANDS_H
#define CONFORMANCE_TESTS_SIMULATED_COMMANDS_H

#include "conformance/tests/support/documents.h"
#include "conformance/tests/support/shell.h"

#define RUN "timeout -k 5 60 pmixsim run "
#define PROGRAMS "$BUILD/tests/simulated/"
#define ON(ranks, program, behaviour) RUN "-n " #ranks " -- " PROGRAMS program " " behaviour
#define SORTED " >$T/out; status=$?; sort $T/out; exit $status"
/* A scenario in $T can then name each as ./NAME. */
#define COPY_PROGRAMS "cp -r " PROGRAMS "* $T; "
#define RUN_SCENARIO COPY_PROGRAMS RUN "$T/s.yaml"

/* Fails unless standard error has `before`, " at FILE:LINE" of the line that has the word, and
 * `after`. */
void assert_said_at(const char *before, const char *program, const char *word, const char *after);

#endif
