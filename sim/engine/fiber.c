#include "sim/engine/fiber.h"

#include <pmixsim/mem.h>
#include <stdint.h>
#include <sys/mman.h>
#include <ucontext.h>

#if defined(__has_feature)
#if __has_feature(address_sanitizer)
#define UNDER_ASAN 1
#endif
#endif
#if defined(__SANITIZE_ADDRESS__) || defined(UNDER_ASAN)
#include <sanitizer/asan_interface.h>
#define CAN_SHARE false
#define LEAVING(save, bottom, size) __sanitizer_start_switch_fiber(save, bottom, size)
#define ARRIVED(save, bottom, size) __sanitizer_finish_switch_fiber(save, bottom, size)
/* A fiber never returns from its last frames, so their red zones would outlive it. */
#define VACATED(bottom, size) __asan_unpoison_memory_region(bottom, size)
#else
#define LEAVING(save, bottom, size) ((void)(save))
#define ARRIVED(save, bottom, size) ((void)(save))
#define VACATED(bottom, size) ((void)(bottom))
#ifdef __x86_64__
#define CAN_SHARE true
#else
#define CAN_SHARE false
#endif
#endif

enum { LARGE_STACK_SIZE = 8 << 20, PLAIN_STACK_SIZE = 512 << 10, GUARD_SIZE = 64 << 10 };

enum { CACHE_LINE = 64, MOST_FETCHED = 2048 };

/* A stack of its own, with the context that goes with it. */
typedef struct fiber_stack {
    struct fiber_stack *next; /* in the pool */
    ucontext_t context;
    char *bottom;
    size_t size;
} fiber_stack_t;

struct fibers {
    bool plain;
    fiber_t *running, *swapped_in;
    char *shared; /* the bottom of the shared stack */
    char *scheduler_pointer;
    ucontext_t scheduler_context;
    const void *scheduler_bottom;
    size_t scheduler_size;
    fiber_stack_t *pools[2]; /* by whether they are large */
};

/* The shared stack of the last run. Mapping one anew takes a fifth of a small run's time. */
static char *spare_stack;

static char *stack_new(size_t size)
{
    char *mapping = mmap(NULL, GUARD_SIZE + size, PROT_NONE,
                         MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_STACK, -1, 0);
    if (mapping == MAP_FAILED || mprotect(mapping + GUARD_SIZE, size, PROT_READ | PROT_WRITE) != 0)
        mem_exhausted();
    return mapping + GUARD_SIZE;
}

static void stack_free(char *bottom, size_t size)
{
    if (bottom)
        munmap(bottom - GUARD_SIZE, GUARD_SIZE + size);
}

fibers_t *fibers_new(bool plain)
{
    fibers_t *fibers = NEW(fibers_t);
    fibers->plain = plain || !CAN_SHARE;
    return fibers;
}

void fibers_free(fibers_t *fibers)
{
    for (fiber_stack_t **pool = fibers->pools; pool < fibers->pools + COUNT_OF(fibers->pools);
         pool++) {
        while (*pool) {
            fiber_stack_t *stack = *pool;
            *pool = stack->next;
            stack_free(stack->bottom, stack->size);
            free(stack);
        }
    }
    if (spare_stack)
        stack_free(fibers->shared, LARGE_STACK_SIZE);
    else
        spare_stack = fibers->shared;
    free(fibers);
}

#ifdef __x86_64__
/* Pushes the callee-saved registers, stores the stack pointer in `*from`, and pops them from `to`.
 * `fibers` stays in the first argument's register, for a fiber that is starting. */
void fiber_switch(fibers_t *fibers, char **from, char *to);
__asm__(".text\n.hidden fiber_switch\n.globl fiber_switch\n.type fiber_switch, @function\n"
        "fiber_switch:\n"
        "push %rbp; push %rbx; push %r12; push %r13; push %r14; push %r15\n"
        "mov %rsp, (%rsi); mov %rdx, %rsp\n"
        "pop %r15; pop %r14; pop %r13; pop %r12; pop %rbx; pop %rbp\n"
        "ret\n"
        ".size fiber_switch, .-fiber_switch\n");
#else
#define fiber_switch(fibers, from, to) abort()
#endif

void fiber_quit(fibers_t *fibers)
{
    fibers->running->ended = true;
    fiber_yield(fibers);
    __builtin_unreachable();
}

static void fiber_main(fibers_t *fibers)
{
    ARRIVED(NULL, &fibers->scheduler_bottom, &fibers->scheduler_size);
    fibers->running->body(fibers->running->argument);
    fibers->running->ended = true;
    fiber_yield(fibers);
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

static void take_stack(fibers_t *fibers, fiber_t *fiber)
{
    fiber_stack_t **pool = &fibers->pools[fiber->large_stack],
                  *stack = fiber->own_stack = *pool ? *pool : NEW(fiber_stack_t);
    *pool = stack->next;
    stack->size = fiber->large_stack ? LARGE_STACK_SIZE : PLAIN_STACK_SIZE;
    if (!stack->bottom)
        stack->bottom = stack_new(stack->size);
}

static void start_plain(fibers_t *fibers, fiber_t *fiber)
{
    take_stack(fibers, fiber);
    getcontext(&fiber->own_stack->context);
    fiber->own_stack->context.uc_stack =
        (stack_t){.ss_sp = fiber->own_stack->bottom, .ss_size = fiber->own_stack->size};
    uint64_t address = (uintptr_t)fibers;
    makecontext(&fiber->own_stack->context, (void (*)(void))plain_main, 2,
                (unsigned)(address >> 32), (unsigned)address);
}

static void evict(fibers_t *fibers)
{
    fiber_t *fiber = fibers->swapped_in;
    if (!fiber)
        return;
    size_t used = (size_t)(fibers->shared + LARGE_STACK_SIZE - fiber->pointer);
    if (used > fiber->saved_capacity) {
        free(fiber->saved);
        fiber->saved = mem_block(fiber->saved_capacity = (uint32_t)used);
    }
    memcpy(fiber->saved, fiber->pointer, used);
}

void fiber_swap_in(fibers_t *fibers, fiber_t *fiber)
{
    if (fibers->swapped_in == fiber || !fiber->pointer || fiber->own_stack)
        return;
    evict(fibers);
    memcpy(fiber->pointer, fiber->saved,
           (size_t)(fibers->shared + LARGE_STACK_SIZE - fiber->pointer));
    fibers->swapped_in = fiber;
}

void fiber_fetch_ahead(const fiber_t *fiber)
{
    for (uint32_t at = 0; at < fiber->saved_capacity && at < MOST_FETCHED; at += CACHE_LINE)
        __builtin_prefetch(fiber->saved + at);
}

static void start_switched(fibers_t *fibers, fiber_t *fiber)
{
    /* What fiber_switch pops: six registers and an address, below a null return address. */
    void (*const frame[8])(fibers_t *) = {[6] = fiber_main};
    if (fiber->may_share) {
        if (!fibers->shared) {
            fibers->shared = spare_stack ? spare_stack : stack_new(LARGE_STACK_SIZE);
            spare_stack = NULL;
        }
        evict(fibers);
        fibers->swapped_in = fiber;
    } else {
        take_stack(fibers, fiber);
    }
    char *top = fiber->own_stack ? fiber->own_stack->bottom + fiber->own_stack->size
                                 : fibers->shared + LARGE_STACK_SIZE;
    fiber->pointer = memcpy(top - sizeof(frame), frame, sizeof(frame));
}

void fiber_discard(fibers_t *fibers, fiber_t *fiber)
{
    if (fiber->own_stack) {
        VACATED(fiber->own_stack->bottom, fiber->own_stack->size);
        fiber->own_stack->next = fibers->pools[fiber->large_stack];
        fibers->pools[fiber->large_stack] = fiber->own_stack;
    }
    if (fibers->swapped_in == fiber)
        fibers->swapped_in = NULL;
    free(fiber->saved);
}

bool fiber_resume(fibers_t *fibers, fiber_t *fiber)
{
    fibers->running = fiber;
    if (fibers->plain) {
        void *frames = NULL;
        if (!fiber->own_stack)
            start_plain(fibers, fiber);
        LEAVING(&frames, fiber->own_stack->bottom, fiber->own_stack->size);
        swap_plain(&fibers->scheduler_context, &fiber->own_stack->context);
        ARRIVED(frames, NULL, NULL);
    } else {
        if (!fiber->pointer)
            start_switched(fibers, fiber);
        fiber_swap_in(fibers, fiber);
        fiber_switch(fibers, &fibers->scheduler_pointer, fiber->pointer);
    }
    if (!fiber->ended)
        return true;
    fiber_discard(fibers, fiber);
    return false;
}

void fiber_yield(fibers_t *fibers)
{
    fiber_t *fiber = fibers->running;
    if (fibers->plain) {
        void *frames = NULL;
        LEAVING(fiber->ended ? NULL : &frames, fibers->scheduler_bottom, fibers->scheduler_size);
        swap_plain(&fiber->own_stack->context, &fibers->scheduler_context);
        ARRIVED(frames, NULL, NULL);
    } else {
        fiber_switch(fibers, &fiber->pointer, fibers->scheduler_pointer);
    }
}
