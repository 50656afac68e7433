#include "sim/host/control/job_state.h"

static void release_states(void *map)
{
    map_clear(map, free);
}

job_control_state_t *job_control_state(controller_t *controller, const cluster_job_t *job)
{
    static const part_kind_t kind = {sizeof(map_t), release_states};
    map_t *by_job = parts_get(&controller->parts, &kind);
    job_control_state_t *state = map_get(by_job, &job->index, sizeof(job->index));
    if (!state)
        map_put(by_job, &job->index, sizeof(job->index), state = NEW(job_control_state_t));
    return state;
}
