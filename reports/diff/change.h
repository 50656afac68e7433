/* How the result of one case differs between two runs, by the rules of ../format/diff.md. */
#ifndef REPORTS_DIFF_CHANGE_H
#define REPORTS_DIFF_CHANGE_H

#include <jansson.h>
#include <stdbool.h>

/* In the order that they are shown. */
typedef enum {
    CASE_WORSE,
    CASE_LOST,
    CASE_CHANGED,
    CASE_BETTER,
    CASE_NEW,
    CASE_SAME,
    CASE_CHANGES
} case_change_t;

typedef struct {
    const char *name, *label, *heading;
} case_change_info_t;

extern const case_change_info_t case_changes[CASE_CHANGES];

/* It borrows the results. One of them is NULL if its run lacks the case. */
typedef struct {
    const json_t *before, *after;
    case_change_t change;
    const char *why; /* "" if the verdicts say it all */
} case_difference_t;

case_difference_t case_difference(const json_t *before, const json_t *after);
/* It makes the exit status 1. */
bool change_is_regression(case_change_t change);

#endif
