/* Reads the ways of naming processes: "app", "app:3", "app:0-3,7" and "app:*". A node's name stands
 * for its daemon. The runs that come of it point into the cluster. */
#ifndef SIM_SCENARIO_VALUES_SELECTOR_H
#define SIM_SCENARIO_VALUES_SELECTOR_H

#include "sim/cluster/cluster.h"

#include <pmix_common.h>
#include <pmixsim/mem.h>

/* Ranks that follow one another in one job. */
typedef struct {
    const cluster_job_t *job;
    pmix_rank_t first; /* or a special rank, such as the wildcard that a bare namespace gives */
    uint32_t count;    /* 1 for a special rank */
    bool whole;        /* the job was named, not its ranks */
} rank_run_t;

/* Appends to an array that grows by PUSH. Returns NULL, or what is wrong, which the caller frees.
 */
char *selector_parse(const cluster_t *cluster, const char *text, rank_run_t **runs, size_t *count);

/* The variables that every process has. */
typedef enum {
    VARIABLE_OTHER,
    VARIABLE_NAMESPACE,
    VARIABLE_NODE,
    VARIABLE_RANK,
    VARIABLE_NEXT,
    VARIABLE_PREV,
    VARIABLE_SIZE,
    VARIABLE_UID,
    VARIABLE_GID
} process_variable_t;

process_variable_t process_variable_named(const char *name, size_t size);
/* Of one from VARIABLE_RANK on. */
uint32_t process_variable_number(const cluster_job_t *job, uint32_t rank,
                                 process_variable_t variable);
void process_variable_add(const cluster_t *cluster, const cluster_job_t *job, uint32_t rank,
                          process_variable_t variable, bytes_t *out);
/* Appends the text of ${name} if it is one of them. */
bool process_variable(const cluster_t *cluster, const cluster_job_t *job, uint32_t rank,
                      const char *name, bytes_t *out);

#endif
