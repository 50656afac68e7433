/* A hash table from bytes to pointers. It copies its keys and is walked in order of insertion, so
 * nothing depends on addresses. Start from {0}. */
#ifndef PMIXSIM_MAP_H
#define PMIXSIM_MAP_H

#include <stddef.h>
#include <string.h>

typedef struct map_entry map_entry_t;

typedef struct {
    map_entry_t *entries;
} map_t;

void *map_get(const map_t *map, const void *key, size_t size);
/* Returns the value that this one replaces, or NULL. */
void *map_put(map_t *map, const void *key, size_t size, void *value);
/* Returns the value that was removed, or NULL. */
void *map_remove(map_t *map, const void *key, size_t size);
/* Empties the map, passing each value to `release` unless that is NULL. */
void map_clear(map_t *map, void (*release)(void *value));
/* Stands for the two key arguments when the key is a string. */
#define TEXT_KEY(text) (text), strlen(text)

/* Yields the value at `*cursor`, or NULL at the end, and moves on. */
void *map_step(map_entry_t **cursor);
/* The body may remove the current entry, and no other. */
#define MAP_EACH(map, value)                                                                       \
    for (map_entry_t *cursor_##value = (map)->entries; ((value) = map_step(&cursor_##value));)

#endif
