/* An event loop on real time, for the harness and for a daemon. Work runs only inside loop_turn,
 * and the loop never frees its arguments. Only loop_post may be called from another thread. */
#ifndef CONFORMANCE_TARGETS_LINK_LOOP_H
#define CONFORMANCE_TARGETS_LINK_LOOP_H

#include "sim/engine/engine.h"

typedef struct loop loop_t;

loop_t *loop_new(void);
/* Work that has not run is forgotten. */
void loop_free(loop_t *loop);
/* Microseconds since the loop was made. */
vtime_t loop_now(const loop_t *loop);

/* The handle is valid until the work runs. Work that is due at one time keeps its order. */
void *loop_after(loop_t *loop, vtime_t delay, work_fn *work, void *argument);
void loop_cancel(loop_t *loop, void *timer);
void loop_post(loop_t *loop, work_fn *work, void *argument);

/* Runs `work` whenever the descriptor can be read. */
void loop_watch(loop_t *loop, int fd, work_fn *work, void *argument);
void loop_unwatch(loop_t *loop, int fd);

/* Waits up to `limit` for something to do, and does it. */
void loop_turn(loop_t *loop, vtime_t limit);

#endif
