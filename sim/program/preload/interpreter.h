/* What differs when the program is Python.
 *
 * Each rank has a whole interpreter: libpython and the extension modules count as the program, so
 * their globals are swapped too. How often an interpreter locks or reads a clock depends on its
 * version and its caches, so those calls neither give way nor take time. Its call sites are lines
 * of the script, which the `pmix` module tells us. */
#ifndef SIM_PROGRAM_PRELOAD_INTERPRETER_H
#define SIM_PROGRAM_PRELOAD_INTERPRETER_H

#include <stdbool.h>
#include <stddef.h>

extern bool interpreting;

/* Once, after image_open. False if it is a Python that is too old. */
bool interpreter_open(void);
/* As image_call_site. */
const char *interpreter_call_site(const void *call_site);
bool interpreter_begins_traceback(const char *line, size_t size);

#endif
