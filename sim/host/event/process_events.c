#include "sim/host/event/process_events.h"

pmix_proc_t process_identity(const cluster_t *cluster, uint32_t process)
{
    const cluster_job_t *job = cluster_job_of(cluster, process);
    pmix_proc_t proc;
    PMIx_Load_procid(&proc, job->nspace, process - job->first_process);
    return proc;
}

void controller_notify_processes(controller_t *controller, pmix_status_t code,
                                 const uint32_t *processes, size_t count, infos_t info)
{
    pmix_proc_t *procs = mem_array(count, sizeof(pmix_proc_t));
    for (size_t i = 0; i < count; i++)
        procs[i] = process_identity(controller->cluster, processes[i]);
    controller_notify(controller, code, (procs_t){procs, count}, info);
    free(procs);
}

void controller_notify_in_range(controller_t *controller, pmix_status_t code, uint32_t process,
                                pmix_data_range_t range, infos_t info)
{
    const cluster_job_t *job = cluster_job_of(controller->cluster, process);
    pmix_proc_t source = process_identity(controller->cluster, process), audience = source;
    if (range == PMIX_RANGE_NAMESPACE)
        audience.rank = PMIX_RANK_WILDCARD;
    if (range == PMIX_RANGE_NAMESPACE || range == PMIX_RANGE_PROC_LOCAL)
        controller_notify_from(controller, code, &source, (procs_t){&audience, 1}, info);
    else if (range == PMIX_RANGE_LOCAL)
        controller_send_event(controller, job_node_of(job, source.rank), code, &source, range,
                              info);
    else if (range != PMIX_RANGE_RM)
        for (uint32_t node = 0; node < controller->cluster->node_count; node++)
            controller_send_event(controller, node, code, &source, range, info);
}
