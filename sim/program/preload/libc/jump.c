/* longjmp. A signal's handler may run on a thread of its own, from which it cannot jump into the
 * thread that the signal has interrupted. */
#include "sim/program/preload/libc/libc.h"
#include "sim/program/preload/rank_thread.h"

#include <setjmp.h>

uintptr_t jump_target(const long *registers)
{
#ifdef __x86_64__
    /* The C library keeps the stack pointer rotated, and mixed with a word of the thread's. */
    enum { STACK_POINTER = 6, ROTATION = 17, WORD_BITS = 64 };

    uintptr_t guard, mangled = (uintptr_t)registers[STACK_POINTER];
    __asm__("mov %%fs:0x30, %0" : "=r"(guard));
    return (mangled >> ROTATION | mangled << (WORD_BITS - ROTATION)) ^ guard;
#else
    return (uintptr_t)registers;
#endif
}

static void check_target(rank_thread_t *self, const long *registers)
{
    const thread_data_t *data = rank_thread_data(self);
    if (data->handles_signal &&
        jump_target(registers) - (uintptr_t)data->stack.bottom > data->stack.size)
        rank_refuse("jumps out of a signal's handler");
}

/* The call ends before the jump, which would skip its clean-up. */
#define JUMPS(name)                                                                                \
    STAND_IN void name(struct __jmp_buf_tag *buffer, int value)                                    \
    {                                                                                              \
        intercept_t intercept = intercept_begin(#name, __builtin_return_address(0));               \
        if (intercept.thread) {                                                                    \
            check_target(intercept.thread, buffer->__jmpbuf);                                      \
            intercept.outer = intercept.thread->in_pmix ? intercept.outer : (program_call_t){0};   \
        }                                                                                          \
        intercept_end(&intercept);                                                                 \
        REAL(name)(buffer, value);                                                                 \
        abort();                                                                                   \
    }

JUMPS(longjmp)
JUMPS(_longjmp)
JUMPS(siglongjmp)
JUMPS(__longjmp_chk)
