/* C11's threads, over the POSIX ones. The C library's own would pass our stand-ins by. */
#include "sim/program/preload/libc/libc.h"

#include <pthread.h>
#include <threads.h>

static int result_of(int error)
{
    switch (error) {
    case 0:
        return thrd_success;
    case EBUSY:
        return thrd_busy;
    case ETIMEDOUT:
        return thrd_timedout;
    default:
        return thrd_error;
    }
}

#define C11_STAND_IN(name, call, ...)                                                              \
    STAND_IN int name(__VA_ARGS__)                                                                 \
    {                                                                                              \
        INTERCEPT(intercept, #name);                                                               \
        return result_of(call);                                                                    \
    }

C11_STAND_IN(mtx_lock, pthread_mutex_lock((void *)mutex), mtx_t *mutex)
C11_STAND_IN(mtx_trylock, pthread_mutex_trylock((void *)mutex), mtx_t *mutex)
C11_STAND_IN(mtx_timedlock, pthread_mutex_timedlock((void *)mutex, until), mtx_t *mutex,
             const struct timespec *until)
C11_STAND_IN(mtx_unlock, pthread_mutex_unlock((void *)mutex), mtx_t *mutex)
C11_STAND_IN(cnd_wait, pthread_cond_wait((void *)condition, (void *)mutex), cnd_t *condition,
             mtx_t *mutex)
C11_STAND_IN(cnd_timedwait, pthread_cond_timedwait((void *)condition, (void *)mutex, until),
             cnd_t *condition, mtx_t *mutex, const struct timespec *until)
C11_STAND_IN(cnd_signal, pthread_cond_signal((void *)condition), cnd_t *condition)
C11_STAND_IN(cnd_broadcast, pthread_cond_broadcast((void *)condition), cnd_t *condition)
C11_STAND_IN(thrd_detach, pthread_detach(thread), thrd_t thread)
C11_STAND_IN(tss_create, pthread_key_create(key, destructor), tss_t *key, tss_dtor_t destructor)
C11_STAND_IN(tss_set, pthread_setspecific(key, value), tss_t key, void *value)
/* An int comes back in the same register as a pointer. */
C11_STAND_IN(thrd_create,
             pthread_create(thread, NULL, (void *(*)(void *))(void (*)(void))start, argument),
             thrd_t *thread, thrd_start_t start, void *argument)

STAND_IN int thrd_join(thrd_t thread, int *result)
{
    INTERCEPT(intercept, __func__);
    void *returned = NULL;
    int error = pthread_join(thread, &returned);
    if (result)
        *result = (int)(intptr_t)returned;
    return result_of(error);
}

STAND_IN void thrd_exit(int result)
{
    pthread_exit((void *)(intptr_t)result); /* NOLINT(performance-no-int-to-ptr) */
}

STAND_IN thrd_t thrd_current(void)
{
    return pthread_self();
}

STAND_IN int thrd_sleep(const struct timespec *time, struct timespec *left)
{
    INTERCEPT(intercept, __func__);
    return nanosleep(time, left);
}

STAND_IN void thrd_yield(void)
{
    INTERCEPT(intercept, __func__);
    sched_yield();
}

STAND_IN void *tss_get(tss_t key)
{
    return pthread_getspecific(key);
}

STAND_IN void tss_delete(tss_t key)
{
    pthread_key_delete(key);
}

STAND_IN void call_once(once_flag *once, void (*work)(void))
{
    pthread_once((pthread_once_t *)once, work);
}
