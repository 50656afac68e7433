/* Watches the programs of one simulated run, and puts what becomes of them into its outcome. The
 * functions are declared in the order in which a run uses them. It borrows the trial and the
 * outcome. */
#ifndef CONFORMANCE_TARGETS_SIMULATOR_PROGRAMS_H
#define CONFORMANCE_TARGETS_SIMULATOR_PROGRAMS_H

#include "conformance/targets/target.h"
#include "sim/world/world.h"

typedef struct programs programs_t;

/* Before the world is made. NULL if the scenario has none; every function here accepts that. */
programs_t *programs_new(const scenario_t *scenario, const trial_t *trial,
                         const simulator_options_t *options, outcome_t *outcome);
const program_ops_t *programs_ops(const programs_t *programs);
void programs_enter(programs_t *programs, world_t *world);

/* While this is on, a kill is one that the scenario or the schedule has asked for. */
void programs_excuse_kills(programs_t *programs, bool excused);
/* The schedule has injected a fault. For a program to give up is the right answer to that. */
void programs_note_fault(programs_t *programs);
bool programs_are_running(const programs_t *programs);
/* The watchdog has ended the run, or a program needs what cannot be simulated. */
bool programs_gave_up(const programs_t *programs);
/* Before the world is freed. Any that still run are taken to be deadlocked. */
void programs_conclude(programs_t *programs);
/* After that. */
void programs_free(programs_t *programs);

#endif
