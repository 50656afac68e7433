/* An attempt is one run of a scenario under one steered schedule, which is known by its number or
 * by its departures. The caller owns each attempt, and releases it. */
#ifndef CONFORMANCE_RUN_ATTEMPT_H
#define CONFORMANCE_RUN_ATTEMPT_H

#include "conformance/targets/target.h"

typedef enum { MIX_BOTH, MIX_UNIFORM, MIX_PCT } mix_t;

extern const char *const mix_names[]; /* ends with NULL */

/* What is explored. With it, a schedule's number tells the whole run. */
typedef struct {
    target_t *target;
    const scenario_t *scenario;
    trial_t trial; /* but for its seed and its schedule */
    mix_t mix;     /* with both, even numbers are uniform and odd ones PCT */
    bool faults;
    bool ordered;   /* as in schedule_t, for the attempts with given departures */
    uint64_t turns; /* of the default schedule; subject_measure sets it */
} attempt_subject_t;

typedef struct {
    departure_t *items;
    size_t count;
} departures_t;

typedef struct {
    outcome_t outcome;
    departures_t taken;
    uint64_t turns, overhead; /* as in its schedule */
} attempt_t;

/* Runs the default schedule, quietly and with no trace. It must come before attempt_numbered, whose
 * schedules spread their choices over as many turns as this run has. */
attempt_t subject_measure(attempt_subject_t *subject);
attempt_t attempt_numbered(const attempt_subject_t *subject, uint64_t number);
attempt_t attempt_given(const attempt_subject_t *subject, departures_t given);
/* One run of a search of every order. The plan may be NULL, to repeat one. */
attempt_t attempt_planned(const attempt_subject_t *subject, departures_t given,
                          const order_plan_t *plan);
bool attempt_failed(const attempt_t *attempt);
void attempt_release(attempt_t *attempt);

#endif
