/* Mutexes, condition variables and their kin. Their state is kept in the objects themselves, in the
 * members that the C library's initialisers set. */
#include "sim/program/preload/libc/libc.h"

#include <limits.h>
#include <pmixsim/second.h>
#include <pthread.h>
#include <sys/param.h>
#include <unistd.h>

/* Of a mutex's `__kind`: the bits that give its type, and the one that makes it robust. */
enum { KIND_MASK = 3, KIND_ROBUST = 16 };

/* Waits while `condition` holds, and returns ETIMEDOUT from the calling function after `deadline`.
 */
#define WAIT_WHILE(condition, address, deadline)                                                   \
    while (condition)                                                                              \
        if (rank_thread_wait(self, address, deadline) == WAIT_TIMED_OUT && (condition))            \
    return ETIMEDOUT

/* No two threads of a run have the same, since a mutex may be in shared memory. */
static int owner_id(rank_thread_t *self)
{
    static int last;
    if (!self->owner_id)
        self->owner_id = ++last;
    return self->owner_id;
}

static bool holds(rank_thread_t *self, const pthread_mutex_t *mutex)
{
    return mutex->__data.__lock && mutex->__data.__owner == owner_id(self);
}

/* Whether the mutex is robust and locked. Nobody can take it over if its owner has ended. */
static bool check_robust(const pthread_mutex_t *mutex)
{
    if (!mutex->__data.__lock || !(mutex->__data.__kind & KIND_ROBUST))
        return false;
    for (size_t i = 0; i < runtime.rank_count; i++) {
        program_rank_t *rank = runtime.ranks[i];
        for (rank_thread_t *thread = rank && !rank->ended ? &rank->main : NULL; thread;
             thread = thread->next)
            if (thread->owner_id == mutex->__data.__owner && !thread->ended)
                return true;
    }
    rank_refuse("locks a robust mutex whose owner has ended");
}

static int await_unlock(rank_thread_t *self, pthread_mutex_t *mutex, vtime_t deadline)
{
    /* The end of its owner wakes nobody. */
    while (check_robust(mutex) && virtual_now() < deadline)
        rank_thread_wait(self, mutex, MIN(deadline, virtual_now() + SECOND));
    WAIT_WHILE(mutex->__data.__lock, mutex, deadline);
    return 0;
}

/* `__nusers` counts the threads that wait. */
static int acquire(rank_thread_t *self, pthread_mutex_t *mutex, vtime_t deadline)
{
    int kind = mutex->__data.__kind & KIND_MASK;
    if (holds(self, mutex) && kind == PTHREAD_MUTEX_ERRORCHECK)
        return EDEADLK;
    if (mutex->__data.__lock && (!holds(self, mutex) || kind != PTHREAD_MUTEX_RECURSIVE)) {
        mutex->__data.__nusers++;
        int error = await_unlock(self, mutex, deadline);
        mutex->__data.__nusers--;
        if (error)
            return error;
    }
    mutex->__data.__lock = 1;
    mutex->__data.__owner = owner_id(self);
    mutex->__data.__count++;
    return 0;
}

static int release(rank_thread_t *self, pthread_mutex_t *mutex)
{
    int kind = mutex->__data.__kind & KIND_MASK;
    if (!holds(self, mutex) &&
        (kind == PTHREAD_MUTEX_ERRORCHECK || kind == PTHREAD_MUTEX_RECURSIVE))
        return EPERM;
    if (mutex->__data.__count && --mutex->__data.__count)
        return 0;
    mutex->__data.__lock = mutex->__data.__owner = 0;
    if (mutex->__data.__nusers)
        rank_wake_threads(self->rank, mutex, 1);
    return 0;
}

STAND_IN int pthread_mutex_clocklock(pthread_mutex_t *mutex, clockid_t clock,
                                     const struct timespec *until)
{
    FOR_RANK(pthread_mutex_clocklock, mutex, clock, until);
    rank_thread_give_way(self);
    return acquire(self, mutex, time_of_point(until));
}

STAND_IN int pthread_mutex_timedlock(pthread_mutex_t *mutex, const struct timespec *until)
{
    FOR_RANK(pthread_mutex_timedlock, mutex, until);
    return pthread_mutex_clocklock(mutex, CLOCK_REALTIME, until);
}

STAND_IN int pthread_mutex_lock(pthread_mutex_t *mutex)
{
    FOR_RANK(pthread_mutex_lock, mutex);
    rank_thread_give_way(self);
    return acquire(self, mutex, VTIME_FOREVER);
}

STAND_IN int pthread_mutex_trylock(pthread_mutex_t *mutex)
{
    FOR_RANK(pthread_mutex_trylock, mutex);
    rank_thread_give_way(self);
    check_robust(mutex);
    bool again =
        holds(self, mutex) && (mutex->__data.__kind & KIND_MASK) == PTHREAD_MUTEX_RECURSIVE;
    return mutex->__data.__lock && !again ? EBUSY : acquire(self, mutex, VTIME_FOREVER);
}

STAND_IN int pthread_mutex_unlock(pthread_mutex_t *mutex)
{
    FOR_RANK(pthread_mutex_unlock, mutex);
    int error = release(self, mutex);
    rank_thread_give_way(self);
    return error;
}

static int await_signal(rank_thread_t *self, pthread_cond_t *condition, pthread_mutex_t *mutex,
                        const struct timespec *until)
{
    rank_thread_give_way(self);
    int error = release(self, mutex);
    if (error)
        return error;
    wait_end_t end = wait_unless_cancelled(self, condition, time_of_point(until));
    acquire(self, mutex, VTIME_FOREVER);
    /* Its clean-up handlers expect to hold the mutex. */
    pthread_testcancel();
    return end == WAIT_TIMED_OUT ? ETIMEDOUT : 0;
}

STAND_IN int pthread_cond_wait(pthread_cond_t *condition, pthread_mutex_t *mutex)
{
    FOR_RANK(pthread_cond_wait, condition, mutex);
    return await_signal(self, condition, mutex, NULL);
}

STAND_IN int pthread_cond_timedwait(pthread_cond_t *condition, pthread_mutex_t *mutex,
                                    const struct timespec *until)
{
    FOR_RANK(pthread_cond_timedwait, condition, mutex, until);
    return await_signal(self, condition, mutex, until);
}

STAND_IN int pthread_cond_clockwait(pthread_cond_t *condition, pthread_mutex_t *mutex,
                                    clockid_t clock, const struct timespec *until)
{
    FOR_RANK(pthread_cond_clockwait, condition, mutex, clock, until);
    return await_signal(self, condition, mutex, until);
}

STAND_IN int pthread_cond_signal(pthread_cond_t *condition)
{
    FOR_RANK(pthread_cond_signal, condition);
    rank_wake_threads(self->rank, condition, 1);
    rank_thread_give_way(self);
    return 0;
}

STAND_IN int pthread_cond_broadcast(pthread_cond_t *condition)
{
    FOR_RANK(pthread_cond_broadcast, condition);
    rank_wake_threads(self->rank, condition, UINT_MAX);
    rank_thread_give_way(self);
    return 0;
}

static int share(rank_thread_t *self, pthread_rwlock_t *lock, bool writing, bool trying,
                 const struct timespec *until)
{
    unsigned *readers = &lock->__data.__readers, *writers = &lock->__data.__writers;
    rank_thread_give_way(self);
    if (trying && (*writers || (writing && *readers)))
        return EBUSY;
    WAIT_WHILE(*writers || (writing && *readers), lock, time_of_point(until));
    ++*(writing ? writers : readers);
    return 0;
}

#define RWLOCK(kind, writing)                                                                      \
    STAND_IN int pthread_rwlock_##kind(pthread_rwlock_t *lock)                                     \
    {                                                                                              \
        FOR_RANK(pthread_rwlock_##kind, lock);                                                     \
        return share(self, lock, writing, false, NULL);                                            \
    }                                                                                              \
    STAND_IN int pthread_rwlock_try##kind(pthread_rwlock_t *lock)                                  \
    {                                                                                              \
        FOR_RANK(pthread_rwlock_try##kind, lock);                                                  \
        return share(self, lock, writing, true, NULL);                                             \
    }                                                                                              \
    STAND_IN int pthread_rwlock_timed##kind(pthread_rwlock_t *lock, const struct timespec *until)  \
    {                                                                                              \
        FOR_RANK(pthread_rwlock_timed##kind, lock, until);                                         \
        return share(self, lock, writing, false, until);                                           \
    }                                                                                              \
    STAND_IN int pthread_rwlock_clock##kind(pthread_rwlock_t *lock, clockid_t clock,               \
                                            const struct timespec *until)                          \
    {                                                                                              \
        FOR_RANK(pthread_rwlock_clock##kind, lock, clock, until);                                  \
        return share(self, lock, writing, false, until);                                           \
    }

RWLOCK(rdlock, false)
RWLOCK(wrlock, true)

STAND_IN int pthread_rwlock_unlock(pthread_rwlock_t *lock)
{
    FOR_RANK(pthread_rwlock_unlock, lock);
    --*(lock->__data.__writers ? &lock->__data.__writers : &lock->__data.__readers);
    rank_wake_threads(self->rank, lock, UINT_MAX);
    rank_thread_give_way(self);
    return 0;
}

/* Trying and unlocking never wait, so the C library's do. */
STAND_IN int pthread_spin_lock(pthread_spinlock_t *lock)
{
    FOR_RANK(pthread_spin_lock, lock);
    rank_thread_give_way(self);
    while (pthread_spin_trylock(lock) != 0)
        sched_yield();
    return 0;
}

typedef struct {
    unsigned count, arrived;
} barrier_state_t;

STAND_IN int pthread_barrier_init(pthread_barrier_t *barrier,
                                  const pthread_barrierattr_t *attributes, unsigned count)
{
    FOR_RANK(pthread_barrier_init, barrier, attributes, count);
    *(barrier_state_t *)barrier = (barrier_state_t){.count = count};
    return count ? 0 : EINVAL;
}

STAND_IN int pthread_barrier_destroy(pthread_barrier_t *barrier)
{
    return current_thread ? 0 : REAL(pthread_barrier_destroy)(barrier);
}

STAND_IN int pthread_barrier_wait(pthread_barrier_t *barrier)
{
    FOR_RANK(pthread_barrier_wait, barrier);
    barrier_state_t *state = (barrier_state_t *)barrier;
    if (++state->arrived < state->count) {
        while (rank_thread_wait(self, barrier, VTIME_FOREVER) != WAIT_WOKEN)
            continue;
        return 0;
    }
    state->arrived = 0;
    rank_wake_threads(self->rank, barrier, UINT_MAX);
    return PTHREAD_BARRIER_SERIAL_THREAD;
}

/* True if the caller is to do what is done once, and then to call once_end. */
static bool once_begin(const char *name, char *busy, const char *done)
{
    INTERCEPT(intercept, name);
    while (*busy && intercept.thread)
        rank_thread_wait(intercept.thread, busy, VTIME_FOREVER);
    *busy = (char)!*done;
    return *busy;
}

static void once_end(char *const *busy)
{
    **busy = false;
    if (current_thread)
        rank_wake_threads(current_thread->rank, *busy, UINT_MAX);
}

STAND_IN int pthread_once(pthread_once_t *once, void (*work)(void))
{
    enum { DONE = 2 }; /* as the C library has it, in the lowest byte */

    if (!current_thread)
        return REAL(pthread_once)(once, work);
    if (once_begin(__func__, (char *)once + 1, (char *)once)) {
        /* An exception from `work` passes through here. */
        char *busy __attribute__((cleanup(once_end), unused)) = (char *)once + 1;
        work();
        *(char *)once = DONE;
    }
    return 0;
}

/* C++'s guards of static locals. Their first byte says that the object is ready. */
STAND_IN int __cxa_guard_acquire(char *guard)
{
    return once_begin("the constructor of a static object", guard + 1, guard);
}

STAND_IN void __cxa_guard_abort(char *guard)
{
    once_end(&(char *){guard + 1});
}

STAND_IN void __cxa_guard_release(char *guard)
{
    *guard = true;
    __cxa_guard_abort(guard);
}
