/* Each rank has its own globals, and runs its own constructors and exit handlers. */
#include <pmix.h>
#include <stdio.h>
#include <stdlib.h>

static pmix_proc_t me;
static int constructed;
static unsigned total = 100;
static char name[32] = "nobody";

__attribute__((constructor)) static void construct(void)
{
    constructed++;
}

static unsigned count_call(void)
{
    static unsigned calls;
    return ++calls;
}

static void say_goodbye(void)
{
    printf("%s leaves with %u\n", name, total);
}

/* Registered last, so it runs first. */
static void double_total(void)
{
    total *= 2;
}

int main(void)
{
    if (PMIx_Init(&me, NULL, 0) != PMIX_SUCCESS)
        return 1;
    snprintf(name, sizeof(name), "rank %u", me.rank);
    atexit(say_goodbye);
    atexit(double_total);

    for (int round = 0; round < 3; round++) {
        total += me.rank;
        count_call();
        if (PMIx_Fence(NULL, 0, NULL, 0) != PMIX_SUCCESS)
            return 1;
    }
    printf("%s: constructed %d, call %u, total %u\n", name, constructed, count_call(), total);
    return PMIx_Finalize(NULL, 0) != PMIX_SUCCESS;
}
