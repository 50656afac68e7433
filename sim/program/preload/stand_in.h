/* How the preloaded object defines a function in place of a library's, and reaches the one that it
 * hides. */
#ifndef SIM_PROGRAM_PRELOAD_STAND_IN_H
#define SIM_PROGRAM_PRELOAD_STAND_IN_H

#include "sim/program/preload/rank.h"

#include <dlfcn.h>
#include <errno.h>

/* The rest of the preloaded object is hidden. */
#define STAND_IN __attribute__((visibility("default")))

/* gcc wants an alias to have its target's attributes. */
#if __has_attribute(copy)
#define ATTRIBUTES_OF(name) __attribute__((copy(name)))
#else
#define ATTRIBUTES_OF(name)
#endif

/* Gives a function a second name, such as its `64` form. */
#define ALSO_NAMED(name, other)                                                                    \
    STAND_IN __typeof__(name) stand_in_##other __asm__(#other) __attribute__((alias(#name)))       \
    ATTRIBUTES_OF(name)

/* The function of that name that the program would have had without us. */
#define REAL(name)                                                                                 \
    ({                                                                                             \
        static void *next_definition;                                                              \
        (__typeof__(name) *)(next_definition ? next_definition                                     \
                                             : (next_definition = dlsym(RTLD_NEXT, #name)));       \
    })

#endif
