/* The frames of a fiber while another has the shared stack.
 *
 * The ranks of a job mostly wait in the same call, so their stacks are alike but for a few words.
 * While many wait, a recent stack of each size is kept as a model, and a copy holds only what
 * differs from that. */
#ifndef SIM_ENGINE_STACK_COPY_H
#define SIM_ENGINE_STACK_COPY_H

#include <stddef.h>
#include <stdint.h>

typedef struct stack_copy stack_copy_t;

/* Start from {0}. It must outlive the copies. */
typedef struct {
    struct stack_model **by_size; /* in pairs of words */
    size_t count;
    size_t copies; /* that exist */
} stack_models_t;

/* Of the `size` bytes below `top`, which is aligned as a stack's is. It takes over
 * `old`, which may be NULL. */
stack_copy_t *stack_copy_new(stack_models_t *models, stack_copy_t *old, const char *top,
                             size_t size);
void stack_copy_restore(const stack_copy_t *copy, char *top);
/* Accepts NULL. */
void stack_copy_free(stack_models_t *models, stack_copy_t *copy);
void stack_models_free(stack_models_t *models);

#endif
