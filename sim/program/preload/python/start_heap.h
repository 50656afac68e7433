/* The memory that an interpreter allocates while it starts. It is one range, of which each rank
 * that begins from that start has a copy at the same address, as of a library's globals. What a
 * rank allocates later is ordinary memory. */
#ifndef SIM_PROGRAM_PRELOAD_PYTHON_START_HEAP_H
#define SIM_PROGRAM_PRELOAD_PYTHON_START_HEAP_H

#include "sim/program/preload/rank.h"

typedef struct start_heap start_heap_t;

/* Leads the program's calls of malloc, mmap and their kin here. Once, before it is bound. */
void start_heap_redirect(void);
/* Gives the current rank a new one, from which it allocates for as long as there is a
 * `start_record`. It ends the record if there is no room. */
void start_heap_open(void);
/* Takes what is free in Python's own allocator, so that a rank's new objects go elsewhere. */
void start_heap_use_up(void);
/* Keeps the current rank's as it is now, for good. NULL if that cannot be done. */
start_heap_t *start_heap_keep(void);
/* Gives the current rank a copy of one that has been kept. */
void start_heap_inherit(start_heap_t *heap);

#endif
