/* Named sets of processes. The list owns its memory. */
#ifndef SIM_CLUSTER_PROCESS_SETS_H
#define SIM_CLUSTER_PROCESS_SETS_H

#include "sim/cluster/cluster.h"

/* Ranks that follow one another in one job. */
typedef struct {
    uint32_t job, first, count;
} member_run_t;

typedef struct {
    char *name;
    member_run_t *runs; /* grows by PUSH */
    size_t run_count;
} process_set_t;

typedef struct {
    process_set_t *sets; /* in order of creation */
    size_t count;
} process_sets_t;

/* Its part of `cluster->sections`. */
extern const part_kind_t process_sets_part;

/* NULL if there is none. */
const process_set_t *process_sets_find(const process_sets_t *sets, const char *name);
/* Appends an empty set, valid until the next is added. */
process_set_t *process_sets_add(process_sets_t *sets, const char *name);

#endif
