/* Recognises commands that run Python: an interpreter, or a script whose first line names one. */
#ifndef SIM_PROGRAM_PYTHON_H
#define SIM_PROGRAM_PYTHON_H

#include <stdbool.h>

/* Whether a path ends in a name such as python or python3.11. */
bool python_is_named(const char *path);
/* The same command, beginning with the path of the interpreter's own executable, past any wrapper
 * such as pyenv's. NULL if it is not Python's. The caller frees it with PMIx_Argv_free. */
char **python_command(const char *const *argv);
/* NULL, or why a command that python_command gave cannot be simulated. */
const char *python_problem(char *const *command);

/* Before and after an exec, these spare the new process asking a wrapper again. */
void python_pass_on_answer(void);
void python_take_answer(void);

#endif
