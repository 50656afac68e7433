/* The processor's time stamp counter, on virtual time. An instruction that reads it faults, and is
 * emulated; those of Open MPI's timer are replaced, since it reads in every round. Only x86-64 has
 * any of this. */
#ifndef SIM_PROGRAM_PRELOAD_CYCLE_COUNTER_H
#define SIM_PROGRAM_PRELOAD_CYCLE_COUNTER_H

#include <stdbool.h>
#include <stddef.h>
#include <ucontext.h>

enum { CYCLES_PER_MICROSECOND = 2000 };

/* A child process would inherit the trap, and die of it. */
void cycle_counter_trap(bool on);
/* From the handler of SIGSEGV. False if the instruction is some other. */
bool cycle_counter_emulate(ucontext_t *context);
/* Replaces the reads in the loaded object that has this path. */
void cycle_counter_patch(const char *path);
/* Makes a function that reads the counter, and may be NULL, jump to another. */
void code_redirect(void *function, const void *replacement);

#endif
