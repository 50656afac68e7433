/* Which ranks of a node have mapped the same memory, so that one can wake another's threads. A rank
 * that maps none pays nothing. The run owns the records. */
#ifndef SIM_PROGRAM_PRELOAD_SHARED_MEMORY_H
#define SIM_PROGRAM_PRELOAD_SHARED_MEMORY_H

#include "sim/program/preload/rank.h"

typedef struct {
    const char *start;
    size_t size;
    /* What it shows. A System V segment has its id for an inode, on device 0. */
    uint64_t device, inode, offset;
} shared_mapping_t;

void shared_memory_add(program_rank_t *rank, shared_mapping_t mapping);
/* Forgets the mappings that begin in that range. */
void shared_memory_remove(program_rank_t *rank, const void *start, size_t size);
bool shared_memory_is_used(program_rank_t *rank);

/* Wakes at most so many threads that wait on the address, and returns how many it woke. */
typedef unsigned wake_fn(program_rank_t *rank, const void *address, unsigned most);
/* Does that at every other address at which a living rank of the node has the same byte. */
unsigned shared_memory_each_alias(program_rank_t *rank, const void *address, unsigned most,
                                  wake_fn *wake);
/* The rank may have written to such memory, if it has any. A moment later `tell` is called for each
 * living rank of its node that has some, once for all the writers of that moment. */
void shared_memory_tell_neighbours(program_rank_t *rank, void (*tell)(program_rank_t *rank));

#endif
