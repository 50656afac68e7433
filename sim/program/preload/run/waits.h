/* Describes what the ranks wait for, once nothing more is going to happen. */
#ifndef SIM_PROGRAM_PRELOAD_RUN_WAITS_H
#define SIM_PROGRAM_PRELOAD_RUN_WAITS_H

#include <stdint.h>

/* As `each_wait` in runtime_t. */
void waits_tell_each(void (*tell)(void *observer, uint32_t process, const char *wait));

#endif
