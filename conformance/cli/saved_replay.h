/* Where `explore` saves a case's replay file, and the commands that replay it. */
#ifndef CONFORMANCE_CLI_SAVED_REPLAY_H
#define CONFORMANCE_CLI_SAVED_REPLAY_H

#include "conformance/explore/exhaustive.h"
#include "conformance/run/results.h"

/* So that a bad path costs no time, and no case's file replaces another's. Returns NULL, or what is
 * wrong, which the caller frees. */
char *saved_replay_check(const options_t *options, const suite_t *suite);
/* Saves the failure and the outcomes, of which one may be NULL. Notes in the result what the
 * failure needs, and how to repeat each. */
void saved_replay_write(const options_t *options, const attempt_subject_t *subject,
                        const case_t *one, const attempt_t *failure,
                        const exhaustive_result_t *found, json_t *result);

#endif
