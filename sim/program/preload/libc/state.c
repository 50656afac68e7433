/* What the C library remembers between calls, for each rank: getopt, strtok and random numbers. */
#include "sim/program/preload/libc/libc.h"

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
} libc_state_t;

static libc_state_t *state(void)
{
    static const part_kind_t kind = {sizeof(libc_state_t), NULL};
    libc_state_t *own = parts_get(&current_thread->rank->parts, &kind);
    own->seeded =
        own->seeded || initstate_r(1, own->table, sizeof(own->table), &own->generator) == 0;
    return own;
}

STAND_IN char *strtok(char *text, const char *separators)
{
    return current_thread ? strtok_r(text, separators, &state()->token)
                          : REAL(strtok)(text, separators);
}

#define DRAWS(type, name, member, drawn_type, draw)                                                \
    STAND_IN type name(void)                                                                       \
    {                                                                                              \
        drawn_type number;                                                                         \
        if (!current_thread)                                                                       \
            return REAL(name)();                                                                   \
        draw(&state()->member, &number);                                                           \
        return number;                                                                             \
    }

DRAWS(long, random, generator, int32_t, random_r)
DRAWS(int, rand, generator, int32_t, random_r)
DRAWS(double, drand48, rand48, double, drand48_r)
DRAWS(long, lrand48, rand48, long, lrand48_r)
DRAWS(long, mrand48, rand48, long, mrand48_r)

#define SEEDS(name, type, member, seed_with)                                                       \
    STAND_IN void name(type seed)                                                                  \
    {                                                                                              \
        if (current_thread)                                                                        \
            seed_with(seed, &state()->member);                                                     \
        else                                                                                       \
            REAL(name)(seed);                                                                      \
    }

SEEDS(srandom, unsigned, generator, srandom_r)
SEEDS(srand, unsigned, generator, srandom_r)
SEEDS(srand48, long, rand48, srand48_r)

/* It differs between ranks, and is the same in every run. */
STAND_IN ssize_t getrandom(void *data, size_t size, unsigned flags)
{
    FOR_RANK(getrandom, data, size, flags);
    uint64_t *entropy = &state()->entropy;
    *entropy += self->rank->process;
    for (size_t i = 0; i < size; i++)
        ((unsigned char *)data)[i] = (unsigned char)random_below(entropy, 256);
    return (ssize_t)size;
}

SYSTEM_CALL(getrandom, getrandom(word[0], (size_t)word[1], 0));

/* getopt's state is private to the C library. So when another rank has used it in between, a
 * rank's calls since its scan began are made again. */
typedef struct {
    char *const *argv;
    char **original; /* their order before getopt permuted them */
    int *starts;     /* optind before each call */
    size_t calls;
} getopt_scan_t;

typedef struct {
    int argc;
    char *const *argv;
    const char *letters;
    const struct option *words;
    int *index;
    int (*next)(int, char *const *, const char *, const struct option *, int *);
} getopt_call_t;

static void release_scan(void *scan)
{
    free((void *)((getopt_scan_t *)scan)->original);
    free(((getopt_scan_t *)scan)->starts);
}

static int step(const getopt_call_t *parse)
{
    return parse->next(parse->argc, parse->argv, parse->letters, parse->words, parse->index);
}

static void catch_up(const getopt_scan_t *scan, const getopt_call_t *parse)
{
    int index = optind, saved_opterr = opterr;
    opterr = optind = 0;
    parse->next(1, parse->argv, parse->letters, NULL, NULL);
    if (scan->calls)
        memcpy((void *)parse->argv, (void *)scan->original, (size_t)parse->argc * sizeof(char *));
    for (size_t i = 0; i < scan->calls; i++) {
        optind = scan->starts[i];
        step(parse);
    }
    optind = index;
    opterr = saved_opterr;
}

static int next_option(const getopt_call_t *parse)
{
    static const part_kind_t kind = {sizeof(getopt_scan_t), release_scan};
    static const part_kind_t last_user = {sizeof(getopt_scan_t *), NULL};
    if (!current_thread)
        return step(parse);
    getopt_scan_t *scan = parts_get(&current_thread->rank->parts, &kind),
                  **last = parts_get(&runtime.parts, &last_user);
    if (scan->argv != parse->argv || !optind) {
        release_scan(scan);
        *scan = (getopt_scan_t){
            parse->argv, mem_copy((const void *)parse->argv, (size_t)parse->argc * sizeof(char *)),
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
    return next_option(&(getopt_call_t){argc, argv, letters, words, index, REAL(getopt_long)});
}

STAND_IN int getopt_long_only(int argc, char *const *argv, const char *letters,
                              const struct option *words, int *index)
{
    return next_option(&(getopt_call_t){argc, argv, letters, words, index, REAL(getopt_long_only)});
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
