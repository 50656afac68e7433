/* A behaviour that checks what it sees exits with status 1 at the first thing that is wrong. */
#ifndef CONFORMANCE_TESTS_SIMULATED_LIBC_PROGRAMS_REQUIRE_H
#define CONFORMANCE_TESTS_SIMULATED_LIBC_PROGRAMS_REQUIRE_H

#include "conformance/tests/simulated/programs/behaviours.h"

#include <errno.h>
#include <stdbool.h>

static inline void require(bool holds, const char *text)
{
    if (holds)
        return;
    fprintf(stderr, "rank %u: not so: %s\n", me.rank, text);
    exit(1);
}

#define REQUIRE(condition) require(condition, #condition)
#define SAME(text, expected) require(strcmp(text, expected) == 0, #text " is " #expected)
/* The first for rank 0, and the second for the others. */
#define BY_RANK(first, second) (me.rank ? (second) : (first))

#endif
