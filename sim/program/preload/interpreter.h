/* What differs when the program is Python.
 *
 * Each rank has a whole interpreter, as it has any other library. How often an interpreter locks or
 * reads a clock depends on its version and its caches, so those calls neither give way nor take
 * time. Its call sites are lines of the script, which the `pmix` module tells us. */
#ifndef SIM_PROGRAM_PRELOAD_INTERPRETER_H
#define SIM_PROGRAM_PRELOAD_INTERPRETER_H

#include "sim/program/preload/rank.h"

/* Whether the rank that runs, or has run last, is one. */
extern bool interpreting;
/* Such a rank runs this in place of its constructors and `main`. */
extern int (*interpreter_main)(program_rank_t *rank);

/* Once, after program_note_main. No rank can run a Python that is too old. */
void interpreter_open(void);
bool interpreter_is(const image_program_t *program);
bool interpreter_begins_traceback(const char *line, size_t size);

#endif
