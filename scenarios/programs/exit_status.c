/* The last rank finalises in good order and then exits with 3, which fails the job. A launcher may
 * end the others at that point, so they print nothing. */
#include <pmix.h>
#include <stdio.h>
#include <stdlib.h>

static pmix_proc_t me;

static void check(pmix_status_t status, const char *call)
{
    if (status == PMIX_SUCCESS)
        return;
    fprintf(stderr, "rank %u: %s: %s\n", me.rank, call, PMIx_Error_string(status));
    exit(1);
}

static uint32_t job_size(void)
{
    pmix_proc_t job;
    pmix_value_t *value;
    PMIX_LOAD_PROCID(&job, me.nspace, PMIX_RANK_WILDCARD);
    check(PMIx_Get(&job, PMIX_JOB_SIZE, NULL, 0, &value), "PMIx_Get");
    uint32_t size = value->data.uint32;
    PMIX_VALUE_RELEASE(value);
    return size;
}

int main(void)
{
    check(PMIx_Init(&me, NULL, 0), "PMIx_Init");
    int status = me.rank == job_size() - 1 ? 3 : 0;
    if (status != 0) {
        printf("rank %u will exit with %d\n", me.rank, status);
        fflush(stdout);
    }
    check(PMIx_Fence(NULL, 0, NULL, 0), "PMIx_Fence");
    check(PMIx_Finalize(NULL, 0), "PMIx_Finalize");
    return status;
}
