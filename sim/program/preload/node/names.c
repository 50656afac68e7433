/* The calls that give a rank a path, which must be its own name for the file. */
#include "sim/program/preload/descriptor_table.h"
#include "sim/program/preload/libc/libc.h"
#include "sim/program/preload/node/machine.h"
#include "sim/program/preload/node/path.h"

#include <unistd.h>

/* To the kernel, every virtual file is one pipe, whose inode differs from run to run. */
static void show_virtual_file(int descriptor, char *target)
{
    struct stat status;
    if (strncmp(target, "pipe:", strlen("pipe:")) == 0 && fstat(descriptor, &status) == 0)
        snprintf(target, PATH_MAX, "%s:[%ju]", S_ISSOCK(status.st_mode) ? "socket" : "pipe",
                 (uintmax_t)status.st_ino);
}

STAND_IN ssize_t readlinkat(int folder, const char *path, char *text, size_t size)
{
    folder = real_descriptor(folder);
    if (!machine_is_virtual())
        return REAL(readlinkat)(folder, path, text, size);
    char target[PATH_MAX] = "", room[PATH_MAX];
    node_target_t link = node_target(folder, path, room);
    if (strcmp(path, "/proc/self") == 0)
        snprintf(target, sizeof(target), "%d", getpid());
    else if (REAL(readlinkat)(folder, link.path, target, sizeof(target) - 1) < 0)
        return -1;
    if (link.descriptor >= 0)
        show_virtual_file(link.descriptor, target);
    node_show_path(target);
    size = strnlen(target, size);
    memcpy(text, target, size);
    return (ssize_t)size;
}

STAND_IN ssize_t readlink(const char *path, char *text, size_t size)
{
    return readlinkat(AT_FDCWD, path, text, size);
}

STAND_IN ssize_t __readlinkat_chk(int folder, const char *path, char *text, size_t size,
                                  size_t room)
{
    return readlinkat(folder, path, text, size < room ? size : room);
}

STAND_IN ssize_t __readlink_chk(const char *path, char *text, size_t size, size_t room)
{
    return __readlinkat_chk(AT_FDCWD, path, text, size, room);
}

STAND_IN char *realpath(const char *path, char *resolved)
{
    char whole[PATH_MAX];
    if (!REAL(realpath)(NODE_PATH(path), whole))
        return NULL;
    node_show_path(whole);
    return resolved ? memcpy(resolved, whole, strlen(whole) + 1) : strdup(whole);
}

STAND_IN char *__realpath_chk(const char *path, char *resolved, size_t room)
{
    return realpath(path, resolved);
}

STAND_IN char *canonicalize_file_name(const char *path)
{
    return realpath(path, NULL);
}

static int note_folder(int result)
{
    if (current_thread && result == 0)
        node_note_working_folder();
    return result;
}

STAND_IN int chdir(const char *path)
{
    return note_folder(REAL(chdir)(NODE_PATH(path)));
}

STAND_IN int fchdir(int folder)
{
    return note_folder(REAL(fchdir)(real_descriptor(folder)));
}

STAND_IN char *getcwd(char *path, size_t size)
{
    char whole[PATH_MAX];
    if (!machine_is_virtual() || (path && !size) || !REAL(getcwd)(whole, sizeof(whole)))
        return REAL(getcwd)(path, size);
    node_show_path(whole);
    size_t needed = strlen(whole) + 1;
    if (size && size < needed) {
        errno = ERANGE;
        return NULL;
    }
    return memcpy(path ? path : mem_block(size ? size : needed), whole, needed);
}

STAND_IN char *__getcwd_chk(char *path, size_t size, size_t room)
{
    return getcwd(path, size < room ? size : room);
}

STAND_IN char *get_current_dir_name(void)
{
    char *path = REAL(get_current_dir_name)();
    if (path)
        node_show_path(path);
    return path;
}

SYSTEM_CALL(readlinkat, readlinkat(INT_ARGUMENT(0), word[1], word[2], (size_t)word[3]));
SYSTEM_CALL(chdir, chdir(word[0]));
SYSTEM_CALL(fchdir, fchdir(INT_ARGUMENT(0)));
SYSTEM_CALL(getcwd, getcwd(word[0], (size_t)word[1]) ? (long)strlen(word[0]) + 1 : -1);
#ifdef SYS_readlink
SYSTEM_CALL(readlink, readlink(word[0], word[1], (size_t)word[2]));
#endif
