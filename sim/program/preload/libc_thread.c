/* POSIX threads, as strands. A pthread_t is a strand's address. */
#include "sim/program/preload/stand_in.h"

#include <limits.h>
#include <pthread.h>
#include <signal.h>
#include <utlist.h>

/* Ours are told from the C library's by their size. */
enum { FIRST_KEY = 1 << 20 };

typedef struct {
    void (*run)(void *object);
    void *object;
    pthread_key_t key; /* or 0 for the destructor of a C++ thread_local */
} belonging_t;

typedef struct {
    void *(*start)(void *argument);
    void *argument, *result;
    belonging_t *belongings;
    size_t count;
} life_t;

static void release_life(void *life)
{
    free(((life_t *)life)->belongings);
}

static life_t *life_of(strand_t *strand)
{
    static const part_kind_t kind = {sizeof(life_t), release_life};
    return parts_get(&strand->parts, &kind);
}

static strand_t *strand_of(pthread_t thread)
{
    return (strand_t *)thread; /* NOLINT(performance-no-int-to-ptr) */
}

static void drop_belongings(strand_t *strand, bool keyed)
{
    life_t *life = life_of(strand);
    for (size_t i = life->count; i-- > 0;) {
        belonging_t belonging = life->belongings[i];
        if ((belonging.key != 0) != keyed || !belonging.object)
            continue;
        life->belongings[i].object = NULL;
        if (belonging.run)
            belonging.run(belonging.object);
    }
}

void strand_run_destructors(strand_t *strand)
{
    if (strand->parts.first)
        drop_belongings(strand, false);
}

void strand_exit(void *result)
{
    strand_t *self = strand_current;
    guest_t *guest = self->guest;
    life_of(self)->result = result;
    self->cancelled = false;
    drop_belongings(self, false);
    drop_belongings(self, true);
    self->ended = self->number != 0;
    self->in = (whereabouts_t){0};
    strands_wake(guest, self, UINT_MAX);
    /* The others may still use the main thread's stack, so that one stays until they have gone. */
    if (self == &guest->main) {
        while (guest->progress.next)
            strand_wait(self, guest->progress.next, VTIME_FOREVER);
        guest_exit(0);
    }
    if (self->ended) {
        LL_DELETE(guest->progress.next, self);
        LL_PREPEND(guest->departed, self);
    }
    engine_quit(the_world->engine);
}

static void run(void *strand)
{
    const life_t *life = life_of(strand);
    strand_exit(life->start(life->argument));
}

strand_t *strand_start(guest_t *guest, void *(*start)(void *argument), void *argument)
{
    strand_t *strand = NEW(strand_t);
    *strand = (strand_t){.guest = guest, .number = ++guest->strand_count};
    *life_of(strand) = (life_t){.start = start, .argument = argument};
    LL_APPEND(guest->progress.next, strand);
    engine_spawn_other(the_world->engine, &world_resident(the_world, guest->process)->actor, run,
                       strand);
    return strand;
}

wait_end_t cancellable_wait(strand_t *self, const void *address, vtime_t deadline)
{
    /* Even a wait for the past takes time, or a loop around it would stop the clock. */
    wait_end_t end =
        self->cancelled
            ? WAIT_INTERRUPTED
            : strand_wait(self, address, deadline > strand_now() ? deadline : strand_now() + 1);
    pthread_testcancel();
    return end;
}

STAND_IN int pthread_create(pthread_t *thread, const pthread_attr_t *attributes,
                            void *(*start)(void *), void *argument)
{
    FOR_GUEST(pthread_create, thread, attributes, start, argument);
    *thread = (pthread_t)strand_start(self->guest, start, argument);
    strand_give_way(self);
    return 0;
}

STAND_IN pthread_t pthread_self(void)
{
    return strand_current ? (pthread_t)strand_current : REAL(pthread_self)();
}

STAND_IN void pthread_exit(void *result)
{
    if (strand_current)
        strand_exit(result);
    REAL(pthread_exit)(result);
    abort();
}

STAND_IN int pthread_timedjoin_np(pthread_t thread, void **result, const struct timespec *until)
{
    FOR_GUEST(pthread_timedjoin_np, thread, result, until);
    strand_t *other = strand_of(thread);
    if (other == self)
        return EDEADLK;
    while (!other->ended)
        if (cancellable_wait(self, other, time_of_point(until)) == WAIT_TIMED_OUT && !other->ended)
            return ETIMEDOUT;
    if (result)
        *result = life_of(other)->result;
    return 0;
}

STAND_IN int pthread_join(pthread_t thread, void **result)
{
    FOR_GUEST(pthread_join, thread, result);
    return pthread_timedjoin_np(thread, result, NULL);
}

STAND_IN int pthread_tryjoin_np(pthread_t thread, void **result)
{
    FOR_GUEST(pthread_tryjoin_np, thread, result);
    strand_give_way(self);
    return strand_of(thread)->ended ? pthread_join(thread, result) : EBUSY;
}

STAND_IN int pthread_cancel(pthread_t thread)
{
    FOR_GUEST(pthread_cancel, thread);
    strand_of(thread)->cancelled = true;
    strand_interrupt(strand_of(thread));
    return 0;
}

STAND_IN void pthread_testcancel(void)
{
    if (strand_current && strand_current->cancelled)
        strand_exit(PTHREAD_CANCELED); /* NOLINT(performance-no-int-to-ptr) */
}

STAND_IN int pthread_kill(pthread_t thread, int signal)
{
    FOR_GUEST(pthread_kill, thread, signal);
    return raise(signal) == 0 ? 0 : errno;
}

/* These are nothing to a strand, and the C library must not be given one. */
#define IGNORED(name, arguments, ...)                                                              \
    STAND_IN int name(__VA_ARGS__)                                                                 \
    {                                                                                              \
        return strand_current ? 0 : REAL(name) arguments;                                          \
    }

IGNORED(pthread_detach, (thread), pthread_t thread)
IGNORED(pthread_setname_np, (thread, name), pthread_t thread, const char *name)
IGNORED(pthread_setaffinity_np, (thread, size, set), pthread_t thread, size_t size,
        const cpu_set_t *set)
IGNORED(pthread_setschedparam, (thread, policy, parameters), pthread_t thread, int policy,
        const struct sched_param *parameters)
IGNORED(sched_setaffinity, (process, size, set), pid_t process, size_t size, const cpu_set_t *set)

/* These ask about the one real thread. */
#define OF_REAL_THREAD(name, arguments, ...)                                                       \
    STAND_IN int name(pthread_t thread, __VA_ARGS__)                                               \
    {                                                                                              \
        thread = strand_current ? REAL(pthread_self)() : thread;                                   \
        return REAL(name) arguments;                                                               \
    }

OF_REAL_THREAD(pthread_getname_np, (thread, name, size), char *name, size_t size)
OF_REAL_THREAD(pthread_getaffinity_np, (thread, size, set), size_t size, cpu_set_t *set)
OF_REAL_THREAD(pthread_getattr_np, (thread, attributes), pthread_attr_t *attributes)
OF_REAL_THREAD(pthread_getschedparam, (thread, policy, parameters), int *policy,
               struct sched_param *parameters)

/* Keys are numbered through all guests and runs, since a shared library's are everybody's. */
static void (**key_destructors)(void *value);
static size_t key_count;

STAND_IN int pthread_key_create(pthread_key_t *key, void (*destructor)(void *))
{
    FOR_GUEST(pthread_key_create, key, destructor);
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
    life_t *life = life_of(strand_current);
    for (size_t i = 0; i < life->count; i++)
        if (life->belongings[i].key == key)
            return &life->belongings[i].object;
    belonging_t *belonging = PUSH(life->belongings, life->count);
    *belonging = (belonging_t){key_destructors[key - FIRST_KEY], NULL, key};
    return &belonging->object;
}

STAND_IN void *pthread_getspecific(pthread_key_t key)
{
    return strand_current && key >= FIRST_KEY ? *slot_for(key) : REAL(pthread_getspecific)(key);
}

STAND_IN int pthread_setspecific(pthread_key_t key, const void *value)
{
    if (!strand_current || key < FIRST_KEY)
        return REAL(pthread_setspecific)(key, value);
    *slot_for(key) = (void *)value;
    return 0;
}

STAND_IN int __cxa_thread_atexit_impl(void (*destructor)(void *), void *object, void *owner)
{
    if (!strand_current || !image_has(owner))
        return REAL(__cxa_thread_atexit_impl)(destructor, object, owner);
    life_t *life = life_of(strand_current);
    *PUSH(life->belongings, life->count) = (belonging_t){destructor, object, 0};
    return 0;
}
