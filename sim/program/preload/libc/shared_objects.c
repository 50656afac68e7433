/* Keeps a rank from changing what it shares with the others: any object's code and constants, and
 * the state of the libraries that the simulator uses too. */
#include "sim/program/preload/libc/libc.h"

#include <jansson.h>
#include <sys/mman.h>
#include <sys/param.h>

/* Whether all that the object has in these pages is writable to begin with. */
static bool has_only_data(const object_t *object, memory_range_t pages)
{
    const elf_t *elf = &object->elf;
    const Elf64_Phdr *constants = elf_segment(elf, PT_GNU_RELRO);
    char *start = constants ? elf_range(elf, constants).end : elf_extent(elf, PF_W).start;
    return start && pages.start >= start - (size_t)start % ELF_PAGE_SIZE;
}

STAND_IN int mprotect(void *start, size_t size, int access)
{
    FOR_RANK(mprotect, start, size, access);
    memory_range_t pages = {start, (char *)start + roundup(size, ELF_PAGE_SIZE)};
    const object_t *object = object_at(pages.start);
    if (!size || (size_t)start % ELF_PAGE_SIZE || (!object && !(object = object_at(pages.end - 1))))
        return REAL(mprotect)(start, size, access);
    /* A hook on the allocator or the like would send every rank into the state of one. */
    if (object->shared || !has_only_data(object, pages))
        return fail_with(EACCES);
    if (!(access & PROT_WRITE))
        rank_refuse("protects its globals with mprotect");
    return REAL(mprotect)(start, size, access);
}

SYSTEM_CALL(mprotect, mprotect(word[0], (size_t)word[1], INT_ARGUMENT(2)));

STAND_IN int pkey_mprotect(void *start, size_t size, int access, int key)
{
    enum { NO_KEY = -1 };

    FOR_RANK(pkey_mprotect, start, size, access, key);
    /* As on a processor that has no keys. */
    return key == NO_KEY ? mprotect(start, size, access) : fail_with(EINVAL);
}

/* Of the libraries that the simulator uses, only Jansson has a call that sets something for the
 * whole process. */
STAND_IN void json_set_alloc_funcs(json_malloc_t allocate, json_free_t release)
{
    INTERCEPT(intercept, "json_set_alloc_funcs");
    if (intercept.thread)
        rank_refuse("calls json_set_alloc_funcs");
    REAL(json_set_alloc_funcs)(allocate, release);
}
