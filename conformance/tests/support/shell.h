/* Runs commands as a user would, for tests. */
#ifndef CONFORMANCE_TESTS_SUPPORT_SHELL_H
#define CONFORMANCE_TESTS_SUPPORT_SHELL_H

#include "api/tests/unit.h"

#include <jansson.h>

/* Runs a shell command, with the build's pmixsim first on the PATH, $BUILD the build's folder and
 * $T an empty folder of its own. Fails the test unless it exits with `status`. Returns its standard
 * output, which is valid until the next command. */
const char *shell(int status, const char *command) __attribute__((returns_nonnull));
/* Writes a file into the next command's $T. */
void shell_file(const char *name, const char *text);
/* What the last command wrote to standard error. */
const char *shell_errors(void);
/* The same, with the output parsed; also valid until the next command. */
json_t *shell_json(int status, const char *command);
/* The string at a path such as "cases/0/verdict", or NULL. */
const char *json_at(const json_t *root, const char *path);

#endif
