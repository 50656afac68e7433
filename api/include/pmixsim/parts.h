/* How a family of the API plugs into a shared object without that object naming it.
 *
 * A part is the family's state inside an owner such as a client, a server or the controller. It is
 * made, zeroed, on first use and released with its owner, newest first.
 *
 * A registry is a read-only table whose rows are spread over several files and gathered by the
 * linker. The order of its rows varies with the compiler, so look rows up by name or sort them. */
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
    static const void *const registry##_##row                                                      \
        __attribute__((used, section("pmixsim_" #registry))) = &(row)
#define REGISTRY_DECLARE(registry)                                                                 \
    extern const void *const __start_pmixsim_##registry[]                                          \
        __attribute__((weak, visibility("hidden")));                                               \
    extern const void *const __stop_pmixsim_##registry[] __attribute__((weak, visibility("hidde"   \
                                                                                         "n")))
#define REGISTRY_EACH(registry, row)                                                               \
    for (const void *const *at_##row = __start_pmixsim_##registry;                                 \
         at_##row != __stop_pmixsim_##registry && ((row) = *at_##row); at_##row++)

/* For rows that have an `unsigned order`, which no two may share: the row after `previous` in
 * rising order, or the first for NULL; NULL after the last. */
#define REGISTRY_NEXT(registry, previous)                                                          \
    registry_next(__start_pmixsim_##registry, __stop_pmixsim_##registry,                           \
                  offsetof(__typeof__(*(previous)), order), previous)
#define REGISTRY_IN_ORDER(registry, row) for ((row) = NULL; ((row) = REGISTRY_NEXT(registry, row));)
const void *registry_next(const void *const *rows, const void *const *end, size_t order_offset,
                          const void *previous);

#endif
