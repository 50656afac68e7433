/* Asks a Python interpreter where its script is. */
#ifndef SIM_PROGRAM_PRELOAD_RUN_SCRIPT_PLACE_H
#define SIM_PROGRAM_PRELOAD_RUN_SCRIPT_PLACE_H

#include <pmixsim/mem.h>

/* Adds " at ring.py:14" for the current thread, or nothing. It takes the interpreter's lock, and so
 * is only for a run that is over. */
void script_place_describe(bytes_t *out);

#endif
