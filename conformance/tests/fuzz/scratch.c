/* The scratch folder. Inputs name files, so while one runs no other file can be found: the linker
 * sends our calls of fopen and stat through here, and hwloc gets only files that stat has found. */
#include "conformance/tests/fuzz/fuzz.h"

#include <errno.h>
#include <sys/stat.h>

FILE *__real_fopen(const char *path, const char *mode);
int __real_stat(const char *path, struct stat *status);

static const char *folder; /* NULL between inputs */

static bool is_outside(const char *path)
{
    size_t length = folder ? strlen(folder) : 0;
    if (!folder ||
        (strncmp(path, folder, length) == 0 && path[length] == '/' && !strstr(path + length, "..")))
        return false;
    errno = ENOENT;
    return true;
}

FILE *__wrap_fopen(const char *path, const char *mode)
{
    return is_outside(path) ? NULL : __real_fopen(path, mode);
}

int __wrap_stat(const char *path, struct stat *status)
{
    return is_outside(path) ? -1 : __real_stat(path, status);
}

bool fuzz_run(const fuzz_target_t *target, const char *scratch, const void *data, size_t size)
{
    char *copy = mem_array(size + 1, 1);
    if (size)
        memcpy(copy, data, size);
    folder = scratch;
    bool taken = target->run(copy, size);
    folder = NULL;
    free(copy);
    return taken;
}

char *fuzz_write(const char *name, const void *data, size_t size)
{
    char *path = mem_format("%s/%s", folder, name);
    remove(path); /* some file systems flush a file that is cut short and written again */
    FILE *file = fopen(path, "we");
    PROMISE(file && fwrite(data, 1, size, file) == size && fclose(file) == 0);
    return path;
}

const scenarios_t *fuzz_fixture(scenarios_t **kept, const char *path)
{
    const char *scratch = folder;
    char *error;
    folder = NULL;
    if (!*kept)
        *kept = scenarios_load(path, &script_vocabulary, &error);
    folder = scratch;
    PROMISE(*kept);
    return *kept;
}
