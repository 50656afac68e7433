/* pthread keys, and the destructors of C++'s thread_locals.
 *
 * Ranks that make a key at the same place get the same number, so there are only as many numbers
 * as one rank needs. A key that a library which all ranks share has made is good in all of them. */
#include "sim/program/preload/libc/libc.h"
#include "sim/program/preload/rank_thread.h"

#include <limits.h>

/* Our keys are told from the C library's by their size. */
enum { FIRST_KEY = 1 << 20 };

typedef struct {
    const void *call_site;
    void (*destructor)(void *value);
} key_origin_t;

typedef struct {
    bool *made; /* by the index of the key */
    size_t count, living;
} rank_keys_t;

static key_origin_t *origins;
static size_t origin_count;

static void release_keys(void *part)
{
    free(((rank_keys_t *)part)->made);
}

static void copy_keys(void *to, const void *from)
{
    rank_keys_t *copy = to;
    const rank_keys_t *keys = from;
    copy->living = keys->living;
    for (size_t i = 0; i < keys->count; i++)
        *PUSH(copy->made, copy->count) = keys->made[i];
}

static const part_kind_t keys_part = {sizeof(rank_keys_t), release_keys};
INHERITED_PART(keys_part, copy_keys, NULL);

static rank_keys_t *keys_of(program_rank_t *rank)
{
    rank_keys_t *keys = parts_get(&rank->parts, &keys_part);
    while (keys->count < origin_count)
        *PUSH(keys->made, keys->count) = false;
    return keys;
}

static int make_key(pthread_key_t *key, key_origin_t origin)
{
    const rank_keys_t *known = keys_of(current_thread->rank);
    size_t index = 0;
    if (known->living == PTHREAD_KEYS_MAX)
        return EAGAIN;
    while (index < origin_count &&
           (known->made[index] || origins[index].call_site != origin.call_site ||
            origins[index].destructor != origin.destructor))
        index++;
    if (index == origin_count)
        *PUSH(origins, origin_count) = origin;
    rank_keys_t *keys = keys_of(current_thread->rank);
    keys->made[index] = true;
    keys->living++;
    *key = FIRST_KEY + (pthread_key_t)index;
    return 0;
}

STAND_IN int pthread_key_create(pthread_key_t *key, void (*destructor)(void *))
{
    FOR_RANK(pthread_key_create, key, destructor);
    return make_key(key, (key_origin_t){self->in_call.call_site, destructor});
}

STAND_IN int __pthread_key_create(pthread_key_t *key, void (*destructor)(void *))
{
    FOR_RANK(__pthread_key_create, key, destructor);
    return pthread_key_create(key, destructor);
}

static bool is_ours(pthread_key_t key)
{
    return current_thread && key >= FIRST_KEY && key - FIRST_KEY < origin_count;
}

STAND_IN int pthread_key_delete(pthread_key_t key)
{
    if (!is_ours(key))
        return REAL(pthread_key_delete)(key);
    size_t index = key - FIRST_KEY;
    rank_keys_t *keys = keys_of(current_thread->rank);
    if (!keys->made[index])
        return EINVAL;
    keys->made[index] = false;
    keys->living--;
    for (rank_thread_t *thread = &current_thread->rank->main; thread; thread = thread->next)
        if (index < rank_thread_data(thread)->keyed_count)
            rank_thread_data(thread)->keyed[index].object = NULL;
    return 0;
}

STAND_IN void *pthread_getspecific(pthread_key_t key)
{
    if (!is_ours(key))
        return REAL(pthread_getspecific)(key);
    const thread_data_t *data = rank_thread_data(current_thread);
    return key - FIRST_KEY < data->keyed_count ? data->keyed[key - FIRST_KEY].object : NULL;
}

STAND_IN int pthread_setspecific(pthread_key_t key, const void *value)
{
    if (!is_ours(key))
        return REAL(pthread_setspecific)(key, value);
    thread_data_t *data = rank_thread_data(current_thread);
    size_t index = key - FIRST_KEY;
    while (data->keyed_count <= index)
        *PUSH(data->keyed, data->keyed_count) = (thread_object_t){0};
    data->keyed[index] = (thread_object_t){origins[index].destructor, (void *)value};
    return 0;
}

STAND_IN int __cxa_thread_atexit_impl(void (*destructor)(void *), void *object, void *owner)
{
    if (!current_thread || !image_has(owner))
        return REAL(__cxa_thread_atexit_impl)(destructor, object, owner);
    /* dlclose must not take the destructor's data away. */
    image_instance(&current_thread->rank->image, object_at(owner))->permanent = true;
    thread_data_t *data = rank_thread_data(current_thread);
    *PUSH(data->thread_locals, data->thread_local_count) = (thread_object_t){destructor, object};
    return 0;
}
