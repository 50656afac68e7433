/* What this machine has to spare. Whatever cannot be found out counts as taken. */
#ifndef CONFORMANCE_SYSTEM_CAPACITY_H
#define CONFORMANCE_SYSTEM_CAPACITY_H

#include <stdbool.h>
#include <stddef.h>

/* How many of a real target's processes fit into half of the threads, the memory and the room in
 * TMPDIR that the machine, the user's limits and the control groups allow. */
size_t capacity_processes(void);
/* Whether at this instant the other threads that run, or wait to, are no more than `processors`,
 * and no more than the processors that this process may use. */
bool capacity_has_processor(size_t processors);

#endif
