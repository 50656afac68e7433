/* What differs between two sets of runs, as ../format/diff.md describes it. A diff borrows from
 * their documents, in each of which no two cases have one id. */
#ifndef REPORTS_DIFF_DIFF_H
#define REPORTS_DIFF_DIFF_H

#include "reports/diff/change.h"

/* An old run and the new one that stands for it. Either is NULL if the other has no partner. */
typedef struct {
    const json_t *before, *after;
    json_t *notes;            /* sentences on what makes the two unlike */
    case_difference_t *cases; /* all of them, by their change, and the worst first */
    size_t count;
} run_difference_t;

typedef struct {
    run_difference_t *runs;
    size_t count;
    size_t totals[CASE_CHANGES];
    size_t new_failures; /* among the new cases */
} diff_t;

/* Both are arrays of result documents. */
diff_t diff_new(const json_t *old_runs, const json_t *new_runs);
void diff_release(diff_t *diff);
bool diff_has_regression(const diff_t *diff);

/* `format` is one of report_formats. Errors show in the stream's state. */
void diff_write(const diff_t *diff, const char *format, FILE *out);
/* The notes of one pair of runs, as the text format has them. */
void diff_write_notes(const run_difference_t *run, FILE *out);

#endif
