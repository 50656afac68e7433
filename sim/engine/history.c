#include "sim/engine/history.h"

#include <pmixsim/fnv.h>
#include <pmixsim/mem.h>
#include <sys/param.h>

enum { WORD_BITS = 64, USE_BITS = 2 };

/* A cause is a list of these, and goes by the place of its head, counted from 1. */
typedef struct cause_link {
    uint32_t turn;
    cause_t rest;
} cause_link_t;

#define EACH_LINK(history, cause, link)                                                            \
    for (const cause_link_t *link = link_of(history, cause); link;                                 \
         link = link_of(history, link->rest))

static const cause_link_t *link_of(const history_t *history, cause_t cause)
{
    return cause ? &history->links[cause - 1] : NULL;
}

void footprint_add(footprint_t *footprint, uint64_t name, thing_use_t use, uint32_t value)
{
    uint32_t entry = (uint32_t)(name * UINT64_C(0x9e3779b97f4a7c15) >> 32) & ~(uint32_t)USE_WRITE,
             at = 0;
    while (at < footprint->count && (footprint->uses[at] ^ entry) >> USE_BITS)
        at++;
    if (at < footprint->count) {
        footprint->uses[at] |= footprint->values[at] == value ? use : USE_WRITE;
    } else if (at < MOST_USES) {
        footprint->uses[at] = entry | use;
        footprint->values[footprint->count++] = value;
    } else {
        footprint->everything = true;
    }
}

bool footprints_conflict(const footprint_t *one, const footprint_t *other)
{
    for (uint32_t a = 0; a < one->count; a++)
        for (uint32_t b = 0; b < other->count; b++)
            if (!((one->uses[a] ^ other->uses[b]) >> USE_BITS) &&
                (((one->uses[a] | other->uses[b]) & USE_WRITE) == USE_WRITE ||
                 one->values[a] != other->values[b]))
                return true;
    return one->everything || other->everything;
}

static bool has_past(const history_t *history, uint32_t turn, uint32_t earlier)
{
    return earlier <= turn &&
           history->turns[turn].past[earlier / WORD_BITS] >> earlier % WORD_BITS & 1;
}

static bool cause_has_past(const history_t *history, cause_t cause, uint32_t earlier)
{
    EACH_LINK (history, cause, link)
        if (has_past(history, link->turn, earlier))
            return true;
    return false;
}

static void take_into_past(history_t *history, past_turn_t *turn, uint32_t index)
{
    const past_turn_t *earlier = &history->turns[index];
    for (uint32_t word = 0; word <= index / WORD_BITS; word++)
        turn->past[word] |= earlier->past[word];
    turn->nearest = MAX(turn->nearest, index);
}

static uint32_t common_anchor(const history_t *history, uint32_t one, uint32_t other)
{
    while (one != other) {
        uint32_t *later = one > other ? &one : &other;
        *later = history->turns[*later].when.anchor;
    }
    return one;
}

static void delay_until(const history_t *history, turn_time_t *time, uint32_t turn)
{
    const turn_time_t *other = &history->turns[turn].when;
    *time = (turn_time_t){MAX(time->earliest, other->earliest), MAX(time->latest, other->latest),
                          common_anchor(history, time->anchor, turn),
                          MIN(time->brief_sleeps, other->brief_sleeps)};
}

/* Whether it comes over LONGEST_HOLD before `later`, however long their messages take. */
static bool is_long_before(const history_t *history, const turn_time_t *time,
                           const turn_time_t *later)
{
    if (time->latest + LONGEST_HOLD < later->earliest)
        return true;
    if (time->earliest + LONGEST_HOLD >= later->earliest)
        return false;
    const turn_time_t *start =
        &history->turns[common_anchor(history, time->anchor, later->anchor)].when;
    return time->latest - start->latest + LONGEST_HOLD < later->earliest - start->earliest;
}

/* The last turn before `index` that is not yet in the past, or NO_TURN. */
static uint32_t unordered_before(const past_turn_t *turn, uint32_t index)
{
    while (index) {
        uint32_t word = (index - 1) / WORD_BITS;
        uint64_t open = ~turn->past[word] & UINT64_MAX >> (WORD_BITS - 1 - (index - 1) % WORD_BITS);
        if (open)
            return word * WORD_BITS + WORD_BITS - 1 - (uint32_t)__builtin_clzll(open);
        index = word * WORD_BITS;
    }
    return NO_TURN;
}

static bool is_cause_of(const history_t *history, uint32_t turn, const order_task_t *task)
{
    return has_past(history, task->parent, turn) || cause_has_past(history, task->follows, turn);
}

/* In every equivalent run. */
static bool arose_before(const history_t *history, const order_task_t *other,
                         const order_task_t *task)
{
    if (other->number >= task->number || !is_cause_of(history, other->parent, task))
        return false;
    EACH_LINK (history, other->follows, link)
        if (!is_cause_of(history, link->turn, task))
            return false;
    return true;
}

static bool descends_from(const history_t *history, const order_task_t *task, uint32_t turn)
{
    uint32_t parent = task->parent;
    while (parent != NO_TURN && parent > turn)
        parent = history->turns[parent].task.parent;
    return parent == turn;
}

bool history_waits_for(const history_t *history, const order_task_t *task,
                       const order_task_t *other)
{
    const actor_t *actor = task->task.actor;
    if (!other->task.actor || is_long_before(history, &other->when, &task->when))
        return true;
    if (history->turns[task->parent].hurried && (actor->drives || task->task.thread) &&
        task->least && other->when.latest < task->when.latest &&
        descends_from(history, other, task->parent))
        return true;
    /* A message overtakes those on other channels, whatever their latencies; all else in a mailbox
     * keeps the order of its times. The driver's work is for many, and has no order. */
    return other->task.actor == actor && !task->task.thread && !other->task.thread &&
           !actor->drives &&
           (task->channel ? task->channel == other->channel || !other->most
                          : other->most <= task->least) &&
           arose_before(history, other, task);
}

/* Whether another of the task's causes comes after that one, and so stands for it. */
static bool is_covered(const history_t *history, const order_task_t *task,
                       const cause_link_t *cause)
{
    bool covered = has_past(history, task->parent, cause->turn);
    for (const cause_link_t *link = link_of(history, task->follows); link != cause && !covered;
         link = link_of(history, link->rest))
        covered = has_past(history, link->turn, cause->turn);
    return covered;
}

void history_time(const history_t *history, order_task_t *task)
{
    turn_time_t *when = &task->when;
    *when = history->turns[task->parent].when;
    when->anchor = task->parent;
    EACH_LINK (history, task->follows, link)
        if (!is_covered(history, task, link))
            delay_until(history, when, link->turn);
    bool overtakes =
        task->brief && !history->turns[task->parent].hurried && when->brief_sleeps++ < BRIEF_SLEEPS;
    /* So that no sum overflows, though a timer is for all but ever. */
    const vtime_t horizon = VTIME_FOREVER / 4;
    when->earliest = MIN(when->earliest + (overtakes ? 0 : MIN(task->least, horizon)), horizon);
    when->latest = MIN(when->latest + MIN(task->most, horizon), horizon);
}

static uint64_t path_after(const past_turn_t *turn)
{
    uint64_t hash = fnv_add(turn->path, turn->task.number);
    hash = fnv_add(fnv_add(hash, turn->task.lane), turn->task.parent);
    return fnv_add(hash, turn->names);
}

past_turn_t *history_begin(history_t *history, const order_task_t *task)
{
    uint32_t index = history->count;
    past_turn_t *turn = PUSH(history->turns, history->count);
    turn->task = *task;
    turn->when = task->when;
    turn->path = index ? path_after(turn - 1) : FNV_EMPTY;
    turn->past = mem_array(index / WORD_BITS + 1, sizeof(uint64_t));
    turn->past[index / WORD_BITS] = UINT64_C(1) << index % WORD_BITS;
    if (task->task.actor)
        take_into_past(history, turn, task->parent);
    EACH_LINK (history, task->follows, link)
        take_into_past(history, turn, link->turn);
    while ((index = unordered_before(turn, index)) != NO_TURN) {
        const order_task_t *other = &history->turns[index].task;
        if (task->task.actor && !history_waits_for(history, task, other))
            continue;
        take_into_past(history, turn, index);
        if (!is_long_before(history, &other->when, &task->when))
            delay_until(history, &turn->when, index);
    }
    return turn;
}

void history_end(history_t *history)
{
    uint32_t index = history->count - 1;
    past_turn_t *turn = &history->turns[index];
    turn->names = turn->footprint.everything ? UINT64_MAX : 0;
    for (uint32_t i = 0; i < turn->footprint.count; i++)
        turn->names |= UINT64_C(1) << (turn->footprint.uses[i] >> USE_BITS) % WORD_BITS;
    history->race_count = 0;
    /* From the nearest back, so that a conflict behind another is already in the past. */
    while ((index = unordered_before(turn, index)) != NO_TURN) {
        const past_turn_t *earlier = &history->turns[index];
        if ((turn->names & earlier->names || (turn->names | earlier->names) == UINT64_MAX) &&
            footprints_conflict(&turn->footprint, &earlier->footprint)) {
            *PUSH(history->races, history->race_count) = index;
            take_into_past(history, turn, index);
            delay_until(history, &turn->when, index);
        }
    }
}

/* These are the initials of a source set (Abdulla, Aronis, Jonsson and Sagonas, POPL 2014): the
 * turns since the one that was raced with which have nothing from it on in their past. */
reversal_t history_reversal(const history_t *history, uint32_t raced)
{
    const past_turn_t *turns = history->turns;
    uint32_t last = history->count - 1, leader = raced + 1;
    reversal_t reversal = {.turn = raced,
                           .path = turns[raced].path,
                           .taken = {turns[raced].task.number, turns[raced].footprint}};
    while (!has_past(history, last, leader))
        leader++;
    reversal.openers[reversal.opener_count++] = turns[leader].task.number;
    for (uint32_t index = raced + 1; index < last && reversal.opener_count < MOST_OPENERS; index++)
        if (index != leader && turns[index].nearest < raced)
            reversal.openers[reversal.opener_count++] = turns[index].task.number;
    return reversal;
}

cause_t history_join(history_t *history, cause_t cause)
{
    if (cause && link_of(history, cause)->turn == history->count - 1)
        return cause;
    *PUSH(history->links, history->link_count) = (cause_link_t){history->count - 1, cause};
    return history->link_count;
}

bool history_precedes(const history_t *history, cause_t cause, cause_t later)
{
    uint32_t last = history->count - 1;
    const past_turn_t *turns = history->turns;
    EACH_LINK (history, cause, link)
        if (later ? !cause_has_past(history, later, link->turn)
                  : !has_past(history, last, link->turn) &&
                        !footprints_conflict(&turns[last].footprint, &turns[link->turn].footprint))
            return false;
    return true;
}

void history_release(history_t *history)
{
    for (uint32_t i = 0; i < history->count; i++)
        free(history->turns[i].past);
    free(history->turns);
    free(history->links);
    free(history->races);
}
