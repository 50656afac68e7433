/* What earlier events of a trace say about a key: who has put, committed or removed it. A server
 * that waits cannot know that its peer has merely forgotten to commit, but the trace does. */
#ifndef CONFORMANCE_EXPLAIN_HISTORY_H
#define CONFORMANCE_EXPLAIN_HISTORY_H

#include <jansson.h>

/* `history` starts as an empty object. */
void history_note(json_t *history, json_t *event);
/* A new event `history.*` that sheds light on this one, or NULL. */
json_t *history_about(const json_t *history, const json_t *event);

#endif
