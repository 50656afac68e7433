/* Tries every order that can matter, and keeps one schedule for each distinct outcome. What it
 * finds does not depend on the number of cores. */
#ifndef CONFORMANCE_EXPLORE_EXHAUSTIVE_H
#define CONFORMANCE_EXPLORE_EXHAUSTIVE_H

#include "conformance/run/attempt.h"
#include "sim/engine/order_plan.h"

enum { MOST_OUTCOMES = 10000 };

typedef struct {
    uint64_t runs;  /* at most; 0 for no limit */
    uint64_t turns; /* in all runs together, roughly; 0 for no limit */
    size_t jobs;
    reduction_t reduction;
    bool watched; /* it shows progress on a terminal, and Ctrl-C stops only the search */
} exhaustive_plan_t;

typedef struct {
    uint64_t key;
    verdict_t verdict;
    uint64_t count;       /* of its runs, which says nothing of how likely it is */
    departures_t example; /* for an `ordered` subject */
} found_outcome_t;

typedef enum {
    STOPPED_NOT,
    STOPPED_AT_LIMIT,
    STOPPED_BY_SIGNAL,
    STOPPED_BY_OUTCOMES,
    STOPPED_BY_ERROR
} stop_t;

typedef struct {
    found_outcome_t *outcomes; /* in the order that they were found */
    size_t outcome_count;
    uint64_t runs;
    stop_t stopped;
    uint64_t open;     /* as order_tree_open, when it stopped */
    unsigned left_out; /* left_out_t */
} exhaustive_result_t;

/* Runs are one outcome if they have the same verdict and reason, and each process has observed and
 * printed the same. */
uint64_t outcome_key(const outcome_t *outcome);

exhaustive_result_t exhaustive_search(const attempt_subject_t *subject,
                                      const exhaustive_plan_t *plan);
bool exhaustive_is_complete(const exhaustive_result_t *found);
void exhaustive_release(exhaustive_result_t *found);
/* Once Ctrl-C has stopped a search, later ones stop at once. This then ends the process as that
 * would have; call it when the report has been written. */
void exhaustive_pass_signal_on(void);

#endif
