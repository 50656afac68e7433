/* POSIX threads. A pthread_t is the address of a rank_thread_t. */
#include "sim/program/preload/libc/libc.h"
#include "sim/program/preload/rank_thread.h"

#include <pthread.h>
#include <signal.h>

/* Our keys are told from the C library's by their size. */
enum { FIRST_KEY = 1 << 20 };

static rank_thread_t *thread_of(pthread_t thread)
{
    return (rank_thread_t *)thread; /* NOLINT(performance-no-int-to-ptr) */
}

wait_end_t cancellable_wait(rank_thread_t *self, const void *address, vtime_t deadline)
{
    /* Even a wait for the past takes time, or a loop around it would stop the clock. */
    wait_end_t end =
        self->cancelled ? WAIT_INTERRUPTED
                        : rank_thread_wait(self, address,
                                           deadline > virtual_now() ? deadline : virtual_now() + 1);
    pthread_testcancel();
    return end;
}

STAND_IN int pthread_create(pthread_t *thread, const pthread_attr_t *attributes,
                            void *(*start)(void *), void *argument)
{
    FOR_RANK(pthread_create, thread, attributes, start, argument);
    *thread = (pthread_t)rank_thread_start(self->rank, start, argument);
    rank_thread_give_way(self);
    return 0;
}

STAND_IN pthread_t pthread_self(void)
{
    return current_thread ? (pthread_t)current_thread : REAL(pthread_self)();
}

STAND_IN void pthread_exit(void *result)
{
    if (current_thread)
        rank_thread_exit(result);
    REAL(pthread_exit)(result);
    abort();
}

STAND_IN int pthread_timedjoin_np(pthread_t thread, void **result, const struct timespec *until)
{
    FOR_RANK(pthread_timedjoin_np, thread, result, until);
    rank_thread_t *other = thread_of(thread);
    if (other == self)
        return EDEADLK;
    while (!other->ended)
        if (cancellable_wait(self, other, time_of_point(until)) == WAIT_TIMED_OUT && !other->ended)
            return ETIMEDOUT;
    if (result)
        *result = rank_thread_data(other)->result;
    return 0;
}

STAND_IN int pthread_join(pthread_t thread, void **result)
{
    FOR_RANK(pthread_join, thread, result);
    return pthread_timedjoin_np(thread, result, NULL);
}

STAND_IN int pthread_tryjoin_np(pthread_t thread, void **result)
{
    FOR_RANK(pthread_tryjoin_np, thread, result);
    rank_thread_give_way(self);
    return thread_of(thread)->ended ? pthread_join(thread, result) : EBUSY;
}

STAND_IN int pthread_cancel(pthread_t thread)
{
    FOR_RANK(pthread_cancel, thread);
    thread_of(thread)->cancelled = true;
    rank_thread_interrupt(thread_of(thread));
    return 0;
}

STAND_IN void pthread_testcancel(void)
{
    if (current_thread && current_thread->cancelled)
        rank_thread_exit(PTHREAD_CANCELED); /* NOLINT(performance-no-int-to-ptr) */
}

STAND_IN int pthread_kill(pthread_t thread, int signal)
{
    FOR_RANK(pthread_kill, thread, signal);
    return raise(signal) == 0 ? 0 : errno;
}

/* These mean nothing to a rank's thread, and the C library must not be given its pthread_t. */
#define IGNORED(name, arguments, ...)                                                              \
    STAND_IN int name(__VA_ARGS__)                                                                 \
    {                                                                                              \
        return current_thread ? 0 : REAL(name) arguments;                                          \
    }

IGNORED(pthread_detach, (thread), pthread_t thread)
IGNORED(pthread_setname_np, (thread, name), pthread_t thread, const char *name)
IGNORED(pthread_setaffinity_np, (thread, size, set), pthread_t thread, size_t size,
        const cpu_set_t *set)
IGNORED(sched_setaffinity, (process, size, set), pid_t process, size_t size, const cpu_set_t *set)

/* These ask about the one real thread. */
#define OF_REAL_THREAD(name, arguments, ...)                                                       \
    STAND_IN int name(pthread_t thread, __VA_ARGS__)                                               \
    {                                                                                              \
        thread = current_thread ? REAL(pthread_self)() : thread;                                   \
        return REAL(name) arguments;                                                               \
    }

OF_REAL_THREAD(pthread_getname_np, (thread, name, size), char *name, size_t size)
OF_REAL_THREAD(pthread_getaffinity_np, (thread, size, set), size_t size, cpu_set_t *set)
OF_REAL_THREAD(pthread_getattr_np, (thread, attributes), pthread_attr_t *attributes)

/* Keys are numbered through all ranks and runs, since a shared library's are everybody's. */
static void (**key_destructors)(void *value);
static size_t key_count;

STAND_IN int pthread_key_create(pthread_key_t *key, void (*destructor)(void *))
{
    FOR_RANK(pthread_key_create, key, destructor);
    *key = FIRST_KEY + (pthread_key_t)key_count;
    *PUSH(key_destructors, key_count) = destructor;
    return 0;
}

STAND_IN int pthread_key_delete(pthread_key_t key)
{
    if (key < FIRST_KEY)
        return REAL(pthread_key_delete)(key);
    key_destructors[key - FIRST_KEY] = NULL;
    return 0;
}

static void **slot_for(pthread_key_t key)
{
    thread_data_t *data = rank_thread_data(current_thread);
    for (size_t i = 0; i < data->count; i++)
        if (data->objects[i].key == key)
            return &data->objects[i].object;
    thread_object_t *entry = PUSH(data->objects, data->count);
    *entry = (thread_object_t){key_destructors[key - FIRST_KEY], NULL, key};
    return &entry->object;
}

STAND_IN void *pthread_getspecific(pthread_key_t key)
{
    return current_thread && key >= FIRST_KEY ? *slot_for(key) : REAL(pthread_getspecific)(key);
}

STAND_IN int pthread_setspecific(pthread_key_t key, const void *value)
{
    if (!current_thread || key < FIRST_KEY)
        return REAL(pthread_setspecific)(key, value);
    *slot_for(key) = (void *)value;
    return 0;
}

STAND_IN int __cxa_thread_atexit_impl(void (*destructor)(void *), void *object, void *owner)
{
    if (!current_thread || !image_has(owner))
        return REAL(__cxa_thread_atexit_impl)(destructor, object, owner);
    /* dlclose must not take the destructor's data away. */
    image_instance(&current_thread->rank->image, object_at(owner))->permanent = true;
    thread_data_t *data = rank_thread_data(current_thread);
    *PUSH(data->objects, data->count) = (thread_object_t){destructor, object, 0};
    return 0;
}
