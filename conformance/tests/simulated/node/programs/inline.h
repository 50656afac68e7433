/* System calls that pass the C library by. They give a negative errno. */
#ifndef CONFORMANCE_TESTS_SIMULATED_NODE_PROGRAMS_INLINE_H
#define CONFORMANCE_TESTS_SIMULATED_NODE_PROGRAMS_INLINE_H

static inline __attribute__((always_inline)) long call_inline(long number, long first, long second,
                                                              long third)
{
    __asm__ volatile("syscall"
                     : "+a"(number)
                     : "D"(first), "S"(second), "d"(third)
                     : "rcx", "r11", "memory");
    return number;
}

long call_in_library(long number, long first, long second, long third);

#endif
