/* What a rank adds to printf, as libquadmath does in every Fortran program. Its conversions are in
 * place only for its turns. Types and modifiers cannot be taken back and are few, so each is
 * registered once for all ranks. */
#include "sim/program/preload/state/state.h"

#include <printf.h>
#include <wchar.h>

typedef struct {
    int letter;
    printf_function *print;
    printf_arginfo_size_function *describe;
} printf_conversion_t;

typedef struct {
    printf_conversion_t *items; /* a later one overrides an earlier */
    size_t count;
} printf_conversions_t;

static void release_conversions(void *part)
{
    free(((printf_conversions_t *)part)->items);
}

static printf_conversions_t *conversions_of(program_rank_t *rank)
{
    static const part_kind_t kind = {sizeof(printf_conversions_t), release_conversions};
    return parts_get(&rank->parts, &kind);
}

static void add_conversions(rank_thread_t *thread)
{
    const printf_conversions_t *own = conversions_of(thread->rank);
    for (const printf_conversion_t *one = own->items; one < own->items + own->count; one++)
        REAL(register_printf_specifier)(one->letter, one->print, one->describe);
}

static void remove_conversions(rank_thread_t *thread)
{
    const printf_conversions_t *own = conversions_of(thread->rank);
    for (size_t i = 0; i < own->count; i++)
        REAL(register_printf_specifier)(own->items[i].letter, NULL, NULL);
}

STAND_IN int register_printf_specifier(int letter, printf_function *print,
                                       printf_arginfo_size_function *describe)
{
    static const rank_hooks_t hooks = {.begin_turn = add_conversions,
                                       .end_turn = remove_conversions};
    FOR_RANK(register_printf_specifier, letter, print, describe);
    if (REAL(register_printf_specifier)(letter, print, describe) != 0)
        return -1;
    printf_conversions_t *own = conversions_of(self->rank);
    *PUSH(own->items, own->count) = (printf_conversion_t){letter, print, describe};
    rank_add_hooks(self->rank, &hooks);
    return 0;
}

STAND_IN int register_printf_function(int letter, printf_function *print,
                                      printf_arginfo_function *describe)
{
    return register_printf_specifier(letter, print, (void *)describe);
}

static int *remember(map_t *known, const void *key, size_t size, int result)
{
    int *kept = mem_copy(&result, sizeof(result));
    map_put(known, key, size, kept);
    return kept;
}

STAND_IN int register_printf_type(printf_va_arg_function *fetch)
{
    static map_t known;
    const void *key = (const void *)&fetch;
    const int *type = map_get(&known, key, sizeof(fetch));
    return type ? *type : *remember(&known, key, sizeof(fetch), REAL(register_printf_type)(fetch));
}

STAND_IN int register_printf_modifier(const wchar_t *name)
{
    static map_t known;
    size_t size = wcslen(name) * sizeof(*name);
    const int *bit = map_get(&known, name, size);
    return bit ? *bit : *remember(&known, name, size, REAL(register_printf_modifier)(name));
}
