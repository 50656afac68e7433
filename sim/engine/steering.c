/* Tasks that run at one instant always run in the order that they became ready. To let a later one
 * pass, the earlier are held for a microsecond. So the holds alone tell the whole order. */
#include "sim/engine/steering.h"

#include <assert.h>
#include <pmixsim/mem.h>

enum {
    MOST_CHANGES = 3,                  /* of priority, under STRATEGY_PCT */
    FIRST_PRIORITY = MOST_CHANGES + 1, /* those below are for the lanes that a change has lowered */
    SCORE_RANGE = 1 << 30,             /* of random priorities and scores */
    MESSAGES_CONSIDERED = 32,          /* of those on their way, the nearest */
};

/* With more tasks than this waiting, to weigh them all at each turn would cost too much. Each is
 * then held once, for a random time below the second. */
enum { MOST_WEIGHED = 256, SCATTER_RANGE = 512 };

enum { SLEEPS_CONSIDERED = 32 };

/* One segment in so many is held for as long as can be, as if it had to be sent again. Other holds
 * end as soon as nothing else is ready, which is too soon for a poller to get ahead of it. */
enum { SEGMENTS_PER_STALL = 16 };

typedef struct {
    uint32_t actor, thread;
    uint32_t threads; /* in a mailbox's lane: how many further ones the actor has started */
    uint32_t priority;
    uint32_t sleeps;
    bool punctual;
    uint32_t turns[CHOICE_KINDS];
} lane_t;

typedef struct {
    engine_task_t task;
    uint32_t lane, turn;
    vtime_t since, due;
    uint64_t arrival;
    bool stalled, punctual;
} ready_task_t;

/* The tasks that have been set aside until one microsecond. */
typedef struct {
    ready_task_t *tasks;
    size_t count;
} shelf_t;

enum { SHELVES = LONGEST_HOLD + 1 };

typedef struct {
    uint32_t lane;
    vtime_t end;
} short_sleep_t;

struct steering {
    schedule_t *schedule;
    uint64_t random;
    departure_t *given; /* sorted */
    lane_t *lanes;      /* the first is for whatever happens outside the actors */
    size_t lane_count;
    uint32_t current;
    ready_task_t *buffer,
        *waiting; /* those that wait are a stretch of the buffer, in the order that they came */
    size_t capacity, waiting_count, punctual_count;
    uint64_t arrivals, arrivals_scattered;
    shelf_t *shelves; /* by when they are due; NULL until the first is needed */
    size_t shelved;
    vtime_t next_shelf; /* no task on them is due sooner */
    short_sleep_t sleeps[SLEEPS_CONSIDERED];
    size_t sleep_count;
    uint64_t changes[MOST_CHANGES], fault_turn;
    vtime_t hurry_until, time_held;
    bool suspended;
};

/* Any fixed order serves, since it is only for bsearch. */
static int by_place(const void *a, const void *b)
{
    return memcmp(a, b, offsetof(departure_t, value));
}

static uint32_t add_lane(steering_t *steering, uint32_t actor, uint32_t thread)
{
    *PUSH(steering->lanes, steering->lane_count) =
        (lane_t){.actor = actor,
                 .thread = thread,
                 .priority = FIRST_PRIORITY + random_below(&steering->random, SCORE_RANGE)};
    return (uint32_t)steering->lane_count - 1;
}

steering_t *steering_new(schedule_t *schedule, uint64_t seed)
{
    steering_t *steering = NEW(steering_t);
    uint32_t turns =
        schedule->expected_turns < INT32_MAX ? (uint32_t)schedule->expected_turns + 1 : INT32_MAX;
    steering->schedule = schedule;
    steering->random = seed;
    steering->capacity = 16;
    steering->waiting = steering->buffer = mem_array(steering->capacity, sizeof(ready_task_t));
    steering->given = mem_copy(schedule->given, schedule->given_count * sizeof(departure_t));
    qsort(steering->given, schedule->given_count, sizeof(departure_t), by_place);
    add_lane(steering, NO_ACTOR, THREAD_MAILBOX);
    for (uint32_t i = 0, count = random_below(&steering->random, MOST_CHANGES + 1);
         i < MOST_CHANGES; i++)
        steering->changes[i] = i < count ? random_below(&steering->random, turns) : UINT64_MAX;
    /* About one run in five ends before this turn, and so has no fault. */
    steering->fault_turn =
        schedule->fault_kinds ? random_below(&steering->random, turns + turns / 4) : UINT64_MAX;
    return steering;
}

void steering_free(steering_t *steering)
{
    if (!steering)
        return;
    free(steering->given);
    free(steering->lanes);
    free(steering->buffer);
    free(steering->shelves);
    free(steering);
}

uint32_t steering_lane(steering_t *steering, actor_t *actor, uint32_t thread)
{
    if (!actor->lane) {
        actor->lane = add_lane(steering, actor->id, actor->mailbox);
        add_lane(steering, actor->id, THREAD_MAIN);
    }
    if (thread <= THREAD_MAIN)
        return actor->lane + thread;
    return add_lane(steering, actor->id, THREAD_MAIN + ++steering->lanes[actor->lane].threads);
}

void steering_make_punctual(steering_t *steering, uint32_t lane)
{
    steering->lanes[lane].punctual = true;
}

static departure_t place_of(const steering_t *steering, uint32_t lane, choice_t kind, uint32_t turn)
{
    return (departure_t){steering->lanes[lane].actor, steering->lanes[lane].thread, kind, turn, 0};
}

departure_t steering_next_place(steering_t *steering, uint32_t lane, choice_t kind)
{
    return place_of(steering, lane, kind, steering->lanes[lane].turns[kind]++);
}

uint32_t steering_given(const steering_t *steering, departure_t place)
{
    const departure_t *found =
        bsearch(&place, steering->given, steering->schedule->given_count, sizeof(place), by_place);
    return found ? found->value : 0;
}

uint32_t steering_take(steering_t *steering, departure_t departure)
{
    if (departure.value)
        *PUSH(steering->schedule->taken, steering->schedule->taken_count) = departure;
    return departure.value;
}

uint32_t steering_choose(steering_t *steering, choice_t kind, uint32_t count)
{
    if (steering->suspended)
        return 0;
    departure_t place = steering_next_place(steering, steering->current, kind);
    uint32_t value = steering->schedule->strategy == STRATEGY_GIVEN
                         ? steering_given(steering, place)
                         : random_below(&steering->random, count);
    place.value = value < count ? value : 0;
    return steering_take(steering, place);
}

static void append_waiting(steering_t *steering, const ready_task_t *waiting)
{
    if (steering->waiting + steering->waiting_count == steering->buffer + steering->capacity) {
        memmove(steering->buffer, steering->waiting, steering->waiting_count * sizeof(*waiting));
        steering->capacity = steering->waiting_count * 2 + 16;
        steering->waiting = steering->buffer =
            mem_resize(steering->buffer, steering->capacity * sizeof(*waiting));
    }
    steering->waiting[steering->waiting_count++] = *waiting;
}

vtime_t steering_offer(steering_t *steering, engine_task_t task, uint32_t lane, vtime_t now)
{
    bool punctual = task.actor->punctual || steering->lanes[lane].punctual || steering->suspended;
    ready_task_t waiting = {.task = task,
                            .lane = lane,
                            .since = now,
                            .due = now,
                            .arrival = steering->arrivals++,
                            .punctual = punctual};
    if (!punctual)
        waiting.turn = steering->lanes[lane].turns[CHOICE_HOLD]++;
    if (!punctual && now >= steering->hurry_until) {
        waiting.stalled = task.actor->mailbox >= THREAD_FROM &&
                          steering->schedule->strategy != STRATEGY_GIVEN &&
                          !random_below(&steering->random, SEGMENTS_PER_STALL);
        waiting.due +=
            waiting.stalled
                ? LONGEST_HOLD
                : steering_given(steering, place_of(steering, lane, CHOICE_HOLD, waiting.turn));
    }
    steering->punctual_count += punctual;
    append_waiting(steering, &waiting);
    return waiting.stalled ? 0 : waiting.due - now;
}

void steering_note_sleep(steering_t *steering, vtime_t now, vtime_t duration)
{
    if (sleep_is_brief(duration) && !steering->suspended &&
        steering->lanes[steering->current].sleeps++ < BRIEF_SLEEPS)
        steering->sleeps[steering->sleep_count++ % SLEEPS_CONSIDERED] =
            (short_sleep_t){steering->current, now + duration};
}

/* The task to go next, or else when the message arrives or the sleep ends that is to go first. */
typedef struct {
    uint32_t score;
    ready_task_t *waiting;
    vtime_t time;
} turn_candidate_t;

/* The highest score wins. Scores are drawn from the seed, so the order of the calls is part of
 * every schedule. */
static void consider(steering_t *steering, turn_candidate_t *best, uint32_t lane,
                     ready_task_t *waiting, vtime_t time)
{
    uint32_t score = steering->schedule->strategy == STRATEGY_PCT
                         ? steering->lanes[lane].priority
                         : 1 + random_below(&steering->random, SCORE_RANGE);
    if (score > best->score)
        *best = (turn_candidate_t){score, waiting, time};
}

static turn_candidate_t pick_candidate(steering_t *steering, const calendar_t *calendar,
                                       vtime_t now)
{
    turn_candidate_t best = {0};
    for (ready_task_t *each = steering->waiting; each < steering->waiting + steering->waiting_count;
         each++) {
        if (now - each->since >= LONGEST_HOLD)
            return (turn_candidate_t){0, each, each->due};
        if (!each->stalled || each->due <= now)
            consider(steering, &best, each->lane, each, each->due);
    }
    size_t left =
        calendar->on_wheel < MESSAGES_CONSIDERED ? calendar->on_wheel : MESSAGES_CONSIDERED;
    for (vtime_t time = now; left; time++) {
        events_t slot = calendar->wheel[time % WHEEL_SLOTS];
        for (size_t i = 0; i < slot.count && left; i++, left--) {
            const event_t *event = slot.items[i];
            if (event->work && !event->actor->closed && !event->actor->punctual)
                consider(steering, &best, steering_lane(steering, event->actor, THREAD_MAILBOX),
                         NULL, time);
        }
    }

    for (size_t i = 0; i < steering->sleep_count && i < SLEEPS_CONSIDERED; i++)
        if (steering->sleeps[i].end > now)
            consider(steering, &best, steering->sleeps[i].lane, NULL, steering->sleeps[i].end);
    return best;
}

/* Holds whatever would go before the candidate. */
static void hold_earlier_tasks(steering_t *steering, const calendar_t *calendar, vtime_t now)
{
    turn_candidate_t candidate = pick_candidate(steering, calendar, now);
    bool can_run = candidate.waiting && candidate.time <= now;
    vtime_t until = candidate.time > now ? candidate.time : now + 1;
    const ready_task_t *end =
        can_run ? candidate.waiting : steering->waiting + steering->waiting_count;
    for (ready_task_t *each = steering->waiting; each < end; each++)
        if (each->due <= now)
            each->due = until - each->since < LONGEST_HOLD ? until : each->since + LONGEST_HOLD;
}

/* Sets `*wake` if there is none. */
static ready_task_t *first_due(const steering_t *steering, vtime_t now, vtime_t *wake)
{
    ready_task_t *end = steering->waiting + steering->waiting_count, *each = end;
    /* A punctual task never waits long, so it is near the end. */
    for (size_t left = steering->punctual_count; left;)
        left -= (--each)->punctual;
    if (each < end)
        return each;
    *wake = VTIME_FOREVER;
    for (each = steering->waiting; each < end; each++) {
        if (each->due <= now)
            return each;
        if (each->due < *wake)
            *wake = each->due;
    }
    return NULL;
}

/* Closes the gap from its shorter side. */
static void remove_waiting(steering_t *steering, ready_task_t *gone)
{
    assert(gone >= steering->waiting && gone < steering->waiting + steering->waiting_count);
    size_t before = (size_t)(gone - steering->waiting), after = --steering->waiting_count - before;
    steering->punctual_count -= gone->punctual;
    if (before < after) {
        memmove(steering->waiting + 1, steering->waiting, before * sizeof(*gone));
        steering->waiting++;
    } else {
        memmove(gone, gone + 1, after * sizeof(*gone));
    }
}

static uint32_t fault_before(steering_t *steering, const ready_task_t *waiting)
{
    schedule_t *schedule = steering->schedule;
    departure_t fault = place_of(steering, waiting->lane, CHOICE_FAULT, waiting->turn);
    fault.value = steering_given(steering, fault);
    if (schedule->strategy != STRATEGY_GIVEN && schedule->turns >= steering->fault_turn) {
        steering->fault_turn = UINT64_MAX;
        fault.value = 1 + random_below(&steering->random, schedule->fault_kinds);
    }
    return steering_take(steering, fault);
}

/* Sets aside the tasks that are held, so that no turn has to look past them. A random schedule
 * first draws one to go next, and holds each of the others for a random time. Those that came
 * before it are held for at least a microsecond, since they would go first otherwise. */
static void scatter(steering_t *steering, vtime_t now, bool holds)
{
    size_t kept = 0,
           first = holds ? random_below(&steering->random, (uint32_t)steering->waiting_count) : 0;
    if (!steering->shelves)
        steering->shelves = mem_array(SHELVES, sizeof(shelf_t));
    for (size_t i = 0; i < steering->waiting_count; i++) {
        ready_task_t each = steering->waiting[i];
        if (holds && i != first && !each.punctual && each.since == now && each.due == now)
            each.due += (i < first) + random_below(&steering->random, SCATTER_RANGE);
        shelf_t *shelf = &steering->shelves[each.due % SHELVES];
        if (each.due > now)
            *PUSH(shelf->tasks, shelf->count) = each;
        else
            steering->waiting[kept++] = each;
    }
    steering->shelved += steering->waiting_count - kept;
    steering->waiting_count = kept;
    steering->next_shelf = now + 1;
    steering->arrivals_scattered = steering->arrivals;
}

static int by_arrival(const void *a, const void *b)
{
    return ((const ready_task_t *)a)->arrival < ((const ready_task_t *)b)->arrival ? -1 : 1;
}

/* Takes back the tasks that are due by then, and finds the next shelf that has any. */
static void unshelve(steering_t *steering, vtime_t until)
{
    size_t before = steering->waiting_count;
    for (; steering->shelved; steering->next_shelf++) {
        shelf_t *shelf = &steering->shelves[steering->next_shelf % SHELVES];
        if (shelf->count && steering->next_shelf > until)
            break;
        for (size_t i = 0; i < shelf->count; i++)
            append_waiting(steering, &shelf->tasks[i]);
        steering->shelved -= shelf->count;
        free(shelf->tasks);
        *shelf = (shelf_t){0};
    }
    if (steering->waiting_count > before)
        qsort(steering->waiting, steering->waiting_count, sizeof(ready_task_t), by_arrival);
}

turn_t steering_next(steering_t *steering, const calendar_t *calendar, vtime_t now)
{
    turn_t turn = {0};
    bool may_hold = now >= steering->hurry_until;
    bool holds = may_hold && steering->schedule->strategy != STRATEGY_GIVEN;
    unshelve(steering, now);
    if (steering->waiting_count > MOST_WEIGHED && !steering->punctual_count &&
        steering->arrivals - steering->arrivals_scattered > steering->waiting_count / 2)
        scatter(steering, now, holds);
    ready_task_t *next = first_due(steering, now, &turn.wake);
    if (next && !next->punctual && holds &&
        steering->waiting_count + steering->shelved <= MOST_WEIGHED) {
        hold_earlier_tasks(steering, calendar, now);
        next = first_due(steering, now, &turn.wake);
    }
    if (!next && steering->shelved && steering->next_shelf < turn.wake)
        turn.wake = steering->next_shelf;
    if (!next)
        return turn;
    turn.task = next->task;
    steering->current = next->lane;
    departure_t hold = place_of(steering, next->lane, CHOICE_HOLD, next->turn);
    hold.value = (uint32_t)(now - next->since);
    steering->time_held += steering_take(steering, hold);
    if (may_hold && !next->punctual && next->task.actor->mortal && !next->task.actor->closed)
        turn.fault = fault_before(steering, next);
    for (uint32_t i = 0; i < MOST_CHANGES; i++)
        if (steering->changes[i] == steering->schedule->turns)
            steering->lanes[next->lane].priority = i + 1;
    steering->schedule->turns += may_hold && !next->punctual;
    remove_waiting(steering, next);
    return turn;
}

void steering_end_turn(steering_t *steering)
{
    steering->current = 0;
}

void steering_hurry(steering_t *steering, vtime_t now, vtime_t until)
{
    if (until > steering->hurry_until)
        steering->hurry_until = until;
    unshelve(steering, VTIME_FOREVER);
    for (ready_task_t *each = steering->waiting; each < steering->waiting + steering->waiting_count;
         each++)
        if (each->due > now + 1)
            each->due = now + 1;
}

void steering_end_hurry(steering_t *steering)
{
    steering->hurry_until = 0;
}

void steering_suspend(steering_t *steering, bool suspended)
{
    steering->suspended = suspended;
}

vtime_t steering_time_held(const steering_t *steering)
{
    return steering->time_held;
}
