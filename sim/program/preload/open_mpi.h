/* The settings that Open MPI needs on the simulator. */
#ifndef SIM_PROGRAM_PRELOAD_OPEN_MPI_H
#define SIM_PROGRAM_PRELOAD_OPEN_MPI_H

/* The current rank has opened the library at that path, and is about to run its constructors. If it
 * is one of Open MPI's, the rank's environment gets each setting that the user has not made. */
void open_mpi_prepare(const char *path);

#endif
