/* Futexes, and the semaphores that wait as they do. */
#include "sim/program/preload/libc/libc.h"
#include "sim/program/preload/rank_thread.h"

#include <linux/futex.h>
#include <pthread.h>
#include <semaphore.h>

/* As the kernel's wait on a futex, which a handler's SA_RESTART restarts only if it has no
 * deadline. Returns an errno, or 0. */
static int wait_on_futex(rank_thread_t *self, const void *word, vtime_t deadline)
{
    thread_data_t *data = rank_thread_data(self);
    data->signal_effect =
        deadline == VTIME_FOREVER ? SIGNAL_INTERRUPTS_UNLESS_RESTARTED : SIGNAL_INTERRUPTS;
    wait_end_t end = wait_unless_cancelled(self, word, deadline);
    data->signal_effect = SIGNAL_ENDS_SLEEP;
    pthread_testcancel();
    if (end == WAIT_INTERRUPTED)
        return EINTR;
    return end == WAIT_TIMED_OUT ? ETIMEDOUT : 0;
}

/* A semaphore's count is left to the C library, through the calls that never wait. */
static int take(rank_thread_t *self, sem_t *semaphore, const struct timespec *until)
{
    rank_thread_give_way(self);
    while (REAL(sem_trywait)(semaphore) != 0) {
        int error = wait_on_futex(self, semaphore, time_of_point(until));
        if (error)
            return fail_with(error);
    }
    return 0;
}

STAND_IN int sem_wait(sem_t *semaphore)
{
    FOR_RANK(sem_wait, semaphore);
    return take(self, semaphore, NULL);
}

STAND_IN int sem_timedwait(sem_t *semaphore, const struct timespec *until)
{
    FOR_RANK(sem_timedwait, semaphore, until);
    return take(self, semaphore, until);
}

STAND_IN int sem_clockwait(sem_t *semaphore, clockid_t clock, const struct timespec *until)
{
    FOR_RANK(sem_clockwait, semaphore, clock, until);
    return take(self, semaphore, until);
}

STAND_IN int sem_trywait(sem_t *semaphore)
{
    FOR_RANK(sem_trywait, semaphore);
    rank_thread_give_way(self);
    return REAL(sem_trywait)(semaphore);
}

STAND_IN int sem_post(sem_t *semaphore)
{
    FOR_RANK(sem_post, semaphore);
    int result = REAL(sem_post)(semaphore);
    rank_wake_threads(self->rank, semaphore, 1);
    rank_thread_give_way(self);
    return result;
}

long futex_operate(rank_thread_t *self, const int *word, int operation, int value,
                   const struct timespec *time)
{
    if (operation == FUTEX_WAKE || operation == FUTEX_WAKE_BITSET)
        return rank_wake_threads(self->rank, word, (unsigned)value);
    if (operation != FUTEX_WAIT && operation != FUTEX_WAIT_BITSET)
        rank_refuse("uses a futex in another way than to wait or wake");
    if (*word != value)
        return fail_with(EAGAIN);
    vtime_t deadline = operation == FUTEX_WAIT ? time_after(time) : time_of_point(time);
    return fail_if(wait_on_futex(self, word, deadline));
}
