/* Spreads numbered tasks over forked copies of this process, which outlive neither it nor the call.
 */
#ifndef CONFORMANCE_RUN_WORKERS_H
#define CONFORMANCE_RUN_WORKERS_H

#include <jansson.h>
#include <stdbool.h>

typedef struct {
    size_t count;
    size_t width; /* how many workers; with 0, this process does the work */
    /* For tasks that mostly wait: so many more workers take one whenever `has_processor`. */
    size_t spare;
    bool (*has_processor)(const void *processor_context);
    const void *processor_context;
    const size_t *order; /* the indices in the order that they start in; NULL for their own */
    json_t *(*run)(const void *context, size_t index);
    /* The result of a task whose worker gave none. Takes over `cause`. */
    json_t *(*lost)(const void *context, size_t index, char *cause);
    const void *context;
    /* What progress is counted in: all the tasks together are `units` of it. 0 shows none. */
    const char *unit;
    size_t units;
} tasks_t;

/* Appends a result for each task, in order. Shows progress if standard error is a terminal. SIGINT,
 * SIGTERM and SIGHUP are passed on to the workers, and raised again once those have ended. */
void workers_run(const tasks_t *tasks, json_t *results);

#endif
