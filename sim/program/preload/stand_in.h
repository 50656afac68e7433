/* How the preloaded object defines a function in place of a library's, and reaches the one that it
 * hides. */
#ifndef SIM_PROGRAM_PRELOAD_STAND_IN_H
#define SIM_PROGRAM_PRELOAD_STAND_IN_H

#include "sim/program/preload/rank.h"

#include <dlfcn.h>
#include <errno.h>

/* The rest of the preloaded object is hidden. */
#define STAND_IN __attribute__((visibility("default")))

/* The function of that name that the program would have had without us. */
#define REAL(name)                                                                                 \
    ({                                                                                             \
        static void *next_definition;                                                              \
        (__typeof__(name) *)(next_definition ? next_definition                                     \
                                             : (next_definition = dlsym(RTLD_NEXT, #name)));       \
    })

#endif
