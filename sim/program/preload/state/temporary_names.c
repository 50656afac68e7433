/* The names of temporary files, which come from the rank's entropy. Where a name is taken, perhaps
 * by another run, the next is tried; that changes none of the rank's later random numbers. */
#include "sim/engine/steering.h"
#include "sim/program/preload/state/entropy.h"
#include "sim/program/preload/state/state.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#define PLACEHOLDER "XXXXXX"

enum { MOST_OF_PREFIX = 5 }; /* that tempnam uses */

/* Fails with EEXIST if the name is taken. */
typedef int take_name_fn(const char *path, int flags);

static int make_file(const char *path, int flags)
{
    return open(path, (flags & ~O_ACCMODE) | O_RDWR | O_CREAT | O_EXCL, S_IRUSR | S_IWUSR);
}

static int make_folder(const char *path, int flags)
{
    return mkdir(path, S_IRWXU);
}

static int check_unused(const char *path, int flags)
{
    struct stat status;
    if (lstat(path, &status) == 0)
        return fail_with(EEXIST);
    return errno == ENOENT ? 0 : -1;
}

static int fill_in(char *path, int suffix_length, int flags, take_name_fn *take)
{
    static const char letters[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
    size_t length = strlen(path), tail = strlen(PLACEHOLDER) + (size_t)suffix_length;
    if (suffix_length < 0 || length < tail ||
        strncmp(path + length - tail, PLACEHOLDER, strlen(PLACEHOLDER)) != 0)
        return fail_with(EINVAL);
    int error_before = errno, result = -1;
    uint64_t state;
    entropy_fill(&state, sizeof(state));
    errno = EEXIST;
    for (int attempt = 0; result < 0 && errno == EEXIST && attempt < TMP_MAX; attempt++) {
        for (size_t i = 0; i < strlen(PLACEHOLDER); i++)
            path[length - tail + i] = letters[random_below(&state, sizeof(letters) - 1)];
        result = take(path, flags);
    }
    if (result >= 0)
        errno = error_before;
    return result;
}

#define MAKES_FILE(name, arguments, suffix_length, flags, ...)                                     \
    STAND_IN int name(__VA_ARGS__)                                                                 \
    {                                                                                              \
        INTERCEPT(intercept, #name);                                                               \
        return intercept.thread ? fill_in(path, suffix_length, flags, make_file)                   \
                                : REAL(name) arguments;                                            \
    }
#define MAKES_FILE_64(name, ...) MAKES_FILE(name, __VA_ARGS__) MAKES_FILE(name##64, __VA_ARGS__)

MAKES_FILE_64(mkstemp, (path), 0, 0, char *path)
MAKES_FILE_64(mkstemps, (path, suffix), suffix, 0, char *path, int suffix)
MAKES_FILE_64(mkostemp, (path, flags), 0, flags, char *path, int flags)
MAKES_FILE_64(mkostemps, (path, suffix, flags), suffix, flags, char *path, int suffix, int flags)

STAND_IN char *mkdtemp(char *path)
{
    FOR_RANK(mkdtemp, path);
    return fill_in(path, 0, 0, make_folder) == 0 ? path : NULL;
}

STAND_IN char *mktemp(char *path)
{
    FOR_RANK(mktemp, path);
    if (fill_in(path, 0, 0, check_unused) != 0)
        *path = '\0';
    return path;
}

STAND_IN char *tmpnam_r(char path[L_tmpnam])
{
    FOR_RANK(tmpnam_r, path);
    if (!path)
        return NULL;
    snprintf(path, L_tmpnam, P_tmpdir "/file" PLACEHOLDER);
    return fill_in(path, 0, 0, check_unused) == 0 ? path : NULL;
}

STAND_IN char *tmpnam(char path[L_tmpnam])
{
    FOR_RANK(tmpnam, path);
    return tmpnam_r(path ? path : *OWN(self->rank, char[L_tmpnam]));
}

static bool is_folder(const char *path)
{
    struct stat status;
    return path && stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

STAND_IN char *tempnam(const char *folder, const char *prefix)
{
    FOR_RANK(tempnam, folder, prefix);
    if (is_folder(getenv("TMPDIR")))
        folder = getenv("TMPDIR");
    else if (!is_folder(folder))
        folder = P_tmpdir;
    char *path = mem_format("%s/%.*s" PLACEHOLDER, folder, MOST_OF_PREFIX,
                            prefix && *prefix ? prefix : "file");
    if (fill_in(path, 0, 0, check_unused) == 0)
        return path;
    free(path);
    return NULL;
}
