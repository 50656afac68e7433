/* The files of --expect and --write-expect, which list a target's known verdicts other than `pass`.
 * Order matters: a case is held to the first entry that covers it. The entries' texts belong to the
 * expectations_t. */
#ifndef CONFORMANCE_RUN_EXPECTATIONS_H
#define CONFORMANCE_RUN_EXPECTATIONS_H

#include "conformance/run/results.h"

#include <pmixsim/map.h>

/* An entry that lists several globs becomes one of these for each. */
typedef struct {
    const char *glob, *reason;
    const char *profile;    /* NULL for any */
    unsigned verdicts;      /* a bit for each verdict_t */
    json_t *observed;       /* the lines that a failure may have, or NULL for any */
    json_int_t wrong_steps; /* the most that those lines may stand for, or 0 for any number */
} known_verdict_t;

/* Start from {0}. */
typedef struct {
    loader_t loader;
    const char *path; /* NULL if no file was given */
    known_verdict_t *entries;
    size_t count;
    map_t by_id; /* private: the places of the entries, by the id that each names */
} expectations_t;

/* Accepts a NULL path. Returns NULL, or what is wrong, which the caller frees. */
char *expectations_load(expectations_t *expectations, const char *path);
void expectations_release(expectations_t *expectations);
/* Sets `expected`, `unexpected` and `known` in the cases of a result document, if a file was given.
 */
void expectations_apply(const expectations_t *expectations, json_t *results);
/* The first entry for a case of the document, or NULL. */
const known_verdict_t *expectations_find(const expectations_t *expectations, const json_t *results,
                                         const json_t *one);
/* Whoever changes the entries calls this before the next search. */
void expectations_index(expectations_t *expectations);
/* The places of the entries that cover the case, in no order. The caller frees them. */
size_t *expectations_covering(const expectations_t *expectations, const json_t *results,
                              const json_t *one, size_t *count);
/* How a case's result differs from its entry, or NULL if it does not. `entry` is NULL if it has
 * none. The caller frees the text. */
char *known_mismatch(const known_verdict_t *entry, const json_t *one);

/* Writes a file that expects the results of running `suite`, and says of every other case what
 * `old` says. With `one_profile`, that goes for the other profiles too. Reasons are kept. Errors
 * show in the stream's state. */
void expectations_write(const expectations_t *old, const suite_t *suite, const json_t *results,
                        bool one_profile, FILE *out);

#endif
