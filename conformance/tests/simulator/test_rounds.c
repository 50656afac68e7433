/* Many rounds of put, commit, fence and get. A fence carries only what is new, and a get must still
 * find all that the requirements get.cached and fence.collect promise. */
#include "conformance/tests/support/simulate.h"

enum { RANKS = 6, RANKS_PER_NODE = 2, KEYS = 40, ROUNDS = 80, GETS_PER_ROUND = 16, SEEDS = 3 };

/* Each table has the number of a put, from 1, for each poster and key. */
typedef unsigned values_t[RANKS][KEYS];

typedef struct {
    values_t put, committed, collected[RANKS / RANKS_PER_NODE], read[RANKS];
    unsigned random, puts;
    bytes_t yaml;
} rounds_t;

static unsigned below(rounds_t *rounds, unsigned count)
{
    return (unsigned)rand_r(&rounds->random) % count;
}

static const char *scope_of(unsigned key)
{
    static const char *const scopes[] = {"LOCAL", "REMOTE", "INTERNAL"};
    return key % 10 < COUNT_OF(scopes) ? scopes[key % 10] : "GLOBAL";
}

static bool has_scope(unsigned key, const char *scope)
{
    return strcmp(scope_of(key), scope) == 0;
}

static void add_puts(rounds_t *rounds, unsigned round)
{
    for (unsigned rank = 0; rank < RANKS; rank++) {
        for (unsigned n = below(rounds, 3); n; n--) {
            unsigned key = below(rounds, 1 + round * KEYS / ROUNDS);
            rounds->put[rank][key] = ++rounds->puts;
            bytes_print(&rounds->yaml,
                        "  - {by: 'a:%u', put: {key: k%u, value: '%u ${pad 40}', scope: %s}}\n",
                        rank, key, rounds->puts, scope_of(key));
        }
        /* A large value that is replaced each round makes its poster's log move. */
        if (rank % 2)
            bytes_print(&rounds->yaml,
                        "  - {by: 'a:%u', put: {key: large, value: '${pad 3000}'}}\n", rank);
        if (!below(rounds, 4))
            continue;
        memcpy(rounds->committed[rank], rounds->put[rank], sizeof(rounds->put[rank]));
        bytes_print(&rounds->yaml, "  - {by: 'a:%u', commit: {}}\n", rank);
    }
}

/* Of the whole job, named in either way, or of two of its nodes. */
static void add_fence(rounds_t *rounds)
{
    static const struct {
        const char *procs;
        unsigned first, end;
    } sets[] = {{"a:*", 0, RANKS},
                {"a:*", 0, RANKS},
                {"a:0-5", 0, RANKS},
                {"a:0-3", 0, 4},
                {"a:2-5", 2, RANKS}};

    unsigned set = below(rounds, COUNT_OF(sets)), first = sets[set].first, end = sets[set].end;
    bytes_print(&rounds->yaml,
                "  - {by: 'a:%u-%u', fence: {procs: ['%s'], info: {collect_data: true}}}\n", first,
                end - 1, sets[set].procs);
    for (unsigned node = first / RANKS_PER_NODE; node < end / RANKS_PER_NODE; node++)
        memcpy(rounds->collected[node][first], rounds->committed[first],
               (end - first) * sizeof(rounds->committed[0]));
}

/* PMIX_IMMEDIATE keeps a direct modex from making up for what a fence has lost. */
static void add_get(rounds_t *rounds)
{
    unsigned reader = below(rounds, RANKS),
             poster = (reader + 1 + below(rounds, RANKS - 1)) % RANKS, key = below(rounds, KEYS);
    bool near = reader / RANKS_PER_NODE == poster / RANKS_PER_NODE;
    const unsigned *at_server =
        near ? rounds->committed[poster] : rounds->collected[reader / RANKS_PER_NODE][poster];
    unsigned *read = rounds->read[reader][poster];
    bool known = at_server[key] && !has_scope(key, "INTERNAL"),
         reaches = !has_scope(key, near ? "REMOTE" : "LOCAL");
    /* An answer brings all of the poster's values, and each stays as it first came. */
    if (known && !(read[key] && reaches))
        for (unsigned other = 0; other < KEYS; other++)
            read[other] = read[other] ? read[other] : at_server[other];
    bytes_print(&rounds->yaml,
                "  - {by: 'a:%u', get: {proc: 'a:%u', key: k%u, info: {immediate: true}}, expect: ",
                reader, poster, key);
    if (known && reaches)
        bytes_print(&rounds->yaml, "{value: '%u ${pad 40}'}}\n", read[key]);
    else
        bytes_print(&rounds->yaml, "%s}\n", known ? "EXISTS_OUTSIDE_SCOPE" : "NOT_FOUND");
}

TEST(rounds_of_fences_bring_each_node_what_was_committed)
{
    for (unsigned seed = 0; seed < SEEDS; seed++) {
        rounds_t *rounds = NEW(rounds_t);
        rounds->random = seed;
        bytes_print(&rounds->yaml,
                    "nodes: [{name: 'n[1-3]'}]\njobs: [{namespace: a, ranks: %d}]\nsteps:\n",
                    RANKS);
        for (unsigned round = 0; round < ROUNDS; round++) {
            add_puts(rounds, round);
            add_fence(rounds);
            for (unsigned n = 0; n < GETS_PER_ROUND; n++)
                add_get(rounds);
        }
        assert_passes_with(&(simulator_options_t){0}, rounds->yaml.data);
        /* Without a describer, each fence carries all. */
        assert_passes_with(&(simulator_options_t){.spell_out_jobs = true}, rounds->yaml.data);
        free(rounds->yaml.data);
        free(rounds);
    }
}
