/* One run's part in the search of every order: it follows the plan's forks, keeps its sleepers, and
 * reports the races that no earlier run has. Without a plan, all of this does nothing. */
#ifndef SIM_ENGINE_RACES_H
#define SIM_ENGINE_RACES_H

#include "sim/engine/history.h"

/* Start from {plan}. */
typedef struct {
    const order_plan_t *plan;
    size_t forks_passed;
    struct sleep_span *sleeps; /* those that have ended too */
    size_t sleep_count;
    uint32_t *others; /* for the running turn, from races_try_instead */
    size_t other_count;
    bool idle; /* the rest of the run repeats another, or is astray, and so reports nothing */
} races_t;

/* Whether the task may have that turn. */
bool races_allow(const races_t *races, uint32_t turn, uint32_t task);
/* No task that can have the turn is allowed to. */
void races_note_no_choice(races_t *races);
/* Another run is to give the running turn to this task, race or none. */
void races_try_instead(races_t *races, uint32_t task);
/* The history's last turn has ended. */
void races_note_turn(races_t *races, const history_t *history);
void races_note_choice(races_t *races, departure_t choice);
void races_leave_out(races_t *races, left_out_t why);
void races_end(races_t *races);

#endif
