#include "sim/program/executable.h"

#include "sim/program/python.h"

#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <link.h>
#include <pmix.h>
#include <pmixsim/map.h>
#include <pmixsim/mem.h>
#include <sys/mman.h>
#include <sys/param.h>
#include <sys/stat.h>
#include <unistd.h>

/* The linker's name for our own header. */
extern const ElfW(Ehdr) __ehdr_start __attribute__((visibility("hidden")));

char *executable_find(const char *command)
{
    if (strchr(command, '/'))
        return access(command, F_OK) == 0 ? mem_strdup(command) : NULL;
    char *folders = mem_strdup(getenv("PATH")), *rest = folders, *path = NULL;
    for (const char *folder; !path && (folder = strsep(&rest, ":"));) {
        struct stat file;
        path = mem_format("%s/%s", *folder ? folder : ".", command);
        if (stat(path, &file) != 0 || !S_ISREG(file.st_mode) || access(path, X_OK) != 0) {
            free(path);
            path = NULL;
        }
    }
    free(folders);
    return path;
}

char *executable_behind(const char *command)
{
    char **python = python_command((const char *[]){command, NULL}),
         *path = python ? mem_strdup(python[0]) : executable_find(command);
    PMIx_Argv_free(python);
    return path;
}

bool executable_runs(const char *command, const char *path)
{
    struct stat a, b;
    char *own = executable_behind(command);
    bool same = own && stat(own, &a) == 0 && stat(path, &b) == 0 && a.st_dev == b.st_dev &&
                a.st_ino == b.st_ino;
    free(own);
    return same;
}

bool is_named_libpmix(const char *path)
{
    return fnmatch("libpmix.so", basename(path), 0) == 0 ||
           fnmatch("libpmix.so.*", basename(path), 0) == 0;
}

typedef struct {
    const char *data;
    size_t size;
} file_span_t;

/* A run asks many things about a few files, so they stay mapped. But not those that are larger than
 * this, which would count against a limit on address space. */
enum { LARGEST_KEPT = 4 << 20 };

static void release_file(const file_span_t *file)
{
    if (file->size > LARGEST_KEPT)
        munmap((void *)file->data, file->size);
}

#define RELEASED __attribute__((cleanup(release_file)))

/* Empty, with errno set, if it cannot be read. */
static file_span_t map_file(const char *path)
{
    static map_t mapped;
    struct stat status;
    if (stat(path, &status) != 0)
        return (file_span_t){0};
    size_t size = (size_t)status.st_size, key[] = {status.st_dev, status.st_ino, size};
    char *data = map_get(&mapped, key, sizeof(key));
    if (data)
        return (file_span_t){data, size};
    int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0)
        return (file_span_t){0};
    data = mmap(NULL, size, PROT_READ, MAP_PRIVATE, descriptor, 0);
    close(descriptor);
    if (data == MAP_FAILED)
        return (file_span_t){0};
    if (size <= LARGEST_KEPT)
        map_put(&mapped, key, sizeof(key), data);
    return (file_span_t){data, size};
}

/* Of our class and byte order. */
static bool is_elf(file_span_t file)
{
    return file.size >= sizeof(ElfW(Ehdr)) &&
           memcmp(file.data, __ehdr_start.e_ident, EI_VERSION) == 0;
}

/* Empty if the file is too short for it. */
static file_span_t part_of(file_span_t file, size_t offset, size_t size)
{
    return offset <= file.size && size <= file.size - offset
               ? (file_span_t){file.data + offset, size}
               : (file_span_t){0};
}

/* The first of that type; of those that are loaded, the one that holds `address`. Else all zeros.
 */
static ElfW(Phdr) segment_of(file_span_t file, unsigned type, ElfW(Addr) address)
{
    const ElfW(Ehdr) *header = (const void *)file.data;
    file_span_t table = part_of(file, header->e_phoff, header->e_phnum * sizeof(ElfW(Phdr)));
    for (size_t at = 0; at < table.size; at += sizeof(ElfW(Phdr))) {
        ElfW(Phdr) segment;
        memcpy(&segment, table.data + at, sizeof(segment));
        if (segment.p_type == type &&
            (type != PT_LOAD || address - segment.p_vaddr < segment.p_filesz))
            return segment;
    }
    return (ElfW(Phdr)){0};
}

static file_span_t dynamic_section(file_span_t file)
{
    ElfW(Phdr) segment = segment_of(file, PT_DYNAMIC, 0);
    return part_of(file, segment.p_offset, segment.p_filesz);
}

/* Takes the first from the section. False at its end. */
static bool next_entry(file_span_t *section, ElfW(Dyn) * entry)
{
    if (section->size < sizeof(*entry))
        return false;
    memcpy(entry, section->data, sizeof(*entry));
    *section = part_of(*section, sizeof(*entry), section->size - sizeof(*entry));
    return entry->d_tag != DT_NULL;
}

/* The names of the libraries and symbols that it is dynamically linked with. */
static file_span_t linked_names(file_span_t file)
{
    size_t address = 0, size = 0;
    ElfW(Dyn) entry;
    for (file_span_t section = dynamic_section(file); next_entry(&section, &entry);) {
        address = entry.d_tag == DT_STRTAB ? entry.d_un.d_ptr : address;
        size = entry.d_tag == DT_STRSZ ? entry.d_un.d_val : size;
    }
    ElfW(Phdr) segment = segment_of(file, PT_LOAD, address);
    return part_of(file, address - segment.p_vaddr + segment.p_offset, size);
}

static bool mentions(file_span_t names, const char *name)
{
    return names.size && memmem(names.data, names.size, name, strlen(name));
}

/* It may export none of its own names, but both runtimes have this message. The first test spares
 * most programs the search. */
static bool has_static_sanitizer(file_span_t file, file_span_t names)
{
    return mentions(names, "dl_iterate_phdr") &&
           mentions(file, "LeakSanitizer has encountered a fatal error");
}

static bool is_script(file_span_t file)
{
    return file.size >= 2 && memcmp(file.data, "#!", 2) == 0;
}

static const char *problem_in(file_span_t file)
{
    static const struct {
        const char *name, *problem;
    } barred[] = {
        {"__tsan_init", "is built with ThreadSanitizer, which has to own its process"},
        {"__msan_init", "is built with MemorySanitizer, which has to own its process"},
    };

    const ElfW(Ehdr) *header = (const void *)file.data;
    if (is_script(file))
        return "is a script, and only a compiled program or Python can be simulated";
    if (file.size < sizeof(*header) || memcmp(header->e_ident, ELFMAG, SELFMAG) != 0)
        return "is not an ELF program";
    if (!is_elf(file) || header->e_machine != __ehdr_start.e_machine)
        return "is built for another architecture";
    if (header->e_machine != EM_X86_64)
        return "is not built for x86-64, the only machine whose programs can be simulated";
    file_span_t names = linked_names(file);
    if (!segment_of(file, PT_INTERP, 0).p_type)
        return header->e_type == ET_REL || mentions(names, "libc.so")
                   ? "is a library or an object file, not a program"
                   : "is statically linked, so the simulator cannot stand in for its libraries";
    for (size_t i = 0; i < COUNT_OF(barred); i++)
        if (mentions(names, barred[i].name))
            return barred[i].problem;
    if (has_static_sanitizer(file, names))
        return "has the runtime of AddressSanitizer (ASan) or LeakSanitizer linked statically, so "
               "the ranks cannot share it; link with clang's -shared-libasan, or without gcc's "
               "-static-libasan";
    if (!mentions(names, "__libc_start_main") || !mentions(names, "libc.so.6"))
        return "does not start through the GNU C library";
    return NULL;
}

char *executable_problem(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode) || !status.st_size)
        return mem_strdup("is not a program file");
    if (access(path, X_OK) != 0)
        return mem_strdup("may not be executed");
    if (status.st_mode & (S_ISUID | S_ISGID))
        return mem_strdup("is set-user-id or set-group-id, so nothing can be preloaded into it");
    RELEASED file_span_t file = map_file(path);
    return file.data ? mem_strdup(problem_in(file))
                     : mem_format("cannot be read: %s", strerror(errno));
}

char *executable_script_line(const char *path)
{
    enum { KERNELS_LIMIT = 255 };

    RELEASED file_span_t file = map_file(path);
    if (!is_script(file))
        return NULL;
    char *line = mem_format("%.*s", (int)MIN(file.size, KERNELS_LIMIT) - 2, file.data + 2);
    line[strcspn(line, "\r\n")] = '\0';
    return line;
}

bool executable_is_relocatable(const char *path)
{
    RELEASED file_span_t file = map_file(path);
    return !is_elf(file) || ((const ElfW(Ehdr) *)file.data)->e_type != ET_EXEC;
}

size_t executable_thread_local_size(const char *path)
{
    RELEASED file_span_t file = map_file(path);
    return is_elf(file) ? segment_of(file, PT_TLS, 0).p_memsz : 0;
}

bool executable_mentions(const char *path, const char *name)
{
    RELEASED file_span_t file = map_file(path);
    return is_elf(file) && mentions(linked_names(file), name);
}

char **executable_dynamic_strings(const char *path, long tag)
{
    char **strings = NULL;
    RELEASED file_span_t file = map_file(path);
    if (!is_elf(file))
        return NULL;
    file_span_t names = linked_names(file), section = dynamic_section(file);
    for (ElfW(Dyn) entry; next_entry(&section, &entry);) {
        size_t at = entry.d_un.d_val;
        if (entry.d_tag == tag && at < names.size && memchr(names.data + at, '\0', names.size - at))
            PMIx_Argv_append_nosize(&strings, names.data + at);
    }
    return strings;
}
