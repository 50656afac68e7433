/* Publishes two keys from one info, and gives the first publish only so long to finish. When that
 * is slow, the info is loaded again before the callback, although it must stay as it is until then.
 * The callback then confirms the wrong key.
 *
 *     pmixsim explore -n 1 -- ./reused_info [fixed]
 */
#include <pmix.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static atomic_int pending;
static atomic_bool port_confirmed, queue_confirmed;

static void published(pmix_status_t status, void *cbdata)
{
    const pmix_info_t *info = cbdata;
    if (status == PMIX_SUCCESS)
        *(PMIX_CHECK_KEY(info, "port") ? &port_confirmed : &queue_confirmed) = true;
    pending--;
}

static void publish(pmix_info_t *info, const char *name, uint32_t number)
{
    PMIx_Info_load(info, name, &number, PMIX_UINT32);
    pending++;
    pmix_status_t status = PMIx_Publish_nb(info, 1, published, info);
    if (status != PMIX_SUCCESS)
        published(status == PMIX_OPERATION_SUCCEEDED ? PMIX_SUCCESS : status, info);
}

int main(int argc, char **argv)
{
    bool fixed = argc > 1 && strcmp(argv[1], "fixed") == 0;
    pmix_proc_t me;
    pmix_info_t info;
    if (PMIx_Init(&me, NULL, 0) != PMIX_SUCCESS)
        return 1;
    if (me.rank == 0) {
        publish(&info, "port", 5000);
        for (int sleeps = 0; pending && (fixed || sleeps < 4); sleeps++)
            usleep(20);
        publish(&info, "queue", 7);
        while (pending)
            usleep(20);
        if (!port_confirmed || !queue_confirmed) {
            fprintf(stderr, "a key was never confirmed\n");
            return 1;
        }
    }
    return PMIx_Finalize(NULL, 0) != PMIX_SUCCESS;
}
