#include "sim/program/preload/image.h"

#include "sim/program/preload/interpreter.h"
#include "sim/program/runtime.h"

#include <link.h>
#include <unwind.h>

#if defined(__x86_64__)
#define COPY_RELOCATION R_X86_64_COPY
#elif defined(__aarch64__)
#define COPY_RELOCATION R_AARCH64_COPY
#elif defined(__powerpc64__)
#define COPY_RELOCATION R_PPC64_COPY
#else
#define COPY_RELOCATION R_RISCV_COPY
#endif

typedef struct {
    char *start, *end;
} memory_range_t;

typedef struct {
    memory_range_t *ranges;
    size_t count;
    size_t
        kept; /* how many of them `initial` has; the rest are of an object that is being adopted */
    bytes_t initial; /* what they held at first, one after another */
} image_ranges_t;

static struct {
    main_fn *main, *init;
    struct link_map *program;
    memory_range_t extent;
    map_t adopted;
    image_ranges_t parts[IMAGE_THREAD_LOCALS + 1];
} image;

static size_t number(const struct link_map *object, long tag)
{
    const ElfW(Dyn) *entry = object->l_ld;
    while (entry->d_tag != DT_NULL && entry->d_tag != tag)
        entry++;
    return entry->d_tag == tag ? entry->d_un.d_val : 0;
}

static char *base_of(const struct link_map *object)
{
    return (char *)object->l_addr; /* NOLINT(performance-no-int-to-ptr) */
}

/* The loader has added the base to some of these, and not to others. */
static void *address_of(const struct link_map *object, long tag)
{
    size_t value = number(object, tag), base = object->l_addr;
    if (!value)
        return NULL;
    return base_of(object) + (value >= base ? value - base : value);
}

static void add(image_part_t which, char *start, size_t size)
{
    *PUSH(image.parts[which].ranges, image.parts[which].count) =
        (memory_range_t){start, start + size};
}

/* Cuts that memory out of the ranges that are being adopted. */
static void leave_shared(char *start, size_t size)
{
    image_ranges_t *part = &image.parts[IMAGE_GLOBALS];
    for (size_t i = part->kept, count = part->count; i < count; i++) {
        memory_range_t old = part->ranges[i];
        if (start >= old.end || start + size <= old.start)
            continue;
        part->ranges[i].end = start > old.start ? start : old.start;
        if (start + size < old.end)
            add(IMAGE_GLOBALS, start + size, (size_t)(old.end - start) - size);
    }
}

/* A library's variables that the program has a copy relocation for, such as std::cout, stay that
 * library's. The slots of lazy binding are shared so that each is bound only once. */
static void leave_relocations_shared(const struct link_map *object)
{
    const ElfW(Sym) *symbols = address_of(object, DT_SYMTAB);
    const ElfW(Rela) *data = address_of(object, DT_RELA), *calls = address_of(object, DT_JMPREL);
    for (size_t i = 0; i < number(object, DT_RELASZ) / sizeof(*data); i++)
        if (ELF64_R_TYPE(data[i].r_info) == COPY_RELOCATION)
            leave_shared(base_of(object) + data[i].r_offset,
                         symbols[ELF64_R_SYM(data[i].r_info)].st_size);
    for (size_t i = 0; i < number(object, DT_PLTRELSZ) / sizeof(*calls); i++)
        leave_shared(base_of(object) + calls[i].r_offset, sizeof(void *));
}

typedef struct {
    const struct link_map *object;
    bool at_start;
} object_search_t;

static int add_segments(struct dl_phdr_info *object, size_t size, void *argument)
{
    const object_search_t *wanted = argument;
    const ElfW(Phdr) *end = object->dlpi_phdr + object->dlpi_phnum;
    char *base = base_of(wanted->object);
    if (object->dlpi_addr != wanted->object->l_addr)
        return 0;
    for (const ElfW(Phdr) *segment = object->dlpi_phdr; segment < end; segment++) {
        char *start = base + segment->p_vaddr;
        if (segment->p_type == PT_LOAD && wanted->object == image.program)
            image.extent = (memory_range_t){image.extent.end ? image.extent.start : start,
                                            start + segment->p_memsz};
        if (segment->p_type == PT_LOAD && segment->p_flags & PF_W)
            add(IMAGE_GLOBALS, start, segment->p_memsz);
        if (segment->p_type == PT_TLS && wanted->at_start)
            add(IMAGE_THREAD_LOCALS, object->dlpi_tls_data, segment->p_memsz);
    }
    for (const ElfW(Phdr) *segment = object->dlpi_phdr; segment < end; segment++)
        if (segment->p_type == PT_GNU_RELRO)
            leave_shared(base + segment->p_vaddr, segment->p_memsz);
    return 1;
}

static size_t length_of(memory_range_t range)
{
    return (size_t)(range.end - range.start);
}

/* Keeps what the new ranges hold. */
static void keep_initial_contents(image_ranges_t *part)
{
    for (size_t i = part->kept; i < part->count; i++) {
        memory_range_t range = part->ranges[i];
        if (!length_of(range))
            continue;
        bytes_add(&part->initial, range.start, length_of(range));
        part->ranges[part->kept++] = range;
    }
    part->count = part->kept;
}

void image_adopt(void *object, bool at_start)
{
    struct link_map *map;
    if (!object || map_get(&image.adopted, (const void *)&object, sizeof(object)) ||
        dlinfo(object, RTLD_DI_LINKMAP, (void *)&map) != 0)
        return;
    map_put(&image.adopted, (const void *)&object, sizeof(object), object);
    dl_iterate_phdr(add_segments, &(object_search_t){map, at_start});
    leave_relocations_shared(map);
    keep_initial_contents(&image.parts[IMAGE_GLOBALS]);
    keep_initial_contents(&image.parts[IMAGE_THREAD_LOCALS]);
}

void image_open(main_fn *main, main_fn *init)
{
    void *program = dlopen(NULL, RTLD_LAZY);
    image.main = main;
    image.init = init;
    dlinfo(program, RTLD_DI_LINKMAP, (void *)&image.program);
    /* The C++ runtime's exceptions in flight: a pointer and a count. */
    void *(*exceptions)(void) = dlsym(RTLD_DEFAULT, "__cxa_get_globals");
    if (exceptions)
        add(IMAGE_THREAD_LOCALS, exceptions(), sizeof(void *) + sizeof(unsigned));
    image_adopt(program, true);
}

int image_run(int argc, char **argv, char **environment)
{
    main_fn *first = image.init ? image.init : (main_fn *)address_of(image.program, DT_INIT),
            **constructors = address_of(image.program, DT_INIT_ARRAY);
    if (first)
        first(argc, argv, environment);
    for (size_t i = 0; !image.init && i < number(image.program, DT_INIT_ARRAYSZ) / sizeof(void *);
         i++)
        constructors[i](argc, argv, environment);
    return image.main(argc, argv, environment);
}

void image_run_destructors(void)
{
    void (**destructors)(void) = address_of(image.program, DT_FINI_ARRAY);
    for (size_t i = number(image.program, DT_FINI_ARRAYSZ) / sizeof(void *); i-- > 0;)
        destructors[i]();
}

size_t image_size(image_part_t part)
{
    return image.parts[part].initial.size;
}

void image_save(image_part_t which, image_copy_t *copy)
{
    const image_ranges_t *part = &image.parts[which];
    if (copy->size < image_size(which))
        *copy = (image_copy_t){mem_resize(copy->data, image_size(which)), image_size(which)};
    char *at = copy->data;
    for (size_t i = 0; i < part->count; i++)
        at = mempcpy(at, part->ranges[i].start, length_of(part->ranges[i]));
}

void image_load(image_part_t which, const image_copy_t *copy)
{
    const image_ranges_t *part = &image.parts[which];
    for (size_t i = 0, at = 0; i < part->count; at += length_of(part->ranges[i++]))
        memcpy(part->ranges[i].start, (at < copy->size ? copy->data : part->initial.data) + at,
               length_of(part->ranges[i]));
}

bool image_has(const void *address)
{
    return (const char *)address >= image.extent.start && (const char *)address < image.extent.end;
}

static _Unwind_Reason_Code look_at(struct _Unwind_Context *frame, void *found)
{
    int faulted = 0; /* so this is the instruction itself, not the one after a call */
    const char *address =
        (const char *)_Unwind_GetIPInfo(frame, &faulted); /* NOLINT(performance-no-int-to-ptr) */
    if (!image_has(address))
        return _URC_NO_REASON;
    *(const void **)found = address + faulted;
    return _URC_END_OF_STACK;
}

const void *image_caller(void)
{
    const void *found = NULL;
    _Unwind_Backtrace(look_at, (void *)&found);
    return found;
}

const char *image_call_site(const void *address)
{
    static char text[32];
    if (interpreting)
        return interpreter_call_site(address);
    snprintf(text, sizeof(text), " at " CALL_SITE_MARK "%tx",
             (const char *)address - 1 - base_of(image.program));
    return image_has(address) ? text : "";
}
