/* The start of an MPI job: each rank posts an address, and reads those of its two neighbours.
 * Only rank 0 prints, so it suits any number of ranks. */
#include <pmix.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static pmix_proc_t me;

static void check(pmix_status_t status, const char *call)
{
    if (status == PMIX_SUCCESS)
        return;
    fprintf(stderr, "rank %u: %s: %s\n", me.rank, call, PMIx_Error_string(status));
    exit(1);
}

static pmix_value_t *get(pmix_rank_t rank, const char *key)
{
    pmix_proc_t proc;
    pmix_value_t *value;
    PMIX_LOAD_PROCID(&proc, me.nspace, rank);
    check(PMIx_Get(&proc, key, NULL, 0, &value), key);
    return value;
}

static void read_neighbour(pmix_rank_t rank)
{
    char expected[32];
    snprintf(expected, sizeof(expected), "endpoint-%u", rank);
    pmix_value_t *value = get(rank, "address");
    if (value->type != PMIX_STRING || strcmp(value->data.string, expected) != 0)
        check(PMIX_ERROR, "a neighbour's address");
    PMIX_VALUE_RELEASE(value);
}

int main(void)
{
    check(PMIx_Init(&me, NULL, 0), "PMIx_Init");
    pmix_value_t *value = get(PMIX_RANK_WILDCARD, PMIX_JOB_SIZE);
    uint32_t size = value->data.uint32;
    PMIX_VALUE_RELEASE(value);

    char address[32];
    snprintf(address, sizeof(address), "endpoint-%u", me.rank);
    pmix_value_t mine = {.type = PMIX_STRING, .data.string = address};
    check(PMIx_Put(PMIX_GLOBAL, "address", &mine), "PMIx_Put");
    check(PMIx_Commit(), "PMIx_Commit");

    pmix_info_t collect;
    PMIx_Info_load(&collect, PMIX_COLLECT_DATA, &(bool){true}, PMIX_BOOL);
    check(PMIx_Fence(NULL, 0, &collect, 1), "PMIx_Fence");
    read_neighbour((me.rank + 1) % size);
    read_neighbour((me.rank + size - 1) % size);

    check(PMIx_Fence(NULL, 0, NULL, 0), "PMIx_Fence");
    if (me.rank == 0)
        printf("%u ranks are wired up\n", size);
    check(PMIx_Finalize(NULL, 0), "PMIx_Finalize");
    return 0;
}
