/* What is left to try in a search of every order: source-set DPOR with sleep sets, by running anew
 * from the start. Runs may be made many at a time, and the tree keeps only the ways to those that
 * are still to be made. So its size follows the length of a run, not their number.
 *
 * An open choice or a fault is not part of the order. Each set of them has a tree of its own, whose
 * runs show what further ones there are. */
#ifndef CONFORMANCE_EXPLORE_ORDER_TREE_H
#define CONFORMANCE_EXPLORE_ORDER_TREE_H

#include "conformance/run/attempt.h"
#include "sim/engine/order_plan.h"

typedef struct order_tree order_tree_t;

/* One run to make. Its arrays are valid until the tree learns of any run. */
typedef struct {
    struct order_branch *branch;
    departures_t given;
    order_fork_t *forks;
    size_t fork_count;
} order_run_t;

order_tree_t *order_tree_new(void);
void order_tree_free(order_tree_t *tree);
/* Fills in at most that many runs, and returns how many. The tree must learn of each before more
 * are taken. */
size_t order_tree_take(order_tree_t *tree, order_run_t *runs, size_t most);
/* Without a report, nothing follows from the run. */
void order_tree_learn(order_tree_t *tree, order_run_t *run, const order_report_t *report);
/* How many runs it knows to be left. Each may lead to more. */
uint64_t order_tree_open(const order_tree_t *tree);

#endif
