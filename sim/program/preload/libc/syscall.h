/* A rank's system calls by number, whether through `syscall` or inline. One that has a SYSTEM_CALL
 * row is simulated, a few are passed on or said not to exist, and all others are refused. */
#ifndef SIM_PROGRAM_PRELOAD_LIBC_SYSCALL_H
#define SIM_PROGRAM_PRELOAD_LIBC_SYSCALL_H

#include <stddef.h>

/* These are for a rank. The first takes six words, and fails as `syscall` does. */
long system_call_make(long number, void **word);
_Noreturn void system_call_refuse(long number);

/* Those that fail with ENOSYS. Libraries try them, and do without. */
extern const int absent_system_calls[];
extern const size_t absent_system_call_count;

/* By number, with gaps. The build takes them from the kernel's headers. */
extern const char *const system_call_names[];
extern const size_t system_call_name_count;

#endif
