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

/* The virtual time of a point on any of a guest's clocks; VTIME_FOREVER for NULL. */
vtime_t time_of_point(const struct timespec *point);
/* The virtual time that is so far from now; VTIME_FOREVER for NULL. */
vtime_t time_after(const struct timespec *interval);
/* As strand_wait, and a cancelled thread ends here. */
wait_end_t cancellable_wait(strand_t *self, const void *address, vtime_t deadline);

#endif
