/* Adds to result documents what a report needs in order to rank them: the members of results.md
 * that come from a case's file and its requirements, and not from running it. */
#ifndef CONFORMANCE_TRIAGE_TRIAGE_H
#define CONFORMANCE_TRIAGE_TRIAGE_H

#include "conformance/suite/suite.h"

#include <jansson.h>

/* Of a run of that suite. `program` is how the user calls this command. */
void triage_run(json_t *document, const suite_t *suite, const char *program);

/* The command that writes the case of a result as a C file, as a new JSON text. */
json_t *triage_reproduce_command(const case_t *one, const json_t *result, const char *program);

/* Of an array of stored documents, which are to be written in that format. One that an earlier
 * release wrote gets what today's built-in cases can tell of it. Schema 1 has no members for this,
 * so for JSON it stays as it was. */
void triage_stored(json_t *documents, const char *format, const char *program);

#endif
