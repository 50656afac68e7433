/* The heap, which the simulator and all ranks share. */
#ifndef SIM_PROGRAM_PRELOAD_RUN_HEAP_H
#define SIM_PROGRAM_PRELOAD_RUN_HEAP_H

#include <stddef.h>

/* Has the next `size` bytes of blocks come from huge pages, where the kernel has them, which saves
 * a tenth of a run's time. They take memory as they are reached. The rest of the heap keeps small
 * pages, since programs leave much of their large blocks untouched. Only the first call counts. */
void heap_expect(size_t size);

/* Brings in at once the pages that any run needs, which is quicker than a fault for each. */
void heap_prepare(void);

#endif
