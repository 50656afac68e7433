#include "sim/program/preload/image/globals.h"

#include "sim/program/preload/image/pages.h"

#include <pmixsim/mem.h>
#include <sys/param.h>
#include <utlist.h>

enum {
    /* So little is quicker to copy whole than to compare. */
    SHORT_SIZE = 512,
    /* So much is slower to compare than to ask the kernel about. */
    LARGE_SIZE = 128 * 1024,
    /* More is mostly zeros that take no memory, as they would in a file. */
    LARGEST_SETTLED = 8 << 20,
    SWITCHES_PER_SAMPLE = 16,
    /* A copy of so few lines takes less time to put in place than to find. */
    FEW_CHANGES = 8,
    CACHE_LINE_SIZE = 64,
};

static bool references_are_fixed;

void globals_copy_bytes(void *to, const void *from, size_t size)
{
    LIBC(memcpy)(to, from, size);
}

/* Asks the kernel only about large ranges, and only if it may have news. */
static const range_set_t *find_written(globals_t *globals)
{
    const range_set_t *ranges = &globals->long_ranges;
    if (range_set_size(ranges) < LARGE_SIZE)
        return ranges;
    long fault_count = pages_fault_count();
    if (fault_count && fault_count == globals->fault_count)
        return &globals->written;
    globals->fault_count = fault_count;
    globals->written.count = 0;
    for (size_t i = 0; i < ranges->count; i++) {
        if (range_size(ranges->items[i]) < LARGE_SIZE)
            range_set_append(&globals->written, ranges->items[i]);
        else
            pages_append_written(&globals->written, ranges->items[i]);
    }
    return &globals->written;
}

static void find_changes(globals_t *globals, changes_t *changes)
{
    const range_set_t *written = find_written(globals);
    const memory_range_t *range = globals->long_ranges.items;
    changes->count = 0;
    for (size_t i = 0; i < written->count; i++) {
        while (range->end <= written->items[i].start)
            range++;
        changes_find(changes, *range, written->items[i], globals->distance);
    }
}

static void save_short_ranges(const globals_t *globals, globals_copy_t *copy)
{
    const memory_range_t *ranges = globals->short_ranges.items;
    if (!copy->short_data && ranges)
        copy->short_data = mem_block(range_set_size(&globals->short_ranges));
    for (size_t i = 0, at = 0; i < globals->short_ranges.count; at += range_size(ranges[i++]))
        globals_copy_bytes(copy->short_data + at, ranges[i].start, range_size(ranges[i]));
}

static void load_short_ranges(const globals_t *globals, const globals_copy_t *copy)
{
    const memory_range_t *ranges = globals->short_ranges.items;
    const char *data = copy->short_data ? copy->short_data : globals->first.short_data;
    for (size_t i = 0, at = 0; i < globals->short_ranges.count; at += range_size(ranges[i++]))
        globals_copy_bytes(ranges[i].start, data + at, range_size(ranges[i]));
}

static void keep_as_reference(void *globals, memory_range_t range)
{
    globals_copy_bytes(range.start + ((globals_t *)globals)->distance, range.start,
                       range_size(range));
}

/* `zeros` are where the file gives no data. */
static void make_reference(globals_t *globals, const range_set_t *zeros)
{
    const range_set_t *ranges = &globals->long_ranges;
    memory_range_t all = {ranges->items[0].start, ranges->items[ranges->count - 1].end};
    globals->reference = mem_array(range_size(all) + CACHE_LINE_SIZE, 1);
    /* So that the two are aligned alike. */
    globals->distance = (globals->reference - all.start + CACHE_LINE_SIZE) & -CACHE_LINE_SIZE;
    if (range_size(all) >= LARGE_SIZE)
        pages_keep_small(all);
    range_set_each_except(ranges, zeros, keep_as_reference, globals);
    range_set_each_except(find_written(globals), &(range_set_t){0}, keep_as_reference, globals);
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
    for (size_t i = 0; i < ranges->count; i++)
        range_set_append(range_size(ranges->items[i]) <= SHORT_SIZE ? &globals->short_ranges
                                                                    : &globals->long_ranges,
                         ranges->items[i]);
    save_short_ranges(globals, &globals->first);
    if (globals->long_ranges.count)
        make_reference(globals, &zeros);
    DL_APPEND(globals->copies, &globals->first);
    free(zeros.items);
}

bool globals_open_range(globals_t *globals, memory_range_t range)
{
    if (!pages_forget_writes(range, &globals->reference))
        return false;
    range_set_append(&globals->ranges, range);
    range_set_append(&globals->long_ranges, range);
    globals->distance = globals->reference - range.start;
    DL_APPEND(globals->copies, &globals->first);
    return true;
}

static void save(globals_t *globals, globals_copy_t *copy)
{
    save_short_ranges(globals, copy);
    find_changes(globals, &copy->changes);
}

void globals_duplicate(globals_t *globals, globals_copy_t *copy, globals_copy_t *original)
{
    if (globals->in_place == original)
        save(globals, original);
    *copy = (globals_copy_t){.changes = changes_copy(&original->changes)};
    if (original->short_data)
        copy->short_data = mem_copy(original->short_data, range_set_size(&globals->short_ranges));
    DL_APPEND(globals->copies, copy);
    globals->copy_count++;
}

/* The copy that is in place, which has just been saved. */
static void adopt_as_reference(globals_t *globals)
{
    changes_t applied = changes_copy(&globals->in_place->changes);
    globals_copy_t *copy;
    DL_FOREACH (globals->copies, copy) {
        changes_t rest = changes_beyond(&copy->changes, &applied, globals->distance);
        free(copy->changes.items);
        copy->changes = rest;
    }
    changes_apply(&applied, globals->distance);
    free(applied.items);
}

static bool would_shrink(size_t before, size_t after)
{
    return after < before - before / 4;
}

/* Ranks set up most of a library's data alike. If the copies would be much smaller for it, the one
 * that is in place and has just been saved becomes the reference. `next` is a sample of them. */
static void consider_reference(globals_t *globals, const globals_copy_t *next)
{
    changes_t *common = &globals->in_place->changes;
    /* The whole takes about as long as a switch for each copy, and the sample as one switch. */
    if (++globals->switches < globals->copy_count || globals->switches % SWITCHES_PER_SAMPLE ||
        next->changes.count <= FEW_CHANGES ||
        !would_shrink(next->changes.count, changes_count_beyond(&next->changes, common)))
        return;
    globals->switches = 0;
    size_t before = 0, after = 0;
    globals_copy_t *copy;
    DL_FOREACH (globals->copies, copy) {
        before += copy->changes.count;
        after += changes_count_beyond(&copy->changes, common);
    }
    if (would_shrink(before, after))
        adopt_as_reference(globals);
}

void globals_settle(globals_t *globals)
{
    if (references_are_fixed || range_set_size(&globals->long_ranges) < LARGE_SIZE)
        return;
    save(globals, globals->in_place);
    adopt_as_reference(globals);
    for (size_t i = 0; i < globals->long_ranges.count; i++) {
        memory_range_t range = globals->long_ranges.items[i];
        if (range_size(range) >= LARGE_SIZE && range_size(range) <= LARGEST_SETTLED)
            pages_forget_writes(range, NULL);
    }
    globals->fault_count = 0;
}

void globals_put_in_place(globals_t *globals, globals_copy_t *copy)
{
    globals_copy_t *old = globals->in_place;
    if (old == copy)
        return;
    if (!copy->prev) {
        copy->changes = changes_copy(&globals->first.changes);
        DL_APPEND(globals->copies, copy);
        globals->copy_count++;
    }
    if (old) {
        save(globals, old);
        if (!references_are_fixed)
            consider_reference(globals, copy);
        changes_undo(&old->changes, globals->distance);
    }
    load_short_ranges(globals, copy);
    changes_apply(&copy->changes, 0);
    globals->in_place = copy;
}

void globals_drop(globals_t *globals, globals_copy_t *copy)
{
    if (globals->in_place == copy) {
        find_changes(globals, &copy->changes);
        changes_undo(&copy->changes, globals->distance);
        globals->in_place = NULL;
    }
    DL_DELETE(globals->copies, copy);
    globals->copy_count--;
    globals_forget_saved(copy);
}

void globals_forget_saved(globals_copy_t *copy)
{
    free(copy->changes.items);
    free(copy->short_data);
    copy->changes = (changes_t){0};
    copy->short_data = NULL;
}

void globals_fix_references(void)
{
    references_are_fixed = true;
}
