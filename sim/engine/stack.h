/* The memory of fibers' stacks. Each has a guard below it, and takes memory only where it has been
 * used. A pool keeps those that are given back, until it is emptied. */
#ifndef SIM_ENGINE_STACK_H
#define SIM_ENGINE_STACK_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    char *bottom;
    size_t size;
} stack_span_t;

/* `fake_frames` is what ASan has moved off that stack, or NULL. */
typedef void stack_visit_fn(void *context, stack_span_t used, void *fake_frames);

/* Start from {0}. */
typedef struct {
    struct stack_list *lists; /* one for each size */
    size_t count;
} stack_pool_t;

/* What a process's first thread would have: `ulimit -s`, but no less than Linux's default. */
size_t stack_main_size(void);
/* Whether `ulimit -v` is set, so that even unused stack counts. */
bool stack_space_is_limited(void);
/* Whether that limit leaves less than `size`. */
bool stack_space_is_short(size_t size);

/* `bottom` is NULL if there is no room. `size` is a multiple of the page size. */
stack_span_t stack_map(size_t size);
/* Accepts one without a bottom. */
void stack_unmap(stack_span_t stack);

/* As stack_map. */
stack_span_t stack_take(stack_pool_t *pool, size_t size);
void stack_give_back(stack_pool_t *pool, stack_span_t stack);
void stack_pool_empty(stack_pool_t *pool);

#endif
