/* Strings, fixed arrays of characters, and argv arrays. */
#include "api/data/kind.h"

int kind_compare_text(const char *a, const char *b)
{
    return a && b ? strcmp(a, b) : THREE_WAY(a != NULL, b != NULL);
}

size_t kind_text_extent(const char *text)
{
    return text ? strlen(text) + 1 : 0;
}

static pmix_status_t copy_string(const type_t *type, void *to, const void *from)
{
    *(char **)to = mem_strdup(*(char *const *)from);
    return PMIX_SUCCESS;
}

static void release_string(const type_t *type, void *item)
{
    free(*(char **)item);
}

static void pack_string(const type_t *type, const void *item, writer_t *out)
{
    write_string(out, *(char *const *)item);
}

static void unpack_string(const type_t *type, void *item, reader_t *in)
{
    *(char **)item = mem_strdup(read_string(in));
}

static int compare_string(const type_t *type, const void *a, const void *b)
{
    return kind_compare_text(*(char *const *)a, *(char *const *)b);
}

static void print_string(const type_t *type, const void *item, bytes_t *out)
{
    const char *text = *(char *const *)item;
    if (text)
        bytes_quote(out, text);
    else
        bytes_print(out, "null");
}

static size_t extent_string(const type_t *type, const void *item)
{
    return kind_text_extent(*(char *const *)item);
}

const type_ops_t kind_string = {copy_string,    release_string, pack_string,  unpack_string,
                                compare_string, print_string,   extent_string};

/* The source may be a short string rather than a whole array. */
static pmix_status_t copy_chars(const type_t *type, void *to, const void *from)
{
    memcpy(to, from, strnlen(from, type->size - 1));
    return PMIX_SUCCESS;
}

static void pack_chars(const type_t *type, const void *item, writer_t *out)
{
    write_bytes(out, item, strnlen(item, type->size - 1));
}

static void unpack_chars(const type_t *type, void *item, reader_t *in)
{
    size_t size;
    const char *text = read_bytes(in, &size);
    if (size >= type->size)
        read_fail(in, PMIX_ERR_UNPACK_FAILURE);
    else if (text)
        memcpy(item, text, size);
}

static int compare_chars(const type_t *type, const void *a, const void *b)
{
    return strncmp(a, b, type->size - 1);
}

static void print_chars(const type_t *type, const void *item, bytes_t *out)
{
    pmix_key_t text = {0};
    copy_chars(type, text, item);
    bytes_quote(out, text);
}

const type_ops_t kind_chars = {copy_chars,    NULL,        pack_chars, unpack_chars,
                               compare_chars, print_chars, NULL};

static char **argv_in(const void *item)
{
    return *(char **const *)item;
}

static size_t argv_length(const void *item)
{
    return (size_t)PMIx_Argv_count(argv_in(item));
}

static pmix_status_t copy_argv(const type_t *type, void *to, const void *from)
{
    *(char ***)to = PMIx_Argv_copy(argv_in(from));
    return PMIX_SUCCESS;
}

static void release_argv(const type_t *type, void *item)
{
    PMIx_Argv_free(argv_in(item));
}

static void pack_argv(const type_t *type, const void *item, writer_t *out)
{
    write_number(out, argv_in(item) != NULL, sizeof(uint8_t));
    write_items(out, PMIX_STRING, argv_in(item), argv_length(item));
}

static void unpack_argv(const type_t *type, void *item, reader_t *in)
{
    bool present = read_number(in, sizeof(uint8_t));
    size_t count;
    char **argv = read_items(in, PMIX_STRING, &count);
    for (size_t i = 0; i < count; i++)
        if (!argv[i] || !present)
            read_fail(in, PMIX_ERR_UNPACK_FAILURE);
    if (present && in->status == PMIX_SUCCESS)
        *(char ***)item = mem_grow(argv, count, sizeof(char *));
    else
        items_free(PMIX_STRING, argv, count);
}

static int compare_argv(const type_t *type, const void *a, const void *b)
{
    return items_compare(PMIX_STRING, argv_in(a), argv_length(a), argv_in(b), argv_length(b));
}

static void print_argv(const type_t *type, const void *item, bytes_t *out)
{
    items_print(PMIX_STRING, argv_in(item), argv_length(item), out);
}

static size_t extent_argv(const type_t *type, const void *item)
{
    return items_extent(PMIX_STRING, argv_in(item), argv_length(item) + 1);
}

const type_ops_t kind_argv = {copy_argv,    release_argv, pack_argv,  unpack_argv,
                              compare_argv, print_argv,   extent_argv};
