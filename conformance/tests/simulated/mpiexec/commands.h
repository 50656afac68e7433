/* Pieces of the shell commands that these tests run. */
#ifndef CONFORMANCE_TESTS_SIMULATED_MPIEXEC_COMMANDS_H
#define CONFORMANCE_TESTS_SIMULATED_MPIEXEC_COMMANDS_H

#include "conformance/tests/simulated/commands.h"

/* The program is then ./p. */
#define HERE "cd $T; cp " PROGRAMS "mpiexec/launched p; "
#define MPIEXEC "timeout -k 5 60 pmixsim-mpiexec "

#endif
