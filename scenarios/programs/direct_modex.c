/* The fence collects nothing, so each get fetches its peer's data on demand. */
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

static uint32_t get_number(pmix_rank_t rank, const char *key)
{
    pmix_proc_t proc;
    pmix_value_t *value;
    PMIX_LOAD_PROCID(&proc, me.nspace, rank);
    check(PMIx_Get(&proc, key, NULL, 0, &value), key);
    uint32_t number = value->data.uint32;
    PMIX_VALUE_RELEASE(value);
    return number;
}

int main(void)
{
    check(PMIx_Init(&me, NULL, 0), "PMIx_Init");
    uint32_t size = get_number(PMIX_RANK_WILDCARD, PMIX_JOB_SIZE);

    pmix_value_t port = {.type = PMIX_UINT32, .data.uint32 = 5000 + me.rank};
    check(PMIx_Put(PMIX_GLOBAL, "port", &port), "PMIx_Put");
    check(PMIx_Commit(), "PMIx_Commit");
    check(PMIx_Fence(NULL, 0, NULL, 0), "PMIx_Fence");

    for (uint32_t distance = 1; distance < size; distance *= 2) {
        pmix_rank_t peer = (me.rank + distance) % size;
        printf("rank %u reaches rank %u at port %u\n", me.rank, peer, get_number(peer, "port"));
    }

    /* Nobody leaves while its data may still be asked for. */
    check(PMIx_Fence(NULL, 0, NULL, 0), "PMIx_Fence");
    check(PMIx_Finalize(NULL, 0), "PMIx_Finalize");
    return 0;
}
