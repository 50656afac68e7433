/* Making and freeing the controller. It serves requests in controller_link.c. */
#include "sim/host/service.h"

controller_t *controller_new(host_env_t *env)
{
    const cluster_t *cluster = env->cluster;
    controller_t *controller = NEW(controller_t);
    controller->env = env;
    controller->cluster = cluster;
    controller->processes = mem_array(cluster->process_count, sizeof(process_status_t));
    controller->jobs = mem_array(cluster->job_count, sizeof(job_status_t));
    controller->requests = mem_array(cluster->node_count, sizeof(rm_request_t *));
    controller->nodes = mem_array(cluster->node_count, sizeof(node_state_t));
    for (const cluster_job_t *job = cluster->jobs; job < cluster->jobs + cluster->job_count; job++)
        if (!job->waits)
            controller_admit_job(controller, job);
    hooks_controller_opened(controller);
    return controller;
}

void controller_free(controller_t *controller)
{
    if (!controller)
        return;
    /* The families go first, while the requests that they point to are still there. */
    parts_release(&controller->parts);
    while (controller->failures)
        controller_take_unspent(controller);
    rm_requests_discard(controller);
    for (uint32_t job = 0; job < controller->cluster->job_count; job++)
        free(controller->jobs[job].living_by_app);
    free((void *)controller->requests);
    free(controller->nodes);
    free(controller->jobs);
    free(controller->processes);
    free(controller);
}
