/* The applications of a command line, with ":" between them. A word of backslashes and a colon
 * stands for the same with one backslash less, so `\:` gives a program a colon. */
#ifndef CONFORMANCE_CLI_APPLICATIONS_H
#define CONFORMANCE_CLI_APPLICATIONS_H

#include "conformance/run/run_options.h"

/* The argv that begins at `*words`, which is left at the next colon or at the end. The caller frees
 * it with PMIx_Argv_free. It is never NULL, but may be empty. */
char **application_take_argv(char ***words) __attribute__((returns_nonnull));
/* Sets the options' program from the words after "--". Returns NULL, or what is wrong, which the
 * caller frees. */
char *applications_parse(options_t *options, char **words);

#endif
