#include "sim/cluster/growth.h"

#include <pmixsim/mem.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    cluster_t cluster;
    uint32_t room; /* for jobs */
    uint32_t most_processes;
    void **blocks;
    size_t block_count;
} copy_t;

cluster_t *cluster_copy(const cluster_t *described, uint32_t most_processes)
{
    copy_t *copy = NEW(copy_t);
    cluster_t *cluster = &copy->cluster;
    *cluster = *described;
    copy->most_processes = most_processes;
    copy->room = described->job_count + MAX_ADDED_JOBS;
    cluster->jobs = mem_resize(NULL, copy->room * sizeof(cluster_job_t));
    cluster->jobs_by_name = (map_t){0};
    for (uint32_t job = 0; job < cluster->job_count; job++) {
        cluster->jobs[job] = described->jobs[job];
        map_put(&cluster->jobs_by_name, TEXT_KEY(cluster->jobs[job].nspace), &cluster->jobs[job]);
    }
    return cluster;
}

void cluster_copy_free(cluster_t *cluster)
{
    copy_t *copy = (copy_t *)cluster;
    if (!copy)
        return;
    while (copy->block_count)
        free(copy->blocks[--copy->block_count]);
    map_clear(&cluster->jobs_by_name, NULL);
    free(copy->blocks);
    free(cluster->jobs);
    free(copy);
}

static void *own(copy_t *copy, void *block)
{
    return *PUSH(copy->blocks, copy->block_count) = block;
}

static const char *const *own_argv(copy_t *copy, const char *const *argv)
{
    size_t count = 0;
    if (!argv)
        return NULL;
    while (argv[count])
        count++;
    const char **owned = own(copy, mem_array(count + 1, sizeof(char *)));
    for (size_t i = 0; i < count; i++)
        owned[i] = own(copy, mem_strdup(argv[i]));
    return owned;
}

/* Node ranks go on from those of the jobs that have been started. */
static void place(copy_t *copy, cluster_job_t *job)
{
    const cluster_t *cluster = &copy->cluster;
    job->used_nodes = job->size < job->node_count ? job->size : job->node_count;
    job->places = own(copy, mem_array(cluster->node_count, sizeof(uint32_t)));
    memset(job->places, 0xff, cluster->node_count * sizeof(uint32_t));
    job->first_node_rank = own(copy, mem_array(job->node_count, sizeof(uint32_t)));
    job->first_global_rank = 0;
    for (uint32_t i = 0; i < job->node_count; i++)
        job->places[job->nodes[i]] = i;
    for (const cluster_job_t *other = cluster->jobs; other < cluster->jobs + cluster->job_count;
         other++) {
        if (other == job || other->waits || other->tool)
            continue;
        job->first_global_rank += other->session == job->session ? other->size : 0;
        for (uint32_t i = 0; i < job->node_count; i++)
            job->first_node_rank[i] += job_local_size(other, job->nodes[i]);
    }
}

const cluster_job_t *cluster_place_job(cluster_t *cluster, const cluster_job_t *plan)
{
    copy_t *copy = (copy_t *)cluster;
    cluster_job_t *job = map_get(&cluster->jobs_by_name, TEXT_KEY(plan->nspace));
    if (!job && (cluster->job_count == copy->room ||
                 (uint64_t)cluster->process_count + plan->size > copy->most_processes))
        return NULL;
    if (!job) {
        job = &cluster->jobs[cluster->job_count];
        *job = (cluster_job_t){.nspace = own(copy, mem_strdup(plan->nspace)),
                               .index = cluster->job_count++,
                               .size = plan->size,
                               .first_process = cluster->process_count,
                               .spawned = true};
        cluster->process_count += plan->size;
        map_put(&cluster->jobs_by_name, TEXT_KEY(job->nspace), job);
    }
    job->waits = false;
    job->session = plan->session;
    job->user = plan->user;
    job->placement = plan->placement;
    job->binding = plan->binding;
    job->program = own_argv(copy, plan->program);
    job->apps = own(copy, mem_copy(plan->apps, plan->app_count * sizeof(app_t)));
    job->app_count = plan->app_count;
    for (uint32_t app = 0; app < job->app_count; app++)
        job->apps[app].command = own(copy, mem_strdup(job->apps[app].command));
    job->nodes = own(copy, mem_copy(plan->nodes, plan->node_count * sizeof(uint32_t)));
    job->node_count = plan->node_count;
    place(copy, job);
    return job;
}
