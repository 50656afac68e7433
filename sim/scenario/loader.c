/* The loader's memory and its errors. */
#include "sim/scenario/loader.h"

#include <ctype.h>
#include <sys/param.h>

enum { BLOCK_BYTES = 16 << 10, MAX_COMPARED = 64 };

struct block {
    struct block *next;
    size_t used, size;
    max_align_t data[];
};

struct cleanup {
    struct cleanup *next;
    void (*release)(void *object);
    void *object;
};

void *loader_array(loader_t *loader, size_t count, size_t size)
{
    size_t bytes = (count * size + sizeof(max_align_t) / 2 - 1) / (sizeof(max_align_t) / 2) *
                   (sizeof(max_align_t) / 2);
    struct block *block = loader->blocks;
    if (!block || block->used + bytes > block->size) {
        size_t room = bytes > BLOCK_BYTES ? bytes : BLOCK_BYTES;
        block = mem_array(1, sizeof(*block) + room);
        block->size = room;
        block->next = loader->blocks;
        loader->blocks = block;
    }
    block->used += bytes;
    return (char *)block->data + block->used - bytes;
}

void *loader_own(loader_t *loader, void (*release)(void *object), void *object)
{
    struct cleanup *cleanup = LOADER_NEW(loader, struct cleanup, 1);
    *cleanup = (struct cleanup){loader->cleanups, release, object};
    loader->cleanups = cleanup;
    return object;
}

char *loader_format(loader_t *loader, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = mem_vformat(format, arguments);
    va_end(arguments);
    return loader_own(loader, free, text);
}

void loader_release(loader_t *loader)
{
    for (const struct cleanup *cleanup = loader->cleanups; cleanup; cleanup = cleanup->next)
        cleanup->release(cleanup->object);
    map_clear(&loader->topologies, NULL);
    map_clear(&loader->intended, NULL);
    while (loader->blocks) {
        struct block *block = loader->blocks;
        loader->blocks = block->next;
        free(block);
    }
    *loader = (loader_t){0};
}

char *loader_try(loader_t *loader, void (*load)(loader_t *loader, void *argument), void *argument)
{
    jmp_buf escape;
    loader->escape = &escape;
    loader->error = NULL;
    if (setjmp(escape) == 0)
        load(loader, argument);
    loader->escape = NULL;
    return loader->error;
}

void loader_fail(loader_t *loader, const ynode_t *at, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *what = mem_vformat(format, arguments);
    va_end(arguments);
    for (char *each = what; *each; each++)
        if (iscntrl((unsigned char)*each))
            *each = '?';
    loader->error = at->line ? mem_format("%s:%u:%u: %s", at->file, at->line, at->column, what)
                             : mem_format("%s: %s", at->file, what);
    free(what);
    longjmp(*loader->escape, 1);
}

static bool same_letter(char a, char b)
{
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

/* How many letters must be added, dropped, changed or swapped, ignoring letter case. */
static size_t edit_distance(const char *a, const char *b)
{
    /* Between the first i letters of `a` and the first j of `b`. */
    unsigned char apart[MAX_COMPARED + 1][MAX_COMPARED + 1];
    size_t rows = strnlen(a, MAX_COMPARED), columns = strnlen(b, MAX_COMPARED);
    for (size_t i = 0; i <= rows; i++) {
        for (size_t j = 0; j <= columns; j++) {
            size_t best = i + j;
            if (i && j)
                best = MIN(apart[i - 1][j - 1] + !same_letter(a[i - 1], b[j - 1]),
                           MIN(apart[i - 1][j], apart[i][j - 1]) + 1);
            if (i > 1 && j > 1 && same_letter(a[i - 1], b[j - 2]) &&
                same_letter(a[i - 2], b[j - 1]))
                best = MIN(best, apart[i - 2][j - 2] + 1U);
            apart[i][j] = (unsigned char)best;
        }
    }
    return apart[rows][columns];
}

/* A constant is as near as the nearest way of writing it. */
static size_t distance_to_name(const char *text, const char *name)
{
    size_t best = edit_distance(text, name);
    for (int parts = 0; parts < 2 && isupper((unsigned char)*name) && (name = strchr(name, '_'));
         parts++) {
        size_t shorter = edit_distance(text, ++name);
        best = shorter < best ? shorter : best;
    }
    return best;
}

char *unknown_name(const char *what, const char *text,
                   const char *(*nth)(const void *names, size_t n), const void *names)
{
    const char *nearest = NULL, *name;
    size_t best = strlen(text) / 3 + 2, count = 0;
    bytes_t all = {0}, message = {0};
    for (; (name = nth(names, count)); count++) {
        size_t apart = distance_to_name(text, name);
        if (apart < best || (!nearest && apart == best)) {
            best = apart;
            nearest = name;
        }
        if (count < 12)
            bytes_join(&all, ", ", name);
    }
    bytes_print(&message, "unknown %s \"%.80s\"", what, text);
    if (isdigit((unsigned char)text[0]) && !text[strspn(text, "0123456789-")])
        bytes_print(&message, "; inside {...} or [...], put quotes around a value that has a "
                              "comma, as in \"app:0-3,7\"");
    else if (strstr(text, "\xc2\xa0"))
        bytes_print(&message, "; it has a no-break space, and YAML needs a plain one");
    else if (nearest)
        bytes_print(&message, "; did you mean \"%s\"?", nearest);
    else if (count && count <= 12)
        bytes_print(&message, "; it can be %s", all.data);
    free(all.data);
    return message.data;
}

void loader_unknown(loader_t *loader, const ynode_t *at, const char *what, const char *text,
                    const char *(*nth)(const void *names, size_t n), const void *names)
{
    loader_fail(loader, at, "%s",
                (char *)loader_own(loader, free, unknown_name(what, text, nth, names)));
}

const char *nth_string(const void *names, size_t n)
{
    return ((const char *const *)names)[n];
}

const char *nth_constant(const void *names, size_t n)
{
    const constants_t *group = names;
    return n < group->count ? group->items[n].name : NULL;
}
