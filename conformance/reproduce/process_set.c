#include "conformance/reproduce/process_set.h"

#include "conformance/reproduce/c_text.h"

struct process_subset {
    reproducer_t *reproducer;
    uint32_t size;
    bool *has; /* the daemons come after the cluster's processes */
};

static uint32_t first_of(const cluster_t *cluster, const cluster_job_t *job)
{
    return job == &cluster->daemons ? cluster->process_count : job->first_process;
}

process_subset_t *process_set_new(reproducer_t *reproducer)
{
    process_subset_t *set = LOADER_NEW(&reproducer->memory, process_subset_t, 1);
    uint32_t size = reproducer->cluster->process_count + reproducer->cluster->node_count;
    *set = (process_subset_t){reproducer, size, LOADER_NEW(&reproducer->memory, bool, size)};
    return set;
}

static void add_ranks(process_subset_t *set, const cluster_job_t *job, uint32_t first,
                      uint32_t count)
{
    memset(set->has + first_of(set->reproducer->cluster, job) + first, true, count);
}

void process_set_add_job(process_subset_t *set, const cluster_job_t *job)
{
    add_ranks(set, job, 0, job->size);
}

void process_set_add_named(process_subset_t *set, const step_t *step)
{
    for (size_t i = 0; i < step->by_count; i++)
        add_ranks(set, step->by[i].job, step->by[i].first, step->by[i].count);
}

void process_set_add_jobs(process_subset_t *set, const step_t *step)
{
    for (size_t i = 0; i < step->by_count; i++)
        if (step->by[i].job != &set->reproducer->cluster->daemons)
            process_set_add_job(set, step->by[i].job);
}

void process_set_add_all(process_subset_t *set, const process_subset_t *more)
{
    for (uint32_t i = 0; i < set->size; i++)
        set->has[i] |= more->has[i];
}

void process_set_keep(process_subset_t *set, const process_subset_t *in,
                      const process_subset_t *not_in)
{
    for (uint32_t i = 0; i < set->size; i++)
        set->has[i] &= in->has[i] && !not_in->has[i];
}

bool process_sets_meet(const process_subset_t *one, const process_subset_t *other)
{
    for (uint32_t i = 0; i < one->size; i++)
        if (one->has[i] && other->has[i])
            return true;
    return false;
}

static bool names_by_rank(const step_t *step, const cluster_job_t *job)
{
    for (size_t i = 0; step && i < step->by_count; i++)
        if (step->by[i].job == job && (!step->by[i].whole || job->size == 1))
            return true;
    return false;
}

static const char *name_of(reproducer_t *reproducer, const cluster_job_t *job, uint32_t rank)
{
    return job == &reproducer->cluster->daemons
               ? reproducer->cluster->nodes[rank].name
               : reproducer_format(reproducer, "%s:%u", job->nspace, rank);
}

/* The jobs, and then the daemons. */
static const cluster_job_t *job_at(const cluster_t *cluster, uint32_t index)
{
    return index < cluster->job_count ? &cluster->jobs[index] : &cluster->daemons;
}

static const char *c_plain(reproducer_t *reproducer, const char *text)
{
    return c_literal(reproducer, text, strlen(text));
}

const char *c_who(const process_subset_t *set, const step_t *step)
{
    reproducer_t *reproducer = set->reproducer;
    const cluster_t *cluster = reproducer->cluster;
    bytes_t names = {0};
    for (uint32_t index = 0; index <= cluster->job_count; index++) {
        const cluster_job_t *job = job_at(cluster, index);
        const bool *has = set->has + first_of(cluster, job);
        bool whole =
            job != &cluster->daemons && !memchr(has, false, job->size) && !names_by_rank(step, job);
        if (whole)
            bytes_join(&names, " ", job->nspace);
        for (uint32_t rank = 0; !whole && rank < job->size; rank++)
            if (has[rank])
                bytes_join(&names, " ", name_of(reproducer, job, rank));
    }
    return c_plain(reproducer, reproducer_keep(reproducer, bytes_take(&names)));
}

void processes_write(reproducer_t *reproducer)
{
    const cluster_t *cluster = reproducer->cluster;
    bytes_t *out = &reproducer->definitions;
    bytes_print(
        out,
        "static const int process_count = %u;\n\nstatic const case_process_t processes[] = {\n",
        reproducer_process_count(reproducer));
    for (uint32_t index = 0; index < cluster->job_count + reproducer->hosted; index++) {
        const cluster_job_t *job = job_at(cluster, index);
        if (strchr(job->nspace, ' ') || cluster_node(cluster, job->nspace) != NOWHERE)
            reproducer_refuse(reproducer, "the namespace \"%s\" has a space, or is a node's name",
                              job->nspace);
        for (uint32_t rank = 0; rank < job->size; rank++)
            bytes_print(out, "{%s, %s, %u, %u, %s},\n",
                        c_plain(reproducer, name_of(reproducer, job, rank)),
                        c_plain(reproducer, job->nspace), rank, job->size,
                        c_plain(reproducer, cluster->nodes[job_node_of(job, rank)].name));
    }
    bytes_print(out, "};\n\n");
}
