#include "sim/program/preload/python/start_heap.h"

#include "sim/program/preload/image/start_record.h"
#include "sim/program/preload/python/c_api.h"

#include <malloc.h>
#include <sys/mman.h>
#include <sys/param.h>

enum {
    LARGEST_HEAP = 48 << 20,
    /* A block's size stands in the word before it. */
    ALIGNMENT = _Alignof(max_align_t),
    /* Freed blocks up to this size are used again. */
    LARGEST_REUSED = 1 << 20,
    LARGEST_SMALL_OBJECT = 512, /* of Python's own allocator */
};

struct start_heap {
    memory_range_t range;
    globals_t globals;
};

/* A rank's hold on one. */
typedef struct {
    memory_range_t range;
    start_heap_t *kept; /* NULL if the range is the rank's alone, or once it has ended */
    bool is_alone;
    globals_copy_t copy;
} held_heap_t;

/* That of the running rank. */
static memory_range_t current;

/* Of the one that is being filled. */
static struct {
    char *next;
    void **freed;         /* a list for each size, linked through the blocks */
    bool gives_no_arenas; /* so Python's allocator turns to malloc when it has nothing left */
    bool has_allocated;   /* by malloc, for whichever caller */
} filling;

/* What the program would have called. */
static __typeof__(malloc) *real_malloc;
static __typeof__(calloc) *real_calloc;
static __typeof__(realloc) *real_realloc;
static __typeof__(free) *real_free;
static __typeof__(strdup) *real_strdup;
static __typeof__(malloc_usable_size) *real_malloc_usable_size;
static __typeof__(mmap) *real_mmap;
static __typeof__(munmap) *real_munmap;
static __typeof__(madvise) *real_madvise;
static void *(*real_ffi_closure_alloc)(size_t size, void **code);
static void (*real_ffi_closure_free)(void *block);

/* The C library's own calls come here too if an executable has taken the address of malloc. */
#define IS_FILLING() (start_record && image_has(__builtin_return_address(0)))

static size_t *size_of(void *block)
{
    return (size_t *)block - 1;
}

/* Zeroed. NULL, which ends the record, if there is no room. */
static char *take(size_t before, size_t size, size_t alignment)
{
    char *start = filling.next + before;
    start += -(uintptr_t)start % alignment;
    if (start > current.end || size > (size_t)(current.end - start)) {
        start_note_effect();
        return NULL;
    }
    filling.next = start + size;
    return start;
}

/* There are eight sizes to each doubling. */
static size_t round_size(size_t size)
{
    size_t step = ALIGNMENT;
    while (size / step >= 16)
        step *= 2;
    return roundup(size + 1, step);
}

/* The same. */
static void *allocate(size_t size)
{
    size = round_size(MIN(size, LARGEST_HEAP));
    void **reused = size <= LARGEST_REUSED ? filling.freed[size / ALIGNMENT] : NULL;
    if (reused) {
        filling.freed[size / ALIGNMENT] = *reused;
        return memset((void *)reused, 0, size);
    }
    void *block = take(sizeof(size_t), size, ALIGNMENT);
    if (block)
        *size_of(block) = size;
    return block;
}

static void *own_malloc(size_t size)
{
    filling.has_allocated = true;
    void *block = IS_FILLING() ? allocate(size) : NULL;
    return block ? block : real_malloc(size);
}

static void *own_calloc(size_t count, size_t size)
{
    size_t all;
    void *block = IS_FILLING() && !__builtin_mul_overflow(count, size, &all) ? allocate(all) : NULL;
    return block ? block : real_calloc(count, size);
}

static char *own_strdup(const char *text)
{
    char *block = IS_FILLING() ? allocate(strlen(text) + 1) : NULL;
    return block ? memcpy(block, text, strlen(text) + 1) : real_strdup(text);
}

static void own_free(void *block)
{
    if (!range_has(current, block)) {
        real_free(block);
    } else if (start_record && *size_of(block) <= LARGEST_REUSED) {
        void **list = &filling.freed[*size_of(block) / ALIGNMENT];
        *(void **)block = *list;
        *list = block;
    }
}

static void *own_realloc(void *block, size_t size)
{
    if (block && !range_has(current, block)) {
        if (IS_FILLING())
            start_note_effect();
        return real_realloc(block, size);
    }
    size_t old_size = block ? *size_of(block) : 0;
    if (block && size <= old_size && size >= old_size / 2)
        return block;
    void *moved = IS_FILLING() ? allocate(size) : NULL;
    if (!moved)
        moved = real_malloc(size);
    if (moved && block) {
        memcpy(moved, block, MIN(size, old_size));
        own_free(block);
    }
    return moved;
}

static size_t own_malloc_usable_size(void *block)
{
    return range_has(current, block) ? *size_of(block) : real_malloc_usable_size(block);
}

static void *own_mmap(void *address, size_t size, int protection, int flags, int descriptor,
                      off_t offset)
{
    if (IS_FILLING()) {
        if (filling.gives_no_arenas)
            return MAP_FAILED;
        bool is_plain = !address && protection == (PROT_READ | PROT_WRITE) &&
                        flags == (MAP_PRIVATE | MAP_ANONYMOUS);
        char *start = is_plain ? take(0, roundup(size, ELF_PAGE_SIZE), ELF_PAGE_SIZE) : NULL;
        if (start)
            return start;
        start_note_effect();
    }
    return real_mmap(address, size, protection, flags, descriptor, offset);
}

static int own_munmap(void *start, size_t size)
{
    return range_has(current, start) ? 0 : real_munmap(start, size);
}

static int own_madvise(void *start, size_t size, int advice)
{
    return range_has(current, start) ? 0 : real_madvise(start, size, advice);
}

/* Importing ctypes allocates a closure, too small for any use, and frees it. libffi would map
 * executable memory for that, which no start heap can hold. */
static void *own_ffi_closure_alloc(size_t size, void **code)
{
    void *block = IS_FILLING() && size <= sizeof(void *) ? allocate(size) : NULL;
    return block ? *code = block : real_ffi_closure_alloc(size, code);
}

static void own_ffi_closure_free(void *block)
{
    if (!range_has(current, block))
        real_ffi_closure_free(block);
}

void start_heap_redirect(void)
{
#define REDIRECT(name, function)                                                                   \
    {                                                                                              \
        name, (void *)own_##function, (void **)&real_##function                                    \
    }
    static const redirection_t redirections[] = {REDIRECT("malloc", malloc),
                                                 REDIRECT("calloc", calloc),
                                                 REDIRECT("realloc", realloc),
                                                 REDIRECT("free", free),
                                                 REDIRECT("strdup", strdup),
                                                 REDIRECT("__strdup", strdup),
                                                 REDIRECT("malloc_usable_size", malloc_usable_size),
                                                 REDIRECT("mmap", mmap),
                                                 REDIRECT("mmap64", mmap),
                                                 REDIRECT("munmap", munmap),
                                                 REDIRECT("madvise", madvise),
                                                 REDIRECT("ffi_closure_alloc", ffi_closure_alloc),
                                                 REDIRECT("ffi_closure_free", ffi_closure_free),
                                                 {0}};
    binding_redirect(redirections);
}

static void drop_copy(held_heap_t *held)
{
    if (held->kept)
        globals_drop(&held->kept->globals, &held->copy);
    held->kept = NULL;
}

static void release_held(void *part)
{
    held_heap_t *held = part;
    drop_copy(held);
    if (held->is_alone)
        LIBC(munmap)(held->range.start, range_size(held->range));
}

static const part_kind_t held_part = {sizeof(held_heap_t), release_held};
INHERITED_PART(held_part, NULL, NULL);

static held_heap_t *held_by(program_rank_t *rank)
{
    return parts_get(&rank->parts, &held_part);
}

static void begin_turn(rank_thread_t *thread)
{
    held_heap_t *held = held_by(thread->rank);
    current = held->range;
    if (held->kept)
        globals_put_in_place(&held->kept->globals, &held->copy);
}

/* Gives back the address space that it has not used. */
static void stop_filling(held_heap_t *held)
{
    if (!filling.next)
        return;
    char *end = filling.next + ELF_PAGE_SIZE - (uintptr_t)filling.next % ELF_PAGE_SIZE;
    if (end < held->range.end) {
        LIBC(munmap)(end, (size_t)(held->range.end - end));
        current.end = held->range.end = end;
    }
    free((void *)filling.freed);
    memset(&filling, 0, sizeof(filling));
}

/* A start that has waited has taken virtual time, or let other ranks run. */
static void end_turn(rank_thread_t *thread)
{
    held_heap_t *held = held_by(thread->rank);
    start_note_effect();
    stop_filling(held);
    current = (memory_range_t){0};
    if (thread->rank->ended)
        drop_copy(held);
}

/* A rank that ends itself is still running on its copy. */
static void on_end(program_rank_t *rank)
{
    if (!current_thread || current_thread->rank != rank)
        drop_copy(held_by(rank));
}

static void hold(held_heap_t held)
{
    static const rank_hooks_t hooks = {begin_turn, end_turn, on_end};
    *held_by(current_thread->rank) = held;
    rank_add_hooks(current_thread->rank, &hooks);
    begin_turn(current_thread);
}

void start_heap_open(void)
{
    char *start = LIBC(mmap)(NULL, LARGEST_HEAP, PROT_READ | PROT_WRITE,
                             MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (start == MAP_FAILED) {
        start_note_effect();
        return;
    }
    filling.next = start;
    filling.freed = mem_array(LARGEST_REUSED / ALIGNMENT + 1, sizeof(void *));
    hold((held_heap_t){.range = {start, start + LARGEST_HEAP}, .is_alone = true});
}

void start_heap_use_up(void)
{
    filling.gives_no_arenas = true;
    for (size_t size = LARGEST_SMALL_OBJECT; size; size -= ALIGNMENT)
        for (filling.has_allocated = false; start_record && !filling.has_allocated;)
            PYTHON(PyObject_Malloc)(size);
    filling.gives_no_arenas = false;
}

start_heap_t *start_heap_keep(void)
{
    held_heap_t *held = held_by(current_thread->rank);
    stop_filling(held);
    start_heap_t *heap = NEW(start_heap_t);
    heap->range = held->range;
    if (!globals_open_range(&heap->globals, heap->range)) {
        free(heap);
        return NULL;
    }
    start_heap_inherit(heap);
    return heap;
}

void start_heap_inherit(start_heap_t *heap)
{
    hold((held_heap_t){.range = heap->range, .kept = heap});
}
