/* The failures of some runs in the order in which to mend them, which ranking.md describes. Each is
 * under the first requirement that its case cites. A ranking borrows from the documents. */
#ifndef REPORTS_FORMAT_RANKING_H
#define REPORTS_FORMAT_RANKING_H

#include "reports/format/facts.h"
#include "reports/format/harm.h"

/* One ranked result (facts.h). */
typedef struct {
    const json_t *document, *result;
    size_t run; /* the document's index */
    harm_t harm;
    promiser_t promiser;
    bool warned;
    size_t order;                   /* its place among all the failures, were they not grouped */
    size_t case_order, group_order; /* that of the worst of its case, and of its group */
} ranked_failure_t;

/* The first failure is the worst, and gives the group its place. Those of one case, from several
 * runs, are adjacent. */
typedef struct {
    const char *id;
    const json_t *requirement; /* NULL if the document lacks it */
    const ranked_failure_t *failures;
    size_t count;
} ranked_group_t;

typedef struct {
    ranked_group_t *groups;
    size_t count;
    ranked_failure_t *failures; /* of all the groups */
} ranking_t;

/* `documents` is an array. `wanted` says which results to rank, and is NULL for all. */
ranking_t ranking_new(const json_t *documents, bool (*wanted)(const json_t *result));
void ranking_release(ranking_t *ranking);

/* That of the section which the group is in, such as "Lost data". A section's groups are adjacent,
 * and have the same pointer. */
const char *group_heading(const ranked_group_t *group);
/* How many of the group's failures, from the one at `first` on, are of that one's case. */
size_t group_runs_of_case(const ranked_group_t *group, size_t first);

/* A run's ranked failures, hangs and crashes, the known ones too; warnings are not counted. */
typedef struct {
    size_t by_harm[HARMS][PROMISERS], by_promiser[PROMISERS], all;
} failure_counts_t;

failure_counts_t failure_counts(const json_t *document);

#endif
