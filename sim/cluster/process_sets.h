/* Named sets of processes, kept as runs of ranks so that a whole job costs no more than one rank.
 * The list owns its memory. */
#ifndef SIM_CLUSTER_PROCESS_SETS_H
#define SIM_CLUSTER_PROCESS_SETS_H

#include "sim/cluster/cluster.h"

#include <pmix_common.h>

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

/* Empties a set that is in no list. */
void process_set_release(process_set_t *set);
bool process_set_has(const process_set_t *set, uint32_t job, uint32_t rank);
void process_set_append(process_set_t *set, member_run_t run);
/* Appends a process, or with a wildcard its job. False if the cluster has no such thing. */
bool process_set_append_proc(process_set_t *set, const cluster_t *cluster, const pmix_proc_t *proc);
void process_set_drop(process_set_t *set, uint32_t job, uint32_t rank);
/* Every member, in order. The caller frees them. */
pmix_proc_t *process_set_procs(const process_set_t *set, const cluster_t *cluster, size_t *count);

#endif
