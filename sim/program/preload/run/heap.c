/* malloc cannot be given memory. So blocks are taken from it, advised, and given back. */
#include "sim/program/preload/run/heap.h"

#include "sim/engine/stack.h"

#include <pmixsim/mem.h>
#include <stdint.h>
#include <sys/mman.h>
#include <sys/param.h>
#include <unistd.h>

enum {
    HUGE_PAGE_SIZE = 2 << 20,
    LEAST_POPULATED = 128 << 10, /* malloc would give less back to the kernel at once */
    LARGEST_BLOCK = 30 << 20,    /* a larger one is never a part of the heap */
};

/* These stay allocated: what lies before the first huge page, which takes no memory, and a byte
 * after the last, so that malloc does not return them to the kernel. */
static void *volatile before, *volatile after;

/* From the block's start to its first huge page. */
static size_t lead_of(const char *block)
{
    return HUGE_PAGE_SIZE - (uintptr_t)block % HUGE_PAGE_SIZE;
}

/* malloc maps a large block apart from the heap, until it has seen one as large freed. */
static void keep_in_heap(size_t size)
{
    free(mem_block(size));
}

static void populate(size_t size)
{
#ifdef MADV_POPULATE_WRITE
    size_t page = (size_t)getpagesize();
    keep_in_heap(size + page);
    char *block = mem_block(size + page);
    madvise(block + page - (uintptr_t)block % page, size, MADV_POPULATE_WRITE);
    free(block);
#endif
}

static void use_huge_pages(size_t size)
{
    size_t block_size = MIN(roundup(size, HUGE_PAGE_SIZE) + HUGE_PAGE_SIZE, LARGEST_BLOCK),
           count = howmany(size, block_size);
    char **blocks = mem_array(count, sizeof(*blocks));
    keep_in_heap(block_size);
    for (size_t i = 0; i < count; i++) {
        blocks[i] = mem_block(block_size);
        madvise(blocks[i] + lead_of(blocks[i]), block_size - HUGE_PAGE_SIZE, MADV_HUGEPAGE);
    }
    after = mem_resize(mem_block(block_size), 1);
    before = mem_resize(blocks[0], lead_of(blocks[0]));
    for (size_t i = 1; i < count; i++)
        free(blocks[i]);
    free((void *)blocks);
}

void heap_expect(size_t size)
{
    static bool told;
    if (told || stack_space_is_limited())
        return;
    told = true;
    /* A small run would take longer to clear a huge page than the pages that it needs. */
    if (size >= HUGE_PAGE_SIZE / 2)
        use_huge_pages(size);
    else if (size >= LEAST_POPULATED)
        populate(size);
}
