/* Runs a range of numbered schedules, and counts their distinct outcomes. The counts do not depend
 * on the number of cores. */
#ifndef CONFORMANCE_EXPLORE_SEARCH_H
#define CONFORMANCE_EXPLORE_SEARCH_H

#include "conformance/run/attempt.h"

typedef struct {
    uint64_t first, runs; /* numbers wrap around after INT64_MAX */
    size_t jobs;
    bool keep_going; /* past a failure, though not past a schedule that cannot be judged */
} search_plan_t;

/* The schedules that had one outcome. */
typedef struct {
    uint64_t signature;
    verdict_t verdict;
    uint64_t count;
    uint64_t example; /* the number of the first */
} schedule_tally_t;

typedef struct {
    schedule_tally_t *tallies; /* the commonest first; the caller frees it */
    size_t tally_count;
    uint64_t runs;
    bool failed;
    verdict_t verdict; /* of `failure` */
    uint64_t failure;  /* the schedule that could not be judged, or else the first that failed */
} search_result_t;

/* Returns NULL, or why some schedules gave no outcome, which the caller frees. */
char *search_run(const attempt_subject_t *subject, const search_plan_t *search,
                 search_result_t *found);

#endif
