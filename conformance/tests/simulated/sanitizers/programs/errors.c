/* Errors for the sanitizers to find, all in rank 1; and correct code that must not look like one.
 */
#include "conformance/tests/simulated/programs/behaviours.h"

#include <limits.h>

enum { SIZE = 8, LEAKED = 12345 };

static char table[SIZE];
static char *volatile kept;
static volatile int beyond = SIZE, largest = INT_MAX;

static void overruns_heap(void)
{
    kept = malloc(SIZE);
    if (me.rank == 1)
        kept[beyond] = 1;
    fence();
}

static void overruns_global_last(void)
{
    if (me.rank != 1)
        return;
    sleep(1);
    table[beyond] = 1;
}

static void overruns_stack(void)
{
    char local[SIZE];
    fence();
    if (me.rank == 1)
        memset(local, 0, (size_t)beyond + 1);
}

/* Only if rank 1 has published before rank 0 looks, which takes an unusual schedule. */
static void overruns_rarely(void)
{
    pmix_info_t info;
    pmix_pdata_t found = {.key = "early"};
    fence();
    if (me.rank == 0) {
        PMIx_Info_load(&info, "early", &(bool){true}, PMIX_BOOL);
        PMIx_Publish(&info, 1);
    } else {
        usleep(500);
        if (PMIx_Lookup(&found, 1, NULL, 0) != PMIX_SUCCESS)
            table[beyond] = 1;
    }
    fence();
}

static void overflows(void)
{
    if (me.rank == 1)
        largest += 1;
}

static void leaks(void)
{
    kept = malloc(LEAKED);
    fence();
    if (me.rank == 1)
        kept = NULL;
}

static void leaks_last(void)
{
    leaks();
    if (me.rank == 1)
        sleep(1);
}

static void *holds(void *unused)
{
    /* With its address taken, it may be in a frame that ASan has moved off the stack. */
    char *block = malloc(SIZE), **volatile place = &block;
    pause();
    free(*place);
    return NULL;
}

static void *fills_stack(void *unused)
{
    char local[BUFSIZ];
    memset(local, 0, sizeof(local));
    return NULL;
}

/* Ranks end at different times, while blocks are held by variables of every kind. */
static void is_correct(void)
{
    static __thread char *volatile of_thread;
    pthread_t thread;
    char *volatile local = malloc(SIZE);
    of_thread = malloc(SIZE);
    setenv("NAME", "first", true);
    setenv("NAME", "second", true);
    getenv("PATH");
    unsetenv("PATH");
    pthread_create(&thread, NULL, holds, NULL);
    fence();
    kept = malloc(SIZE);
    PMIx_Finalize(NULL, 0);
    sleep(me.rank + 1);
    pthread_create(&thread, NULL, fills_stack, NULL);
    pthread_join(thread, NULL);
    if (me.rank == 1)
        _exit(0);
    exit(!local || !of_thread);
}

MAIN(BEHAVIOUR(overruns_heap), BEHAVIOUR(overruns_global_last), BEHAVIOUR(overruns_stack),
     BEHAVIOUR(overruns_rarely), BEHAVIOUR(overflows), BEHAVIOUR(leaks), BEHAVIOUR(leaks_last),
     BEHAVIOUR(is_correct))
