/* A test program is a table of behaviours. Its first argument names the one that each rank shows
 * between PMIx_Init and PMIx_Finalize. */
#ifndef CONFORMANCE_TESTS_SIMULATED_PROGRAMS_BEHAVIOURS_H
#define CONFORMANCE_TESTS_SIMULATED_PROGRAMS_BEHAVIOURS_H

#include <pmix.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    const char *name;
    void (*run)(void);
} behaviour_t;

static pmix_proc_t me;
static int word_count;
static char **words;

#define BEHAVIOUR(name)                                                                            \
    {                                                                                              \
#name, name                                                                                \
    }
#define MAIN(...)                                                                                  \
    int main(int argc, char **argv)                                                                \
    {                                                                                              \
        static const behaviour_t behaviours[] = {__VA_ARGS__};                                     \
        const behaviour_t *behaviour = behaviours;                                                 \
        word_count = argc;                                                                         \
        words = argv;                                                                              \
        while (strcmp(behaviour->name, argv[1]) != 0)                                              \
            behaviour++;                                                                           \
        if (PMIx_Init(&me, NULL, 0) != PMIX_SUCCESS)                                               \
            return 90;                                                                             \
        behaviour->run();                                                                          \
        PMIx_Finalize(NULL, 0);                                                                    \
        return 0;                                                                                  \
    }

static inline pmix_status_t fence(void)
{
    return PMIx_Fence(NULL, 0, NULL, 0);
}

#endif
