/* What earlier events of a trace say about a key: who has put, committed or removed it. A server
 * that waits cannot know that its peer has merely forgotten to commit, but the trace does. */
#ifndef CONFORMANCE_EXPLAIN_HISTORY_H
#define CONFORMANCE_EXPLAIN_HISTORY_H

#include <jansson.h>

/* `memory` starts as an empty object. */
void recall_note(json_t *memory, json_t *event);
/* A new event `recall.*` that sheds light on this one, or NULL. */
json_t *recall_about(const json_t *memory, const json_t *event);

#endif
