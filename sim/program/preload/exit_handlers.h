/* What each rank has registered with atexit. The rank owns its list. */
#ifndef SIM_PROGRAM_PRELOAD_EXIT_HANDLERS_H
#define SIM_PROGRAM_PRELOAD_EXIT_HANDLERS_H

#include "sim/program/preload/rank.h"

void exit_handlers_add(program_rank_t *rank, void (*run)(void *argument), void *argument);
/* Runs each once, the newest first, and also those that are added meanwhile. */
void exit_handlers_run(program_rank_t *rank, int status);
/* The same for those of at_quick_exit. */
void exit_handlers_run_quick(program_rank_t *rank);
/* Makes a rank that reaches the C library's own exit end alone, and not the real process. */
void exit_watch(void);

#endif
