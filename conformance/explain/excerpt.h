/* The events that a story keeps. Those of a large run are cut down to a few processes, which are
 * followed from start to end, and to what is stored. */
#ifndef CONFORMANCE_EXPLAIN_EXCERPT_H
#define CONFORMANCE_EXPLAIN_EXCERPT_H

#include <jansson.h>
#include <stdbool.h>

typedef struct {
    json_t *events;   /* each with its `index` in the trace */
    json_t *followed; /* by name: processes, their nodes, and the controller */
    json_t *listed;   /* by name: the story's processes */
    size_t process_count;
    bool partial; /* some process is not followed */
    bool full;    /* an event came when there was no room */
} excerpt_t;

/* Marks those of the story's `processes` that it will follow. */
excerpt_t excerpt_begin(json_t *processes);
/* The same for one that has just been spawned. */
void excerpt_admit(excerpt_t *excerpt, json_t *process);
void excerpt_take(excerpt_t *excerpt, const json_t *event, size_t index);
/* Gives the story its `events`, and releases the rest. */
void excerpt_finish(excerpt_t *excerpt, json_t *story);

#endif
