/* The generators of rand, random and drand48. */
#include "sim/program/preload/state/state.h"

enum { DEFAULT_TABLE_SIZE = 128 };

typedef struct {
    struct random_data data;
    int32_t default_table[DEFAULT_TABLE_SIZE / sizeof(int32_t)];
} generator_t;

static struct random_data *generator(void)
{
    generator_t *own = OWN(current_thread->rank, generator_t);
    if (!own->data.state)
        initstate_r(1, (char *)own->default_table, sizeof(own->default_table), &own->data);
    return &own->data;
}

static struct drand48_data *rand48(void)
{
    return OWN(current_thread->rank, struct drand48_data);
}

#define DRAWS(type, name, arguments, drawn_type, draw, ...)                                        \
    STAND_IN type name(__VA_ARGS__)                                                                \
    {                                                                                              \
        drawn_type number;                                                                         \
        if (!current_thread)                                                                       \
            return REAL(name) arguments;                                                           \
        draw;                                                                                      \
        return number;                                                                             \
    }

DRAWS(long, random, (), int32_t, random_r(generator(), &number), void)
DRAWS(int, rand, (), int32_t, random_r(generator(), &number), void)
DRAWS(double, drand48, (), double, drand48_r(rand48(), &number), void)
DRAWS(long, lrand48, (), long, lrand48_r(rand48(), &number), void)
DRAWS(long, mrand48, (), long, mrand48_r(rand48(), &number), void)
/* These take their multiplier from lcong48. */
DRAWS(double, erand48, (x), double, erand48_r(x, rand48(), &number), unsigned short x[3])
DRAWS(long, nrand48, (x), long, nrand48_r(x, rand48(), &number), unsigned short x[3])
DRAWS(long, jrand48, (x), long, jrand48_r(x, rand48(), &number), unsigned short x[3])

#define SEEDS(name, parameter, seed_with, state)                                                   \
    STAND_IN void name(parameter)                                                                  \
    {                                                                                              \
        if (current_thread)                                                                        \
            seed_with(seed, state());                                                              \
        else                                                                                       \
            REAL(name)(seed);                                                                      \
    }

SEEDS(srandom, unsigned seed, srandom_r, generator)
SEEDS(srand, unsigned seed, srandom_r, generator)
SEEDS(srand48, long seed, srand48_r, rand48)
SEEDS(lcong48, unsigned short seed[7], lcong48_r, rand48)

STAND_IN unsigned short *seed48(unsigned short seed[3])
{
    FOR_RANK(seed48, seed);
    seed48_r(seed, rand48());
    return rand48()->__old_x;
}

/* A table begins with a word that says what kind it is. */
static char *table_in_use(void)
{
    return (char *)(generator()->state - 1);
}

STAND_IN char *initstate(unsigned seed, char *table, size_t size)
{
    FOR_RANK(initstate, seed, table, size);
    char *old = table_in_use();
    return initstate_r(seed, table, size, generator()) == 0 ? old : NULL;
}

STAND_IN char *setstate(char *table)
{
    FOR_RANK(setstate, table);
    char *old = table_in_use();
    return setstate_r(table, generator()) == 0 ? old : NULL;
}
