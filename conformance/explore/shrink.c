#include "conformance/explore/shrink.h"

#include "conformance/explore/signature.h"
#include <sys/param.h>

enum { MOST_TRIES = 3000, FEWEST_TRIES = 12, TURNS_TO_SPEND = 3000000 };

typedef struct {
    const attempt_subject_t *subject;
    uint64_t signature;
    uint64_t tries_left;
} shrinker_t;

static bool is_delay(const departure_t *departure)
{
    return departure->kind == CHOICE_HOLD || departure->kind == CHOICE_LATENCY;
}

/* If the departures fail in the same way, their run replaces `*best`. Frees them. */
static bool try_instead(shrinker_t *shrinker, attempt_t *best, departures_t given)
{
    bool same = false;
    if (shrinker->tries_left) {
        shrinker->tries_left--;
        attempt_t attempt = attempt_given(shrinker->subject, given);
        same =
            attempt_failed(&attempt) && outcome_signature(&attempt.outcome) == shrinker->signature;
        attempt_release(same ? best : &attempt);
        if (same)
            *best = attempt;
    }
    free(given.items);
    return same;
}

static departures_t without(departures_t all, size_t first, size_t count)
{
    departures_t rest = {0};
    for (size_t i = 0; i < all.count; i++)
        if (i < first || i >= first + count)
            *PUSH(rest.items, rest.count) = all.items[i];
    return rest;
}

/* With the hold in the place of any other before the same turn, or else of every delay. */
static departures_t with_hold(departures_t all, departure_t hold, bool alone)
{
    departures_t changed = {0};
    for (size_t i = 0; i < all.count; i++)
        if (alone ? !is_delay(&all.items[i])
                  : memcmp(&all.items[i], &hold, offsetof(departure_t, value)) != 0)
            *PUSH(changed.items, changed.count) = all.items[i];
    *PUSH(changed.items, changed.count) = hold;
    return changed;
}

static int longest_first(const void *a, const void *b)
{
    const departure_t *one = a, *other = b;
    uint32_t length = is_delay(one) ? one->value : UINT32_MAX,
             other_length = is_delay(other) ? other->value : UINT32_MAX;
    if (length != other_length)
        return length > other_length ? -1 : 1;
    return memcmp(one, other, sizeof(*one));
}

/* Drops runs of departures, ever shorter, until no single one can go. */
static void drop_needless(shrinker_t *shrinker, attempt_t *best)
{
    size_t size = (best->taken.count + 1) / 2;
    while (size && shrinker->tries_left) {
        size_t before = best->taken.count;
        for (size_t first = 0; first < best->taken.count && shrinker->tries_left;)
            if (!try_instead(shrinker, best, without(best->taken, first, size)))
                first += size;
        if (size > 1)
            size = (size + 1) / 2;
        else if (best->taken.count >= before)
            break;
    }
}

/* The longest hold before each turn that the run is known to have had, the earliest first. */
static departures_t long_holds(departures_t taken)
{
    departures_t holds = {0};
    map_t covered = {0}; /* how many turns, by actor and thread */
    for (size_t i = 0; i < taken.count && holds.count < MOST_TRIES; i++) {
        departure_t hold = taken.items[i];
        uint32_t *count = map_get(&covered, &hold, offsetof(departure_t, kind));
        if (!count)
            map_put(&covered, &hold, offsetof(departure_t, kind), count = NEW(uint32_t));
        while (hold.actor != NO_ACTOR && *count <= hold.turn + 1)
            *PUSH(holds.items, holds.count) =
                (departure_t){hold.actor, hold.thread, CHOICE_HOLD, (*count)++, LONGEST_HOLD};
    }
    map_clear(&covered, free);
    return holds;
}

static size_t delay_count(departures_t all)
{
    size_t count = 0;
    for (size_t i = 0; i < all.count; i++)
        count += is_delay(&all.items[i]);
    return count;
}

/* Most delays are brief, and have only let a neighbour pass. So this keeps none of them, or else
 * the longest one, two, four and so on: few tries, however many departures there are. */
static void keep_longest_delays(shrinker_t *shrinker, attempt_t *best)
{
    departures_t sorted = without(best->taken, 0, 0);
    size_t delays = delay_count(sorted), others = sorted.count - delays;
    if (delays)
        qsort(sorted.items, sorted.count, sizeof(departure_t), longest_first);
    for (size_t kept = 0; kept < delays; kept = kept ? 2 * kept : 1) {
        shrinker->tries_left++;
        if (try_instead(shrinker, best, without(sorted, others + kept, delays)))
            break;
    }
    free(sorted.items);
}

/* Whether the long hold lets other departures go. */
static bool try_long_hold(shrinker_t *shrinker, attempt_t *best, departure_t hold, bool alone)
{
    attempt_t other = {0};
    hold.value = LONGEST_HOLD;
    if (!try_instead(shrinker, &other, with_hold(best->taken, hold, alone)))
        return false;
    drop_needless(shrinker, &other);
    bool fewer = other.taken.count < best->taken.count;
    attempt_release(fewer ? best : &other);
    if (fewer)
        *best = other;
    return fewer;
}

static void try_long_holds(shrinker_t *shrinker, attempt_t *best, departures_t holds, bool alone)
{
    for (size_t i = 0; i < holds.count && shrinker->tries_left && delay_count(best->taken) > 1; i++)
        if (holds.items[i].kind == CHOICE_HOLD)
            try_long_hold(shrinker, best, holds.items[i], alone);
}

static void try_lengthening_holds(shrinker_t *shrinker, attempt_t *best, bool alone)
{
    departures_t own = without(best->taken, 0, 0);
    try_long_holds(shrinker, best, own, alone);
    free(own.items);
}

/* To the least power of two that will do. */
static void shorten_holds(shrinker_t *shrinker, attempt_t *best)
{
    departures_t own = without(best->taken, 0, 0);
    for (size_t i = 0; i < own.count && shrinker->tries_left; i++) {
        departure_t hold = own.items[i];
        for (hold.value = 1; hold.kind == CHOICE_HOLD && hold.value < own.items[i].value;
             hold.value *= 2)
            if (try_instead(shrinker, best, with_hold(best->taken, hold, false)))
                break;
    }
    free(own.items);
}

static uint64_t tries_for(const attempt_t *failure)
{
    /* Each run that the watchdog stops takes all of its patience. */
    const char *reason = failure->outcome.reason;
    uint64_t tries = reason && strstr(reason, "stopped by the watchdog")
                         ? 0
                         : TURNS_TO_SPEND / (failure->turns + failure->overhead + 1);
    return MIN(MAX(tries, FEWEST_TRIES), MOST_TRIES);
}

bool shrink(const attempt_subject_t *subject, attempt_t *failure)
{
    shrinker_t shrinker = {subject, outcome_signature(&failure->outcome), 1};
    uint64_t tries = tries_for(failure);
    if (!try_instead(&shrinker, failure, without(failure->taken, 0, 0)))
        return false;
    departures_t holds = long_holds(failure->taken);
    if (tries > FEWEST_TRIES && tries < MOST_TRIES)
        keep_longest_delays(&shrinker, failure);
    /* Each phase has its share, and what the one before has left. */
    shrinker.tries_left += tries / 2;
    drop_needless(&shrinker, failure);
    shrinker.tries_left += tries / 4;
    try_lengthening_holds(&shrinker, failure, true);
    try_long_holds(&shrinker, failure, holds, true);
    shrinker.tries_left += tries / 5;
    try_lengthening_holds(&shrinker, failure, false);
    try_long_holds(&shrinker, failure, holds, false);
    shrinker.tries_left += tries / 20;
    shorten_holds(&shrinker, failure);
    drop_needless(&shrinker, failure);
    free(holds.items);
    return true;
}
