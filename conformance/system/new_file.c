#include "conformance/system/new_file.h"

#include "conformance/system/output.h"

#include <fcntl.h>
#include <pmixsim/mem.h>
#include <sys/stat.h>
#include <unistd.h>

static bool holds(const char *path, const struct stat *there, const char *text)
{
    size_t size = strlen(text);
    FILE *file =
        S_ISREG(there->st_mode) && (size_t)there->st_size == size ? fopen(path, "re") : NULL;
    if (!file)
        return false;
    char *old = mem_block(size + 1);
    bool same = fread(old, 1, size, file) == size && memcmp(old, text, size) == 0;
    free(old);
    fclose(file);
    return same;
}

/* A name is taken by making its file, since commands that run side by side may want the same. */
char *new_file_write(const char *stem, const char *suffix, const char *text, char **path)
{
    struct stat there;
    int taken;
    *path = mem_format("%s%s", stem, suffix);
    for (unsigned number = 2;
         (taken = open(*path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, DEFFILEMODE)) < 0 &&
         lstat(*path, &there) == 0;
         number++) {
        if (holds(*path, &there, text))
            return NULL;
        free(*path);
        *path = mem_format("%s.%u%s", stem, number, suffix);
    }
    if (taken >= 0)
        close(taken);
    char *error = output_save(*path, text);
    if (error && taken >= 0)
        unlink(*path);
    return error;
}
