/* Our functions that stand in for the C library's. Each does its work only for a guest, and passes
 * any other call on. */
#ifndef SIM_PROGRAM_PRELOAD_STAND_IN_H
#define SIM_PROGRAM_PRELOAD_STAND_IN_H

#include "sim/program/preload/guest.h"

#include <dlfcn.h>
#include <errno.h>
#include <setjmp.h>
#include <time.h>

/* The rest of the preloaded object is hidden. */
#define STAND_IN __attribute__((visibility("default")))

#define REAL(name)                                                                                 \
    ({                                                                                             \
        static void *real;                                                                         \
        (__typeof__(name) *)(real ? real : (real = dlsym(RTLD_NEXT, #name)));                      \
    })

/* Opens a stand-in, given its arguments. Declares `self`, the calling strand. */
#define FOR_GUEST(name, ...)                                                                       \
    VISIT(visit, #name);                                                                           \
    strand_t *self = visit.strand;                                                                 \
    if (!self)                                                                                     \
    return REAL(name)(__VA_ARGS__)

static inline int fail_with(int error)
{
    errno = error;
    return -1;
}

/* A stand-in that no guest may call. */
#define REFUSED(type, name, arguments, ...)                                                        \
    STAND_IN type name(__VA_ARGS__)                                                                \
    {                                                                                              \
        VISIT(visit, #name);                                                                       \
        if (visit.strand)                                                                          \
            guest_refuse("calls " #name);                                                          \
        return REAL(name) arguments;                                                               \
    }

/* The same for one that the simulator never calls, so that no arguments need be passed on. */
#define ALWAYS_REFUSED(type, name, ...)                                                            \
    STAND_IN type name(__VA_ARGS__)                                                                \
    {                                                                                              \
        VISIT(visit, #name);                                                                       \
        if (visit.strand)                                                                          \
            guest_refuse("calls " #name);                                                          \
        return fail_with(ENOSYS);                                                                  \
    }

/* A guest's first thread has its pid for an id, and the others follow at this distance. */
enum { THREAD_IDS_APART = 1 << 23 };

/* The living process that a guest means by a pid, a thread's id or 0; or else NOWHERE. */
uint32_t process_with_pid(pid_t pid);
/* C++'s futures, latches and atomic waits come to this. */
long futex_operate(strand_t *self, const int *word, int operation, int value,
                   const struct timespec *time);
/* The virtual time of a point on any of a guest's clocks; VTIME_FOREVER for NULL. */
vtime_t time_of_point(const struct timespec *point);
/* The virtual time that is so far from now; VTIME_FOREVER for NULL. */
vtime_t time_after(const struct timespec *interval);
/* As strand_wait, and a cancelled thread ends here. */
wait_end_t cancellable_wait(strand_t *self, const void *address, vtime_t deadline);

#endif
