#include <pmixsim/mem.h>

#include <stdio.h>
#include <sys/param.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { SMALL_BLOCK = 1024 };

/* Room for most short messages and texts. Few lasting objects have that size, so the same few
 * blocks serve over and over. */
enum { FEWEST_BYTES = 48 };

void mem_exhausted(void)
{
    /* In a simulated program, the C library's ways to write are ours, and need memory. */
    static const char message[] = "pmixsim: out of memory\n";
    syscall(SYS_write, STDERR_FILENO, message, strlen(message));
    quick_exit(2);
}

void *mem_checked(void *block)
{
    if (!block)
        mem_exhausted();
    return block;
}

void *mem_block(size_t size)
{
    return mem_checked(malloc(size ? size : 1));
}

void *mem_array(size_t count, size_t size)
{
    /* calloc passes by glibc's cache of small blocks, which most of ours fit. */
    if (count == 1 && size && size <= SMALL_BLOCK) {
        void *volatile block = mem_block(size); /* or the compiler makes it calloc again */
        return memset(block, 0, size);
    }
    return mem_checked(calloc(count ? count : 1, size ? size : 1));
}

void *mem_resize(void *block, size_t size)
{
    return block ? mem_checked(realloc(block, size ? size : 1)) : mem_block(size);
}

char *mem_strdup(const char *text)
{
    return text ? mem_checked(strdup(text)) : NULL;
}

char *mem_vformat(const char *format, va_list arguments)
{
    char *text;
    if (vasprintf(&text, format, arguments) < 0)
        mem_exhausted();
    return text;
}

char *mem_format(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = mem_vformat(format, arguments);
    va_end(arguments);
    return text;
}

void *mem_grow(void *array, size_t count, size_t size)
{
    /* The capacity is the next power of two, so it need not be stored. */
    if (!array || (count & (count - 1)) == 0)
        array = mem_resize(array, (count ? count * 2 : 1) * size);
    memset((char *)array + count * size, 0, size);
    return array;
}

void bytes_make_room(bytes_t *bytes, size_t size)
{
    bytes->capacity = MAX(bytes->size * 2 + size + 1, FEWEST_BYTES);
    bytes->data = mem_resize(bytes->data, bytes->capacity);
}

const char *number_text(char digits[NUMBER_TEXT_SIZE], unsigned number)
{
    char *first = digits + NUMBER_TEXT_SIZE - 1;
    *first = '\0';
    do
        *--first = (char)('0' + number % 10);
    while (number /= 10);
    return first;
}

void bytes_add_number(bytes_t *bytes, unsigned number)
{
    char digits[NUMBER_TEXT_SIZE];
    const char *first = number_text(digits, number);
    bytes_add(bytes, first, (size_t)(digits + NUMBER_TEXT_SIZE - 1 - first));
}

void bytes_print(bytes_t *bytes, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = mem_vformat(format, arguments);
    va_end(arguments);
    bytes_add(bytes, text, strlen(text));
    free(text);
}

void bytes_join(bytes_t *bytes, const char *separator, const char *item)
{
    if (bytes->size)
        bytes_add(bytes, separator, strlen(separator));
    bytes_add(bytes, item, strlen(item));
}

/* The character at `at` if YAML refuses it or takes it for a line break, though it is not ASCII;
 * otherwise 0. */
static unsigned unprintable(const unsigned char *at)
{
    if (at[0] == 0xc2 && at[1] >= 0x80 && at[1] < 0xa0)
        return at[1];
    if (at[0] == 0xe2 && at[1] == 0x80 && (at[2] == 0xa8 || at[2] == 0xa9))
        return 0x2028 + (at[2] & 1);
    if (at[0] == 0xef && at[1] == 0xbf && (at[2] == 0xbe || at[2] == 0xbf))
        return 0xfffe + (at[2] & 1);
    return 0;
}

void bytes_quote(bytes_t *bytes, const char *text)
{
    bytes_add(bytes, "\"", 1);
    for (const unsigned char *at = (const unsigned char *)text; *at; at++) {
        if (*at == '"' || *at == '\\') {
            bytes_print(bytes, "\\%c", *at);
        } else if (*at < ' ' || *at == 0x7f) {
            bytes_print(bytes, "\\x%02x", *at);
        } else if (unprintable(at)) {
            bytes_print(bytes, "\\u%04x", unprintable(at));
            at += *at == 0xc2 ? 1 : 2;
        } else {
            bytes_add(bytes, at, 1);
        }
    }
    bytes_add(bytes, "\"", 1);
}

char *bytes_take(bytes_t *bytes)
{
    char *text = bytes->data ? bytes->data : mem_array(1, 1);
    *bytes = (bytes_t){0};
    return text;
}

void *counted_new(size_t size, void (*destroy)(void *object))
{
    counted_t *counted = mem_array(1, size);
    atomic_init(&counted->references, 1);
    counted->destroy = destroy;
    return counted;
}

void *counted_hold(void *object)
{
    counted_t *counted = object;
    if (counted)
        atomic_fetch_add_explicit(&counted->references, 1, memory_order_relaxed);
    return object;
}

void counted_drop(void *object)
{
    counted_t *counted = object;
    if (!counted || atomic_fetch_sub(&counted->references, 1) != 1)
        return;
    if (counted->destroy)
        counted->destroy(object);
    free(object);
}

blob_t *blob_new(const void *data, size_t size)
{
    blob_t *blob = counted_new(sizeof(blob_t) + size + 1, NULL);
    blob->size = size;
    if (data && size)
        memcpy(blob->data, data, size);
    return blob;
}
