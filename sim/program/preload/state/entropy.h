/* What a rank gets in place of the kernel's random numbers. They differ between ranks, and are the
 * same in every run. */
#ifndef SIM_PROGRAM_PRELOAD_STATE_ENTROPY_H
#define SIM_PROGRAM_PRELOAD_STATE_ENTROPY_H

#include <stddef.h>
#include <stdint.h>

/* The current rank's next bytes. */
void entropy_fill(void *data, size_t size);

/* Until entropy_own_again, the current rank draws what that process would. */
void entropy_borrow(uint32_t process);
void entropy_own_again(void);
/* What it has drawn since then, it will draw again. */
void entropy_rewind(void);
/* It changes with each byte that the current rank draws. */
uint64_t entropy_position(void);

#endif
