#include <pmixsim/map.h>
#include <pmixsim/mem.h>

#define uthash_fatal(message) mem_exhausted()
#define HASH_FUNCTION HASH_FNV /* the quickest for our short keys */
#include <uthash.h>

/* Each node has several maps of an entry or two, and in a large map each entry of a chain is a miss
 * of the cache. So there are fewer buckets at first, and more later. */
#undef HASH_INITIAL_NUM_BUCKETS
#undef HASH_INITIAL_NUM_BUCKETS_LOG2
#undef HASH_BKT_CAPACITY_THRESH
#define HASH_INITIAL_NUM_BUCKETS 4U
#define HASH_INITIAL_NUM_BUCKETS_LOG2 2U
#define HASH_BKT_CAPACITY_THRESH 6U

struct map_entry {
    UT_hash_handle hh;
    void *value;
    char key[];
};

static map_entry_t *find(const map_t *map, const void *key, size_t size)
{
    map_entry_t *entry;
    HASH_FIND(hh, map->entries, key, size, entry);
    return entry;
}

void *map_get(const map_t *map, const void *key, size_t size)
{
    map_entry_t *entry = find(map, key, size);
    return entry ? entry->value : NULL;
}

void *map_put(map_t *map, const void *key, size_t size, void *value)
{
    map_entry_t *entry;
    unsigned hash;
    HASH_VALUE(key, size, hash);
    HASH_FIND_BYHASHVALUE(hh, map->entries, key, size, hash, entry);
    if (!entry) {
        entry = mem_array(1, sizeof(*entry) + size);
        memcpy(entry->key, key, size);
        HASH_ADD_KEYPTR_BYHASHVALUE(hh, map->entries, entry->key, size, hash, entry);
        /* uthash stops growing for good after two uneven spreads, which a small table has by
         * chance. */
        entry->hh.tbl->ineff_expands = 0;
    }
    void *replaced = entry->value;
    entry->value = value;
    return replaced;
}

void *map_remove(map_t *map, const void *key, size_t size)
{
    map_entry_t *entry = find(map, key, size);
    if (!entry)
        return NULL;
    void *value = entry->value;
    HASH_DEL(map->entries, entry);
    free(entry);
    return value;
}

void map_clear(map_t *map, void (*release)(void *value))
{
    map_entry_t *entry = map->entries;
    HASH_CLEAR(hh, map->entries);
    while (entry) {
        map_entry_t *next = entry->hh.next;
        if (release)
            release(entry->value);
        free(entry);
        entry = next;
    }
}

void *map_step(map_entry_t **cursor)
{
    map_entry_t *entry = *cursor;
    if (!entry)
        return NULL;
    *cursor = entry->hh.next;
    return entry->value;
}
