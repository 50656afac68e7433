/* Finds the function that a stand-in for one of MPI's hides. */
#ifndef SIM_PROGRAM_PRELOAD_MPI_REAL_FUNCTION_H
#define SIM_PROGRAM_PRELOAD_MPI_REAL_FUNCTION_H

#include <stdbool.h>

/* As REAL, but also in a library that was opened with RTLD_LOCAL, as a Python module's is. NULL if
 * none has it. */
void *mpi_real_function(const char *name);
/* Whether the program's MPI is Open MPI. Ask only once it has made a call. */
bool mpi_is_open_mpi(void);

#endif
