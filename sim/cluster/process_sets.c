#include "sim/cluster/process_sets.h"

#include <pmixsim/mem.h>

static void release(void *part)
{
    process_sets_t *sets = part;
    for (size_t i = 0; i < sets->count; i++)
        process_set_release(&sets->sets[i]);
    free(sets->sets);
}

const part_kind_t process_sets_part = {sizeof(process_sets_t), release};

const process_set_t *process_sets_find(const process_sets_t *sets, const char *name)
{
    for (size_t i = 0; i < sets->count; i++)
        if (strcmp(sets->sets[i].name, name) == 0)
            return &sets->sets[i];
    return NULL;
}

process_set_t *process_sets_add(process_sets_t *sets, const char *name)
{
    process_set_t *set = PUSH(sets->sets, sets->count);
    set->name = mem_strdup(name);
    return set;
}

void process_set_release(process_set_t *set)
{
    free(set->name);
    free(set->runs);
    *set = (process_set_t){0};
}

static bool run_has(const member_run_t *run, uint32_t job, uint32_t rank)
{
    return run->job == job && rank - run->first < run->count;
}

bool process_set_has(const process_set_t *set, uint32_t job, uint32_t rank)
{
    for (size_t i = 0; i < set->run_count; i++)
        if (run_has(&set->runs[i], job, rank))
            return true;
    return false;
}

void process_set_append(process_set_t *set, member_run_t run)
{
    member_run_t *last = set->run_count ? &set->runs[set->run_count - 1] : NULL;
    if (last && last->job == run.job && last->first + last->count == run.first)
        last->count += run.count;
    else if (run.count)
        *PUSH(set->runs, set->run_count) = run;
}

bool process_set_append_proc(process_set_t *set, const cluster_t *cluster, const pmix_proc_t *proc)
{
    const cluster_job_t *job = cluster_job(cluster, proc->nspace);
    bool whole = proc->rank == PMIX_RANK_WILDCARD;
    if (!job || (!whole && proc->rank >= job->size))
        return false;
    process_set_append(set,
                       (member_run_t){job->index, whole ? 0 : proc->rank, whole ? job->size : 1});
    return true;
}

void process_set_drop(process_set_t *set, uint32_t job, uint32_t rank)
{
    process_set_t rest = {.name = set->name};
    for (size_t i = 0; i < set->run_count; i++) {
        member_run_t run = set->runs[i];
        if (run_has(&run, job, rank)) {
            process_set_append(&rest, (member_run_t){job, run.first, rank - run.first});
            run = (member_run_t){job, rank + 1, run.first + run.count - rank - 1};
        }
        process_set_append(&rest, run);
    }
    free(set->runs);
    *set = rest;
}

pmix_proc_t *process_set_procs(const process_set_t *set, const cluster_t *cluster, size_t *count)
{
    pmix_proc_t *procs = NULL;
    *count = 0;
    for (size_t i = 0; i < set->run_count; i++)
        for (uint32_t n = 0; n < set->runs[i].count; n++)
            PMIx_Load_procid(PUSH(procs, *count), cluster->jobs[set->runs[i].job].nspace,
                             set->runs[i].first + n);
    return procs;
}
