/* What a turn reads and writes, for the search of every order (sim/engine/ordering.md). Two turns
 * whose footprints do not conflict are tried in one order only. Outside that search these calls do
 * nothing.
 *
 * A turn that declares nothing writes all of its own process, which is always safe. So code needs
 * these calls only where it reaches into another process, or to save the search some runs. */
#ifndef PMIXSIM_FOOTPRINT_H
#define PMIXSIM_FOOTPRINT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Two uses of one thing conflict unless both read or both add. A turn must declare what it would
 * conflict over if it came second, even when it comes first. */
typedef enum { USE_READ = 1, USE_ADD = 2, USE_WRITE = USE_READ | USE_ADD } thing_use_t;

/* What a turn uses beyond what it declares. The widest that it gives stands. The first two are for
 * where a turn begins, and hold only in the daemons, the controller and the driver. */
typedef enum {
    EXTENT_NOTHING = 1,
    EXTENT_DECLARED, /* it may read what no such turn writes */
    EXTENT_PROCESS,
    EXTENT_WORLD
} turn_extent_t;

/* A set of turns, which something waits for. Start from 0. */
typedef uint32_t cause_t;

typedef struct {
    void (*extend)(turn_extent_t extent);
    void (*use)(thing_use_t use, bool shared, const char *kind, const char *name, uint64_t number);
    void (*agree)(bool shared, const char *kind, uint64_t number, const void *value, size_t size);
    cause_t (*join)(cause_t cause);
    void (*follow)(cause_t cause);
    bool (*precedes)(cause_t cause, cause_t later);
} footprint_ops_t;

/* NULL unless the run is part of such a search, or a replay from one. */
extern const footprint_ops_t *footprint_ops;

static inline void footprint_extend(turn_extent_t extent)
{
    if (footprint_ops)
        footprint_ops->extend(extent);
}

/* Something in the running process, known by all three of its names. `name` may be NULL. They must
 * be the same in every run, so none may be an address. */
static inline void footprint_use(thing_use_t use, const char *kind, const char *name,
                                 uint64_t number)
{
    if (footprint_ops)
        footprint_ops->use(use, false, kind, name, number);
}

/* Something that is in no one process. */
static inline void footprint_share(thing_use_t use, const char *kind, uint64_t number)
{
    if (footprint_ops)
        footprint_ops->use(use, true, kind, 0, number);
}

/* Gives a thing that value. This conflicts with all other uses but those that give it the same. */
static inline void footprint_agree(bool shared, const char *kind, uint64_t number,
                                   const void *value, size_t size)
{
    if (footprint_ops)
        footprint_ops->agree(shared, kind, number, value, size);
}

/* Turns that meet, as at a barrier, need not conflict, though the last of them does what all have
 * waited for. Each joins a cause, and the last follows it before it sends or posts anything. */
static inline void footprint_join(cause_t *cause)
{
    if (footprint_ops)
        *cause = footprint_ops->join(*cause);
}

/* What this turn starts from here on also comes after those turns. 0 ends that. */
static inline void footprint_follow(cause_t cause)
{
    if (footprint_ops)
        footprint_ops->follow(cause);
}

/* False if some of the cause's turns could as well come after those of `later`; or for 0, after the
 * running turn. */
static inline bool footprint_precedes(cause_t cause, cause_t later)
{
    return !footprint_ops || footprint_ops->precedes(cause, later);
}

#endif
