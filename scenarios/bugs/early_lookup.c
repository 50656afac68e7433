/* A client trusts that its own start-up takes longer than the server's publish. When the server is
 * late, the lookup finds nothing. The correction is a fence between the two.
 *
 *     pmixsim explore -n 2 --nodes 2 -- ./early_lookup [fixed]
 */
#include <pmix.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static pmix_status_t offer_service(void)
{
    pmix_info_t info;
    PMIx_Info_load(&info, "service", &(uint32_t){5000}, PMIX_UINT32);
    return PMIx_Publish(&info, 1);
}

static pmix_status_t find_service(void)
{
    pmix_pdata_t found;
    PMIX_PDATA_CONSTRUCT(&found);
    PMIX_LOAD_KEY(found.key, "service");
    usleep(300); /* its start-up */
    pmix_status_t status = PMIx_Lookup(&found, 1, NULL, 0);
    if (status != PMIX_SUCCESS)
        fprintf(stderr, "there is no service: %s\n", PMIx_Error_string(status));
    PMIX_PDATA_DESTRUCT(&found);
    return status;
}

int main(int argc, char **argv)
{
    bool fixed = argc > 1 && strcmp(argv[1], "fixed") == 0;
    pmix_proc_t me;
    if (PMIx_Init(&me, NULL, 0) != PMIX_SUCCESS)
        return 1;
    if (me.rank == 0 && offer_service() != PMIX_SUCCESS)
        return 1;
    if (fixed && PMIx_Fence(NULL, 0, NULL, 0) != PMIX_SUCCESS)
        return 1;
    if (me.rank != 0 && find_service() != PMIX_SUCCESS)
        return 1;
    if (PMIx_Fence(NULL, 0, NULL, 0) != PMIX_SUCCESS)
        return 1;
    return PMIx_Finalize(NULL, 0) != PMIX_SUCCESS;
}
