/* The net under the stand-ins: a seccomp filter, for system calls that pass them by.
 *
 * One that the executable makes inline is simulated as `syscall` would. One that a library makes,
 * inline or inside the C library, is refused if it could reach beyond this process. The filter
 * lasts as long as the process, and its children inherit it. Where the kernel has no seccomp, and
 * on other machines than x86-64, there are only the stand-ins. */
#ifndef SIM_PROGRAM_PRELOAD_NODE_FILTER_H
#define SIM_PROGRAM_PRELOAD_NODE_FILTER_H

void filter_install(void);

#endif
