/* Files that a rank maps into memory. */
#include "sim/program/preload/files/files.h"

#include "sim/program/preload/shared_memory.h"

#include <sys/mman.h>
#include <sys/stat.h>

STAND_IN void *mmap(void *address, size_t size, int protection, int flags, int descriptor,
                    off_t offset)
{
    if (!current_thread || flags & MAP_ANONYMOUS)
        return REAL(mmap)(address, size, protection, flags, descriptor, offset);
    struct stat file;
    int real = real_descriptor(descriptor);
    void *start = REAL(mmap)(address, size, protection, flags, real, offset);
    if (start != MAP_FAILED && flags & MAP_SHARED && REAL(fstat)(real, &file) == 0)
        shared_memory_add(current_thread->rank, (shared_mapping_t){start, size, file.st_dev,
                                                                   file.st_ino, (uint64_t)offset});
    return start;
}

ALSO_NAMED(mmap, mmap64);

STAND_IN int munmap(void *start, size_t size)
{
    if (current_thread)
        shared_memory_remove(current_thread->rank, start, size);
    return REAL(munmap)(start, size);
}

SYSTEM_CALL(mmap, (long)mmap(word[0], (size_t)word[1], INT_ARGUMENT(2), INT_ARGUMENT(3),
                             INT_ARGUMENT(4), (off_t)word[5]));
SYSTEM_CALL(munmap, munmap(word[0], (size_t)word[1]));
