/* Asks the kernel which pages of this process have ever been written. Unlike write protection, that
 * also sees what a system call writes. */
#ifndef SIM_PROGRAM_PRELOAD_IMAGE_PAGES_H
#define SIM_PROGRAM_PRELOAD_IMAGE_PAGES_H

#include "sim/program/preload/image/range.h"

/* Appends the parts of `range` that may have been written: all of it, if the kernel will not say.
 */
void pages_append_written(range_set_t *written, memory_range_t range);
/* Makes the whole pages in the range count as not written, by moving what they hold to a file.
 * False if that cannot be done. Unless `copy` is NULL, it gets a second mapping of those pages. */
bool pages_forget_writes(memory_range_t range, char **copy);
/* It stays the same for as long as no further page comes to be written; or it is 0. */
long pages_fault_count(void);
/* Keeps one write from bringing in a huge page. */
void pages_keep_small(memory_range_t range);

#endif
