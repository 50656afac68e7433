/* Each rank numbers its descriptors itself, as a process does, so a number that a rank gives means
 * nothing to the kernel until it has been translated here. The rank owns its table. The folder
 * files/ fills it, and owns the files. */
#ifndef SIM_PROGRAM_PRELOAD_DESCRIPTOR_TABLE_H
#define SIM_PROGRAM_PRELOAD_DESCRIPTOR_TABLE_H

#include "sim/program/preload/rank.h"

enum { STANDARD_STREAMS = 3 };

typedef struct {
    struct open_file *file; /* NULL if the number is free */
    int real;               /* the kernel's descriptor, which the file owns; -1 if it is virtual */
    bool close_on_exec;
} descriptor_t;

typedef struct {
    descriptor_t *descriptors;
    size_t count;
    int first_free; /* none below it is free */
} descriptor_table_t;

/* NULL until the rank has used a descriptor. It then has just its standard streams. */
descriptor_table_t *descriptor_table_find(const program_rank_t *rank);
descriptor_table_t *descriptor_table_of(program_rank_t *rank);
/* NULL if it is not open. Valid until the table grows. */
descriptor_t *descriptor_table_at(const descriptor_table_t *table, int descriptor);

/* What to give the kernel for a descriptor of the current rank. For a virtual one that is a pipe,
 * so that the call fails as it should; for a closed one it is -1. AT_FDCWD and the simulator's own
 * descriptors stay as they are. */
int real_descriptor(int descriptor);

#endif
