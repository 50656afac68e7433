/* Fibers: functions that can be suspended.
 *
 * On x86-64 they take turns on one stack, and only the used part is copied out when another needs
 * it; a million stacks of their own would not fit. So a fiber's local variables may be touched only
 * while it is resident. In plain mode, which other architectures and ASan always use, each has its
 * own stack and is always resident. */
#ifndef SIM_ENGINE_FIBER_H
#define SIM_ENGINE_FIBER_H

#include <stdbool.h>

typedef struct fibers fibers_t;
typedef struct fiber fiber_t;

fibers_t *fibers_new(bool plain);
/* Every fiber must have ended. */
void fibers_free(fibers_t *fibers);

/* A `roomy` one has as much stack as a real thread. One that `may_share` it is not always resident.
 */
fiber_t *fiber_new(void (*body)(void *argument), void *argument, bool roomy, bool may_share);
/* Frees one that has not ended. Not from a fiber. */
void fiber_discard(fibers_t *fibers, fiber_t *fiber);
/* Runs the fiber until it yields. False if it ended instead, and is freed. Not from a fiber. */
bool fiber_resume(fibers_t *fibers, fiber_t *fiber);
void fiber_yield(fibers_t *fibers);
_Noreturn void fiber_quit(fibers_t *fibers);
/* Not from a fiber. */
void fiber_make_resident(fibers_t *fibers, fiber_t *fiber);

#endif
