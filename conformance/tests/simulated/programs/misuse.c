/* Each behaviour misuses PMIx in one way. A test finds a line by the word in its comment. */
#include "conformance/tests/simulated/programs/behaviours.h"

#include <semaphore.h>

static sem_t done;

static void post(pmix_status_t status, void *cbdata)
{
    sem_post(&done);
}

static pmix_info_t *start_fence(void)
{
    pmix_info_t *info;
    PMIX_INFO_CREATE(info, 2);
    PMIX_INFO_LOAD(&info[0], PMIX_COLLECT_DATA, &(bool){true}, PMIX_BOOL);
    PMIX_INFO_LOAD(&info[1], PMIX_TIMEOUT, &(int){5}, PMIX_INT);
    PMIx_Fence_nb(NULL, 0, info, 2, post, NULL); /* LENT */
    return info;
}

static void keeps(void)
{
    pmix_info_t *info = start_fence();
    sem_wait(&done);
    free(info);
}

/* Enough loans to make their table grow and shrink. */
static void keeps_many(void)
{
    enum { COUNT = 500 };

    pmix_info_t *infos[COUNT];
    for (int i = 0; i < COUNT; i++)
        infos[i] = start_fence();
    for (int i = 0; i < COUNT; i++) {
        sem_wait(&done);
        free(infos[i]);
    }
}

static void frees(void)
{
    free(start_fence());
    sem_wait(&done);
}

static void changes(void)
{
    start_fence()[1].value.data.integer = 6;
    sem_wait(&done);
}

static void fence_again(pmix_status_t status, void *cbdata)
{
    printf("%s\n", PMIx_Error_string(PMIx_Fence(NULL, 0, NULL, 0))); /* BLOCKING */
    sem_post(&done);
}

static void blocks(void)
{
    PMIx_Fence_nb(NULL, 0, NULL, 0, fence_again, NULL);
    sem_wait(&done);
}

static void wait_for_next(pmix_status_t status, void *cbdata)
{
    PMIx_Fence_nb(NULL, 0, NULL, 0, post, NULL);
    sem_wait(&done); /* NESTED */
    puts("never");
}

static void nests(void)
{
    PMIx_Fence_nb(NULL, 0, NULL, 0, wait_for_next, NULL);
    pause();
}

static void leaves(void)
{
    exit(0);
}

static void put(const char *key)
{
    if (PMIx_Put(PMIX_GLOBAL, key, &(pmix_value_t){.type = PMIX_INT}) != PMIX_SUCCESS) /* STAGED */
        puts("refused");
}

static void withholds(void)
{
    pmix_value_t *value;
    pmix_proc_t first = me;
    first.rank = 0;
    if (me.rank == 0)
        put("port");
    else
        PMIx_Get(&first, "port", NULL, 0, &value); /* WANTED */
    fence();
}

static void hoards(void)
{
    put("mine");
    fence();
}

static void reserves(void)
{
    put("pmix.mine");
}

static void answered(pmix_status_t status, pmix_info_t *info, size_t count, void *cbdata,
                     pmix_release_cbfunc_t release, void *data)
{
    release(data); /* RELEASE */
    sem_post(&done);
}

static void expects(void)
{
    PMIx_Query_info_nb(NULL, 0, answered, NULL); /* REFUSED */
    sem_wait(&done);
}

static void expects_by_polling(void)
{
    PMIx_Query_info_nb(NULL, 0, answered, NULL);
    while (sem_trywait(&done) != 0)
        usleep(10000);
}

static void releases(void)
{
    pmix_query_t query = {.keys = (char *[]){PMIX_QUERY_NAMESPACES, NULL}};
    PMIx_Query_info_nb(&query, 1, answered, NULL);
    sem_wait(&done);
}

static void duplicates(void)
{
    pmix_info_t info[2];
    pmix_pdata_t found = {.key = "port"};
    PMIX_INFO_LOAD(&info[0], "port", "a", PMIX_STRING);
    PMIX_INFO_LOAD(&info[1], PMIX_RANGE, &(pmix_data_range_t){PMIX_RANGE_NAMESPACE},
                   PMIX_DATA_RANGE);
    PMIx_Publish(info, 1);
    PMIx_Publish(info, 2);
    PMIx_Lookup(&found, 1, NULL, 0); /* AMBIGUOUS */
}

MAIN(BEHAVIOUR(keeps), BEHAVIOUR(keeps_many), BEHAVIOUR(frees), BEHAVIOUR(changes),
     BEHAVIOUR(blocks), BEHAVIOUR(nests), BEHAVIOUR(leaves), BEHAVIOUR(withholds),
     BEHAVIOUR(hoards), BEHAVIOUR(reserves), BEHAVIOUR(expects), BEHAVIOUR(expects_by_polling),
     BEHAVIOUR(releases), BEHAVIOUR(duplicates))
