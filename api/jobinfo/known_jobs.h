/* The other jobs whose data a process holds: its parent's, and those of the jobs that it has
 * spawned or is connected to. It holds each until it disconnects from it, or finalises. */
#ifndef API_JOBINFO_KNOWN_JOBS_H
#define API_JOBINFO_KNOWN_JOBS_H

#include "api/core/job.h"
#include "api/core/port.h"

/* Jobs that a server hands over with a reply. It is counted, and holds each. */
typedef struct {
    counted_t counted;
    job_t **items;
    size_t count;
} job_list_t;

job_list_t *job_list_new(void) __attribute__((returns_nonnull));
/* Accepts NULL. */
void known_jobs_add(library_t *library, const job_list_t *jobs);
/* Undoes one known_jobs_add of the job. */
void known_job_drop(library_t *library, const char *nspace);
/* NULL if the process holds no such job. */
const job_t *known_job_find(library_t *library, const char *nspace);
/* The n-th, or NULL past the last. The process's own job, and each of the others, comes once. */
const job_t *known_job_at(library_t *library, size_t n);

#endif
