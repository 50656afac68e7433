/* Waits for the callback of a PMIx_Fence_nb that returned PMIX_OPERATION_SUCCEEDED, after which
 * none is due. It deadlocks whenever the fence completes within the call. From open-mpi/ompi#13660.
 *
 *     pmixsim explore -n 2 -- ./callback_not_due [fixed]
 */
#include <pmix.h>
#include <semaphore.h>
#include <stdbool.h>
#include <string.h>

static sem_t finished;
static pmix_status_t result;

static void fenced(pmix_status_t status, void *cbdata)
{
    result = status;
    sem_post(&finished);
}

static pmix_status_t barrier(bool fixed)
{
    pmix_status_t status = PMIx_Fence_nb(NULL, 0, NULL, 0, fenced, NULL);
    if (status != PMIX_SUCCESS && status != PMIX_OPERATION_SUCCEEDED)
        return status;
    if (fixed && status == PMIX_OPERATION_SUCCEEDED)
        return PMIX_SUCCESS;
    sem_wait(&finished);
    return result;
}

int main(int argc, char **argv)
{
    bool fixed = argc > 1 && strcmp(argv[1], "fixed") == 0;
    pmix_proc_t me;
    sem_init(&finished, 0, 0);
    if (PMIx_Init(&me, NULL, 0) != PMIX_SUCCESS || barrier(fixed) != PMIX_SUCCESS)
        return 1;
    return PMIx_Finalize(NULL, 0) != PMIX_SUCCESS;
}
