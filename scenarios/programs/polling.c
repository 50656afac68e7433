/* Polls with usleep: for a key that rank 0 publishes late, and for the flag of a callback. */
#include <pmix.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <unistd.h>

static atomic_bool done;
static pmix_status_t result;

static void fenced(pmix_status_t status, void *cbdata)
{
    result = status;
    done = true;
}

static pmix_status_t offer_service(void)
{
    pmix_info_t info;
    usleep(20000);
    PMIx_Info_load(&info, "service", "port-7", PMIX_STRING);
    pmix_status_t status = PMIx_Publish(&info, 1);
    PMIX_INFO_DESTRUCT(&info);
    return status;
}

static pmix_status_t find_service(pmix_rank_t rank)
{
    pmix_pdata_t found;
    PMIX_PDATA_CONSTRUCT(&found);
    PMIX_LOAD_KEY(found.key, "service");
    pmix_status_t status;
    for (int tries = 0;
         (status = PMIx_Lookup(&found, 1, NULL, 0)) == PMIX_ERR_NOT_FOUND && tries < 5000; tries++)
        usleep(5000);
    if (status == PMIX_SUCCESS)
        printf("rank %u found %s, from rank %u\n", rank, found.value.data.string, found.proc.rank);
    PMIX_PDATA_DESTRUCT(&found);
    return status;
}

int main(void)
{
    pmix_proc_t me;
    if (PMIx_Init(&me, NULL, 0) != PMIX_SUCCESS)
        return 1;
    if ((me.rank == 0 ? offer_service() : find_service(me.rank)) != PMIX_SUCCESS)
        return 1;

    pmix_status_t status = PMIx_Fence_nb(NULL, 0, NULL, 0, fenced, NULL);
    if (status != PMIX_SUCCESS)
        fenced(status == PMIX_OPERATION_SUCCEEDED ? PMIX_SUCCESS : status, NULL);
    while (!done)
        usleep(100);
    if (result != PMIX_SUCCESS)
        return 1;
    printf("rank %u saw the flag\n", me.rank);
    return PMIx_Finalize(NULL, 0) != PMIX_SUCCESS;
}
