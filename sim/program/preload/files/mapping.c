/* What a rank maps into the one address space that all ranks have. */
#include "sim/program/preload/files/files.h"

#include "sim/program/preload/shared_memory.h"

#include <sys/mman.h>
#include <sys/stat.h>

typedef struct {
    uintptr_t start, end;
    const program_rank_t *rank;
} address_claim_t;

/* Every mapping that the run's ranks have made, the newest last. */
typedef struct {
    address_claim_t *items;
    size_t count;
} address_claims_t;

static void release_claims(void *claims)
{
    free(((address_claims_t *)claims)->items);
}

static const part_kind_t claims_part = {sizeof(address_claims_t), release_claims};

static address_claim_t claim_of(const void *start, size_t size)
{
    return (address_claim_t){(uintptr_t)start, (uintptr_t)start + size, current_thread->rank};
}

/* Whether another rank has mapped some of it since this one last mapped all of it. */
static bool is_contested(const address_claims_t *claims, address_claim_t wanted)
{
    for (size_t i = claims->count; i-- > 0;) {
        address_claim_t made = claims->items[i];
        if (made.rank != wanted.rank && made.start < wanted.end && wanted.start < made.end)
            return true;
        if (made.start <= wanted.start && wanted.end <= made.end)
            break;
    }
    return false;
}

/* An object's pages hold the globals of each rank in turn. */
static void refuse_in_object(const char *what, const char *start, size_t size)
{
    if (size && (object_at(start) || object_at(start + size - 1)))
        rank_refuse(what);
}

STAND_IN void *mmap(void *address, size_t size, int protection, int flags, int descriptor,
                    off_t offset)
{
    FOR_RANK(mmap, address, size, protection, flags, descriptor, offset);
    if (flags & MAP_FIXED)
        refuse_in_object("replaces its globals or code with mmap", address, size);
    address_claims_t *claims = parts_get(&runtime.parts, &claims_part);
    if (flags & (MAP_FIXED | MAP_FIXED_NOREPLACE) && is_contested(claims, claim_of(address, size)))
        rank_refuse("calls mmap for a fixed address that another rank has used");
    struct stat file;
    int real = flags & MAP_ANONYMOUS ? -1 : real_descriptor(descriptor);
    void *start = REAL(mmap)(address, size, protection, flags, real, offset);
    if (start == MAP_FAILED)
        return start;
    *PUSH(claims->items, claims->count) = claim_of(start, size);
    if (real >= 0 && flags & MAP_SHARED && REAL(fstat)(real, &file) == 0)
        shared_memory_add(current_thread->rank, (shared_mapping_t){start, size, file.st_dev,
                                                                   file.st_ino, (uint64_t)offset});
    return start;
}

ALSO_NAMED(mmap, mmap64);

STAND_IN int munmap(void *start, size_t size)
{
    FOR_RANK(munmap, start, size);
    refuse_in_object("discards its globals or code with munmap", start, size);
    shared_memory_remove(self->rank, start, size);
    return REAL(munmap)(start, size);
}

STAND_IN int madvise(void *start, size_t size, int advice)
{
    FOR_RANK(madvise, start, size, advice);
    if (advice == MADV_DONTNEED || advice == MADV_FREE)
        refuse_in_object("discards its globals or code with madvise", start, size);
    return REAL(madvise)(start, size, advice);
}

SYSTEM_CALL(mmap, (long)mmap(word[0], (size_t)word[1], INT_ARGUMENT(2), INT_ARGUMENT(3),
                             INT_ARGUMENT(4), (off_t)word[5]));
SYSTEM_CALL(munmap, munmap(word[0], (size_t)word[1]));
SYSTEM_CALL(madvise, madvise(word[0], (size_t)word[1], INT_ARGUMENT(2)));
