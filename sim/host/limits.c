#include "sim/host/limits.h"

#include "sim/host/service.h"

#include <stdio.h>

typedef struct {
    limit_fn *met;
    void *observer;
} watcher_t;

static const part_kind_t watcher_part = {sizeof(watcher_t), NULL};

void limits_watch(controller_t *controller, limit_fn *met, void *observer)
{
    *(watcher_t *)parts_get(&controller->parts, &watcher_part) = (watcher_t){met, observer};
}

bool limits_meet(controller_t *controller, vtime_t delay, const char *format, ...)
{
    const watcher_t *watcher = parts_get(&controller->parts, &watcher_part);
    va_list arguments;
    va_start(arguments, format);
    char *limit = mem_vformat(format, arguments);
    va_end(arguments);
    if (watcher->met)
        watcher->met(watcher->observer, limit, delay);
    else
        fprintf(stderr, "pmixsim: " LIMIT_MET "%s\n", limit);
    free(limit);
    return watcher->met != NULL;
}
