/* Rank 0 asks about each worker that has announced itself so far, and waits for the callback
 * without looking at what PMIx_Query_info_nb returned. When the worker is late there are no
 * queries, the call is refused, and no callback comes. From open-mpi/ompi#10795.
 *
 *     pmixsim explore -n 2 -- ./refused_query [fixed]
 */
#include <pmix.h>
#include <semaphore.h>
#include <stdbool.h>
#include <string.h>

static sem_t answered;

static void on_answer(pmix_status_t status, pmix_info_t *info, size_t ninfo, void *cbdata,
                      pmix_release_cbfunc_t release_fn, void *release_cbdata)
{
    if (release_fn)
        release_fn(release_cbdata);
    sem_post(&answered);
}

static void survey(bool fixed)
{
    char *keys[] = {PMIX_QUERY_PROC_TABLE, NULL};
    pmix_query_t queries[1];
    size_t count = 0;
    pmix_info_t job;
    pmix_pdata_t worker;
    PMIX_INFO_CONSTRUCT(&job);
    PMIX_PDATA_CONSTRUCT(&worker);
    PMIX_LOAD_KEY(worker.key, "worker");

    PMIx_Unpublish(NULL, NULL, 0); /* other work, which usually gives the worker time enough */
    if (PMIx_Lookup(&worker, 1, NULL, 0) == PMIX_SUCCESS) {
        PMIx_Info_load(&job, PMIX_NSPACE, worker.proc.nspace, PMIX_STRING);
        queries[count++] = (pmix_query_t){.keys = keys, .qualifiers = &job, .nqual = 1};
    }
    pmix_status_t status = PMIx_Query_info_nb(queries, count, on_answer, NULL);
    if (!fixed || status == PMIX_SUCCESS)
        sem_wait(&answered);
    PMIX_INFO_DESTRUCT(&job);
    PMIX_PDATA_DESTRUCT(&worker);
}

int main(int argc, char **argv)
{
    bool fixed = argc > 1 && strcmp(argv[1], "fixed") == 0;
    pmix_proc_t me;
    pmix_info_t ready;
    sem_init(&answered, 0, 0);
    if (PMIx_Init(&me, NULL, 0) != PMIX_SUCCESS || PMIx_Fence(NULL, 0, NULL, 0) != PMIX_SUCCESS)
        return 1;
    PMIx_Info_load(&ready, "worker", &(bool){true}, PMIX_BOOL);
    if (me.rank == 0)
        survey(fixed);
    if (me.rank == 1 && PMIx_Publish(&ready, 1) != PMIX_SUCCESS)
        return 1;
    if (PMIx_Fence(NULL, 0, NULL, 0) != PMIX_SUCCESS)
        return 1;
    return PMIx_Finalize(NULL, 0) != PMIX_SUCCESS;
}
