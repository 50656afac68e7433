/* Finds the collectives, groups and the like that a process has a part in, so that its end need not
 * be shown to all of them. A watch may cover more processes than its owner has: the owner checks.
 */
#ifndef SIM_HOST_WATCHES_H
#define SIM_HOST_WATCHES_H

#include "sim/host/spans.h"

/* Start from {0}. It is empty again once its watches have ended. */
typedef struct {
    map_t by_subject, by_serial;
    uint64_t last_serial;
} watches_t;

typedef struct watch watch_t;

watch_t *watch_new(watches_t *watches, void *owner) __attribute__((returns_nonnull));
/* Ranks of one job. All of them cost no more than one. */
void watch_ranks(watch_t *watch, const cluster_job_t *job, uint32_t first, uint32_t count);
void watch_spans(watch_t *watch, const cluster_t *cluster, spans_t spans);
/* Accepts NULL. */
void watch_end(watch_t *watch);

typedef struct {
    const watches_t *watches;
    uint64_t *serials;
    size_t count, done;
} watch_walk_t;

watch_walk_t watches_of(const watches_t *watches, const cluster_job_t *job, uint32_t rank);
/* The next owner whose watch has not ended meanwhile; or NULL, which frees the walk. */
void *watch_step(watch_walk_t *walk);

/* The owners that watch a process, oldest first. The body may end any watch, and must not leave the
 * loop. */
#define WATCHES_EACH(watches, job, rank, owner)                                                    \
    for (watch_walk_t walk_ = watches_of(watches, job, rank); ((owner) = watch_step(&walk_));)

#endif
