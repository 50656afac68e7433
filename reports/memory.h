/* A report is never written with a piece left out for want of memory. */
#ifndef REPORTS_MEMORY_H
#define REPORTS_MEMORY_H

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

/* Ends the program, as the rest of it would, unless an allocation has `succeeded`. */
static inline void need_memory(bool succeeded)
{
    if (succeeded)
        return;
    fputs("pmixsim: out of memory\n", stderr);
    quick_exit(2);
}

#endif
