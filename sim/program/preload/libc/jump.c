/* setjmp, longjmp and swapcontext, the first two with a thread's mask of signals. A signal's
 * handler may run on a thread of its own, from which it cannot jump into the thread that the signal
 * has interrupted. */
#include "sim/engine/fiber.h"
#include "sim/program/preload/libc/libc.h"
#include "sim/program/preload/rank_thread.h"
#include "sim/program/preload/signals.h"

#include <setjmp.h>
#include <ucontext.h>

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

/* The C library saves the real mask in the first word, and leaves the last alone. */
static unsigned long *saved_mask(jmp_buf buffer)
{
    return &buffer->__saved_mask.__val[COUNT_OF(buffer->__saved_mask.__val) - 1];
}

#ifdef __x86_64__
void *jump_note_mask(jmp_buf buffer, int saves_mask);

/* Returns the function to go on to. */
void *jump_note_mask(jmp_buf buffer, int saves_mask)
{
    if (saves_mask && current_thread)
        *saved_mask(buffer) = rank_thread_data(current_thread)->blocked_signals;
    return (void *)REAL(__sigsetjmp);
}

/* The C library's has to find the caller's own frame. */
__asm__(".text\n.globl setjmp, __sigsetjmp\n"
        ".type setjmp, @function\n.type __sigsetjmp, @function\n"
        "setjmp: mov $1, %esi\n"
        "__sigsetjmp: push %rdi; push %rsi; push %rsi\n"
        "call jump_note_mask\n"
        "pop %rsi; pop %rsi; pop %rdi\n"
        "jmp *%rax\n");
#endif

static void prepare_jump(jmp_buf buffer, const char *name, const void *call_site)
{
    rank_thread_t *self = current_thread;
    if (!self || !image_has(call_site))
        return;
    thread_data_t *data = rank_thread_data(self);
    self->in_call = (program_call_t){name, call_site};
    if (data->handles_signal &&
        jump_target(buffer->__jmpbuf) - (uintptr_t)data->stack.bottom > data->stack.size)
        rank_refuse("jumps out of a signal's handler");
    /* It may leave a call to `raise`, which then never returns. */
    self->in_call = (program_call_t){0};
    if (buffer->__mask_was_saved) {
        data->blocked_signals = *saved_mask(buffer);
        signals_deliver_pending();
    }
}

#define JUMPS(name)                                                                                \
    STAND_IN void name(jmp_buf buffer, int value)                                                  \
    {                                                                                              \
        prepare_jump(buffer, #name, __builtin_return_address(0));                                  \
        REAL(name)(buffer, value);                                                                 \
        abort();                                                                                   \
    }

JUMPS(longjmp)
JUMPS(_longjmp)
JUMPS(siglongjmp)
JUMPS(__longjmp_chk)

STAND_IN int swapcontext(ucontext_t *from, const ucontext_t *to)
{
    if (current_thread) {
        fibers_expect_coroutines();
        engine_separate_stacks(the_world->engine);
    }
    return REAL(swapcontext)(from, to);
}
