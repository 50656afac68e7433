/* POSIX threads. */
#include "sim/program/preload/libc/libc.h"
#include "sim/program/preload/libc/thread_pools.h"
#include "sim/program/preload/rank_thread.h"
#include "sim/program/preload/signals.h"

static const part_kind_t default_size_part = {sizeof(size_t), NULL};

static size_t default_stack_size(const program_rank_t *rank)
{
    const size_t *chosen = parts_find(&rank->parts, &default_size_part);
    return chosen ? *chosen : DEFAULT_STACK_SIZE;
}

/* Of the default attributes, only the size of the stack means anything to a rank. */
STAND_IN int pthread_setattr_default_np(const pthread_attr_t *attributes)
{
    FOR_RANK(pthread_setattr_default_np, attributes);
    return pthread_attr_getstacksize(attributes, parts_get(&self->rank->parts, &default_size_part));
}

STAND_IN int pthread_getattr_default_np(pthread_attr_t *attributes)
{
    FOR_RANK(pthread_getattr_default_np, attributes);
    pthread_attr_init(attributes);
    return pthread_attr_setstacksize(attributes, default_stack_size(self->rank));
}

/* Attributes without a binding give a full mask. */
static void apply_binding(rank_thread_t *thread, const pthread_attr_t *attributes)
{
    cpu_set_t pus;
    if (pthread_attr_getaffinity_np(attributes, sizeof(pus), &pus) == 0 &&
        CPU_COUNT(&pus) < CPU_SETSIZE)
        pthread_setaffinity_np((pthread_t)thread, sizeof(pus), &pus);
}

static void apply_attributes(rank_thread_t *thread, const pthread_attr_t *attributes)
{
    thread_data_t *data = rank_thread_data(thread);
    sigset_t blocked;
    int state;
    data->detached =
        pthread_attr_getdetachstate(attributes, &state) == 0 && state == PTHREAD_CREATE_DETACHED;
    if (pthread_attr_getsigmask_np(attributes, &blocked) == 0)
        data->blocked_signals = signals_in(&blocked);
    apply_binding(thread, attributes);
}

STAND_IN int pthread_create(pthread_t *thread, const pthread_attr_t *attributes,
                            void *(*start)(void *), void *argument)
{
    FOR_RANK(pthread_create, thread, attributes, start, argument);
    thread_pools_check((const void *)start);
    size_t stack_size = default_stack_size(self->rank);
    if (attributes)
        pthread_attr_getstacksize(attributes, &stack_size);
    rank_thread_t *new = rank_thread_start(self->rank, start, argument, stack_size);
    if (!new)
        engine_quit(the_world->engine);
    thread_data_t *data = rank_thread_data(new);
    data->creator = self;
    data->first_float_env = float_env_get();
    data->blocked_signals = rank_thread_data(self)->blocked_signals;
    memcpy(data->name, rank_thread_data(self)->name, sizeof(data->name));
    if (attributes)
        apply_attributes(new, attributes);
    *thread = (pthread_t) new;
    rank_thread_give_way(self);
    return 0;
}

STAND_IN pthread_t pthread_self(void)
{
    return current_thread ? rank_thread_id(current_thread) : REAL(pthread_self)();
}

STAND_IN int pthread_timedjoin_np(pthread_t thread, void **result, const struct timespec *until)
{
    FOR_RANK(pthread_timedjoin_np, thread, result, until);
    rank_thread_t *other = rank_thread_of(thread);
    if (other == self)
        return EDEADLK;
    if (rank_thread_data(other)->detached)
        return EINVAL;
    while (!other->ended)
        if (cancellable_wait(self, other, time_of_point(until)) == WAIT_TIMED_OUT && !other->ended)
            return ETIMEDOUT;
    if (result)
        *result = rank_thread_data(other)->result;
    return 0;
}

STAND_IN int pthread_clockjoin_np(pthread_t thread, void **result, clockid_t clock,
                                  const struct timespec *until)
{
    FOR_RANK(pthread_clockjoin_np, thread, result, clock, until);
    return pthread_timedjoin_np(thread, result, until);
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
    return rank_thread_of(thread)->ended ? pthread_join(thread, result) : EBUSY;
}

STAND_IN int pthread_detach(pthread_t thread)
{
    FOR_RANK(pthread_detach, thread);
    thread_data_t *data = rank_thread_data(rank_thread_of(thread));
    if (data->detached)
        return EINVAL;
    data->detached = true;
    return 0;
}

STAND_IN int pthread_getattr_np(pthread_t thread, pthread_attr_t *attributes)
{
    FOR_RANK(pthread_getattr_np, thread, attributes);
    stack_span_t stack = rank_thread_stack(rank_thread_of(thread));
    pthread_attr_init(attributes);
    if (rank_thread_data(rank_thread_of(thread))->detached)
        pthread_attr_setdetachstate(attributes, PTHREAD_CREATE_DETACHED);
    return pthread_attr_setstack(attributes, stack.bottom, stack.size);
}

STAND_IN int pthread_setname_np(pthread_t thread, const char *name)
{
    FOR_RANK(pthread_setname_np, thread, name);
    if (strlen(name) >= THREAD_NAME_SIZE)
        return ERANGE;
    snprintf(rank_thread_data(rank_thread_of(thread))->name, THREAD_NAME_SIZE, "%s", name);
    return 0;
}

STAND_IN int pthread_getname_np(pthread_t thread, char *name, size_t size)
{
    FOR_RANK(pthread_getname_np, thread, name, size);
    const char *own = rank_thread_data(rank_thread_of(thread))->name;
    if (size < THREAD_NAME_SIZE)
        return ERANGE;
    snprintf(name, THREAD_NAME_SIZE, "%s", *own ? own : basename(self->rank->argv[0]));
    return 0;
}
