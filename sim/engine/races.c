#include "sim/engine/races.h"

#include <pmixsim/mem.h>

/* The turns for which a sleeper is not chosen. */
typedef struct sleep_span {
    const sleeper_t *sleeper;
    uint32_t first, last; /* NO_TURN while it lasts */
} sleep_span_t;

static const order_fork_t *fork_at(const races_t *races, uint32_t turn)
{
    const order_plan_t *plan = races->plan;
    return races->forks_passed < plan->fork_count && plan->forks[races->forks_passed].turn == turn
               ? &plan->forks[races->forks_passed]
               : NULL;
}

static bool is_active(const races_t *races)
{
    return races->plan && !races->idle;
}

static bool sleeps_at(const races_t *races, uint32_t turn, uint32_t task)
{
    for (size_t i = 0; i < races->sleep_count; i++) {
        const sleep_span_t *span = &races->sleeps[i];
        if (span->sleeper->task == task && span->first <= turn && turn <= span->last)
            return true;
    }
    return false;
}

bool races_allow(const races_t *races, uint32_t turn, uint32_t task)
{
    if (!is_active(races))
        return true;
    const order_fork_t *fork = fork_at(races, turn);
    return fork ? fork->task == task : !sleeps_at(races, turn, task);
}

void races_leave_out(races_t *races, left_out_t why)
{
    if (is_active(races))
        races->plan->report->left_out |= why;
    races->idle = true;
}

void races_note_no_choice(races_t *races)
{
    if (is_active(races) && races->forks_passed < races->plan->fork_count)
        races_leave_out(races, LEFT_UNREPEATABLE);
    races->idle = true;
}

void races_try_instead(races_t *races, uint32_t task)
{
    if (is_active(races))
        *PUSH(races->others, races->other_count) = task;
}

static void report_reversal(races_t *races, const reversal_t *reversal)
{
    order_report_t *report = races->plan->report;
    for (uint32_t i = 0; i < reversal->opener_count; i++)
        if (sleeps_at(races, reversal->turn, reversal->openers[i]))
            return;
    if (report->reversal_count < MOST_REVERSALS)
        report->reversals[report->reversal_count++] = *reversal;
    else
        report->left_out |= LEFT_LONG;
}

static void pass_fork(races_t *races, const order_fork_t *fork, const past_turn_t *turn)
{
    if (fork->path != turn->path || fork->task != turn->task.number)
        races_leave_out(races, LEFT_UNREPEATABLE);
    races->forks_passed++;
    races->plan->report->forked = turn->footprint;
    for (size_t i = 0; i < fork->sleeper_count && races->plan->reduction != REDUCE_NOTHING; i++)
        *PUSH(races->sleeps, races->sleep_count) =
            (sleep_span_t){&fork->sleepers[i], fork->turn, NO_TURN};
}

void races_note_turn(races_t *races, const history_t *history)
{
    uint32_t index = history->count - 1;
    const past_turn_t *turn = &history->turns[index];
    const order_fork_t *fork = is_active(races) ? fork_at(races, index) : NULL;
    if (fork)
        pass_fork(races, fork, turn);
    if (!is_active(races))
        return;
    races->plan->report->path = turn->path;
    /* The races before the last fork are those of the run that this one has forked from. */
    if (races->forks_passed == races->plan->fork_count) {
        for (uint32_t i = 0; i < history->race_count && races->plan->reduction != REDUCE_NOTHING;
             i++) {
            reversal_t reversal = history_reversal(history, history->races[i]);
            report_reversal(races, &reversal);
        }
        for (size_t i = 0; i < races->other_count; i++)
            report_reversal(races, &(reversal_t){index,
                                                 turn->path,
                                                 {turn->task.number, turn->footprint},
                                                 {races->others[i]},
                                                 1});
    }
    races->other_count = 0;
    for (sleep_span_t *span = races->sleeps; span && span < races->sleeps + races->sleep_count;
         span++)
        if (span->last == NO_TURN &&
            footprints_conflict(&span->sleeper->footprint, &turn->footprint))
            span->last = index;
}

void races_note_choice(races_t *races, departure_t choice)
{
    if (!is_active(races))
        return;
    order_report_t *report = races->plan->report;
    if (report->choice_count < MOST_OPEN_CHOICES)
        report->choices[report->choice_count++] = choice;
    else
        report->left_out |= LEFT_LONG;
}

void races_end(races_t *races)
{
    if (races->plan && races->forks_passed < races->plan->fork_count)
        races_leave_out(races, LEFT_UNREPEATABLE);
    if (races->plan)
        races->plan->report->finished = true;
    free(races->sleeps);
    free(races->others);
}
