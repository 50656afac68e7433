/* What the C library remembers between calls, kept for each rank. It is made on first use and freed
 * with the rank, so a rank pays only for the functions that it calls. */
#ifndef SIM_PROGRAM_PRELOAD_STATE_STATE_H
#define SIM_PROGRAM_PRELOAD_STATE_STATE_H

#include "sim/program/preload/libc/libc.h"

/* Like a static variable of that type, zeroed, but one for each rank or thread that `owner` is. */
#define OWN(owner, type)                                                                           \
    ({                                                                                             \
        static const part_kind_t own_kind = {sizeof(type), NULL};                                  \
        (__typeof__(type) *)parts_get(&(owner)->parts, &own_kind);                                 \
    })

#endif
