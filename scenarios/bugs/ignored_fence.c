/* Ignores the status of its collecting fence, and goes on to use a peer's address that never came.
 * It crashes when the fence fails. From open-mpi/ompi#5086.
 *
 *     pmixsim explore --faults -n 2 --nodes 2 -- ./ignored_fence [fixed]
 */
#include <pmix.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

/* NULL unless the fence has brought it. */
static pmix_value_t *address_of(const pmix_proc_t *peer)
{
    pmix_info_t immediate;
    pmix_value_t *value;
    PMIx_Info_load(&immediate, PMIX_IMMEDIATE, &(bool){true}, PMIX_BOOL);
    return PMIx_Get(peer, "address", &immediate, 1, &value) == PMIX_SUCCESS ? value : NULL;
}

int main(int argc, char **argv)
{
    bool fixed = argc > 1 && strcmp(argv[1], "fixed") == 0;
    pmix_proc_t me, peer;
    if (PMIx_Init(&me, NULL, 0) != PMIX_SUCCESS)
        return 1;
    pmix_value_t mine = {.type = PMIX_UINT32, .data.uint32 = 5000 + me.rank};
    if (PMIx_Put(PMIX_GLOBAL, "address", &mine) != PMIX_SUCCESS || PMIx_Commit() != PMIX_SUCCESS)
        return 1;

    pmix_info_t collect;
    PMIx_Info_load(&collect, PMIX_COLLECT_DATA, &(bool){true}, PMIX_BOOL);
    pmix_status_t status = PMIx_Fence(NULL, 0, &collect, 1);
    if (fixed && status != PMIX_SUCCESS)
        return 1;

    PMIX_LOAD_PROCID(&peer, me.nspace, me.rank == 0 ? 1 : 0);
    pmix_value_t *address = address_of(&peer);
    if (fixed && !address)
        return 1;
    printf("rank %u connects to %u\n", me.rank, address->data.uint32);
    PMIX_VALUE_RELEASE(address);
    return PMIx_Finalize(NULL, 0) != PMIX_SUCCESS;
}
