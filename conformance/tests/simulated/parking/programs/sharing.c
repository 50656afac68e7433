/* Ranks that wait for each other, through shared memory or in vain. Rank 0 is always late. */
#include "conformance/tests/simulated/programs/behaviours.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <linux/futex.h>
#include <semaphore.h>
#include <sys/mman.h>
#include <sys/shm.h>
#include <sys/syscall.h>

enum { RANKS = 3, KEY = 77 };

typedef struct {
    sem_t semaphore;
    pthread_mutex_t mutex;
    pthread_cond_t condition;
    pthread_barrier_t barrier;
    int announced, word, count;
} shared_t;

static void prepare(shared_t *shared)
{
    pthread_mutexattr_t mutex;
    pthread_condattr_t condition;
    pthread_barrierattr_t barrier;
    pthread_mutexattr_init(&mutex);
    pthread_mutexattr_setpshared(&mutex, PTHREAD_PROCESS_SHARED);
    pthread_mutexattr_settype(&mutex, PTHREAD_MUTEX_RECURSIVE);
    pthread_condattr_init(&condition);
    pthread_condattr_setpshared(&condition, PTHREAD_PROCESS_SHARED);
    pthread_barrierattr_init(&barrier);
    pthread_barrierattr_setpshared(&barrier, PTHREAD_PROCESS_SHARED);
    sem_init(&shared->semaphore, 1, 0);
    pthread_mutex_init(&shared->mutex, &mutex);
    pthread_cond_init(&shared->condition, &condition);
    pthread_barrier_init(&shared->barrier, &barrier, RANKS);
}

static void wake_others(shared_t *shared)
{
    sleep(1);
    for (int i = 1; i < RANKS; i++)
        sem_post(&shared->semaphore);
    sleep(1);
    pthread_mutex_lock(&shared->mutex);
    shared->announced = 1;
    pthread_cond_broadcast(&shared->condition);
    pthread_mutex_unlock(&shared->mutex);
    sleep(1);
    shared->word = 1;
    syscall(SYS_futex, &shared->word, FUTEX_WAKE, RANKS);
}

static void await_first(shared_t *shared)
{
    sem_wait(&shared->semaphore);
    pthread_mutex_lock(&shared->mutex);
    while (!shared->announced)
        pthread_cond_wait(&shared->condition, &shared->mutex);
    pthread_mutex_unlock(&shared->mutex);
    while (!shared->word)
        syscall(SYS_futex, &shared->word, FUTEX_WAIT, 0, NULL);
}

static void use(shared_t *shared)
{
    if (!me.rank)
        prepare(shared);
    fence();
    (me.rank ? await_first : wake_others)(shared);
    pthread_mutex_lock(&shared->mutex);
    int count = shared->count;
    sleep(1);
    shared->count = count + 1;
    pthread_mutex_unlock(&shared->mutex);
    pthread_barrier_wait(&shared->barrier);
    printf("%d\n", shared->count);
}

static void maps(void)
{
    int file = shm_open("/sharing", O_RDWR | O_CREAT, 0600);
    if (ftruncate(file, sizeof(shared_t)) == 0)
        use(mmap(NULL, sizeof(shared_t), PROT_READ | PROT_WRITE, MAP_SHARED, file, 0));
}

static void attaches(void)
{
    use(shmat(shmget(KEY, sizeof(shared_t), IPC_CREAT | 0600), NULL, 0));
}

static void names(void)
{
    sem_t *semaphore = sem_open("/sharing", O_CREAT, 0600, 0);
    if (!me.rank)
        sleep(1);
    printf("%d\n", me.rank ? sem_wait(semaphore) : sem_post(semaphore));
}

static void leaves(void)
{
    if (me.rank) {
        sleep(1);
        fence();
    }
}

/* For a scenario to end the others, which the host would otherwise take for a failure. */
static void lingers(void)
{
    if (me.rank) {
        PMIx_Finalize(NULL, 0);
        pause();
    }
    sleep(2);
    fence();
}

extern int MPI_Init(int *argc, char ***argv) __attribute__((weak));

static void looks_for_mpi(void)
{
    printf("%d %d\n", MPI_Init != NULL, dlsym(RTLD_DEFAULT, "PMPI_Barrier") != NULL);
}

static void *locks_and_ends(void *mutex)
{
    pthread_mutex_lock(mutex);
    sleep(2);
    return NULL;
}

static void abandons_mutex(void)
{
    pthread_mutexattr_t robust;
    pthread_mutex_t mutex;
    pthread_t thread;
    pthread_mutexattr_init(&robust);
    pthread_mutexattr_setrobust(&robust, PTHREAD_MUTEX_ROBUST);
    pthread_mutex_init(&mutex, &robust);
    pthread_create(&thread, NULL, locks_and_ends, &mutex);
    sleep(1);
    pthread_mutex_lock(&mutex);
}

MAIN(BEHAVIOUR(abandons_mutex), BEHAVIOUR(looks_for_mpi), BEHAVIOUR(lingers), BEHAVIOUR(maps),
     BEHAVIOUR(attaches), BEHAVIOUR(names), BEHAVIOUR(leaves))
