#include "sim/host/limits.h"

#include "sim/host/service.h"

#include <stdio.h>

void limits_watch(controller_t *controller, limit_fn *met, void *observer)
{
    controller->limit_met = met;
    controller->limit_observer = observer;
}

bool limits_meet(controller_t *controller, vtime_t delay, const char *format, ...)
{

    va_list arguments;
    va_start(arguments, format);
    char *limit = mem_vformat(format, arguments);
    va_end(arguments);
    if (controller->limit_met)
        controller->limit_met(controller->limit_observer, limit, delay);
    else
        fprintf(stderr, "pmixsim: " LIMIT_MET "%s\n", limit);
    free(limit);
    return controller->limit_met != NULL;
}
