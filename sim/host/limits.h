/* Limits of our own that only a run can meet. They are no part of the cluster that is described, so
 * they must not pass for its host's answer: whoever drives the run is told, and ends it. */
#ifndef SIM_HOST_LIMITS_H
#define SIM_HOST_LIMITS_H

#include "sim/host/controller.h"

/* `limit` names it, for the user. It makes a difference from `delay` on. */
typedef void limit_fn(void *observer, const char *limit, vtime_t delay);

void limits_watch(controller_t *controller, limit_fn *met, void *observer);
/* True if someone watches, so that a request need not be answered. Where nobody watches,
 * as under a program that was started directly, the limit is named on standard error. */
bool limits_meet(controller_t *controller, vtime_t delay, const char *format, ...)
    PRINTF_LIKE(3, 4);

#endif
