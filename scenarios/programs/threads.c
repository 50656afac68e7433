/* Threads share a sum under a mutex and keep their own thread-locals, while the main thread fences.
 */
#include <pmix.h>
#include <pthread.h>
#include <sched.h>
#include <semaphore.h>
#include <stdio.h>

enum { THREADS = 3, ROUNDS = 10 };

typedef struct {
    pthread_t thread;
    unsigned step, added;
} worker_t;

static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
static pthread_barrier_t all_added;
static sem_t go;
static unsigned sum;
static _Thread_local unsigned mine = 1000;

static void *work(void *argument)
{
    worker_t *worker = argument;
    sem_wait(&go);
    for (int round = 0; round < ROUNDS; round++) {
        pthread_mutex_lock(&mutex);
        unsigned before = sum;
        sched_yield();
        sum = before + worker->step;
        pthread_mutex_unlock(&mutex);
        mine += worker->step;
    }
    pthread_barrier_wait(&all_added);
    worker->added = mine;
    return worker;
}

int main(void)
{
    pmix_proc_t me;
    worker_t workers[THREADS];
    if (PMIx_Init(&me, NULL, 0) != PMIX_SUCCESS)
        return 1;
    sem_init(&go, 0, 0);
    pthread_barrier_init(&all_added, NULL, THREADS + 1);
    for (unsigned i = 0; i < THREADS; i++) {
        workers[i].step = me.rank + i + 1;
        if (pthread_create(&workers[i].thread, NULL, work, &workers[i]) != 0)
            return 1;
    }

    for (int i = 0; i < THREADS; i++) {
        sem_post(&go);
        if (PMIx_Fence(NULL, 0, NULL, 0) != PMIX_SUCCESS)
            return 1;
    }
    pthread_barrier_wait(&all_added);
    printf("rank %u: sum %u, main thread has %u\n", me.rank, sum, mine);

    for (int i = 0; i < THREADS; i++) {
        void *returned;
        pthread_join(workers[i].thread, &returned);
        printf("rank %u: thread %d has %u\n", me.rank, i, ((worker_t *)returned)->added);
    }
    pthread_barrier_destroy(&all_added);
    sem_destroy(&go);
    return PMIx_Finalize(NULL, 0) != PMIX_SUCCESS;
}
