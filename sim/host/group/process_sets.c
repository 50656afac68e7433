#include "sim/host/group/process_sets.h"

process_sets_t *controller_process_sets(controller_t *controller)
{
    process_sets_t *live = parts_find(&controller->parts, &process_sets_part);
    if (live)
        return live;
    live = parts_get(&controller->parts, &process_sets_part);
    const process_sets_t *described =
        parts_find(&controller->cluster->sections, &process_sets_part);
    for (size_t i = 0; described && i < described->count; i++) {
        process_set_t *copy = process_sets_add(live, described->sets[i].name);
        for (size_t run = 0; run < described->sets[i].run_count; run++)
            *PUSH(copy->runs, copy->run_count) = described->sets[i].runs[run];
    }
    return live;
}
