/* The stacks of a rank's threads, as roots for LeakSanitizer, which knows only the one that runs.
 */
#ifndef SIM_PROGRAM_PRELOAD_SANITIZER_ROOTS_H
#define SIM_PROGRAM_PRELOAD_SANITIZER_ROOTS_H

#include "sim/program/preload/rank.h"

/* Appends the words that the program's code may still use in any thread of the current rank. */
void roots_add_stacks(bytes_t *roots);
/* Calls `check` so that it does not read the running stack. The unused slots of our frames there
 * hold old pointers, which would hide leaks. */
int roots_hide_own_stack(int (*check)(void));

#endif
