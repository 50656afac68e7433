/* The operations behind each form of data type. A missing `copy` is memcpy, a missing
 * `release` does nothing, and a missing `extent` is 0. `copy` and `unpack` fill zeroed memory, and
 * may leave it half built when they fail: the caller releases it. */
#ifndef API_DATA_KIND_H
#define API_DATA_KIND_H

#include <pmixsim/wire.h>

typedef struct {
    pmix_status_t (*copy)(const type_t *type, void *to, const void *from);
    void (*release)(const type_t *type, void *item);
    void (*pack)(const type_t *type, const void *item, writer_t *out);
    void (*unpack)(const type_t *type, void *item, reader_t *in);
    int (*compare)(const type_t *type, const void *a, const void *b);
    void (*print)(const type_t *type, const void *item, bytes_t *out);
    size_t (*extent)(const type_t *type, const void *item);
} type_ops_t;

extern const type_ops_t kind_integer, kind_real, kind_string, kind_chars, kind_argv, kind_bytes,
    kind_regex2, kind_record, kind_value, kind_array, kind_cpuset, kind_topology;

const type_ops_t *kind_of(const type_t *type);
/* Compares strings, with NULL first. */
int kind_compare_text(const char *a, const char *b);
int items_compare(pmix_data_type_t id, const void *a, size_t a_count, const void *b,
                  size_t b_count);
/* The size of the array and of all that it points to. */
size_t items_extent(pmix_data_type_t id, const void *items, size_t count);
/* With its NUL; 0 for NULL. */
size_t kind_text_extent(const char *text);
void items_print(pmix_data_type_t id, const void *items, size_t count, bytes_t *out);

/* -1, 0 or 1, as strcmp would give. */
#define THREE_WAY(a, b) (((a) > (b)) - ((a) < (b)))

#endif
