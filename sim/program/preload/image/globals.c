#include "sim/program/preload/image/globals.h"

#include "sim/program/preload/image/pages.h"

#include <pmixsim/mem.h>
#include <sys/param.h>

enum {
    BLOCK_SIZE = 256,
    /* So little is quicker to copy whole than to compare. */
    SMALL_SIZE = 1024,
    /* So much is slower to compare than to ask the kernel about. */
    LARGE_SIZE = 64 * 1024,
};

void globals_copy_bytes(void *to, const void *from, size_t size)
{
    LIBC(memcpy)(to, from, size);
}

static char *initial_of(const globals_t *globals, const char *address)
{
    return globals->initial + (address - globals->ranges.items[0].start);
}

static bool differs(const globals_t *globals, memory_range_t range)
{
    return LIBC(memcmp)(range.start, initial_of(globals, range.start), range_size(range)) != 0;
}

static void keep_initial(void *globals, memory_range_t range)
{
    globals_copy_bytes(initial_of(globals, range.start), range.start, range_size(range));
}

static void restore_initial(void *globals, memory_range_t range)
{
    globals_copy_bytes(range.start, initial_of(globals, range.start), range_size(range));
}

static void find_written(globals_t *globals)
{
    if (globals->written.items && globals->size < LARGE_SIZE)
        return;
    globals->written.count = 0;
    for (size_t i = 0; i < globals->ranges.count; i++) {
        memory_range_t range = globals->ranges.items[i];
        if (range_size(range) < LARGE_SIZE)
            range_set_append(&globals->written, range);
        else
            pages_append_written(&globals->written, range);
    }
}

/* The slots of calls, which are side by side, belong to the object's binding. */
static memory_range_t call_slots(const elf_t *elf)
{
    memory_range_t slots = {0};
    for (size_t i = elf->data_relocation_count; i < elf->relocation_count; i++) {
        char *slot = elf->base + elf_relocation(elf, i)->r_offset;
        slots.start = slots.end ? MIN(slots.start, slot) : slot;
        slots.end = MAX(slots.end, slot + sizeof(void *));
    }
    return slots;
}

void globals_open(globals_t *globals, const elf_t *elf, const range_set_t *shared)
{
    range_set_t *ranges = &globals->ranges, zeros = {0};
    for (size_t i = 0; i < elf->segment_count; i++) {
        const Elf64_Phdr *segment = &elf->segments[i];
        memory_range_t range = elf_range(elf, segment);
        if (segment->p_type != PT_LOAD || !(segment->p_flags & PF_W))
            continue;
        range_set_append(ranges, range);
        range_set_append(&zeros, (memory_range_t){range.start + segment->p_filesz, range.end});
    }
    for (size_t i = 0; i < elf->segment_count; i++)
        if (elf->segments[i].p_type == PT_GNU_RELRO || elf->segments[i].p_type == PT_DYNAMIC)
            range_set_remove(ranges, elf_range(elf, &elf->segments[i]));
    range_set_remove(ranges, call_slots(elf));
    for (size_t i = 0; i < shared->count; i++)
        range_set_remove(ranges, shared->items[i]);
    globals->size = range_set_size(ranges);
    if (ranges->count) {
        memory_range_t all = {ranges->items[0].start, ranges->items[ranges->count - 1].end};
        globals->initial = mem_array(range_size(all), 1);
        if (globals->size >= LARGE_SIZE)
            pages_keep_small(all);
        find_written(globals);
        range_set_each_except(ranges, &zeros, keep_initial, globals);
        range_set_each_except(&globals->written, &(range_set_t){0}, keep_initial, globals);
    }
    free(zeros.items);
}

typedef struct {
    const globals_t *globals;
    range_set_t found;
} change_search_t;

static void find_changed_blocks(void *context, memory_range_t range)
{
    change_search_t *search = context;
    if (!differs(search->globals, range))
        return;
    for (memory_range_t block = {.end = range.start}; block.end < range.end;) {
        block.start = block.end;
        block.end = MIN(range.end, block.start + BLOCK_SIZE - (size_t)block.start % BLOCK_SIZE);
        if (differs(search->globals, block))
            range_set_append(&search->found, block);
    }
}

/* Of the copy that is in place. True if there are new ones, so that its data no longer fits. */
static bool find_changes(globals_t *globals)
{
    range_set_t *changed = &globals->in_place->changed;
    if (globals->size <= SMALL_SIZE) {
        bool first = !changed->items;
        *changed = globals->ranges;
        return first;
    }
    change_search_t search = {.globals = globals};
    find_written(globals);
    range_set_each_except(&globals->written, changed, find_changed_blocks, &search);
    if (!search.found.count)
        return false;
    range_set_add(changed, &search.found);
    free(search.found.items);
    return true;
}

static void save(globals_t *globals)
{
    globals_copy_t *copy = globals->in_place;
    if (find_changes(globals)) {
        free(copy->data);
        copy->data = mem_block(range_set_size(&copy->changed));
    }
    const memory_range_t *ranges = copy->changed.items;
    for (size_t i = 0, at = 0; i < copy->changed.count; at += range_size(ranges[i++]))
        globals_copy_bytes(copy->data + at, ranges[i].start, range_size(ranges[i]));
}

void globals_put_in_place(globals_t *globals, globals_copy_t *copy)
{
    const globals_copy_t *old = globals->in_place;
    if (old == copy)
        return;
    if (old) {
        save(globals);
        range_set_each_except(&old->changed, &copy->changed, restore_initial, globals);
    }
    const memory_range_t *ranges = copy->changed.items;
    for (size_t i = 0, at = 0; i < copy->changed.count; at += range_size(ranges[i++]))
        globals_copy_bytes(ranges[i].start, copy->data + at, range_size(ranges[i]));
    globals->in_place = copy;
}

void globals_drop(globals_t *globals, globals_copy_t *copy)
{
    if (globals->in_place == copy) {
        find_changes(globals);
        range_set_each_except(&copy->changed, &(range_set_t){0}, restore_initial, globals);
        globals->in_place = NULL;
    }
    if (copy->changed.items != globals->ranges.items)
        free(copy->changed.items);
    free(copy->data);
}
