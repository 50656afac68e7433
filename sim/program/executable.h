/* Finding a program's file, and telling whether the simulator can run it. */
#ifndef SIM_PROGRAM_EXECUTABLE_H
#define SIM_PROGRAM_EXECUTABLE_H

#include <stdbool.h>

/* The file that a command names, looked for on the PATH if it has no slash. NULL if there is none.
 * The caller frees it. */
char *executable_find(const char *command);
bool executable_same(const char *path, const char *other);
/* NULL, or why the simulator cannot run it, as in "is statically linked". The caller frees it. */
char *executable_problem(const char *path);

#endif
