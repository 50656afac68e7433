#include "sim/program/preload/image/pages.h"

#include "sim/program/preload/image/elf.h"

#include <fcntl.h>
#include <pmixsim/mem.h>
#include <pthread.h>
#include <sys/mman.h>
#include <sys/param.h>
#include <sys/resource.h>
#include <unistd.h>

/* Of a page's word in /proc/PID/pagemap. */
#define PAGE_PRESENT (1ULL << 63)
#define PAGE_SWAPPED (1ULL << 62)
#define PAGE_OF_FILE (1ULL << 61)

enum { PAGES_AT_ONCE = 4096 };

static int pagemap = -1;
/* The kernel counts a child's faults from 0. This keeps its counts apart from its parent's. */
static long first_fault;

/* A child must not go on reading its parent's. */
static void open_pagemap(void)
{
    if (pagemap >= 0)
        LIBC(close)(pagemap);
    pagemap = LIBC(open)("/proc/self/pagemap", O_RDONLY | O_CLOEXEC);
}

static void begin_child(void)
{
    first_fault += 1L << 48;
    open_pagemap();
}

void pages_append_written(range_set_t *written, memory_range_t range)
{
    static bool opened;
    static uint64_t words[PAGES_AT_ONCE];
    if (!opened) {
        opened = true;
        open_pagemap();
        pthread_atfork(NULL, NULL, begin_child);
    }
    for (char *page = range.start - (size_t)range.start % ELF_PAGE_SIZE; page < range.end;) {
        size_t count = MIN(PAGES_AT_ONCE, howmany((size_t)(range.end - page), ELF_PAGE_SIZE)),
               size = count * sizeof(*words),
               offset = (size_t)page / ELF_PAGE_SIZE * sizeof(*words);
        bool known = LIBC(pread)(pagemap, words, size, (off_t)offset) == (ssize_t)size;
        for (size_t i = 0; i < count; i++, page += ELF_PAGE_SIZE)
            if (!known || (words[i] & (PAGE_PRESENT | PAGE_SWAPPED) && !(words[i] & PAGE_OF_FILE)))
                range_set_append(written, (memory_range_t){MAX(page, range.start),
                                                           MIN(page + ELF_PAGE_SIZE, range.end)});
    }
}

bool pages_forget_writes(memory_range_t range, char **copy)
{
    range.start += -(size_t)range.start % ELF_PAGE_SIZE;
    range.end -= (size_t)range.end % ELF_PAGE_SIZE;
    size_t size = range_size(range);
    struct rlimit limit;
    if (LIBC(getrlimit)(RLIMIT_FSIZE, &limit) != 0 || limit.rlim_cur < size)
        return false;
    int file = LIBC(memfd_create)("globals", MFD_CLOEXEC), access = PROT_READ | PROT_WRITE;
    if (file < 0)
        return false;
    bool done = LIBC(write)(file, range.start, size) == (ssize_t)size;
    if (done && copy)
        done = (*copy = LIBC(mmap)(NULL, size, access, MAP_PRIVATE, file, 0)) != MAP_FAILED;
    if (done &&
        LIBC(mmap)(range.start, size, access, MAP_PRIVATE | MAP_FIXED, file, 0) == MAP_FAILED)
        mem_exhausted();
    LIBC(close)(file);
    return done;
}

long pages_fault_count(void)
{
    struct rusage usage = {0};
    LIBC(getrusage)(RUSAGE_SELF, &usage);
    long count = usage.ru_minflt + usage.ru_majflt;
    return count ? first_fault + count : 0;
}

void pages_keep_small(memory_range_t range)
{
    size_t before = (size_t)range.start % ELF_PAGE_SIZE;
    LIBC(madvise)(range.start - before, before + range_size(range), MADV_NOHUGEPAGE);
}
