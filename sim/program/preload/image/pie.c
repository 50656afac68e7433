#include "sim/program/preload/image/pie.h"

#include "sim/program/executable.h"
#include "sim/program/preload/image/loader.h"

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <pmixsim/mem.h>
#include <sys/mman.h>
#include <sys/param.h>
#include <sys/stat.h>
#include <unistd.h>

/* An executable's code has its thread-locals built in as just below the thread pointer. The first
 * one's are there, and the loader puts ours next, so this leaves room for those that have more. */
static __thread char tls_room[THREAD_LOCAL_ROOM] __attribute__((tls_model("initial-exec")));

char *pie_expand_origin(const char *text, const char *path)
{
    static const char *const forms[] = {"$ORIGIN", "${ORIGIN}"};
    bytes_t expanded = {0};
    while (*text) {
        size_t form = 0;
        while (form < COUNT_OF(forms) && strncmp(text, forms[form], strlen(forms[form])) != 0)
            form++;
        if (form == COUNT_OF(forms)) {
            bytes_add(&expanded, text++, 1);
        } else {
            bytes_add(&expanded, path, (size_t)(strrchr(path, '/') - path));
            text += strlen(forms[form]);
        }
    }
    return bytes_take(&expanded);
}

/* A private mapping of the file, whose headers executable_problem has checked. */
typedef struct {
    char *data;
    size_t size;
    Elf64_Ehdr *header;
    Elf64_Phdr *segments;
} pie_file_t;

static char *at_address(const pie_file_t *file, size_t address)
{
    for (size_t i = 0; i < file->header->e_phnum; i++) {
        const Elf64_Phdr *segment = &file->segments[i];
        if (segment->p_type == PT_LOAD && address - segment->p_vaddr < segment->p_filesz)
            return file->data + segment->p_offset + (address - segment->p_vaddr);
    }
    return NULL;
}

static bool is_complete(const pie_file_t *file)
{
    for (size_t i = 0; i < file->header->e_phnum; i++)
        if (file->segments[i].p_offset > file->size ||
            file->segments[i].p_filesz > file->size - file->segments[i].p_offset)
            return false;
    return true;
}

/* For bytes that follow the file, from a new page on. It takes the place of PT_INTERP, which a
 * library does not need, and comes last because segments are in order. Returns its address. */
static size_t add_segment(const pie_file_t *file, const elf_t *elf, size_t size)
{
    size_t address = roundup((size_t)elf_extent(elf, PF_R | PF_W | PF_X).end, ELF_PAGE_SIZE);
    Elf64_Phdr *last = &file->segments[file->header->e_phnum - 1];
    for (Elf64_Phdr *segment = (Elf64_Phdr *)elf_segment(elf, PT_INTERP); segment < last; segment++)
        segment[0] = segment[1];
    *last = (Elf64_Phdr){.p_type = PT_LOAD,
                         .p_flags = PF_R,
                         .p_offset = roundup(file->size, ELF_PAGE_SIZE),
                         .p_vaddr = address,
                         .p_filesz = size,
                         .p_memsz = size,
                         .p_align = ELF_PAGE_SIZE};
    return address;
}

/* Returns the search path that has to follow the file, or NULL. The caller frees it. */
static char *turn_into_library(const pie_file_t *file, const char *path)
{
    elf_t elf = {.segments = file->segments, .segment_count = file->header->e_phnum};
    elf.dynamic = (void *)(file->data + elf_segment(&elf, PT_DYNAMIC)->p_offset);
    if (elf_entry(&elf, DT_FLAGS_1))
        elf_entry(&elf, DT_FLAGS_1)->d_un.d_val &= ~(size_t)DF_1_PIE;
    Elf64_Dyn *folders = elf_entry(&elf, elf_entry(&elf, DT_RUNPATH) ? DT_RUNPATH : DT_RPATH);
    if (!folders)
        return NULL;
    size_t strings = elf_number(&elf, DT_STRTAB);
    char *expanded = pie_expand_origin(at_address(file, strings) + folders->d_un.d_val, path);
    folders->d_un.d_val = add_segment(file, &elf, strlen(expanded) + 1) - strings;
    return expanded;
}

static bool write_at(int descriptor, const void *data, size_t size, size_t offset)
{
    return LIBC(pwrite)(descriptor, data, size, (off_t)offset) == (ssize_t)size;
}

/* The loader refuses an executable, so it gets a changed copy. That stays open, since its
 * descriptor is its name for the loader and for a debugger. */
static object_t *load_copy(const pie_file_t *file, const char *path, char **problem)
{
    char *folders = turn_into_library(file, path), *error = NULL;
    int copy = LIBC(memfd_create)(basename(path), MFD_CLOEXEC);
    object_t *object = NULL;
    if (copy >= 0 && write_at(copy, file->data, file->size, 0) &&
        (!folders ||
         write_at(copy, folders, strlen(folders) + 1, roundup(file->size, ELF_PAGE_SIZE)))) {
        char *name = mem_format("/proc/%d/fd/%d", LIBC(getpid)(), copy);
        object = loader_open(name, RTLD_GLOBAL, simulator_object, &error);
        free(name);
    } else {
        error = mem_strdup(strerror(errno));
    }
    if (!object)
        *problem = mem_format("cannot be loaded: %s", error);
    free(error);
    free(folders);
    return object;
}

static object_t *load_file(const char *path, char **problem)
{
    struct stat status = {0};
    int descriptor = LIBC(open)(path, O_RDONLY | O_CLOEXEC);
    LIBC(fstat)(descriptor, &status);
    size_t size = (size_t)status.st_size;
    char *data = LIBC(mmap)(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE, descriptor, 0);
    LIBC(close)(descriptor);
    if (data == MAP_FAILED)
        mem_exhausted();
    Elf64_Ehdr *header = (void *)data;
    pie_file_t file = {data, size, header, (void *)(data + header->e_phoff)};
    object_t *object = NULL;
    if (!is_complete(&file))
        *problem = mem_strdup("is cut short");
    else if (header->e_type != ET_DYN)
        *problem =
            mem_format("is not position-independent (-fPIE -pie), as it must be to run beside %s",
                       basename(all_objects.items[0]->path));
    else
        object = load_copy(&file, path, problem);
    LIBC(munmap)(data, size);
    return object;
}

static bool has_room(memory_range_t wanted)
{
    if (wanted.start < tls_room)
        return false;
    for (size_t i = 0; i < all_objects.count; i++) {
        const object_t *other = all_objects.items[i];
        const Elf64_Phdr *segment = elf_segment(&other->elf, PT_TLS);
        if (!segment || !segment->p_memsz || other->executable)
            continue;
        char *start =
            other == simulator_object ? tls_room + sizeof(tls_room) : object_tls_block(other);
        if (ranges_overlap(wanted,
                           (memory_range_t){start, object_tls_block(other) + segment->p_memsz}) &&
            start < object_tls_block(other) + segment->p_memsz)
            return false;
    }
    return true;
}

static char *place_thread_locals(object_t *object)
{
    const Elf64_Phdr *segment = elf_segment(&object->elf, PT_TLS);
    if (!segment || !segment->p_memsz)
        return NULL;
    char *pointer = __builtin_thread_pointer();
    size_t alignment = MAX(segment->p_align, 1);
    char *start = pointer - roundup(segment->p_memsz, alignment);
    object->thread_locals = (memory_range_t){start, start + segment->p_memsz};
    if ((size_t)pointer % alignment == 0 && has_room(object->thread_locals))
        return NULL;
    return mem_format("has %zu bytes of thread-local variables, aligned to %zu, for which there is "
                      "no room beside %s",
                      segment->p_memsz, alignment, basename(all_objects.items[0]->path));
}

object_t *pie_load(const char *path, char **problem)
{
    if ((*problem = executable_problem(path)))
        return NULL;
    char *real = mem_checked(LIBC(realpath)(path, NULL));
    object_t *object = load_file(real, problem);
    if (!object) {
        free(real);
        return NULL;
    }
    free(object->path);
    object->path = real;
    /* For dladdr. */
    object->map->l_name = real;
    object->executable = true;
    *problem = place_thread_locals(object);
    return *problem ? NULL : object;
}
