/* Each rank registers a handler for a code of its own, and raises that event within itself. */
#include <pmix.h>
#include <semaphore.h>
#include <stdio.h>

enum { CHECKPOINT = PMIX_EXTERNAL_ERR_BASE - 1 };

static sem_t handled, notified;
static pmix_rank_t heard_from = PMIX_RANK_UNDEF;
static uint32_t heard_step;
static pmix_status_t result;

static void on_checkpoint(size_t handler, pmix_status_t code, const pmix_proc_t *source,
                          pmix_info_t info[], size_t ninfo, pmix_info_t results[], size_t nresults,
                          pmix_event_notification_cbfunc_fn_t cbfunc, void *cbdata)
{
    heard_from = source->rank;
    for (size_t i = 0; i < ninfo; i++)
        if (PMIX_CHECK_KEY(&info[i], "step"))
            heard_step = info[i].value.data.uint32;
    cbfunc(PMIX_EVENT_ACTION_COMPLETE, NULL, 0, NULL, NULL, cbdata);
    sem_post(&handled);
}

static void on_notified(pmix_status_t status, void *cbdata)
{
    result = status;
    sem_post(&notified);
}

int main(void)
{
    pmix_proc_t me;
    pmix_status_t code = CHECKPOINT;
    sem_init(&handled, 0, 0);
    sem_init(&notified, 0, 0);
    if (PMIx_Init(&me, NULL, 0) != PMIX_SUCCESS)
        return 1;
    /* Without a callback this blocks, and returns the handler's reference. */
    pmix_status_t handler =
        PMIx_Register_event_handler(&code, 1, NULL, 0, on_checkpoint, NULL, NULL);
    if (handler < 0)
        return 1;

    pmix_info_t step;
    PMIx_Info_load(&step, "step", &(uint32_t){10 * me.rank}, PMIX_UINT32);
    pmix_status_t status =
        PMIx_Notify_event(code, &me, PMIX_RANGE_PROC_LOCAL, &step, 1, on_notified, NULL);
    if (status == PMIX_SUCCESS)
        sem_wait(&notified);
    else if (status != PMIX_OPERATION_SUCCEEDED)
        return 1;
    if (result != PMIX_SUCCESS)
        return 1;
    sem_wait(&handled);
    printf("rank %u heard of step %u from rank %u\n", me.rank, heard_step, heard_from);

    PMIx_Deregister_event_handler((size_t)handler, NULL, NULL);
    if (PMIx_Fence(NULL, 0, NULL, 0) != PMIX_SUCCESS)
        return 1;
    return PMIx_Finalize(NULL, 0) != PMIX_SUCCESS;
}
