#include "sim/engine/stack_copy.h"

#include <malloc.h>
#include <pmixsim/mem.h>
#include <sys/param.h>

enum { WORD = sizeof(uint64_t), WORDS_PER_MASK = 64 };

/* Comparing is several times slower than copying. So a model has only the outermost words, and none
 * while the copies are few enough to stay in the cache. */
enum { MOST_MODELLED = 512, FEW_COPIES = 1024 };

/* The longer a model has served, the more a stack differs from it. */
enum { COPIES_PER_MODEL = 128 };

typedef struct stack_model {
    uint32_t holders, uses;
    size_t stack_words, count; /* it has the outermost `count` */
    uint64_t words[];
} stack_model_t;

/* Each 64 words that the model has are a mask of those that differ, and then those. The words that
 * it does not have follow as they are. */
struct stack_copy {
    stack_model_t *model;
    uint64_t words[];
};

static void model_drop(stack_model_t *model)
{
    if (model && !--model->holders)
        free(model);
}

/* For a stack of `stack_words`, which end at `top`. */
static stack_model_t *model_for(stack_models_t *models, const uint64_t *top, size_t stack_words)
{
    size_t place = MIN(stack_words, MOST_MODELLED) / 2,
           count = models->copies < FEW_COPIES ? 0 : 2 * place;
    while (models->count <= place)
        (void)PUSH(models->by_size, models->count);
    stack_model_t *model = models->by_size[place];
    if (!model || model->stack_words != stack_words || model->count != count ||
        (count && model->uses++ == COPIES_PER_MODEL)) {
        model_drop(model);
        model = models->by_size[place] = mem_block(sizeof(*model) + count * WORD);
        *model = (stack_model_t){.holders = 1, .stack_words = stack_words, .count = count};
        memcpy(model->words, top - count, count * WORD);
    }
    model->holders++;
    return model;
}

/* Has no branch, since which words differ cannot be foreseen. */
static uint64_t *add_differences(uint64_t *out, const uint64_t *words, const uint64_t *model,
                                 size_t count)
{
    uint64_t mask = 0, *mask_place = out++;
#pragma GCC unroll 4
    for (size_t i = count; i-- > 0;)
        mask = mask * 2 + (words[i] != model[i]);
    *mask_place = mask;
    for (; mask; mask &= mask - 1)
        *out++ = words[__builtin_ctzll(mask)];
    return out;
}

stack_copy_t *stack_copy_new(stack_models_t *models, stack_copy_t *old, const char *top,
                             size_t size)
{
    size_t count = roundup(size, 2 * WORD) / WORD;
    stack_model_t *model = model_for(models, (const void *)top, count);
    size_t modelled = model->count;
    const uint64_t *words = (const uint64_t *)(const void *)top - modelled;
    uint64_t packed[MOST_MODELLED + MOST_MODELLED / WORDS_PER_MASK], *end = packed;
    for (size_t at = 0; at < modelled; at += WORDS_PER_MASK)
        end =
            add_differences(end, words + at, model->words + at, MIN(modelled - at, WORDS_PER_MASK));
    size_t used = (size_t)(end - packed), rest = count - modelled;
    size_t needed = sizeof(stack_copy_t) + (used + rest) * WORD;
    stack_copy_t *copy = old;
    if (old && !modelled && malloc_usable_size(old) >= needed) {
        model_drop(old->model);
    } else {
        stack_copy_free(models, old);
        copy = mem_block(needed);
        models->copies++;
    }
    copy->model = model;
    memcpy(copy->words, packed, used * WORD);
    if (rest)
        memcpy(copy->words + used, words - rest, rest * WORD);
    return copy;
}

void stack_copy_restore(const stack_copy_t *copy, char *top)
{
    size_t modelled = copy->model->count, rest = copy->model->stack_words - modelled;
    uint64_t *words = (uint64_t *)(void *)top - modelled;
    const uint64_t *next = copy->words;
    memcpy(words, copy->model->words, modelled * WORD);
    for (size_t at = 0; at < modelled; at += WORDS_PER_MASK)
        for (uint64_t mask = *next++; mask; mask &= mask - 1)
            words[at + (size_t)__builtin_ctzll(mask)] = *next++;
    if (rest)
        memcpy(words - rest, next, rest * WORD);
}

void stack_copy_free(stack_models_t *models, stack_copy_t *copy)
{
    if (!copy)
        return;
    models->copies--;
    model_drop(copy->model);
    free(copy);
}

void stack_models_free(stack_models_t *models)
{
    while (models->count)
        model_drop(models->by_size[--models->count]);
    free((void *)models->by_size);
}
