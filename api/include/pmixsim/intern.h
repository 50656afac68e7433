/* One copy of what is equal among many processes: a member list, an answer, an event.
 *
 * An interned object is known by its kind and a key, which is its content in any packed form. It is
 * counted, and does not change once it is filled. The table only finds objects: one goes with its
 * last owner. A table serves one thread at a time. */
#ifndef PMIXSIM_INTERN_H
#define PMIXSIM_INTERN_H

#include <pmixsim/wire.h>

/* Counted. Each of its objects holds it. */
typedef struct intern_table intern_table_t;
intern_table_t *intern_table_new(void) __attribute__((returns_nonnull));

/* The first member of an interned object. */
typedef struct {
    counted_t counted;
    struct intern_entry *entry;
    uint64_t serial; /* no other object of the table has had it, so it may stand in a key */
} interned_t;

typedef struct {
    size_t size;
    void (*empty)(void *object); /* may be NULL */
} intern_kind_t;

/* A reference to the object with that key. If `*is_new`, it is zeroed and the caller fills it.
 * Takes over the key's bytes. An object is never shared if its key is NULL or has failed, or if
 * `table` is NULL. */
void *intern(intern_table_t *table, const intern_kind_t *kind, writer_t *key, bool *is_new)
    __attribute__((returns_nonnull));
/* Reads the key, while the object lives. */
reader_t interned_key(const void *object);

#endif
