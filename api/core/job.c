#include "api/core/job.h"

static void destroy_job(void *object)
{
    job_t *job = object;
    counted_drop(job->data);
    free(job->nspace);
    free(job->hostname);
    counted_drop(job->parent);
}

job_t *job_new(const char *nspace, const char *hostname)
{
    job_t *job = counted_new(sizeof(*job), destroy_job);
    job->nspace = mem_strdup(nspace);
    job->hostname = mem_strdup(hostname);
    return job;
}

size_t proc_key(proc_key_t *key, const char *nspace, pmix_rank_t rank)
{
    size_t length = strnlen(nspace, PMIX_MAX_NSLEN);
    key->rank = rank;
    memcpy(key->nspace, nspace, length);
    return offsetof(proc_key_t, nspace) + length;
}

bool proc_is_valid(const pmix_proc_t *proc)
{
    return strnlen(proc->nspace, sizeof(proc->nspace)) < sizeof(proc->nspace);
}
