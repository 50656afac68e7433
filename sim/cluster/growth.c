#include "sim/cluster/growth.h"

#include <pmixsim/mem.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    cluster_t cluster; /* first, since callers hold a pointer to it */
    uint32_t room;     /* for jobs, which is fixed so that they never move */
    uint32_t most_processes;
    void **blocks; /* the memory of the jobs that spawns have placed */
    size_t block_count;
} cluster_copy_t;

cluster_t *cluster_copy(const cluster_t *described, uint32_t most_processes)
{
    cluster_copy_t *copy = NEW(cluster_copy_t);
    cluster_t *cluster = &copy->cluster;
    *cluster = *described;
    copy->most_processes = most_processes;
    copy->room = described->job_count + MAX_ADDED_JOBS;
    cluster->jobs = mem_resize(NULL, copy->room * sizeof(cluster_job_t));
    cluster->jobs_by_name = (map_t){0};
    cluster->added = cluster->jobs + cluster->job_count;
    for (uint32_t job = 0; job < cluster->job_count; job++) {
        cluster->jobs[job] = described->jobs[job];
        map_put(&cluster->jobs_by_name, TEXT_KEY(cluster->jobs[job].nspace), &cluster->jobs[job]);
    }
    return cluster;
}

void cluster_copy_free(cluster_t *cluster)
{
    cluster_copy_t *copy = (cluster_copy_t *)cluster;
    if (!copy)
        return;
    for (uint32_t job = 0; job < cluster->job_count; job++)
        if (cluster->jobs[job].origin)
            plan_release(&(job_plan_t){.origin = *cluster->jobs[job].origin});
    while (copy->block_count)
        free(copy->blocks[--copy->block_count]);
    map_clear(&cluster->jobs_by_name, NULL);
    free(copy->blocks);
    free(cluster->jobs);
    free(copy);
}

static void *own(cluster_copy_t *copy, void *block)
{
    return *PUSH(copy->blocks, copy->block_count) = block;
}

static void *own_array(void *copy, size_t count, size_t size)
{
    return own(copy, mem_array(count, size));
}

/* Node ranks and global ranks go on from those of the jobs that have been started. */
static void number_ranks(cluster_copy_t *copy, cluster_job_t *job)
{
    const cluster_t *cluster = &copy->cluster;
    job->first_node_rank = own(copy, mem_array(job->node_count, sizeof(uint32_t)));
    job->first_global_rank = 0;
    for (const cluster_job_t *other = cluster->jobs; other < cluster->jobs + cluster->job_count;
         other++) {
        if (other == job || other->waits || other->tool)
            continue;
        job->first_global_rank += other->session == job->session ? other->size : 0;
        for (uint32_t i = 0; i < job->node_count; i++)
            job->first_node_rank[i] += job_local_size(other, job->nodes[i]);
    }
}

static void adopt_origin(cluster_copy_t *copy, cluster_job_t *job, job_origin_t *origin)
{
    job->origin = own(copy, mem_copy(origin, sizeof(*origin)));
    job->app_count = (uint32_t)origin->app_count;
    job->apps = own(copy, mem_array(job->app_count, sizeof(app_t)));
    job->program = NULL;
    for (uint32_t i = 0, first = 0; i < job->app_count; first += job->apps[i++].size) {
        const pmix_app_t *app = &origin->apps[i];
        job->apps[i] = (app_t){.command = own(copy, PMIx_Argv_join(app->argv, ' ')),
                               .first = first,
                               .size = (uint32_t)app->maxprocs,
                               .program = app->cmd ? (const char *const *)app->argv : NULL,
                               .wdir = app->cwd};
        if (!job->program)
            job->program = job->apps[i].program;
    }
    *origin = (job_origin_t){0};
}

char *cluster_limit_passed(const cluster_t *cluster, const job_plan_t *plan)
{
    const cluster_copy_t *copy = (const cluster_copy_t *)cluster;
    if (cluster_job(cluster, plan->nspace))
        return NULL;
    if (cluster->job_count == copy->room)
        return mem_format("spawns can add at most %d jobs to those that are described",
                          MAX_ADDED_JOBS);
    if (cluster->process_count + plan->size > copy->most_processes)
        return mem_format(
            "a run on this target can have at most %u ranks, those that have ended included",
            copy->most_processes);
    return NULL;
}

const cluster_job_t *cluster_place_job(cluster_t *cluster, job_plan_t *plan)
{
    cluster_copy_t *copy = (cluster_copy_t *)cluster;
    cluster_job_t *job = (cluster_job_t *)cluster_job(cluster, plan->nspace);
    bool is_new = !job;
    char *limit = cluster_limit_passed(cluster, plan);
    if (limit) {
        free(limit);
        return NULL;
    }
    if (is_new) {
        job = &cluster->jobs[cluster->job_count];
        *job = (cluster_job_t){.nspace = own(copy, mem_strdup(plan->nspace)),
                               .index = cluster->job_count,
                               .size = (uint32_t)plan->size,
                               .first_process = cluster->process_count,
                               .spawned = true};
    }
    job->session = plan->session;
    job->user = &cluster->users[plan->user];
    job->binding = plan->binding;
    job->aborts = plan->aborts;
    const cluster_job_t *parent = cluster_job(cluster, plan->origin.parent.nspace);
    job->oversubscribes |= parent && parent->oversubscribes;
    adopt_origin(copy, job, &plan->origin);
    job_map_ranks(job, cluster, plan->nodes, own_array, copy);
    number_ranks(copy, job);
    job->waits = false;
    cluster->placements++;
    if (is_new) {
        cluster->job_count++;
        cluster->process_count += job->size;
        /* This comes last, since other threads may read the job as soon as it is counted. */
        __atomic_add_fetch(&cluster->added_count, 1, __ATOMIC_RELEASE);
    }
    return job;
}
