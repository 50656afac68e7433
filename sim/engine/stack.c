#include "sim/engine/stack.h"

#include "sim/engine/asan.h"

#include <pmixsim/mem.h>
#include <sys/mman.h>
#include <sys/resource.h>

enum {
    SMALL_GUARD = 64 << 10,
    LARGE_GUARD = 64 << 20, /* so that a frame with a large array does not step over it */
    HUGE_PAGE = 2 << 20,
    LEAST_MAIN_SIZE = 8 << 20,
    MOST_MAIN_SIZE = 1 << 30,
};

struct stack_list {
    size_t size;
    char **bottoms;
    size_t count, capacity;
};

/* Both are first asked for before any program runs, and so get the real limits. */
bool stack_space_is_limited(void)
{
    static struct rlimit limit;
    if (!limit.rlim_cur)
        getrlimit(RLIMIT_AS, &limit);
    return limit.rlim_cur != RLIM_INFINITY;
}

size_t stack_main_size(void)
{
    static size_t size;
    struct rlimit limit;
    if (size)
        return size;
    size = LEAST_MAIN_SIZE;
    getrlimit(RLIMIT_STACK, &limit);
    while (!stack_space_is_limited() && size < limit.rlim_cur && size < MOST_MAIN_SIZE)
        size *= 2;
    return size;
}

static size_t guard_for(size_t size)
{
    return size < LEAST_MAIN_SIZE || stack_space_is_limited() ? SMALL_GUARD : LARGE_GUARD;
}

stack_span_t stack_map(size_t size)
{
    size_t guard = guard_for(size);
    char *mapping = mmap(NULL, guard + size, PROT_NONE,
                         MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_STACK, -1, 0);
    if (mapping == MAP_FAILED)
        return (stack_span_t){0};
    stack_span_t stack = {mapping + guard, size};
    if (mprotect(stack.bottom, size, PROT_READ | PROT_WRITE) != 0) {
        stack_unmap(stack);
        return (stack_span_t){0};
    }
    /* A huge page would make the first frame cost 2 MiB. */
    if (size >= HUGE_PAGE)
        madvise(stack.bottom, size, MADV_NOHUGEPAGE);
    return stack;
}

void stack_unmap(stack_span_t stack)
{
    /* ASan would keep its red zones for whatever is mapped there next. */
    if (stack.bottom && UNDER_ASAN)
        __asan_unpoison_memory_region(stack.bottom, stack.size);
    if (stack.bottom)
        munmap(stack.bottom - guard_for(stack.size), guard_for(stack.size) + stack.size);
}

bool stack_space_is_short(size_t size)
{
    if (!stack_space_is_limited())
        return false;
    stack_span_t trial = stack_map(size);
    stack_unmap(trial);
    return !trial.bottom;
}

static struct stack_list *list_for(stack_pool_t *pool, size_t size)
{
    for (size_t i = 0; i < pool->count; i++)
        if (pool->lists[i].size == size)
            return &pool->lists[i];
    struct stack_list *list = PUSH(pool->lists, pool->count);
    list->size = size;
    return list;
}

stack_span_t stack_take(stack_pool_t *pool, size_t size)
{
    struct stack_list *list = list_for(pool, size);
    return list->count ? (stack_span_t){list->bottoms[--list->count], size} : stack_map(size);
}

void stack_give_back(stack_pool_t *pool, stack_span_t stack)
{
    struct stack_list *list = list_for(pool, stack.size);
    if (list->count == list->capacity)
        PUSH(list->bottoms, list->capacity);
    list->bottoms[list->count++] = stack.bottom;
}

void stack_pool_empty(stack_pool_t *pool)
{
    for (struct stack_list *list = pool->lists; list < pool->lists + pool->count; list++) {
        for (size_t i = 0; i < list->count; i++)
            stack_unmap((stack_span_t){list->bottoms[i], list->size});
        free((void *)list->bottoms);
    }
    free(pool->lists);
    *pool = (stack_pool_t){0};
}
