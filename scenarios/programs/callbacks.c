/* Waits on a condition variable for the callbacks of non-blocking calls, with a time limit. */
#include <errno.h>
#include <pmix.h>
#include <pthread.h>
#include <stdbool.h>
#include <stdio.h>
#include <time.h>

static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t changed = PTHREAD_COND_INITIALIZER;
static bool done;
static pmix_status_t result;
static uint32_t job_size;

static void finished(pmix_status_t status, void *cbdata)
{
    pthread_mutex_lock(&mutex);
    result = status;
    done = true;
    pthread_cond_signal(&changed);
    pthread_mutex_unlock(&mutex);
}

static void got_size(pmix_status_t status, pmix_value_t *value, void *cbdata)
{
    if (status == PMIX_SUCCESS)
        job_size = value->data.uint32;
    finished(status, cbdata);
}

/* Takes what the non-blocking call returned, since only PMIX_SUCCESS promises a callback. */
static pmix_status_t await(pmix_status_t started, long milliseconds)
{
    if (started != PMIX_SUCCESS)
        return started == PMIX_OPERATION_SUCCEEDED ? PMIX_SUCCESS : started;
    struct timespec limit;
    clock_gettime(CLOCK_REALTIME, &limit);
    long nanoseconds = limit.tv_nsec + milliseconds % 1000 * 1000000;
    limit.tv_sec += milliseconds / 1000 + nanoseconds / 1000000000;
    limit.tv_nsec = nanoseconds % 1000000000;

    int error = 0;
    pthread_mutex_lock(&mutex);
    while (!done && error != ETIMEDOUT)
        error = pthread_cond_timedwait(&changed, &mutex, &limit);
    pmix_status_t status = done ? result : PMIX_ERR_TIMEOUT;
    done = false;
    pthread_mutex_unlock(&mutex);
    return status;
}

int main(void)
{
    pmix_proc_t me, job;
    if (PMIx_Init(&me, NULL, 0) != PMIX_SUCCESS)
        return 1;
    PMIX_LOAD_PROCID(&job, me.nspace, PMIX_RANK_WILDCARD);

    if (await(PMIx_Get_nb(&job, PMIX_JOB_SIZE, NULL, 0, got_size, NULL), 30000) != PMIX_SUCCESS)
        return 1;
    if (await(PMIx_Fence_nb(&job, 1, NULL, 0, finished, NULL), 30000) != PMIX_SUCCESS)
        return 1;
    printf("rank %u of %u passed the fence\n", me.rank, job_size);

    if (await(PMIX_SUCCESS, 20) == PMIX_ERR_TIMEOUT)
        printf("rank %u timed out with nothing pending\n", me.rank);
    return PMIx_Finalize(NULL, 0) != PMIX_SUCCESS;
}
