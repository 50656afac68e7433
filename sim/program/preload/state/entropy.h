/* What a rank gets in place of the kernel's random numbers. They differ between ranks, and are the
 * same in every run. */
#ifndef SIM_PROGRAM_PRELOAD_STATE_ENTROPY_H
#define SIM_PROGRAM_PRELOAD_STATE_ENTROPY_H

#include <stddef.h>

/* The current rank's next bytes. */
void entropy_fill(void *data, size_t size);

#endif
