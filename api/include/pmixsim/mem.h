/* Allocation that cannot fail: when memory runs out the process says so and exits with status 2.
 * Every block can be released with free(), which the PMIx ABI requires of what callers receive. */
#ifndef PMIXSIM_MEM_H
#define PMIXSIM_MEM_H

#include <stdarg.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define CONTAINER_OF(pointer, type, member)                                                        \
    ((type *)(void *)((char *)(pointer)-offsetof(type, member)))
#define PRINTF_LIKE(text, first) __attribute__((format(printf, text, first)))

_Noreturn void mem_exhausted(void);
/* Passes on what another library has allocated, unless that is NULL. */
void *mem_checked(void *block) __attribute__((returns_nonnull));
void *mem_block(size_t size) __attribute__((returns_nonnull));
/* Zeroed memory. */
void *mem_array(size_t count, size_t size) __attribute__((returns_nonnull));
#define NEW(type) ((type *)memset(mem_block(sizeof(type)), 0, sizeof(type)))
void *mem_resize(void *block, size_t size) __attribute__((returns_nonnull));

static inline void *mem_copy(const void *source, size_t size)
{
    void *copy = mem_block(size);
    return size ? memcpy(copy, source, size) : copy;
}

/* A hint that the object will soon be used. It need not be there. */
static inline void fetch_object(const void *object, size_t size)
{
    enum { CACHE_LINE = 64 };

#pragma GCC unroll 8
    for (size_t at = 0; at + 1 < size; at += CACHE_LINE)
        __builtin_prefetch((const char *)object + at);
    __builtin_prefetch((const char *)object + size - 1);
    __asm__ volatile(""); /* or a function that does nothing else is taken to do nothing */
}

/* NULL for NULL. */
char *mem_strdup(const char *text);
char *mem_format(const char *format, ...) PRINTF_LIKE(1, 2) __attribute__((returns_nonnull));
char *mem_vformat(const char *format, va_list arguments) PRINTF_LIKE(1, 0)
    __attribute__((returns_nonnull));

/* Appends a zeroed element to an array that only grows this way, and yields its address. */
#define PUSH(array, count)                                                                         \
    ((array) = mem_grow((array), (count), sizeof(__typeof__(*(array)))), &(array)[(count)++])
void *mem_grow(void *array, size_t count, size_t size) __attribute__((returns_nonnull));

/* A growing run of bytes, always followed by a NUL. Start from {0}; free `data` when done. */
typedef struct {
    char *data;
    size_t size;
    size_t capacity;
} bytes_t;

void bytes_make_room(bytes_t *bytes, size_t size);

static inline void bytes_add(bytes_t *bytes, const void *data, size_t size)
{
    if (!bytes->data || bytes->size + size >= bytes->capacity)
        bytes_make_room(bytes, size);
    char *end = bytes->data + bytes->size;
    bytes->size += size;
    if (size)
        memcpy(end, data, size);
    end[size] = '\0';
}

/* Both as "%u", at a tenth of the cost. The first's text is somewhere in `digits`. */
enum { NUMBER_TEXT_SIZE = sizeof("4294967295") };

const char *number_text(char digits[NUMBER_TEXT_SIZE], unsigned number);
void bytes_add_number(bytes_t *bytes, unsigned number);

void bytes_print(bytes_t *bytes, const char *format, ...) PRINTF_LIKE(2, 3);
/* Appends `item` to a list, after `separator` unless the list is empty. */
void bytes_join(bytes_t *bytes, const char *separator, const char *item);
/* Appends text in double quotes, with control characters and quotes escaped as C does. */
void bytes_quote(bytes_t *bytes, const char *text);
/* Hands the contents over as a string, never NULL, and leaves `bytes` empty. */
char *bytes_take(bytes_t *bytes) __attribute__((returns_nonnull));

/* The first member of an object with several owners. */
typedef struct counted {
    atomic_uint references;
    void (*destroy)(void *object);
} counted_t;

/* A zeroed object of `size` bytes with one reference. `destroy`, if any, empties it. */
void *counted_new(size_t size, void (*destroy)(void *object)) __attribute__((returns_nonnull));
/* Both accept NULL. */
void *counted_hold(void *object);
void counted_drop(void *object);

/* Immutable counted bytes. */
typedef struct {
    counted_t counted;
    size_t size;
    char data[];
} blob_t;

blob_t *blob_new(const void *data, size_t size) __attribute__((returns_nonnull));

#endif
