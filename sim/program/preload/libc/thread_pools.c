#include "sim/program/preload/libc/thread_pools.h"

#include "sim/program/preload/image/object.h"
#include "sim/program/preload/stand_in.h"

#include <fnmatch.h>

typedef struct {
    const char *soname; /* a pattern, since Python's wheels rename their copies */
    const char *threads, *variable, *advice;
} thread_pool_t;

#define OPENMP "an OpenMP team of several threads", "OMP_NUM_THREADS", "set OMP_THREAD_LIMIT=1"

static const thread_pool_t pools[] = {
    {"libgomp[.-]*", OPENMP},
    {"libomp[.-]*", OPENMP},
    {"libiomp5[.-]*", OPENMP},
    {"lib*openblas*", "a pool of OpenBLAS's threads", "OPENBLAS_NUM_THREADS",
     "ask it for one thread"},
};

static const thread_pool_t *pool_of(const object_t *object)
{
    for (size_t i = 0; object && object->soname && i < COUNT_OF(pools); i++)
        if (fnmatch(pools[i].soname, object->soname, 0) == 0)
            return &pools[i];
    return NULL;
}

static void prepare(const object_t *library)
{
    const thread_pool_t *pool = pool_of(library);
    if (pool)
        setenv(pool->variable, "1", false);
}

LIBRARY_PREPARER(prepare);

void thread_pools_check(const void *start)
{
    const thread_pool_t *pool = pool_of(object_at(start));
    if (pool)
        rank_stop_run(FAILURE_REFUSED,
                      mem_format("starts %s%s, which cannot be simulated; %s, or " LIBRARY_ADVICE,
                                 pool->threads, rank_thread_call_site(current_thread),
                                 pool->advice));
}
