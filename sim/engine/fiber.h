/* Fibers: functions that can be suspended.
 *
 * On x86-64 those that may share take turns on one stack, and only the used part is copied out when
 * another needs it; a million stacks of their own would not fit. So such a fiber's local variables
 * may be touched only while it is swapped in. The others have their own stacks and are always
 * swapped in, as are all in plain mode, which other architectures and ASan always use. */
#ifndef SIM_ENGINE_FIBER_H
#define SIM_ENGINE_FIBER_H

#include "sim/engine/stack.h"

#include <stdbool.h>
#include <stdint.h>

typedef struct fibers fibers_t;

/* Embedded in its owner. Set `body`, `argument`, `foreign` and `may_share`, and zero the rest. */
typedef struct {
    union {
        void (*body)(void *argument);
        struct stack_copy *saved; /* once it has run: its frames as they were last swapped out */
    };

    void *argument;
    bool foreign;   /* it has as much stack as a real thread, and its own floating-point state */
    bool may_share; /* it may run on the shared stack, and so is not always swapped in */
    bool ended;
    char *pointer;                 /* into its stack or a coroutine's; NULL until it has run */
    struct fiber_stack *own_stack; /* NULL on the shared stack */
} fiber_t;

fibers_t *fibers_new(bool plain);
/* Every fiber must have ended. */
void fibers_free(fibers_t *fibers);
/* From now on, foreign fibers that may share start on stacks of their own, while there is room.
 * That also begins by itself once a deep stack has been copied. */
void fibers_separate(fibers_t *fibers);
/* From now on, in all runs, a foreign fiber may switch to a coroutine whose stack is one of its own
 * local variables. One whose stack is elsewhere needs no notice. */
void fibers_expect_coroutines(void);

/* Gives one that has not run, and may not share, a stack of that size. False if there is no room.
 */
bool fiber_take_stack(fibers_t *fibers, fiber_t *fiber, size_t size);
/* Of one that has run, or has taken a stack. */
stack_span_t fiber_stack(const fibers_t *fibers, const fiber_t *fiber);
/* Shows the used part of a suspended fiber's stack, if it has run. It must be swapped in. */
void fiber_visit_stack(const fibers_t *fibers, const fiber_t *fiber, stack_visit_fn *visit,
                       void *context);
/* Releases one that has not ended. Not from a fiber. */
void fiber_discard(fibers_t *fibers, fiber_t *fiber);
/* Runs the fiber until it yields. False if it ended instead, and is released. Not from a fiber. */
bool fiber_resume(fibers_t *fibers, fiber_t *fiber);
void fiber_yield(fibers_t *fibers);
_Noreturn void fiber_quit(fibers_t *fibers);
/* Puts its frames back on the shared stack, without running it. Not from a fiber. */
void fiber_swap_in(fibers_t *fibers, fiber_t *fiber);
/* A hint that it will soon be swapped in. */
void fiber_fetch_ahead(const fiber_t *fiber);

#endif
