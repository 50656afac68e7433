/* The words for what a trace records. They decide nothing: each says what one event says. */
#ifndef CONFORMANCE_EXPLAIN_WORDING_H
#define CONFORMANCE_EXPLAIN_WORDING_H

#include "reports/format/document.h"
#include <jansson.h>
#include <stdbool.h>

typedef enum {
    REASON_REMARK,  /* on a call that goes well, and left out of one that does not */
    REASON_CAUSE,   /* of a call's result */
    REASON_WAIT,    /* the call has to wait */
    REASON_INCIDENT /* stands by itself */
} reason_kind_t;

typedef struct {
    const char *event, *why; /* a NULL `why` fits any */
    const char *verb;        /* how the names of the calls that it concerns begin */
    reason_kind_t kind;
    const char *rule; /* a stable name for this kind of reason */
    /* {field} is the event's field, {field!} the same as a key, and {field~} what its value means.
     * {who} is the caller. A part in [...] is left out if it names a field that is missing. */
    const char *text;
} wording_t;

/* NULL if the event needs no words. */
const wording_t *wording_of(const json_t *event);
/* The caller frees it. */
char *wording_text(const wording_t *wording, const json_t *event, const char *who);
/* What a status means, or NULL. `result` begins with its name. */
const char *status_meaning(const char *result);
bool event_has(const json_t *event, const char *name, const char *text);

#endif
