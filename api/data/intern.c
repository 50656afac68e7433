#include <pmixsim/intern.h>

#define uthash_fatal(message) mem_exhausted()
#include <uthash.h>

typedef struct intern_entry {
    UT_hash_handle hh;
    intern_table_t *table; /* NULL unless it is in one */
    const intern_kind_t *kind;
    interned_t *object;
    bytes_t key; /* followed by the address of its kind */
} intern_entry_t;

struct intern_table {
    counted_t counted;
    intern_entry_t *entries;
    uint64_t last_serial;
};

intern_table_t *intern_table_new(void)
{
    return counted_new(sizeof(intern_table_t), NULL);
}

static void destroy(void *object)
{
    intern_entry_t *entry = ((interned_t *)object)->entry;
    if (entry->table)
        HASH_DEL(entry->table->entries, entry);
    if (entry->kind->empty)
        entry->kind->empty(object);
    counted_drop(entry->table);
    free(entry->key.data);
    free(entry);
}

static intern_entry_t *entry_new(intern_table_t *table, const intern_kind_t *kind, bytes_t key)
{
    intern_entry_t *entry = NEW(intern_entry_t);
    entry->kind = kind;
    entry->key = key;
    entry->object = counted_new(kind->size, destroy);
    entry->object->entry = entry;
    entry->object->serial = table ? ++table->last_serial : 0;
    return entry;
}

void *intern(intern_table_t *table, const intern_kind_t *kind, writer_t *key, bool *is_new)
{
    bytes_t bytes = key ? key->bytes : (bytes_t){0};
    bytes_add(&bytes, &(uintptr_t){(uintptr_t)kind}, sizeof(uintptr_t));
    *is_new = true;
    if (!table || !key || key->status != PMIX_SUCCESS || bytes.size > UINT32_MAX)
        return entry_new(table, kind, bytes)->object;

    intern_entry_t *entry;
    unsigned hash;
    HASH_VALUE(bytes.data, bytes.size, hash);
    HASH_FIND_BYHASHVALUE(hh, table->entries, bytes.data, bytes.size, hash, entry);
    if (entry) {
        *is_new = false;
        free(bytes.data);
        return counted_hold(entry->object);
    }
    entry = entry_new(table, kind, bytes);
    entry->table = counted_hold(table);
    HASH_ADD_KEYPTR_BYHASHVALUE(hh, table->entries, bytes.data, bytes.size, hash, entry);
    return entry->object;
}

reader_t interned_key(const void *object)
{
    const bytes_t *key = &((const interned_t *)object)->entry->key;
    return reader_on(key->data, key->size - sizeof(uintptr_t));
}
