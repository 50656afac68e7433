/* In each behaviour rank 1 fails. A test finds a line by the word in its comment. */
#include "conformance/tests/simulated/programs/behaviours.h"

#include <assert.h>
#include <err.h>

static volatile int never;

static void crashes(void)
{
    int *volatile nowhere = NULL;
    if (me.rank == 1)
        *nowhere = 1; /* CRASH */
    printf("%u saw %s\n", me.rank, fence() == PMIX_SUCCESS ? "nothing" : "a failure");
}

static void asserts(void)
{
    assert(me.rank != 1); /* ASSERTION */
}

static int descend(int depth) /* NOLINT(misc-no-recursion) */
{
    volatile char room[256] = {0};
    return never ? 0 : descend(depth + 1) + room[0];
}

static void overflows(void)
{
    if (me.rank == 1)
        descend(0);
}

static void complains(void)
{
    if (me.rank)
        errx((int)me.rank + 4, "rank %u gives up", me.rank);
}

static void aborts(void)
{
    if (me.rank == 1)
        PMIx_Abort(3, "no more", NULL, 0);
    fence();
}

static void deadlocks(void)
{
    pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
    pthread_mutex_lock(&mutex);
    if (me.rank == 1)
        pthread_mutex_lock(&mutex); /* RELOCK */
    PMIx_Fence(NULL, 0, NULL, 0);   /* FENCE */
    puts("never");
}

static void spins(void)
{
    while (me.rank == 1 && !never)
        continue;
}

static void polls(void)
{
    while (me.rank == 1 && !never)
        usleep(1000); /* POLL */
}

static void forks(void)
{
    if (me.rank == 1 && fork() == 0) /* FORK */
        puts("child");
}

static void blocks_in_kernel(void)
{
    /* The C library's inner name for poll, which has no stand-in. */
    int __poll(void *descriptors, unsigned long count, int timeout);
    while (me.rank == 1)
        __poll(NULL, 0, -1);
}

static void spawns_another(void)
{
    pmix_app_t app = {.cmd = words[2], .maxprocs = 1};
    pmix_nspace_t nspace;
    if (me.rank == 1)
        puts(PMIx_Error_string(PMIx_Spawn(NULL, 0, &app, 1, nspace)));
}

MAIN(BEHAVIOUR(crashes), BEHAVIOUR(asserts), BEHAVIOUR(overflows), BEHAVIOUR(complains),
     BEHAVIOUR(aborts), BEHAVIOUR(deadlocks), BEHAVIOUR(spins), BEHAVIOUR(polls), BEHAVIOUR(forks),
     BEHAVIOUR(blocks_in_kernel), BEHAVIOUR(spawns_another))
