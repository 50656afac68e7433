/* The file in which `explore` saves its schedules; README.md describes it. A file of any earlier
 * version must open in every release. */
#ifndef CONFORMANCE_EXPLORE_REPLAY_FILE_H
#define CONFORMANCE_EXPLORE_REPLAY_FILE_H

#include "conformance/explore/exhaustive.h"
#include "conformance/run/results.h"

enum { REPLAY_VERSION = 3 };

/* The contents for a failure, and for the outcomes of a search of every order; one may be NULL.
 * The caller releases them. */
json_t *replay_file_of(const options_t *options, const case_t *one,
                       const attempt_subject_t *subject, const attempt_t *failure,
                       const exhaustive_result_t *found);
/* Checks all that can be checked without the scenario. On failure the result is NULL, and the
 * caller frees `*error`. */
json_t *replay_file_read(const char *path, char **error);
/* What the file stores for the scenario, or for a program's cluster. The caller frees it. */
char *replay_fingerprint(const scenario_t *scenario, bool is_program);

#endif
