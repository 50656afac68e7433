/* What the stand-ins for the C library share. Each does its work only for a rank's thread, and
 * passes any other call on. They use the runtime in the folder above, which uses none of them. */
#ifndef SIM_PROGRAM_PRELOAD_LIBC_LIBC_H
#define SIM_PROGRAM_PRELOAD_LIBC_LIBC_H

#include "sim/program/preload/stand_in.h"

#include <pmixsim/second.h>
#include <sys/syscall.h>
#include <time.h>

/* Opens a stand-in, given its arguments. Declares `self`, the calling thread. */
#define FOR_RANK(name, ...)                                                                        \
    INTERCEPT(intercept, #name);                                                                   \
    rank_thread_t *self = intercept.thread;                                                        \
    if (!self)                                                                                     \
    return REAL(name)(__VA_ARGS__)

static inline int fail_with(int error)
{
    errno = error;
    return -1;
}

/* Takes an errno, or 0 for success. */
static inline int fail_if(int error)
{
    return error ? fail_with(error) : 0;
}

/* A stand-in that no rank may call. */
#define REFUSED(type, name, arguments, ...)                                                        \
    STAND_IN type name(__VA_ARGS__)                                                                \
    {                                                                                              \
        INTERCEPT(intercept, #name);                                                               \
        if (intercept.thread)                                                                      \
            rank_refuse("calls " #name);                                                           \
        return REAL(name) arguments;                                                               \
    }

/* The same for one that the simulator never calls, so that no arguments need be passed on. */
#define ALWAYS_REFUSED(type, name, ...)                                                            \
    STAND_IN type name(__VA_ARGS__)                                                                \
    {                                                                                              \
        INTERCEPT(intercept, #name);                                                               \
        if (intercept.thread)                                                                      \
            rank_refuse("calls " #name);                                                           \
        return fail_with(ENOSYS);                                                                  \
    }

/* Makes a rank's `syscall(SYS_name, ...)` give the expression, which takes the arguments from
 * `word` and fails as a function of the C library does. */
typedef struct {
    long number;
    long (*call)(void **word);
} system_call_t;

#define SYSTEM_CALL(name, expression)                                                              \
    static long call_##name(void **word)                                                           \
    {                                                                                              \
        return expression;                                                                         \
    }                                                                                              \
    static const system_call_t system_call_##name = {SYS_##name, call_##name};                     \
    REGISTRY_ADD(system_calls, system_call_##name)
#define INT_ARGUMENT(n) ((int)(long)word[n])

/* A rank's first thread has its pid for an id, and the others follow at this distance. */
enum { THREAD_IDS_APART = 1 << 23 };

pid_t thread_id(const rank_thread_t *thread);
/* The living process that a rank means by a pid, a thread's id or 0; or else NOWHERE. */
uint32_t process_with_pid(pid_t pid);
/* C++'s futures, latches and atomic waits come to this. */
long futex_operate(rank_thread_t *self, const int *word, int operation, int value,
                   const struct timespec *time);
/* The virtual time of a point on any of a rank's clocks; VTIME_FOREVER for NULL. */
vtime_t time_of_point(const struct timespec *point);
/* The virtual time that is so far from now; VTIME_FOREVER for NULL. */
vtime_t time_after(const struct timespec *interval);
/* The stack pointer that longjmp would restore from a jump buffer's registers. */
uintptr_t jump_target(const long *registers);
/* As rank_thread_wait, but a cancelled thread is interrupted. */
wait_end_t wait_unless_cancelled(rank_thread_t *self, const void *address, vtime_t deadline);
/* The same, and it ends here. */
wait_end_t cancellable_wait(rank_thread_t *self, const void *address, vtime_t deadline);

#endif
