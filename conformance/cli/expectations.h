/* A target's known verdicts other than `pass`: the files of --expect and --write-expect. */
#ifndef CONFORMANCE_CLI_EXPECTATIONS_H
#define CONFORMANCE_CLI_EXPECTATIONS_H

#include "conformance/cli/results.h"

/* An entry that lists several globs becomes one of these for each. */
typedef struct {
    const char *glob, *reason;
    const char *profile; /* NULL for any */
    unsigned verdicts;   /* a bit for each verdict_t */
} known_t;

/* Start from {0}. */
typedef struct {
    loader_t loader;
    const char *path; /* NULL if no file was given */
    known_t *entries;
    size_t count;
} expectations_t;

/* Accepts a NULL path. Returns NULL, or what is wrong, which the caller frees. */
char *expectations_load(expectations_t *expectations, const char *path);
void expectations_release(expectations_t *expectations);
/* Sets `expected` and `known` in the cases of a result document, if a file was given. */
void expectations_apply(const expectations_t *expectations, json_t *results);
/* The first entry for a case of the document, or NULL. */
const known_t *expectations_find(const expectations_t *expectations, const json_t *results,
                                 const json_t *one);
bool known_covers(const known_t *entry, const json_t *results, const json_t *one);

/* Writes a file that expects these results. From `old` it keeps the reasons, and the entries that
 * cover no case of this run. Errors show in the stream's state. */
void expectations_write(const expectations_t *old, const json_t *results, FILE *out);

#endif
