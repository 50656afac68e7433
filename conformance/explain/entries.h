/* Makes the entries of a story from the events of a trace: each call with the reasons for its
 * result, and each incident. Calls come in the order that they were made; one that waits while
 * other things happen has a second entry for its end. The list owns its entries. */
#ifndef CONFORMANCE_EXPLAIN_ENTRIES_H
#define CONFORMANCE_EXPLAIN_ENTRIES_H

#include <jansson.h>
#include <stdbool.h>
#include <stdint.h>

/* Less time than this passes unmentioned: messages take microseconds. */
enum { NOTICEABLE_TIME = 10000 };

/* Its texts live as long as the list. */
typedef struct story_entry {
    struct story_entry *prev, *next;
    const char *actor;
    const json_t *call;   /* its event; NULL for an incident */
    const char *result;   /* NULL if it has none, or not yet */
    bool stuck;           /* the call never returns */
    const char *expected; /* if the result is not that */
    uint64_t time, elapsed;
    size_t first_event, event; /* the places in the trace of its first and last events */
    size_t group; /* neighbours that are the same step, or the same incident, share it */
    bool waits, resumes;
    /* Objects with `rule`, `text`, and `shared`: the text without the caller's name. An incident is
     * its first reason. */
    json_t *reasons;
    const struct story_entry *start; /* of one that resumes */
} story_entry_t;

typedef struct entry_list entry_list_t;

entry_list_t *entry_list_new(void);
/* Takes a later event of the trace, which has that place in it, and holds on to it if it must. */
void entry_list_take(entry_list_t *entries, json_t *event, size_t place);
/* After the last event. Returns the first entry, or NULL. */
const story_entry_t *entry_list_finish(entry_list_t *entries);
void entry_list_free(entry_list_t *entries);

#endif
