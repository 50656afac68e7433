/* Asks for the job's process table. Like most programs written against the released library, it
 * expects flat results that it gives back with release_fn, so it needs --profile openpmix. */
#include <pmix.h>
#include <semaphore.h>
#include <stdbool.h>
#include <stdio.h>

static sem_t answered;
static size_t processes;
static bool released;

static void on_answer(pmix_status_t status, pmix_info_t *info, size_t ninfo, void *cbdata,
                      pmix_release_cbfunc_t release_fn, void *release_cbdata)
{
    for (size_t i = 0; status == PMIX_SUCCESS && i < ninfo; i++)
        if (PMIX_CHECK_KEY(&info[i], PMIX_QUERY_PROC_TABLE) &&
            info[i].value.type == PMIX_DATA_ARRAY)
            processes = info[i].value.data.darray->size;
    if (release_fn) {
        release_fn(release_cbdata);
        released = true;
    }
    sem_post(&answered);
}

static bool print_table(const pmix_proc_t *me)
{
    char *keys[] = {PMIX_QUERY_PROC_TABLE, NULL};
    pmix_info_t job;
    PMIx_Info_load(&job, PMIX_NSPACE, me->nspace, PMIX_STRING);
    pmix_query_t query = {.keys = keys, .qualifiers = &job, .nqual = 1};
    if (PMIx_Query_info_nb(&query, 1, on_answer, NULL) == PMIX_SUCCESS)
        sem_wait(&answered);
    PMIX_INFO_DESTRUCT(&job);
    printf("the table has %zu processes, and was %s\n", processes, released ? "released" : "kept");
    return processes > 0;
}

int main(void)
{
    pmix_proc_t me;
    sem_init(&answered, 0, 0);
    if (PMIx_Init(&me, NULL, 0) != PMIX_SUCCESS || PMIx_Fence(NULL, 0, NULL, 0) != PMIX_SUCCESS)
        return 1;
    if (me.rank == 0 && !print_table(&me))
        return 1;
    if (PMIx_Fence(NULL, 0, NULL, 0) != PMIX_SUCCESS)
        return 1;
    return PMIx_Finalize(NULL, 0) != PMIX_SUCCESS;
}
