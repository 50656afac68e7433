/* Finds the function that a stand-in for one of MPI's hides. */
#ifndef SIM_PROGRAM_PRELOAD_MPI_REAL_FUNCTION_H
#define SIM_PROGRAM_PRELOAD_MPI_REAL_FUNCTION_H

#include <stdbool.h>

/* As REAL, but among the libraries of the rank that is in place, even those that it has opened with
 * RTLD_LOCAL, as a Python module is. NULL if none has it. The name must be a constant. */
void *mpi_real_function(const char *name);
/* The same, but without one the rank is refused. */
void *mpi_required_function(const char *name);
/* Whether the program's MPI is Open MPI. Ask only once it has made a call. */
bool mpi_is_open_mpi(void);

#endif
