#include "conformance/run/attempt.h"

#include "sim/world/world.h"

const char *const mix_names[] = {"both", "uniform", "pct", NULL};

static attempt_t run(const attempt_subject_t *subject, uint64_t seed, schedule_t schedule)
{
    attempt_t attempt = {0};
    trial_t trial = subject->trial;
    trial.seed = seed;
    trial.schedule = &schedule;
    subject->target->run(subject->target, subject->scenario, &trial, &attempt.outcome);
    attempt.taken = (departures_t){schedule.taken, schedule.taken_count};
    attempt.turns = schedule.turns;
    attempt.overhead = schedule.overhead;
    return attempt;
}

attempt_t subject_measure(attempt_subject_t *subject)
{
    attempt_subject_t unseen = *subject;
    unseen.trial.trace = NULL;
    unseen.trial.narration = NARRATE_NOTHING;
    unseen.trial.quiet = unseen.trial.isolated = true;
    attempt_t attempt = attempt_given(&unseen, (departures_t){0});
    subject->turns = attempt.turns;
    subject->trial.profile = trial_profile(&subject->trial, &attempt.outcome);
    subject->trial.plain_run_failed = attempt_failed(&attempt);
    return attempt;
}

attempt_t attempt_numbered(const attempt_subject_t *subject, uint64_t number)
{
    bool pct = subject->mix == MIX_BOTH ? number % 2 : subject->mix == MIX_PCT;
    return run(subject, number,
               (schedule_t){.strategy = pct ? STRATEGY_PCT : STRATEGY_UNIFORM,
                            .expected_turns = subject->turns,
                            .fault_kinds = subject->faults ? INJECTED_FAULT_KINDS : 0});
}

attempt_t attempt_planned(const attempt_subject_t *subject, departures_t given,
                          const order_plan_t *plan)
{
    return run(subject, 0,
               (schedule_t){.strategy = STRATEGY_GIVEN,
                            .given = given.items,
                            .given_count = given.count,
                            .fault_kinds = subject->faults ? INJECTED_FAULT_KINDS : 0,
                            .ordered = true,
                            .plan = plan});
}

attempt_t attempt_given(const attempt_subject_t *subject, departures_t given)
{
    if (subject->ordered)
        return attempt_planned(subject, given, NULL);
    return run(
        subject, 0,
        (schedule_t){.strategy = STRATEGY_GIVEN, .given = given.items, .given_count = given.count});
}

bool attempt_failed(const attempt_t *attempt)
{
    return attempt->outcome.verdict >= VERDICT_HANG || attempt->outcome.refused;
}

void attempt_release(attempt_t *attempt)
{
    outcome_release(&attempt->outcome);
    free(attempt->taken.items);
    *attempt = (attempt_t){0};
}
