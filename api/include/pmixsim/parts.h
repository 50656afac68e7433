/* How a family of the API plugs into a shared object without that object naming it.
 *
 * A part is the family's state inside an owner such as a client, a server or the controller. It is
 * made, zeroed, on first use and released with its owner, newest first.
 *
 * A registry is a table of constant rows, which are spread over several files and gathered by the
 * linker. Their order varies with the compiler, so look them up by name, or have them sorted. */
#ifndef PMIXSIM_PARTS_H
#define PMIXSIM_PARTS_H

#include <stddef.h>

typedef struct {
    size_t size;
    void (*release)(void *part); /* empties it; may be NULL */
} part_kind_t;

typedef struct {
    struct part *first;
} parts_t;

void *parts_get(parts_t *parts, const part_kind_t *kind) __attribute__((returns_nonnull));
/* NULL if the part has not been made. */
void *parts_find(const parts_t *parts, const part_kind_t *kind);
void parts_release(parts_t *parts);

#define REGISTRY_ADD(registry, row)                                                                \
    static const void *registry##_##row __attribute__((used, section("pmixsim_" #registry))) =     \
        &(row)
#define REGISTRY_DECLARE(registry)                                                                 \
    extern const void *__start_pmixsim_##registry[] __attribute__((weak, visibility("hidden")));   \
    extern const void *__stop_pmixsim_##registry[] __attribute__((weak, visibility("hidden")))
#define REGISTRY_EACH(registry, row)                                                               \
    for (const void **at_##row = __start_pmixsim_##registry;                                       \
         at_##row != __stop_pmixsim_##registry && ((row) = *at_##row); at_##row++)

/* In one file, in place of REGISTRY_DECLARE, for rows of a type with an `unsigned order` that no
 * two share. They are put in rising order before anything runs. */
#define REGISTRY_DECLARE_SORTED(registry, type)                                                    \
    REGISTRY_DECLARE(registry);                                                                    \
    __attribute__((constructor)) static void sort_##registry(void)                                 \
    {                                                                                              \
        registry_sort(__start_pmixsim_##registry, __stop_pmixsim_##registry,                       \
                      offsetof(type, order));                                                      \
    }                                                                                              \
    REGISTRY_DECLARE(registry)
void registry_sort(const void **rows, const void **end, size_t order_offset);

#endif
