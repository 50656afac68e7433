/* Pieces of the shell commands that these tests run. */
#ifndef CONFORMANCE_TESTS_MPI_COMMANDS_H
#define CONFORMANCE_TESTS_MPI_COMMANDS_H

#include "conformance/tests/simulated/commands.h"

#define MPI_PROGRAMS "$BUILD/tests/mpi/"

#endif
