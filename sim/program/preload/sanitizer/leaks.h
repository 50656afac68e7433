/* LeakSanitizer, for one rank at a time.
 *
 * It would report whatever in the shared heap nothing points to. So we note which rank has
 * allocated each block, and for a rank's check make all other blocks reachable. */
#ifndef SIM_PROGRAM_PRELOAD_SANITIZER_LEAKS_H
#define SIM_PROGRAM_PRELOAD_SANITIZER_LEAKS_H

#include "sim/program/preload/rank.h"

/* At the start of a run. */
void leaks_open(void);
/* Checks the rank when it exits, if the process has LeakSanitizer and that is not turned off. */
void leaks_follow(program_rank_t *rank);
bool leaks_are_being_checked(void);

#endif
