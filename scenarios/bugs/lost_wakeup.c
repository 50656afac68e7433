/* Tests its flag before it takes the mutex. When the callback runs between the test and the wait,
 * the signal finds nobody waiting, and the rank sleeps for ever.
 *
 *     pmixsim explore -n 2 -- ./lost_wakeup [fixed]
 */
#include <pmix.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <string.h>

static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t changed = PTHREAD_COND_INITIALIZER;
static atomic_bool done;
static pmix_status_t result;

static void fenced(pmix_status_t status, void *cbdata)
{
    pthread_mutex_lock(&mutex);
    result = status;
    done = true;
    pthread_cond_signal(&changed);
    pthread_mutex_unlock(&mutex);
}

static void wait_carelessly(void)
{
    while (!done) {
        pthread_mutex_lock(&mutex);
        pthread_cond_wait(&changed, &mutex);
        pthread_mutex_unlock(&mutex);
    }
}

static void wait_properly(void)
{
    pthread_mutex_lock(&mutex);
    while (!done)
        pthread_cond_wait(&changed, &mutex);
    pthread_mutex_unlock(&mutex);
}

int main(int argc, char **argv)
{
    bool fixed = argc > 1 && strcmp(argv[1], "fixed") == 0;
    pmix_proc_t me;
    if (PMIx_Init(&me, NULL, 0) != PMIX_SUCCESS)
        return 1;
    pmix_status_t status = PMIx_Fence_nb(NULL, 0, NULL, 0, fenced, NULL);
    if (status == PMIX_SUCCESS) {
        (fixed ? wait_properly : wait_carelessly)();
        status = result;
    }
    if (status != PMIX_SUCCESS && status != PMIX_OPERATION_SUCCEEDED)
        return 1;
    return PMIx_Finalize(NULL, 0) != PMIX_SUCCESS;
}
