#include "api/jobinfo/known_jobs.h"
#include "api/core/library.h"

static void release_jobs(void *object)
{
    jobs_t *jobs = object;
    while (jobs->count)
        counted_drop(jobs->items[--jobs->count]);
    free(jobs->items);
}

jobs_t *jobs_new(void)
{
    return counted_new(sizeof(jobs_t), release_jobs);
}

/* A job is here once for each tie to it. */
static const part_kind_t held_part = {sizeof(jobs_t), release_jobs};

void acquaintances_add(library_t *library, const jobs_t *jobs)
{
    for (size_t i = 0; jobs && i < jobs->count; i++) {
        jobs_t *held = parts_get(&library->parts, &held_part);
        *PUSH(held->items, held->count) = counted_hold(jobs->items[i]);
    }
}

static job_t **place_of(const jobs_t *held, const char *nspace)
{
    for (size_t i = 0; held && i < held->count; i++)
        if (strcmp(held->items[i]->nspace, nspace) == 0)
            return &held->items[i];
    return NULL;
}

void acquaintance_drop(library_t *library, const char *nspace)
{
    jobs_t *held = parts_find(&library->parts, &held_part);
    job_t **place = place_of(held, nspace);
    if (!place)
        return;
    counted_drop(*place);
    *place = held->items[--held->count];
}

/* The n-th tie: the process's own job, its parent's, and then those that it holds. */
static const job_t *tie_at(library_t *library, size_t n)
{
    const jobs_t *held = parts_find(&library->parts, &held_part);
    if (n-- == 0)
        return library->job;
    if (library->job->parent && n-- == 0)
        return library->job->parent;
    return held && n < held->count ? held->items[n] : NULL;
}

/* The first tie to the job, or the one past the last. */
static size_t first_tie(library_t *library, const char *nspace)
{
    size_t n = 0;
    for (const job_t *job; (job = tie_at(library, n)) && strcmp(job->nspace, nspace) != 0;)
        n++;
    return n;
}

const job_t *acquaintance_find(library_t *library, const char *nspace)
{
    return tie_at(library, first_tie(library, nspace));
}

const job_t *acquaintance_at(library_t *library, size_t n)
{
    const job_t *job;
    for (size_t tie = 0; (job = tie_at(library, tie)); tie++)
        if (first_tie(library, job->nspace) == tie && n-- == 0)
            break;
    return job;
}
