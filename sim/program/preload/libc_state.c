/* What the C library remembers between calls, for each guest: getopt, strtok and random numbers. */
#include "sim/program/preload/stand_in.h"

#include "sim/engine/steering.h"

#include <getopt.h>
#include <sys/random.h>
#include <unistd.h>

typedef struct {
    char *token;
    bool seeded;
    struct random_data generator;
    char table[128];
    struct drand48_data rand48;
    uint64_t entropy;
} state_t;

static state_t *state(void)
{
    static const part_kind_t kind = {sizeof(state_t), NULL};
    state_t *own = parts_get(&strand_current->guest->parts, &kind);
    own->seeded =
        own->seeded || initstate_r(1, own->table, sizeof(own->table), &own->generator) == 0;
    return own;
}

STAND_IN char *strtok(char *text, const char *separators)
{
    return strand_current ? strtok_r(text, separators, &state()->token)
                          : REAL(strtok)(text, separators);
}

#define DRAWS(type, name, member, drawn_type, draw)                                                \
    STAND_IN type name(void)                                                                       \
    {                                                                                              \
        drawn_type number;                                                                         \
        if (!strand_current)                                                                       \
            return REAL(name)();                                                                   \
        draw(&state()->member, &number);                                                           \
        return number;                                                                             \
    }

DRAWS(long, random, generator, int32_t, random_r)
DRAWS(int, rand, generator, int32_t, random_r)
DRAWS(double, drand48, rand48, double, drand48_r)
DRAWS(long, lrand48, rand48, long, lrand48_r)
DRAWS(long, mrand48, rand48, long, mrand48_r)

#define SEEDS(name, type, member, sow)                                                             \
    STAND_IN void name(type seed)                                                                  \
    {                                                                                              \
        if (strand_current)                                                                        \
            sow(seed, &state()->member);                                                           \
        else                                                                                       \
            REAL(name)(seed);                                                                      \
    }

SEEDS(srandom, unsigned, generator, srandom_r)
SEEDS(srand, unsigned, generator, srandom_r)
SEEDS(srand48, long, rand48, srand48_r)

/* It differs between ranks, and is the same in every run. */
STAND_IN ssize_t getrandom(void *data, size_t size, unsigned flags)
{
    FOR_GUEST(getrandom, data, size, flags);
    uint64_t *entropy = &state()->entropy;
    *entropy += self->guest->process;
    for (size_t i = 0; i < size; i++)
        ((unsigned char *)data)[i] = (unsigned char)random_below(entropy, 256);
    return (ssize_t)size;
}

/* getopt's state is private to the C library. So when another guest has used it in between, a
 * guest's calls since its scan began are made again. */
typedef struct {
    char *const *argv;
    char **original; /* their order before getopt permuted them */
    int *starts;     /* optind before each call */
    size_t calls;
} scan_t;

typedef struct {
    int argc;
    char *const *argv;
    const char *letters;
    const struct option *words;
    int *index;
    int (*next)(int, char *const *, const char *, const struct option *, int *);
} parse_t;

static void release_scan(void *scan)
{
    free((void *)((scan_t *)scan)->original);
    free(((scan_t *)scan)->starts);
}

static int step(const parse_t *parse)
{
    return parse->next(parse->argc, parse->argv, parse->letters, parse->words, parse->index);
}

static void catch_up(const scan_t *scan, const parse_t *parse)
{
    int index = optind, complain = opterr;
    opterr = optind = 0;
    parse->next(1, parse->argv, parse->letters, NULL, NULL);
    if (scan->calls)
        memcpy((void *)parse->argv, (void *)scan->original, (size_t)parse->argc * sizeof(char *));
    for (size_t i = 0; i < scan->calls; i++) {
        optind = scan->starts[i];
        step(parse);
    }
    optind = index;
    opterr = complain;
}

static int next_option(const parse_t *parse)
{
    static const part_kind_t kind = {sizeof(scan_t), release_scan};
    static const part_kind_t last_user = {sizeof(scan_t *), NULL};
    if (!strand_current)
        return step(parse);
    scan_t *scan = parts_get(&strand_current->guest->parts, &kind),
           **last = parts_get(&house.parts, &last_user);
    if (scan->argv != parse->argv || !optind) {
        release_scan(scan);
        *scan = (scan_t){parse->argv,
                         mem_copy((const void *)parse->argv, (size_t)parse->argc * sizeof(char *)),
                         NULL, 0};
    }
    if (*last != scan)
        catch_up(scan, parse);
    *last = scan;
    *PUSH(scan->starts, scan->calls) = optind;
    int found = step(parse);
    scan->argv = found == -1 ? NULL : scan->argv;
    return found;
}

STAND_IN int getopt_long(int argc, char *const *argv, const char *letters,
                         const struct option *words, int *index)
{
    return next_option(&(parse_t){argc, argv, letters, words, index, REAL(getopt_long)});
}

STAND_IN int getopt_long_only(int argc, char *const *argv, const char *letters,
                              const struct option *words, int *index)
{
    return next_option(&(parse_t){argc, argv, letters, words, index, REAL(getopt_long_only)});
}

STAND_IN int getopt(int argc, char *const *argv, const char *letters)
{
    return getopt_long(argc, argv, letters, NULL, NULL);
}

/* What `getopt` is in strict POSIX. */
STAND_IN int __posix_getopt(int argc, char *const *argv, const char *letters)
{
    char *in_order = mem_format("+%s", letters);
    int found = getopt(argc, argv, in_order);
    free(in_order);
    return found;
}
