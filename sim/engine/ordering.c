#include "sim/engine/ordering.h"

#include "sim/engine/races.h"

#include <assert.h>
#include <pmixsim/fnv.h>
#include <pmixsim/map.h>
#include <pmixsim/mem.h>
#include <sys/param.h>

/* Turns that meet may each set a timeout for the other, and then only the first does. They commute
 * as long as that cannot expire between them. No timeout is under a second, so a turn is narrow
 * only if its time is known to within this many microseconds. */
enum { MOST_DOUBT = 400000 };

struct ordering {
    schedule_t *schedule;
    steering_t *steering;
    history_t history;
    races_t races;
    /* By when they can be due and then by age, which is the default order; but those from `timed`
     * on are of the running turn, and have no times yet. */
    order_task_t *tasks;
    size_t count, timed;
    uint32_t next_number;
    map_t channels; /* their numbers, by address */
    uint32_t channel_count;

    past_turn_t *turn;    /* that is running, or NULL */
    turn_extent_t extent; /* of that; 0 for its actor's default */
    bool skipped;
    cause_t follows;

    uint32_t finished; /* the turn that has finished the run, or NO_TURN */
    bool given_up;
};

static ordering_t *the_ordering;

/* What is done outside the engine comes after all turns so far, and before all others. */
static past_turn_t *running_turn(ordering_t *ordering)
{
    if (!ordering->turn) {
        ordering->turn = history_begin(&ordering->history, &(order_task_t){.parent = NO_TURN});
        ordering->extent = EXTENT_WORLD;
    }
    return ordering->turn;
}

static uint64_t name_of(const char *kind, const char *name, uint64_t number)
{
    uint64_t hash = fnv_add_bytes(FNV_EMPTY, kind, strlen(kind) + 1);
    return fnv_add_bytes(name ? fnv_add_bytes(hash, name, strlen(name) + 1) : hash, &number,
                         sizeof(number));
}

static void use_shared(ordering_t *ordering, thing_use_t use, const char *kind, uint64_t number)
{
    if (ordering->turn)
        footprint_add(&ordering->turn->footprint, name_of(kind, NULL, number), use, 0);
}

static void extend(turn_extent_t extent)
{
    if (!the_ordering->turn)
        return;
    the_ordering->extent = MAX(the_ordering->extent, extent);
    the_ordering->turn->footprint.everything |= extent == EXTENT_WORLD;
}

static void declare(bool shared, uint64_t name, thing_use_t how, uint32_t value)
{
    past_turn_t *turn = the_ordering->turn;
    const actor_t *actor = turn ? turn->task.task.actor : NULL;
    if (actor && (shared || (actor->split && the_ordering->extent <= EXTENT_DECLARED)))
        footprint_add(&turn->footprint, shared ? name : fnv_add(name, actor->id), how, value);
}

static void use(thing_use_t how, bool shared, const char *kind, const char *name, uint64_t number)
{
    declare(shared, name_of(kind, name, number), how, 0);
}

static void agree(bool shared, const char *kind, uint64_t number, const void *value, size_t size)
{
    uint64_t hash = fnv_add_bytes(FNV_EMPTY, value, size);
    declare(shared, name_of(kind, NULL, number), USE_ADD, (uint32_t)(hash ^ hash >> 32));
}

static cause_t join(cause_t cause)
{
    running_turn(the_ordering);
    return history_join(&the_ordering->history, cause);
}

static void follow(cause_t cause)
{
    the_ordering->follows = cause;
}

static bool precedes(cause_t cause, cause_t later)
{
    return (!later && !the_ordering->turn) ||
           history_precedes(&the_ordering->history, cause, later);
}

ordering_t *ordering_new(schedule_t *schedule, steering_t *steering)
{
    static const footprint_ops_t ops = {extend, use, agree, join, follow, precedes};
    assert(!the_ordering);
    ordering_t *ordering = the_ordering = NEW(ordering_t);
    *ordering = (ordering_t){.schedule = schedule,
                             .steering = steering,
                             .races = {.plan = schedule->plan},
                             .finished = NO_TURN};
    footprint_ops = &ops;
    return ordering;
}

void ordering_give_up(ordering_t *ordering, left_out_t why)
{
    ordering->given_up = true;
    races_leave_out(&ordering->races, why);
}

bool ordering_has_given_up(const ordering_t *ordering)
{
    return ordering->given_up;
}

/* A channel's memory may have been another's, but a new one has had no arrival. */
static uint32_t channel_number(ordering_t *ordering, channel_t *channel)
{
    uint32_t *number = map_get(&ordering->channels, &channel, sizeof(void *));
    if (!number)
        map_put(&ordering->channels, &channel, sizeof(void *), number = NEW(uint32_t));
    if (!*number || !channel->last_arrival)
        *number = ++ordering->channel_count;
    return *number;
}

void ordering_add(ordering_t *ordering, order_task_t task, channel_t *channel)
{
    running_turn(ordering);
    task.number = ordering->next_number++;
    task.parent = ordering->history.count - 1;
    task.follows = ordering->follows;
    task.channel = channel ? channel_number(ordering, channel) : 0;
    task.passed = steering_next_place(ordering->steering, task.lane, CHOICE_ORDER);
    task.passes_given = steering_given(ordering->steering, task.passed);
    *PUSH(ordering->tasks, ordering->count) = task;
    if (ordering->count > MOST_ORDERED_TASKS && !ordering->given_up)
        ordering_give_up(ordering, LEFT_WIDE);
}

void ordering_touch(ordering_t *ordering, const actor_t *actor)
{
    use_shared(ordering, USE_WRITE, "actor", actor->id);
}

void ordering_touch_mailbox(ordering_t *ordering, const actor_t *actor)
{
    ordering_touch(ordering, actor);
    if (actor->split)
        use_shared(ordering, USE_WRITE, "mailbox", actor->id);
}

void ordering_skip(ordering_t *ordering, bool cancelled)
{
    ordering->skipped = true;
    if (!cancelled)
        use_shared(ordering, USE_READ, "actor", ordering->turn->task.task.actor->id);
}

void ordering_cancel(const event_t *event)
{
    for (size_t i = 0; i < the_ordering->count; i++)
        if (the_ordering->tasks[i].event == event)
            use_shared(the_ordering, USE_WRITE, "task", the_ordering->tasks[i].number);
}

static void use_own_actor(ordering_t *ordering, past_turn_t *turn)
{
    const actor_t *actor = turn->task.task.actor;
    const order_plan_t *plan = ordering->schedule->plan;
    bool is_narrow = ordering->extent && ordering->extent <= EXTENT_DECLARED;
    bool declared = is_narrow && actor->split && !(plan && plan->reduction == REDUCE_BY_PROCESS);
    if (ordering->extent == EXTENT_DECLARED &&
        turn->task.when.latest - turn->task.when.earliest > MOST_DOUBT)
        declared = false;
    if (turn->task.event && !turn->task.channel)
        use_shared(ordering, USE_WRITE, "task", turn->task.number);
    if (ordering->skipped)
        return;
    if (declared && ordering->extent == EXTENT_NOTHING)
        use_shared(ordering, USE_READ, "mailbox", actor->id);
    else
        use_shared(ordering, declared ? USE_READ : USE_WRITE, "actor", actor->id);
    turn->footprint.everything |= actor->drives && !is_narrow;
}

static void put_in_order(ordering_t *ordering)
{
    for (; ordering->timed < ordering->count; ordering->timed++) {
        order_task_t *tasks = ordering->tasks, task = tasks[ordering->timed];
        size_t at = ordering->timed;
        history_time(&ordering->history, &task);
        for (; at && tasks[at - 1].when.earliest > task.when.earliest; at--)
            tasks[at] = tasks[at - 1];
        tasks[at] = task;
    }
}

static void end_turn(ordering_t *ordering)
{
    past_turn_t *turn = ordering->turn;
    if (!turn)
        return;
    if (turn->task.task.actor)
        use_own_actor(ordering, turn);
    else
        turn->footprint.everything = true;
    history_end(&ordering->history);
    races_note_turn(&ordering->races, &ordering->history);
    if (!ordering->given_up)
        put_in_order(ordering);
    ordering->turn = NULL;
    ordering->extent = ordering->follows = 0;
    ordering->skipped = false;
}

/* Among the first `count`. Once the run has finished, only what might have come before that goes
 * on. */
static bool can_go(const ordering_t *ordering, const order_task_t *task, size_t count)
{
    if (ordering->finished != NO_TURN &&
        task->when.earliest >
            ordering->history.turns[ordering->finished].when.latest + LONGEST_HOLD)
        return false;
    for (const order_task_t *other = ordering->tasks; other < ordering->tasks + count; other++)
        if (other != task && history_waits_for(&ordering->history, task, other))
            return false;
    return true;
}

/* Asks for the running turn to go to each task that could have had it. */
static void try_all_others(ordering_t *ordering)
{
    for (const order_task_t *task = ordering->tasks; task < ordering->tasks + ordering->timed;
         task++)
        if (can_go(ordering, task, ordering->timed) &&
            !history_waits_for(&ordering->history, task, &ordering->turn->task))
            races_try_instead(&ordering->races, task->number);
}

static bool wants_turn(const ordering_t *ordering, const order_task_t *task)
{
    if (!ordering->schedule->plan)
        return task->passed.value >= task->passes_given;
    return races_allow(&ordering->races, ordering->history.count, task->number);
}

/* The first in the default order that can go and wants to; or else the first that can. */
static order_task_t *pick(ordering_t *ordering)
{
    order_task_t *tasks = ordering->tasks, *end = tasks + ordering->count, *first = NULL, *task;
    for (task = tasks; task < end; task++) {
        if (!can_go(ordering, task, ordering->count))
            continue;
        first = first ? first : task;
        if (wants_turn(ordering, task))
            break;
    }
    if (first && task == end) {
        races_note_no_choice(&ordering->races);
        return first;
    }
    for (order_task_t *passed = first; first && passed < task; passed++)
        passed->passed.value += can_go(ordering, passed, ordering->count);
    return first ? task : NULL;
}

bool ordering_next(ordering_t *ordering, order_task_t *next)
{
    end_turn(ordering);
    if (ordering->history.count >= MOST_ORDERED_TURNS && !ordering->given_up)
        ordering_give_up(ordering, LEFT_LONG);
    order_task_t *task = ordering->given_up ? NULL : pick(ordering);
    if (!task)
        return false;
    *next = *task;
    ordering->timed = --ordering->count;
    memmove(task, task + 1, (size_t)(ordering->tasks + ordering->count - task) * sizeof(*task));
    steering_take(ordering->steering, next->passed);
    ordering->schedule->turns++;
    ordering->turn = history_begin(&ordering->history, next);
    if (ordering->schedule->plan && ordering->schedule->plan->reduction == REDUCE_NOTHING)
        try_all_others(ordering);
    return true;
}

/* The turns that count a lane's choices conflict, so that each count means one choice. */
static uint32_t choose(ordering_t *ordering, choice_t kind, uint32_t count, bool open)
{
    departure_t place =
        steering_next_place(ordering->steering, running_turn(ordering)->task.lane, kind);
    uint32_t value = steering_given(ordering->steering, place);
    if (kind != CHOICE_FAULT)
        use_shared(ordering, USE_WRITE, "choices", place.actor);
    place.value = count;
    if (open)
        races_note_choice(&ordering->races, place);
    place.value = value < count ? value : 0;
    return steering_take(ordering->steering, place);
}

uint32_t ordering_choose(ordering_t *ordering, choice_t kind, uint32_t count)
{
    return choose(ordering, kind, count, true);
}

uint32_t ordering_fault(ordering_t *ordering)
{
    const schedule_t *schedule = ordering->schedule;
    if (!schedule->fault_kinds)
        return 0;
    bool open = schedule->plan;
    for (size_t i = 0; i < schedule->given_count && open; i++)
        open = schedule->given[i].kind != CHOICE_FAULT;
    return choose(ordering, CHOICE_FAULT, schedule->fault_kinds + 1, open);
}

void ordering_hurry(ordering_t *ordering)
{
    running_turn(ordering)->hurried = true;
}

/* What still waits may never have a turn in which to show its races. */
void ordering_stop(ordering_t *ordering)
{
    if (!ordering->turn || !ordering->turn->task.task.actor || ordering->given_up)
        return;
    extend(EXTENT_WORLD);
    try_all_others(ordering);
}

void ordering_finish(ordering_t *ordering)
{
    running_turn(ordering);
    if (ordering->finished == NO_TURN)
        ordering->finished = ordering->history.count - 1;
}

bool ordering_take_finish(ordering_t *ordering)
{
    bool finished = ordering->finished != NO_TURN;
    ordering->finished = NO_TURN;
    return finished;
}

vtime_t ordering_last_timer(const ordering_t *ordering)
{
    vtime_t last = 0;
    for (const order_task_t *task = ordering->tasks; task < ordering->tasks + ordering->count;
         task++)
        if (task->event && task->event->work && !task->task.thread && task->least >= WHEEL_SLOTS)
            last = MAX(last, task->due);
    return last;
}

static int oldest_first(const void *a, const void *b)
{
    return ((const order_task_t *)a)->number < ((const order_task_t *)b)->number ? -1 : 1;
}

order_task_t *ordering_end(ordering_t *ordering, size_t *count)
{
    end_turn(ordering);
    order_task_t *tasks = ordering->tasks;
    *count = ordering->count;
    if (tasks)
        qsort(tasks, *count, sizeof(*tasks), oldest_first);
    for (size_t i = 0; i < *count; i++)
        steering_take(ordering->steering, tasks[i].passed);
    races_end(&ordering->races);
    history_release(&ordering->history);
    map_clear(&ordering->channels, free);
    free(ordering);
    the_ordering = NULL;
    footprint_ops = NULL;
    return tasks;
}
