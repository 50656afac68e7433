#include "sim/host/control/job_state.h"

static void release_terms(void *map)
{
    map_clear(map, free);
}

job_terms_t *job_terms(controller_t *controller, const cluster_job_t *job)
{
    static const part_kind_t kind = {sizeof(map_t), release_terms};
    map_t *by_job = parts_get(&controller->parts, &kind);
    job_terms_t *terms = map_get(by_job, &job->index, sizeof(job->index));
    if (!terms)
        map_put(by_job, &job->index, sizeof(job->index), terms = NEW(job_terms_t));
    return terms;
}
