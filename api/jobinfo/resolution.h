/* Where the processes of some jobs are, by their own job data. It is what the library falls back on
 * for PMIx_Resolve_peers and PMIx_Resolve_nodes when nobody who knows better answers. */
#ifndef API_JOBINFO_RESOLUTION_H
#define API_JOBINFO_RESOLUTION_H

#include "api/core/job.h"

#include <pmixsim/map.h>

/* A question and its answer so far. Start with the first three members. */
typedef struct {
    bool peers;           /* or else nodes */
    const char *nodename; /* for peers */
    const char *nspace;   /* NULL for all */
    pmix_proc_t *procs;
    size_t proc_count;
    bytes_t nodes;
    map_t listed; /* the names in `nodes` */
} resolution_t;

/* Adds what the job contributes, if the question is about it. */
void resolution_add(resolution_t *resolution, const job_t *job);
/* Moves the answer into an uninitialised value: an array of processes, or a string. */
void resolution_take(resolution_t *resolution, pmix_value_t *value);

#endif
