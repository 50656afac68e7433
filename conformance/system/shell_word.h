/* Builds commands that people can paste into a shell, whatever bytes their words have. */
#ifndef CONFORMANCE_SYSTEM_SHELL_WORD_H
#define CONFORMANCE_SYSTEM_SHELL_WORD_H

#include <pmixsim/mem.h>

/* Appends one word, quoted for a POSIX shell if it needs it. What is appended is valid UTF-8 with
 * nothing in it that a report would spell out, whatever bytes the word has. */
void command_add(bytes_t *command, const char *word);

#endif
