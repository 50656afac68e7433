/* The part of the library's port that tells who a process is, and what it runs on. */
#include "sim/cluster/devices.h"
#include "sim/world/process.h"

/* NULL for a daemon. */
static const cluster_job_t *own_job(void)
{
    const sim_process_t *sim_process = sim_process_current();
    return sim_process->kind == SIM_PROCESS_RANK
               ? cluster_job_of(the_world->cluster, sim_process->index)
               : NULL;
}

void port_user(uid_t *uid, gid_t *gid)
{
    const cluster_job_t *job = own_job();
    *uid = job ? job->user->uid : 0;
    *gid = job ? job->user->gid : 0;
}

struct hwloc_topology *port_topology(void)
{
    return node_topology(the_world->cluster, sim_process_node(sim_process_current()));
}

const struct hwloc_bitmap_s *port_binding(void)
{
    const cluster_job_t *job = own_job();
    if (!job)
        return topology_binding(port_topology(), BIND_NONE, 0);
    return topology_binding(port_topology(), job->binding,
                            job_node_rank(job, sim_process_current()->index - job->first_process));
}

struct placed_device *port_devices(size_t *count)
{
    return node_placed_devices(the_world->cluster, sim_process_node(sim_process_current()), count);
}
