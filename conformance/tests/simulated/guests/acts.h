/* A test program is a table of acts. Its first argument names the one that each rank performs
 * between PMIx_Init and PMIx_Finalize. */
#ifndef CONFORMANCE_TESTS_SIMULATED_GUESTS_ACTS_H
#define CONFORMANCE_TESTS_SIMULATED_GUESTS_ACTS_H

#include <pmix.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    const char *name;
    void (*perform)(void);
} act_t;

static pmix_proc_t me;
static int word_count;
static char **words;

#define ACT(name)                                                                                  \
    {                                                                                              \
#name, name                                                                                \
    }
#define MAIN(...)                                                                                  \
    int main(int argc, char **argv)                                                                \
    {                                                                                              \
        static const act_t acts[] = {__VA_ARGS__};                                                 \
        const act_t *act = acts;                                                                   \
        word_count = argc;                                                                         \
        words = argv;                                                                              \
        while (strcmp(act->name, argv[1]) != 0)                                                    \
            act++;                                                                                 \
        if (PMIx_Init(&me, NULL, 0) != PMIX_SUCCESS)                                               \
            return 90;                                                                             \
        act->perform();                                                                            \
        PMIx_Finalize(NULL, 0);                                                                    \
        return 0;                                                                                  \
    }

static inline pmix_status_t fence(void)
{
    return PMIx_Fence(NULL, 0, NULL, 0);
}

#endif
