#include "sim/engine/fiber.h"

#include "sim/engine/asan.h"
#include "sim/engine/float_env.h"
#include "sim/engine/stack_copy.h"

#include <pmixsim/mem.h>
#include <stdint.h>
#include <stdio.h>
#include <ucontext.h>

#ifdef __x86_64__
#define CAN_SHARE (!UNDER_ASAN)
#else
#define CAN_SHARE false
#endif

enum { SMALL_STACK_SIZE = 512 << 10, USUAL_COPY = 256, ZERO_BLOCK = 1024 };

enum {
    SWITCH_FRAMES = 4 << 10, /* bytes that a plain switch may use below the fiber's `pointer` */
    COSTLY_COPY = 32 << 10,  /* bytes of stack; copying more takes longer than mapping a stack */
    MOST_SEPARATED = 8192,   /* each takes two of the 65,530 mappings that Linux allows */
};

/* A stack of its own. Only plain mode allocates the last member. */
typedef struct fiber_stack {
    stack_span_t span;
    void *fake_frames; /* ASan's, while the fiber is suspended */
    ucontext_t context[];
} fiber_stack_t;

struct fibers {
    bool plain, asked_to_separate, separating;
    uint32_t separated;
    fiber_t *running, *swapped_in;
    stack_span_t shared;
    char *scheduler_pointer;
    ucontext_t scheduler_context;
    const void *scheduler_bottom;
    size_t scheduler_size;
    stack_pool_t pool;
    stack_models_t models;
};

/* The shared stack of the last run. Mapping one anew takes a fifth of a small run's time. */
static stack_span_t spare_stack;
static bool has_coroutines;

static char *top_of(stack_span_t stack)
{
    return stack.bottom + stack.size;
}

static _Noreturn void stacks_exhausted(void)
{
    fputs("pmixsim: out of memory\npmixsim: there is no room for another thread's stack\n", stderr);
    quick_exit(2);
}

fibers_t *fibers_new(bool plain)
{
    fibers_t *fibers = NEW(fibers_t);
    fibers->plain = plain || !CAN_SHARE;
    fibers->shared.size = stack_main_size();
    return fibers;
}

void fibers_free(fibers_t *fibers)
{
    stack_pool_empty(&fibers->pool);
    stack_models_free(&fibers->models);
    if (spare_stack.bottom)
        stack_unmap(fibers->shared);
    else
        spare_stack = fibers->shared;
    free(fibers);
}

void fibers_separate(fibers_t *fibers)
{
    fibers->asked_to_separate = true;
    fibers->separating = !stack_space_is_limited();
}

void fibers_expect_coroutines(void)
{
    has_coroutines = true;
}

#ifdef __x86_64__
/* Pushes the callee-saved registers, stores the stack pointer in `*from`, and pops them from `to`.
 */
void fiber_switch(char **from, char *to);
/* Leaves in the same way, to call `start` on a stack that begins at `top`. When that returns, it
 * goes back to whatever is then in `*from`. So for a fiber that never waits each call has its
 * return, and the processor foresees them all. */
void fiber_enter(fibers_t *fibers, char **from, char *top, void (*start)(fibers_t *fibers));
__asm__(".text\n"
        ".hidden fiber_switch, fiber_enter\n.globl fiber_switch, fiber_enter\n"
        ".type fiber_switch, @function\n"
        "fiber_switch:\n"
        "push %rbp; push %rbx; push %r12; push %r13; push %r14; push %r15\n"
        "mov %rsp, (%rdi); mov %rsi, %rsp\n"
        "1: pop %r15; pop %r14; pop %r13; pop %r12; pop %rbx; pop %rbp\n"
        "ret\n"
        ".size fiber_switch, .-fiber_switch\n"
        ".type fiber_enter, @function\n"
        "fiber_enter:\n"
        ".cfi_startproc\n.cfi_undefined rip\n" /* an unwinder stops here */
        "push %rbp; push %rbx; push %r12; push %r13; push %r14; push %r15\n"
        "mov %rsp, (%rsi); mov %rsi, %rbx; mov %rdx, %rsp; xor %ebp, %ebp\n"
        "call *%rcx\n"
        "mov (%rbx), %rsp; jmp 1b\n"
        ".cfi_endproc\n"
        ".size fiber_enter, .-fiber_enter\n");
#else
#define fiber_switch(from, to) abort()
#define fiber_enter(fibers, from, top, start) abort()
#endif

void fiber_quit(fibers_t *fibers)
{
    fibers->running->ended = true;
    fiber_yield(fibers);
    __builtin_unreachable();
}

static void fiber_main(fibers_t *fibers)
{
    if (UNDER_ASAN)
        __sanitizer_finish_switch_fiber(NULL, &fibers->scheduler_bottom, &fibers->scheduler_size);
    if (fibers->running->foreign)
        float_env_swap(FLOAT_ENV_DEFAULT);
    void (*body)(void *argument) = fibers->running->body;
    fibers->running->saved = NULL;
    body(fibers->running->argument);
    if (fibers->plain || fibers->running->foreign)
        fiber_quit(fibers);
    fibers->running->ended = true;
}

/* makecontext passes only ints. */
static void plain_main(unsigned high, unsigned low)
{
    fiber_main((fibers_t *)(uintptr_t)((uint64_t)high << 32 |
                                       low)); /* NOLINT(performance-no-int-to-ptr) */
}

/* swapcontext, in two halves because ASan warns of the whole even when it is told of the switch. */
static void swap_plain(ucontext_t *from, const ucontext_t *to)
{
    volatile bool left = false;
    getcontext(from);
    if (!left) {
        left = true;
        setcontext(to);
    }
}

bool fiber_take_stack(fibers_t *fibers, fiber_t *fiber, size_t size)
{
    stack_span_t span = stack_take(&fibers->pool, size);
    if (!span.bottom)
        return false;
    fiber->own_stack = mem_block(sizeof(fiber_stack_t) + (fibers->plain ? sizeof(ucontext_t) : 0));
    *fiber->own_stack = (fiber_stack_t){.span = span};
    return true;
}

static void ensure_own_stack(fibers_t *fibers, fiber_t *fiber)
{
    if (!fiber->own_stack &&
        !fiber_take_stack(fibers, fiber, fiber->foreign ? stack_main_size() : SMALL_STACK_SIZE))
        stacks_exhausted();
}

stack_span_t fiber_stack(const fibers_t *fibers, const fiber_t *fiber)
{
    return fiber->own_stack ? fiber->own_stack->span : fibers->shared;
}

/* A program's coroutine has a stack that we do not know. While one runs, the frames on the fiber's
 * own stack end somewhere above the bytes that have never been written. */
static stack_span_t used_part(const fibers_t *fibers, const fiber_t *fiber)
{
    static const char zeros[ZERO_BLOCK];
    stack_span_t stack = fiber_stack(fibers, fiber);
    char *lowest = fiber->pointer;
    if ((has_coroutines && fiber->foreign) ||
        (uintptr_t)lowest - (uintptr_t)stack.bottom > stack.size)
        for (lowest = stack.bottom; memcmp(lowest, zeros, sizeof(zeros)) == 0;)
            lowest += sizeof(zeros);
    return (stack_span_t){lowest, (size_t)(top_of(stack) - lowest)};
}

void fiber_visit_stack(const fibers_t *fibers, const fiber_t *fiber, stack_visit_fn *visit,
                       void *context)
{
    if (!fiber->pointer)
        return;
    visit(context, used_part(fibers, fiber),
          fiber->own_stack ? fiber->own_stack->fake_frames : NULL);
}

static void start_plain(fibers_t *fibers, fiber_t *fiber)
{
    ensure_own_stack(fibers, fiber);
    fiber_stack_t *stack = fiber->own_stack;
    fiber->pointer = top_of(stack->span);
    getcontext(stack->context);
    stack->context->uc_link = NULL;
    stack->context->uc_stack = (stack_t){.ss_sp = stack->span.bottom, .ss_size = stack->span.size};
    uint64_t address = (uintptr_t)fibers;
    makecontext(stack->context, (void (*)(void))plain_main, 2, (unsigned)(address >> 32),
                (unsigned)address);
}

static void evict(fibers_t *fibers)
{
    fiber_t *fiber = fibers->swapped_in;
    if (!fiber)
        return;
    stack_span_t used = used_part(fibers, fiber);
    fiber->saved = stack_copy_new(&fibers->models, fiber->saved, top_of(used), used.size);
    if (used.size > COSTLY_COPY && !fibers->asked_to_separate)
        fibers_separate(fibers);
}

void fiber_swap_in(fibers_t *fibers, fiber_t *fiber)
{
    if (fibers->swapped_in == fiber || !fiber->pointer || fiber->own_stack)
        return;
    evict(fibers);
    stack_copy_restore(fiber->saved, top_of(fibers->shared));
    fibers->swapped_in = fiber;
}

void fiber_fetch_ahead(const fiber_t *fiber)
{
    if (fiber->pointer && fiber->saved)
        fetch_object(fiber->saved, USUAL_COPY);
}

static void start_sharing(fibers_t *fibers, fiber_t *fiber)
{
    if (!fibers->shared.bottom) {
        fibers->shared = spare_stack.bottom ? spare_stack : stack_map(stack_main_size());
        spare_stack.bottom = NULL;
    }
    if (!fibers->shared.bottom)
        stacks_exhausted();
    evict(fibers);
    fibers->swapped_in = fiber;
}

static void start_switched(fibers_t *fibers, fiber_t *fiber)
{
    if (!fiber->may_share)
        ensure_own_stack(fibers, fiber);
    else if (fibers->separating && fiber->foreign && fibers->separated < MOST_SEPARATED &&
             fiber_take_stack(fibers, fiber, stack_main_size()))
        fibers->separated++;
    else
        start_sharing(fibers, fiber);
    fiber->pointer = top_of(fiber_stack(fibers, fiber));
    fiber_enter(fibers, &fibers->scheduler_pointer, fiber->pointer, fiber_main);
}

/* A fiber never returns from its last frames, so their red zones would outlive it. */
static void tell_asan_of_end(const fiber_t *fiber)
{
    const fiber_stack_t *stack = fiber->own_stack;
    const char *top = top_of(stack->span), *used = fiber->pointer;
    /* It may have ended in a signal handler, on another stack. */
    if (used < stack->span.bottom + SWITCH_FRAMES || used > top)
        used = stack->span.bottom;
    else
        used -= SWITCH_FRAMES;
    __asan_unpoison_memory_region(used, (size_t)(top - used));
    if (!stack->fake_frames)
        return;
    /* Only leaving a fiber for good frees these, so feign a switch to it and back. */
    void *own_frames;
    const void *bottom;
    size_t size;
    __sanitizer_start_switch_fiber(&own_frames, stack->span.bottom, stack->span.size);
    __sanitizer_finish_switch_fiber(stack->fake_frames, &bottom, &size);
    __sanitizer_start_switch_fiber(NULL, bottom, size);
    __sanitizer_finish_switch_fiber(own_frames, NULL, NULL);
}

void fiber_discard(fibers_t *fibers, fiber_t *fiber)
{
    if (fiber->own_stack) {
        if (UNDER_ASAN && fiber->pointer)
            tell_asan_of_end(fiber);
        stack_give_back(&fibers->pool, fiber->own_stack->span);
        free(fiber->own_stack);
    }
    if (fibers->swapped_in == fiber)
        fibers->swapped_in = NULL;
    if (fiber->pointer)
        stack_copy_free(&fibers->models, fiber->saved);
}

static void resume_plain(fibers_t *fibers, fiber_t *fiber)
{
    void *frames = NULL;
    if (!fiber->pointer)
        start_plain(fibers, fiber);
    const fiber_stack_t *stack = fiber->own_stack;
    if (UNDER_ASAN)
        __sanitizer_start_switch_fiber(&frames, stack->span.bottom, stack->span.size);
    swap_plain(&fibers->scheduler_context, stack->context);
    if (UNDER_ASAN)
        __sanitizer_finish_switch_fiber(frames, NULL, NULL);
}

bool fiber_resume(fibers_t *fibers, fiber_t *fiber)
{
    fibers->running = fiber;
    if (fibers->plain) {
        resume_plain(fibers, fiber);
    } else if (!fiber->pointer) {
        start_switched(fibers, fiber);
    } else {
        fiber_swap_in(fibers, fiber);
        fiber_switch(&fibers->scheduler_pointer, fiber->pointer);
    }
    if (!fiber->ended)
        return true;
    fiber_discard(fibers, fiber);
    return false;
}

static void yield_plain(fibers_t *fibers, fiber_t *fiber)
{
    fiber_stack_t *stack = fiber->own_stack;
    fiber->pointer = __builtin_frame_address(0);
    stack->fake_frames = NULL;
    if (UNDER_ASAN)
        __sanitizer_start_switch_fiber(fiber->ended ? NULL : &stack->fake_frames,
                                       fibers->scheduler_bottom, fibers->scheduler_size);
    swap_plain(stack->context, &fibers->scheduler_context);
    if (UNDER_ASAN)
        __sanitizer_finish_switch_fiber(stack->fake_frames, NULL, NULL);
}

void fiber_yield(fibers_t *fibers)
{
    fiber_t *fiber = fibers->running;
    if (fibers->plain) {
        yield_plain(fibers, fiber);
    } else if (fiber->foreign) {
        float_env_t own = float_env_swap(FLOAT_ENV_DEFAULT);
        fiber_switch(&fiber->pointer, fibers->scheduler_pointer);
        float_env_swap(own);
    } else {
        fiber_switch(&fiber->pointer, fibers->scheduler_pointer);
    }
}
