/* Pieces of the shell commands that these tests run. */
#ifndef CONFORMANCE_TESTS_SIMULATED_IMAGE_COMMANDS_H
#define CONFORMANCE_TESTS_SIMULATED_IMAGE_COMMANDS_H

#include "conformance/tests/simulated/commands.h"

#define IMAGES PROGRAMS "image/"
#define AMONG_IMAGES "cd " IMAGES "; "
#define OPENS(ranks, words) AMONG_IMAGES RUN "-n " #ranks " -- ./opens " words

/* As assert_said_at, for a file of this folder. */
static inline void assert_said_in(const char *before, const char *file, const char *word)
{
    char *errors = mem_strdup(shell_errors()),
         *command =
             mem_format("grep -n '/. %s ./' conformance/tests/simulated/image/%s", word, file),
         *text = mem_format("%s at %s:%ld", before, basename(file),
                            strtol(shell(0, command), NULL, 10));
    assert_contains(errors, text);
    free(text);
    free(command);
    free(errors);
}

#endif
