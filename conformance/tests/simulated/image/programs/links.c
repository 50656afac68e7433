/* Links a library, and has copy relocations for its variable and for the C library's. rules.mk also
 * builds it stripped, with more thread-locals, and at a fixed address. */
#include "conformance/tests/simulated/image/libraries/library.h"
#include "conformance/tests/simulated/libc/programs/require.h"
#include "conformance/tests/simulated/programs/behaviours.h"

#include <errno.h>
#include <math.h>

#ifndef THREAD_VALUES
#define THREAD_VALUES 1
#endif

enum { LARGE_SIZE = 64 << 20 };

static __thread int own_thread_values[THREAD_VALUES] = {THREAD_VALUES};
static char large[LARGE_SIZE];

static __attribute__((destructor)) void destruct(void)
{
    if (getenv("SPEAK"))
        puts("destruct program");
}

static void at_exit(void)
{
    puts("atexit program");
}

static void ends(void)
{
    atexit(at_exit);
}

static void *sets_thread_values(void *unused)
{
    REQUIRE(own_thread_values[0] == THREAD_VALUES && library_thread_value == FIRST_VALUE);
    memset(own_thread_values, -1, sizeof(own_thread_values));
    library_thread_value = -1;
    return NULL;
}

static void keeps_state(void)
{
    int rank = (int)me.rank;
    REQUIRE(library_value == FIRST_VALUE && library_value_address() == &library_value);
    REQUIRE(library_thread_value_address() == &library_thread_value);
    sets_thread_values(NULL);
    library_value = library_thread_value = own_thread_values[THREAD_VALUES - 1] = rank;
    REQUIRE(getopt(3, (char *[]){"", "-a", "b", NULL}, "a:") == 'a' && optind == 3 &&
            *optarg == 'b');
    volatile double argument = rank % 2 ? -0.5 : 0.5;
    REQUIRE(lgamma(argument) > 0);
    pthread_t thread;
    pthread_create(&thread, NULL, sets_thread_values, NULL);
    pthread_join(thread, NULL);
    library_fence();
    REQUIRE(library_value == rank && library_value_address() == &library_value);
    REQUIRE(library_thread_value == rank && own_thread_values[THREAD_VALUES - 1] == rank);
    REQUIRE(signgam == (rank % 2 ? -1 : 1));
    fprintf(stdout, "%d %s %s\n", rank, program_invocation_short_name, library_called_name());
}

/* A system call's writes count as well as the program's. */
static void has_large_globals(void)
{
    char *own = large + (size_t)me.rank * (LARGE_SIZE / 100);
    FILE *file = fopen(words[0], "r");
    REQUIRE(file && read(fileno(file), own, 1) == 1 && fclose(file) == 0);
    large[LARGE_SIZE - 1] = (char)me.rank;
    fence();
    for (size_t rank = 0; rank < 100; rank++)
        REQUIRE(large[rank * (LARGE_SIZE / 100)] == (rank == me.rank ? '\177' : 0));
    REQUIRE(large[LARGE_SIZE - 1] == (char)me.rank);
}

static void spawns(void)
{
    pmix_app_t app = {.cmd = words[2], .argv = words + 2, .maxprocs = 2};
    pmix_nspace_t nspace;
    REQUIRE(PMIx_Spawn(NULL, 0, &app, 1, nspace) == PMIX_SUCCESS);
    usleep(100000);
    puts("spawned");
}

/* Most of what the ranks write is alike, and they write it at different times. */
static void writes_at_random(void)
{
    enum { SIZE = 5003, ROUNDS = 60 };

    static char data[SIZE];
    char *expected = calloc(SIZE, 1);
    unsigned own = me.rank;
    for (unsigned round = 0; round < ROUNDS; round++) {
        unsigned common = round;
        REQUIRE(memcmp(data, expected, SIZE) == 0);
        for (int i = 0; round % 20 == 0 && i < SIZE; i++)
            data[i] = expected[i] = (char)rand_r(&common);
        int places[] = {0, rand_r(&own) % SIZE, SIZE - 1};
        int at = places[rand_r(&own) % 3];
        data[at] = expected[at] = (char)rand_r(&own);
        usleep(1 + rand_r(&own) % 100);
    }
    /* One that starts now must still find zeros. */
    if (me.rank == 0 && word_count > 2)
        spawns();
    free(expected);
}

static void crashes(void)
{
    *(volatile int *)words[word_count] = 0; /* crashes */
}

MAIN(BEHAVIOUR(ends), BEHAVIOUR(keeps_state), BEHAVIOUR(has_large_globals),
     BEHAVIOUR(writes_at_random), BEHAVIOUR(spawns), BEHAVIOUR(crashes))
