#include "api/jobinfo/known_jobs.h"
#include "api/core/library.h"

static void release_jobs(void *object)
{
    job_list_t *jobs = object;
    while (jobs->count)
        counted_drop(jobs->items[--jobs->count]);
    free(jobs->items);
}

job_list_t *job_list_new(void)
{
    return counted_new(sizeof(job_list_t), release_jobs);
}

/* A job is here once for each spawn or connect that has brought it. */
static const part_kind_t held_part = {sizeof(job_list_t), release_jobs};

void known_jobs_add(library_t *library, const job_list_t *jobs)
{
    for (size_t i = 0; jobs && i < jobs->count; i++) {
        job_list_t *held = parts_get(&library->parts, &held_part);
        *PUSH(held->items, held->count) = counted_hold(jobs->items[i]);
    }
}

static job_t **place_of(const job_list_t *held, const char *nspace)
{
    for (size_t i = 0; held && i < held->count; i++)
        if (strcmp(held->items[i]->nspace, nspace) == 0)
            return &held->items[i];
    return NULL;
}

void known_job_drop(library_t *library, const char *nspace)
{
    job_list_t *held = parts_find(&library->parts, &held_part);
    job_t **place = place_of(held, nspace);
    if (!place)
        return;
    counted_drop(*place);
    *place = held->items[--held->count];
}

/* The n-th job, with repeats: the process's own job, its parent's, and then those that it holds. */
static const job_t *held_at(library_t *library, size_t n)
{
    const job_list_t *held = parts_find(&library->parts, &held_part);
    if (n-- == 0)
        return library->job;
    if (library->job->parent && n-- == 0)
        return library->job->parent;
    return held && n < held->count ? held->items[n] : NULL;
}

/* The first place of the job, or the one past the last. */
static size_t first_place(library_t *library, const char *nspace)
{
    size_t n = 0;
    for (const job_t *job; (job = held_at(library, n)) && strcmp(job->nspace, nspace) != 0;)
        n++;
    return n;
}

const job_t *known_job_find(library_t *library, const char *nspace)
{
    return held_at(library, first_place(library, nspace));
}

const job_t *known_job_at(library_t *library, size_t n)
{
    const job_t *job;
    for (size_t place = 0; (job = held_at(library, place)); place++)
        if (first_place(library, job->nspace) == place && n-- == 0)
            break;
    return job;
}
