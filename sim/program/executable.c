#include "sim/program/executable.h"

#include "sim/program/elf_file.h"
#include "sim/program/python.h"

#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <pmix.h>
#include <pmixsim/map.h>
#include <pmixsim/mem.h>
#include <sys/mman.h>
#include <sys/param.h>
#include <sys/stat.h>
#include <unistd.h>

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
    return file.data ? mem_strdup(elf_file_problem(file))
                     : mem_format("cannot be read: %s", strerror(errno));
}

char *executable_script_line(const char *path)
{
    enum { KERNELS_LIMIT = 255 };

    RELEASED file_span_t file = map_file(path);
    if (!elf_file_is_script(file))
        return NULL;
    char *line = mem_format("%.*s", (int)MIN(file.size, KERNELS_LIMIT) - 2, file.data + 2);
    line[strcspn(line, "\r\n")] = '\0';
    return line;
}

bool executable_is_relocatable(const char *path)
{
    RELEASED file_span_t file = map_file(path);
    return !elf_file_is_native(file) || ((const ElfW(Ehdr) *)file.data)->e_type != ET_EXEC;
}

size_t executable_thread_local_size(const char *path)
{
    RELEASED file_span_t file = map_file(path);
    return elf_file_is_native(file) ? elf_file_segment(file, PT_TLS, 0).p_memsz : 0;
}

bool executable_mentions(const char *path, const char *name)
{
    RELEASED file_span_t file = map_file(path);
    return elf_file_mentions(file, name);
}

bool executable_needs_other_libraries(const char *path)
{
    RELEASED file_span_t file = map_file(path);
    return elf_file_needs_other_libraries(file);
}

static void append_string(void *strings, const char *text)
{
    PMIx_Argv_append_nosize(strings, text);
}

char **executable_dynamic_strings(const char *path, long tag)
{
    char **strings = NULL;
    RELEASED file_span_t file = map_file(path);
    elf_file_each_string(file, tag, append_string, (void *)&strings);
    return strings;
}
