/* The calls that take a path, other than those that open it. */
#include "sim/program/preload/libc/libc.h"
#include "sim/program/preload/node/path.h"

#include <sys/statfs.h>
#include <sys/statvfs.h>
#include <sys/time.h>
#include <sys/xattr.h>
#include <unistd.h>
#include <utime.h>

#define PATH NODE_PATH(path)
#define PATH_AT NODE_PATH_AT(folder, path)
#define OTHER NODE_PATH(other)
#define OTHER_AT NODE_PATH_AT(other_folder, other)

#define PASSES_ON(type, name, arguments, ...)                                                      \
    STAND_IN type name(__VA_ARGS__)                                                                \
    {                                                                                              \
        return REAL(name) arguments;                                                               \
    }
#define OF_PATH(type, name, arguments, ...)                                                        \
    PASSES_ON(type, name, arguments, const char *path, ##__VA_ARGS__)
#define OF_PATH_AT(name, arguments, ...)                                                           \
    PASSES_ON(int, name, arguments, int folder, const char *path, ##__VA_ARGS__)

OF_PATH(int, access, (PATH, mode), int mode)
OF_PATH(int, eaccess, (PATH, mode), int mode)
OF_PATH(int, euidaccess, (PATH, mode), int mode)
OF_PATH_AT(faccessat, (folder, PATH_AT, mode, flags), int mode, int flags)
OF_PATH(int, mkdir, (PATH, mode), mode_t mode)
OF_PATH_AT(mkdirat, (folder, PATH_AT, mode), mode_t mode)
OF_PATH(int, mkfifo, (PATH, mode), mode_t mode)
OF_PATH_AT(mkfifoat, (folder, PATH_AT, mode), mode_t mode)
OF_PATH(int, mknod, (PATH, mode, device), mode_t mode, dev_t device)
OF_PATH_AT(mknodat, (folder, PATH_AT, mode, device), mode_t mode, dev_t device)
OF_PATH(int, rmdir, (PATH))
OF_PATH(int, remove, (PATH))
OF_PATH(int, unlink, (PATH))
OF_PATH_AT(unlinkat, (folder, PATH_AT, flags), int flags)
OF_PATH(int, rename, (PATH, OTHER), const char *other)
OF_PATH_AT(renameat, (folder, PATH_AT, other_folder, OTHER_AT), int other_folder, const char *other)
OF_PATH_AT(renameat2, (folder, PATH_AT, other_folder, OTHER_AT, flags), int other_folder,
           const char *other, unsigned flags)
OF_PATH(int, link, (PATH, OTHER), const char *other)
OF_PATH_AT(linkat, (folder, PATH_AT, other_folder, OTHER_AT, flags), int other_folder,
           const char *other, int flags)
OF_PATH(int, chmod, (PATH, mode), mode_t mode)
OF_PATH(int, lchmod, (PATH, mode), mode_t mode)
OF_PATH_AT(fchmodat, (folder, PATH_AT, mode, flags), mode_t mode, int flags)
OF_PATH(int, truncate, (PATH, size), off_t size)
OF_PATH(int, truncate64, (PATH, size), off64_t size)
OF_PATH(int, utime, (PATH, times), const struct utimbuf *times)
OF_PATH(int, utimes, (PATH, times), const struct timeval times[2])
OF_PATH(int, lutimes, (PATH, times), const struct timeval times[2])
OF_PATH_AT(futimesat, (folder, PATH_AT, times), const struct timeval times[2])
OF_PATH_AT(utimensat, (folder, PATH_AT, times, flags), const struct timespec times[2], int flags)
OF_PATH(int, statfs, (PATH, status), struct statfs *status)
OF_PATH(int, statfs64, (PATH, status), struct statfs64 *status)
OF_PATH(int, statvfs, (PATH, status), struct statvfs *status)
OF_PATH(int, statvfs64, (PATH, status), struct statvfs64 *status)
OF_PATH(long, pathconf, (PATH, name), int name)
OF_PATH(ssize_t, getxattr, (PATH, name, value, size), const char *name, void *value, size_t size)
OF_PATH(ssize_t, lgetxattr, (PATH, name, value, size), const char *name, void *value, size_t size)
OF_PATH(int, setxattr, (PATH, name, value, size, flags), const char *name, const void *value,
        size_t size, int flags)
OF_PATH(int, lsetxattr, (PATH, name, value, size, flags), const char *name, const void *value,
        size_t size, int flags)
OF_PATH(ssize_t, listxattr, (PATH, list, size), char *list, size_t size)
OF_PATH(ssize_t, llistxattr, (PATH, list, size), char *list, size_t size)
OF_PATH(int, removexattr, (PATH, name), const char *name)
OF_PATH(int, lremovexattr, (PATH, name), const char *name)

/* The kernel follows a link, so an absolute target has to be real. */
STAND_IN int symlinkat(const char *target, int folder, const char *path)
{
    return REAL(symlinkat)(*target == '/' ? NODE_PATH(target) : target, folder, PATH_AT);
}

STAND_IN int symlink(const char *target, const char *path)
{
    return symlinkat(target, AT_FDCWD, path);
}

STAND_IN int fstatat(int folder, const char *path, struct stat *status, int flags)
{
    int result = REAL(fstatat)(folder, PATH_AT, status, flags);
    if (result == 0)
        node_show_owners(&status->st_uid, &status->st_gid);
    return result;
}

STAND_IN int statx(int folder, const char *path, int flags, unsigned mask, struct statx *status)
{
    int result = REAL(statx)(folder, PATH_AT, flags, mask, status);
    if (result == 0)
        node_show_owners(&status->stx_uid, &status->stx_gid);
    return result;
}

_Static_assert(sizeof(struct stat) == sizeof(struct stat64), "the two are the same");

/* Programs that were built against a C library before 2.33 call those with a version. */
#define STATS(name, folder, flags, ...)                                                            \
    STAND_IN int name(__VA_ARGS__)                                                                 \
    {                                                                                              \
        return fstatat(folder, path, (struct stat *)status, flags);                                \
    }

STATS(stat, AT_FDCWD, 0, const char *path, struct stat *status)
STATS(stat64, AT_FDCWD, 0, const char *path, struct stat64 *status)
STATS(lstat, AT_FDCWD, AT_SYMLINK_NOFOLLOW, const char *path, struct stat *status)
STATS(lstat64, AT_FDCWD, AT_SYMLINK_NOFOLLOW, const char *path, struct stat64 *status)
STATS(fstatat64, folder, flags, int folder, const char *path, struct stat64 *status, int flags)
STATS(__xstat, AT_FDCWD, 0, int version, const char *path, void *status)
STATS(__xstat64, AT_FDCWD, 0, int version, const char *path, void *status)
STATS(__lxstat, AT_FDCWD, AT_SYMLINK_NOFOLLOW, int version, const char *path, void *status)
STATS(__lxstat64, AT_FDCWD, AT_SYMLINK_NOFOLLOW, int version, const char *path, void *status)
STATS(__fxstatat, folder, flags, int version, int folder, const char *path, void *status, int flags)
STATS(__fxstatat64, folder, flags, int version, int folder, const char *path, void *status,
      int flags)
