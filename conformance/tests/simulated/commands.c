#include "conformance/tests/simulated/commands.h"

void assert_said_at(const char *before, const char *program, const char *word, const char *after)
{
    char *errors = mem_strdup(shell_errors()),
         *command = mem_format("grep -n '/. %s ./' conformance/tests/simulated/programs/%s.c", word,
                               program);
    char *text =
        mem_format("%s at %s.c:%ld%s", before, program, strtol(shell(0, command), NULL, 10), after);
    assert_contains(errors, text);
    free(text);
    free(command);
    free(errors);
}
