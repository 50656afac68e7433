/* A set of processes as runs of their numbers, sorted and merged: however a set is named, it has
 * one form, and a whole job costs no more than one rank. */
#ifndef SIM_HOST_SPANS_H
#define SIM_HOST_SPANS_H

#include "sim/cluster/cluster.h"

#include <pmix_common.h>

typedef struct {
    uint32_t first, end;
} process_span_t;

/* Free `items`. */
typedef struct {
    process_span_t *items;
    size_t count;
} spans_t;

/* False, leaving the set empty, if one of them has never been started. */
bool spans_of_procs(const cluster_t *cluster, const pmix_proc_t *procs, size_t count,
                    spans_t *spans);
spans_t spans_of_job(const cluster_job_t *job);
bool spans_have(spans_t spans, uint32_t process);
bool spans_equal(spans_t a, spans_t b);
/* Whether any process of the job is in the set. */
bool spans_touch(spans_t spans, const cluster_job_t *job);
/* Names the set, with a wildcard for each whole job. The caller frees the array. */
pmix_proc_t *spans_to_procs(const cluster_t *cluster, spans_t spans, size_t *count);

/* Stands for the two key arguments of a map. */
#define SPANS_KEY(spans) (spans).items, (spans).count * sizeof(process_span_t)

#define SPANS_EACH(spans, process)                                                                 \
    for (size_t span_ = 0; span_ < (spans).count; span_++)                                         \
        for (uint32_t process = (spans).items[span_].first; (process) < (spans).items[span_].end;  \
             (process)++)

#endif
