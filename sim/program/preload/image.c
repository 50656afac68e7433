#include "sim/program/preload/image.h"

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
} stretch_t;

typedef struct {
    stretch_t *stretches;
    size_t count, size;
    char *pristine;
} part_t;

static struct {
    main_fn *main, *init;
    char *base;
    stretch_t extent;
    const ElfW(Dyn) * dynamic;
    part_t parts[2];
} image;

static size_t number(long tag)
{
    const ElfW(Dyn) *entry = image.dynamic;
    while (entry->d_tag != DT_NULL && entry->d_tag != tag)
        entry++;
    return entry->d_tag == tag ? entry->d_un.d_val : 0;
}

/* The loader has added the base to some of these, and not to others. */
static void *address_of(long tag)
{
    size_t value = number(tag), base = (size_t)image.base;
    return !value ? NULL : image.base + (value >= base ? value - base : value);
}

static void add(image_part_t which, char *start, size_t size)
{
    *PUSH(image.parts[which].stretches, image.parts[which].count) =
        (stretch_t){start, start + size};
}

static void leave_shared(char *start, size_t size)
{
    part_t *part = &image.parts[IMAGE_GLOBALS];
    for (size_t i = 0, count = part->count; i < count; i++) {
        stretch_t old = part->stretches[i];
        if (start >= old.end || start + size <= old.start)
            continue;
        part->stretches[i].end = start > old.start ? start : old.start;
        if (start + size < old.end)
            add(IMAGE_GLOBALS, start + size, (size_t)(old.end - start) - size);
    }
}

/* A library's variables that the program has a copy relocation for, such as std::cout, stay that
 * library's. The slots of lazy binding are shared so that each is bound only once. */
static void leave_relocations_shared(void)
{
    const ElfW(Sym) *symbols = address_of(DT_SYMTAB);
    const ElfW(Rela) *data = address_of(DT_RELA), *calls = address_of(DT_JMPREL);
    for (size_t i = 0; i < number(DT_RELASZ) / sizeof(*data); i++)
        if (ELF64_R_TYPE(data[i].r_info) == COPY_RELOCATION)
            leave_shared(image.base + data[i].r_offset,
                         symbols[ELF64_R_SYM(data[i].r_info)].st_size);
    for (size_t i = 0; i < number(DT_PLTRELSZ) / sizeof(*calls); i++)
        leave_shared(image.base + calls[i].r_offset, sizeof(void *));
}

/* The first object is the program. */
static int survey(struct dl_phdr_info *object, size_t size, void *unused)
{
    const ElfW(Phdr) *end = object->dlpi_phdr + object->dlpi_phnum;
    image.base = (char *)object->dlpi_addr; /* NOLINT(performance-no-int-to-ptr) */
    for (const ElfW(Phdr) *segment = object->dlpi_phdr; segment < end; segment++) {
        char *start = image.base + segment->p_vaddr;
        if (segment->p_type == PT_LOAD)
            image.extent = (stretch_t){image.extent.end ? image.extent.start : start,
                                       start + segment->p_memsz};
        if (segment->p_type == PT_LOAD && segment->p_flags & PF_W)
            add(IMAGE_GLOBALS, start, segment->p_memsz);
        if (segment->p_type == PT_TLS)
            add(IMAGE_THREAD_LOCALS, object->dlpi_tls_data, segment->p_memsz);
        if (segment->p_type == PT_DYNAMIC)
            image.dynamic = (const void *)start;
    }
    for (const ElfW(Phdr) *segment = object->dlpi_phdr; segment < end; segment++)
        if (segment->p_type == PT_GNU_RELRO)
            leave_shared(image.base + segment->p_vaddr, segment->p_memsz);
    return 1;
}

void image_open(main_fn *main, main_fn *init)
{
    image.main = main;
    image.init = init;
    dl_iterate_phdr(survey, NULL);
    leave_relocations_shared();
    /* The C++ runtime's exceptions in flight: a pointer and a count. */
    void *(*exceptions)(void) = dlsym(RTLD_DEFAULT, "__cxa_get_globals");
    if (exceptions)
        add(IMAGE_THREAD_LOCALS, exceptions(), sizeof(void *) + sizeof(unsigned));
    for (image_part_t which = IMAGE_GLOBALS; which <= IMAGE_THREAD_LOCALS; which++) {
        part_t *part = &image.parts[which];
        size_t kept = 0;
        for (size_t i = 0; i < part->count; i++) {
            part->size += (size_t)(part->stretches[i].end - part->stretches[i].start);
            if (part->stretches[i].end > part->stretches[i].start)
                part->stretches[kept++] = part->stretches[i];
        }
        part->count = kept;
        image_save(which, part->pristine = mem_resize(NULL, part->size));
    }
}

int image_run(int argc, char **argv, char **environment)
{
    main_fn *first = image.init ? image.init : address_of(DT_INIT),
            **constructors = address_of(DT_INIT_ARRAY);
    if (first)
        first(argc, argv, environment);
    for (size_t i = 0; !image.init && i < number(DT_INIT_ARRAYSZ) / sizeof(void *); i++)
        constructors[i](argc, argv, environment);
    return image.main(argc, argv, environment);
}

void image_run_destructors(void)
{
    void (**destructors)(void) = address_of(DT_FINI_ARRAY);
    for (size_t i = number(DT_FINI_ARRAYSZ) / sizeof(void *); i-- > 0;)
        destructors[i]();
}

size_t image_size(image_part_t part)
{
    return image.parts[part].size;
}

char *image_fresh(image_part_t part)
{
    return image_size(part) ? mem_copy(image.parts[part].pristine, image_size(part)) : NULL;
}

void image_save(image_part_t which, char *copy)
{
    const part_t *part = &image.parts[which];
    for (size_t i = 0; i < part->count; i++)
        copy = mempcpy(copy, part->stretches[i].start,
                       (size_t)(part->stretches[i].end - part->stretches[i].start));
}

void image_load(image_part_t which, const char *copy)
{
    const part_t *part = &image.parts[which];
    for (size_t i = 0; i < part->count; i++) {
        size_t size = (size_t)(part->stretches[i].end - part->stretches[i].start);
        memcpy(part->stretches[i].start, copy, size);
        copy += size;
    }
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

const char *image_site(const void *address)
{
    static char text[32];
    snprintf(text, sizeof(text), " at " SITE_MARK "%tx", (const char *)address - 1 - image.base);
    return image_has(address) ? text : "";
}
