/* How a family of the API plugs into a shared object without that object naming it.
 *
 * A part is the family's state inside an owner such as a client, a server or the controller. It is
 * made, zeroed, on first use, so a million ranks pay only for the families that they call. Finding
 * it walks a list, so what every owner has is a named member instead.
 *
 * Parts are released with their owner, in reverse order of first use, and before its named members.
 * A `release` may therefore use those members: a tool's part relies on that to tell its primary
 * link, which the library closes, from its other links. No `release` relies on the order among
 * parts, and none may, since which came first depends on the calls that were made. Nor may it call
 * parts_get on its owner, which would make a released part again.
 *
 * A registry is a table of constant rows, which are spread over several files and collected by the
 * linker. Their order varies with the compiler, so a row is only ever looked up by its key. Where
 * order matters, write a list out, as api/core/server_hooks.c does. */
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
size_t parts_count(const parts_t *parts);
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

#endif
