/* OpenMP's runtimes and OpenBLAS, which here work without threads of their own. OpenMP's threads
 * would reach into each other's thread-local variables, which have the same address in every
 * thread. OpenBLAS's would wait for each other without a call. */
#ifndef SIM_PROGRAM_PRELOAD_LIBC_THREAD_POOLS_H
#define SIM_PROGRAM_PRELOAD_LIBC_THREAD_POOLS_H

/* Refuses a new thread that would start at this code, if it is such a library's. */
void thread_pools_check(const void *start);

#endif
