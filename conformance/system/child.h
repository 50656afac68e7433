/* The one way to do work in a forked copy of this process and get its result back.
 *
 * A result is a JSON array or object. Children append theirs to a file without a name, which the
 * parent reads once they have ended. So a child never waits for its parent, any number of them can
 * share one file, and none can leave a file behind. */
#ifndef CONFORMANCE_SYSTEM_CHILD_H
#define CONFORMANCE_SYSTEM_CHILD_H

#include <jansson.h>
#include <stdbool.h>
#include <stdio.h>
#include <sys/types.h>

/* The descriptor of a new file of results, or -1 with errno set. */
int child_results_open(void);
/* Closes the file, and returns a new array of the results that were sent whole. Accepts -1. */
json_t *child_results_close(int results);

/* As fork, but no buffered output is written twice, and the child gets `orphan_signal` when this
 * process ends. */
pid_t child_fork(int orphan_signal);
/* In a child. Takes over `result`, and exits with EXIT_REFUSED if there is no room for it. */
void child_send(int results, json_t *result);
/* Whether a child with this wait status has given up, as it does without memory or room. */
bool child_refused(int status);

/* The descriptors that a child of child_run writes to. Both are closed on exec. */
typedef struct {
    int results;
    int trace; /* -1 if there is none */
} child_channels_t;

enum { CHILD_NOT_STARTED = -1 };

/* Calls `work` in a child, and waits until that has ended. Returns the result that it has sent, or
 * NULL. The whole lines of its trace are copied to `trace`, which may be NULL. `*status` becomes
 * its wait status, or CHILD_NOT_STARTED with errno set. */
json_t *child_run(void (*work)(void *context, child_channels_t channels), void *context,
                  FILE *trace, int *status);

#endif
