/* The loader's memory and its errors. */
#include "sim/scenario/yaml/loader.h"

#include <assert.h>
#include <ctype.h>

enum { BLOCK_BYTES = 16 << 10, ALIGNMENT = sizeof(max_align_t) / 2 };

struct loader_block {
    struct loader_block *next;
    size_t used, size;
    max_align_t data[];
};

struct loader_cleanup {
    struct loader_cleanup *next;
    void (*release)(void *object);
    void *object;
};

void *loader_array(loader_t *loader, size_t count, size_t size)
{
    size_t bytes = (count * size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    struct loader_block *block = loader->blocks;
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
    struct loader_cleanup *cleanup = LOADER_NEW(loader, struct loader_cleanup, 1);
    *cleanup = (struct loader_cleanup){loader->cleanups, release, object};
    loader->cleanups = cleanup;
    return object;
}

static void clear_map(void *map)
{
    map_clear(map, NULL);
}

void loader_own_map(loader_t *loader, map_t *map)
{
    loader_own(loader, clear_map, map);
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
    /* These live in the blocks, and so do many of their objects, so they run first. */
    for (const struct loader_cleanup *cleanup = loader->cleanups; cleanup; cleanup = cleanup->next)
        cleanup->release(cleanup->object);
    map_clear(&loader->topologies, NULL);
    map_clear(&loader->intended, NULL);
    while (loader->blocks) {
        struct loader_block *block = loader->blocks;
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
    assert(loader->escape);
    longjmp(*loader->escape, 1);
}
