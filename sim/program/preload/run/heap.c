/* malloc cannot be given memory. So blocks are taken from it, advised, and given back. */
#include "sim/program/preload/run/heap.h"

#include "sim/engine/stack.h"

#include <pmixsim/mem.h>
#include <stdint.h>
#include <sys/mman.h>
#include <sys/param.h>

enum {
    HUGE_PAGE_SIZE = 2 << 20,
    LARGEST_BLOCK = 30 << 20, /* a larger one is never a part of the heap */
};

/* These stay allocated: what lies before the first huge page, which takes no memory, and a byte
 * after the last, so that malloc does not return them to the kernel. */
static void *volatile before, *volatile after;

/* From the block's start to its first huge page. */
static size_t lead_of(const char *block)
{
    return HUGE_PAGE_SIZE - (uintptr_t)block % HUGE_PAGE_SIZE;
}

void heap_prepare(void)
{
    enum { SMALLEST_RUN = 112 << 10, PAGE = 4 << 10, POPULATE_WRITE = 23 /* Linux 5.14's */ };

    char *block = mem_block(SMALLEST_RUN);
    madvise(block - (uintptr_t)block % PAGE, SMALLEST_RUN, POPULATE_WRITE);
    free(block);
}

void heap_expect(size_t size)
{
    /* A small run would take longer to clear a huge page than to fault in what it needs. */
    if (before || size < HUGE_PAGE_SIZE / 2 || stack_space_is_limited())
        return;
    size_t block_size = MIN(roundup(size, HUGE_PAGE_SIZE) + HUGE_PAGE_SIZE, LARGEST_BLOCK),
           count = howmany(size, block_size);
    char **blocks = mem_array(count, sizeof(*blocks));
    /* malloc maps a large block apart from the heap, until it has seen one as large freed. */
    free(mem_block(block_size));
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
