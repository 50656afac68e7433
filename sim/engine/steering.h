/* Decides, for an engine with a schedule, when each task that is ready runs. It borrows the
 * schedule, and adds to it each departure that the run takes. */
#ifndef SIM_ENGINE_STEERING_H
#define SIM_ENGINE_STEERING_H

#include "sim/engine/calendar.h"

/* Something that can run: a thread, or else the head of the actor's mailbox. */
typedef struct {
    actor_t *actor;
    thread_t *thread;
} engine_task_t;

typedef struct steering steering_t;

steering_t *steering_new(schedule_t *schedule, uint64_t seed);
/* Accepts NULL. */
void steering_free(steering_t *steering);

/* The next number of a generator, below `count`. */
static inline uint32_t random_below(uint64_t *state, uint32_t count)
{
    uint64_t mixed = *state += 0x9e3779b97f4a7c15; /* SplitMix64 */
    mixed = (mixed ^ mixed >> 30) * 0xbf58476d1ce4e5b9;
    mixed = (mixed ^ mixed >> 27) * 0x94d049bb133111eb;
    return (uint32_t)(((mixed ^ mixed >> 31) >> 32) * count >> 32);
}

/* A lane counts the choices of one thread. `thread` is THREAD_MAILBOX or THREAD_MAIN; any other
 * number makes a lane for a further thread. */
uint32_t steering_lane(steering_t *steering, actor_t *actor, uint32_t thread);
/* The lane's thread is punctual from now on, whatever its actor is. */
void steering_make_punctual(steering_t *steering, uint32_t lane);
/* Returns for how long a given departure holds the task back, or 0. */
vtime_t steering_offer(steering_t *steering, engine_task_t task, uint32_t lane, vtime_t now);

/* Only a thread's first few brief sleeps can overtake what is ready, or a loop that polls would
 * hold back everything else for ever. */
enum { BRIEF_SLEEPS = 4 };

static inline bool sleep_is_brief(vtime_t duration)
{
    return duration > 1 && duration < LONGEST_HOLD;
}

/* The current thread goes to sleep. If that is brief, its waking competes with what is ready. */
void steering_note_sleep(steering_t *steering, vtime_t now, vtime_t duration);

typedef struct {
    engine_task_t task; /* with no actor, if nothing is to run before `wake` */
    vtime_t wake;       /* VTIME_FOREVER if nothing is ready */
    uint32_t fault;     /* that comes first, or 0 */
} turn_t;

turn_t steering_next(steering_t *steering, const calendar_t *calendar, vtime_t now);
void steering_end_turn(steering_t *steering);
uint32_t steering_choose(steering_t *steering, choice_t kind, uint32_t count);
/* For an ordering, which gives the turns itself. The first counts a choice of the lane's. The other
 * two return the value: the one given for that place, and the one that the run has taken there. */
departure_t steering_next_place(steering_t *steering, uint32_t lane, choice_t kind);
uint32_t steering_given(const steering_t *steering, departure_t place);
uint32_t steering_take(steering_t *steering, departure_t departure);
/* Holds nothing back, and injects no fault, until then. */
void steering_hurry(steering_t *steering, vtime_t now, vtime_t until);
void steering_end_hurry(steering_t *steering);
void steering_suspend(steering_t *steering, bool suspended);
vtime_t steering_time_held(const steering_t *steering);

#endif
