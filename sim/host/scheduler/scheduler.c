#include "sim/host/scheduler/scheduler.h"

static const part_kind_t live_part = {sizeof(scheduler_t), scheduler_release};

scheduler_t *controller_scheduler(controller_t *controller)
{
    scheduler_t *live = parts_find(&controller->parts, &live_part);
    if (live)
        return live;
    live = parts_get(&controller->parts, &live_part);
    const scheduler_t *described = parts_find(&controller->cluster->sections, &scheduler_part);
    if (described)
        scheduler_copy(live, described);
    return live;
}
