/* The calls that take a path, other than those that open it. */
#include "sim/program/absolute_path.h"
#include "sim/program/preload/descriptor_table.h"
#include "sim/program/preload/libc/libc.h"
#include "sim/program/preload/node/folders.h"
#include "sim/program/preload/node/path.h"

#include <sys/statfs.h>
#include <sys/statvfs.h>
#include <sys/time.h>
#include <sys/xattr.h>
#include <unistd.h>
#include <utime.h>

#define PATH NODE_PATH(path)
#define OTHER NODE_PATH(other)
#define AT(folder, path) real_descriptor(folder), NODE_PATH_AT(real_descriptor(folder), path)
#define UNCHANGED ((id_t)-1)

#define PASSES_ON(type, name, arguments, ...)                                                      \
    STAND_IN type name(__VA_ARGS__)                                                                \
    {                                                                                              \
        return REAL(name) arguments;                                                               \
    }
#define OF_PATH(type, name, arguments, ...)                                                        \
    PASSES_ON(type, name, arguments, const char *path, ##__VA_ARGS__)
#define OF_PATH_AT(name, arguments, ...)                                                           \
    PASSES_ON(int, name, arguments, int folder, const char *path, ##__VA_ARGS__)
#define CHANGES(name, arguments, ...)                                                              \
    STAND_IN int name(__VA_ARGS__)                                                                 \
    {                                                                                              \
        return note_change(REAL(name) arguments);                                                  \
    }
#define CHANGES_PATH(name, arguments, ...) CHANGES(name, arguments, const char *path, ##__VA_ARGS__)
#define CHANGES_PATH_AT(name, arguments, ...)                                                      \
    CHANGES(name, arguments, int folder, const char *path, ##__VA_ARGS__)

/* Passes on the result of a call that changes a file. */
static int note_change(int result)
{
    if (result == 0)
        start_note_effect();
    return result;
}

OF_PATH(int, access, (PATH, mode), int mode)
OF_PATH(int, eaccess, (PATH, mode), int mode)
OF_PATH(int, euidaccess, (PATH, mode), int mode)
OF_PATH_AT(faccessat, (AT(folder, path), mode, flags), int mode, int flags)
CHANGES_PATH(mkdir, (PATH, mode), mode_t mode)
CHANGES_PATH_AT(mkdirat, (AT(folder, path), mode), mode_t mode)
CHANGES_PATH(mkfifo, (PATH, mode), mode_t mode)
CHANGES_PATH_AT(mkfifoat, (AT(folder, path), mode), mode_t mode)
CHANGES_PATH(mknod, (PATH, mode, device), mode_t mode, dev_t device)
CHANGES_PATH_AT(mknodat, (AT(folder, path), mode, device), mode_t mode, dev_t device)
CHANGES_PATH(rmdir, (PATH))
CHANGES_PATH(remove, (PATH))
CHANGES_PATH(unlink, (PATH))
CHANGES_PATH_AT(unlinkat, (AT(folder, path), flags), int flags)
CHANGES_PATH(rename, (PATH, OTHER), const char *other)
CHANGES_PATH_AT(renameat, (AT(folder, path), AT(other_folder, other)), int other_folder,
                const char *other)
CHANGES_PATH_AT(renameat2, (AT(folder, path), AT(other_folder, other), flags), int other_folder,
                const char *other, unsigned flags)
CHANGES_PATH(link, (PATH, OTHER), const char *other)
CHANGES_PATH_AT(linkat, (AT(folder, path), AT(other_folder, other), flags), int other_folder,
                const char *other, int flags)
CHANGES_PATH(chmod, (PATH, mode), mode_t mode)
CHANGES_PATH(lchmod, (PATH, mode), mode_t mode)
CHANGES_PATH_AT(fchmodat, (AT(folder, path), mode, flags), mode_t mode, int flags)
CHANGES_PATH(truncate, (PATH, size), off_t size)
CHANGES_PATH(truncate64, (PATH, size), off64_t size)
CHANGES_PATH(utime, (PATH, times), const struct utimbuf *times)
CHANGES_PATH(utimes, (PATH, times), const struct timeval times[2])
CHANGES_PATH(lutimes, (PATH, times), const struct timeval times[2])
CHANGES_PATH_AT(futimesat, (AT(folder, path), times), const struct timeval times[2])
CHANGES_PATH_AT(utimensat, (AT(folder, path), times, flags), const struct timespec times[2],
                int flags)
OF_PATH(int, statfs, (PATH, status), struct statfs *status)
OF_PATH(int, statfs64, (PATH, status), struct statfs64 *status)
OF_PATH(int, statvfs, (PATH, status), struct statvfs *status)
OF_PATH(int, statvfs64, (PATH, status), struct statvfs64 *status)
OF_PATH(long, pathconf, (PATH, name), int name)
OF_PATH(ssize_t, getxattr, (PATH, name, value, size), const char *name, void *value, size_t size)
OF_PATH(ssize_t, lgetxattr, (PATH, name, value, size), const char *name, void *value, size_t size)
CHANGES_PATH(setxattr, (PATH, name, value, size, flags), const char *name, const void *value,
             size_t size, int flags)
CHANGES_PATH(lsetxattr, (PATH, name, value, size, flags), const char *name, const void *value,
             size_t size, int flags)
OF_PATH(ssize_t, listxattr, (PATH, list, size), char *list, size_t size)
OF_PATH(ssize_t, llistxattr, (PATH, list, size), char *list, size_t size)
CHANGES_PATH(removexattr, (PATH, name), const char *name)
CHANGES_PATH(lremovexattr, (PATH, name), const char *name)

STAND_IN int __xmknod(int version, const char *path, mode_t mode, const dev_t *device)
{
    return mknod(path, mode, *device);
}

STAND_IN int __xmknodat(int version, int folder, const char *path, mode_t mode, const dev_t *device)
{
    return mknodat(folder, path, mode, *device);
}

/* The kernel follows a link, so a target in a private folder has to be its real name. Any other is
 * kept as it is, since the link may outlast the run. */
static const char *link_target(const char *target, char *room)
{
    const char *real = *target == '/' ? node_path(AT_FDCWD, target, room) : target,
               *name = real != target ? folders_name_of(real) : NULL;
    bool is_private = name && (absolute_path_below(SHARED_MEMORY_FOLDER, name) ||
                               absolute_path_below(SIMULATED_TMPDIR, name));
    return is_private ? real : target;
}

STAND_IN int symlinkat(const char *target, int folder, const char *path)
{
    char room[PATH_MAX];
    return note_change(REAL(symlinkat)(link_target(target, room), AT(folder, path)));
}

STAND_IN int symlink(const char *target, const char *path)
{
    return symlinkat(target, AT_FDCWD, path);
}

STAND_IN int fstatat(int folder, const char *path, struct stat *status, int flags)
{
    char room[PATH_MAX];
    node_target_t target = node_target(real_descriptor(folder), path, room);
    if (flags & AT_EMPTY_PATH && folder != AT_FDCWD && !*path)
        return fstat(folder, status);
    if (target.descriptor >= 0 && !(flags & AT_SYMLINK_NOFOLLOW) &&
        fstat(target.descriptor, status) == 0)
        return 0;
    int result = REAL(fstatat)(real_descriptor(folder), target.path, status, flags);
    if (result == 0)
        node_show_owners(&status->st_uid, &status->st_gid);
    return result;
}

STAND_IN int statx(int folder, const char *path, int flags, unsigned mask, struct statx *status)
{
    int result = REAL(statx)(AT(folder, path), flags, mask, status);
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

/* A file keeps its real owners, which a rank sees as its own. */
static bool are_own(uid_t user, gid_t group)
{
    return (user == UNCHANGED || user == getuid()) && (group == UNCHANGED || group == getgid());
}

STAND_IN int fchownat(int folder, const char *path, uid_t user, gid_t group, int flags)
{
    FOR_RANK(fchownat, folder, path, user, group, flags);
    if (!are_own(user, group))
        return fail_with(EPERM);
    return REAL(fchownat)(AT(folder, path), UNCHANGED, UNCHANGED, flags);
}

STAND_IN int fchown(int descriptor, uid_t user, gid_t group)
{
    FOR_RANK(fchown, descriptor, user, group);
    return fchownat(descriptor, "", user, group, AT_EMPTY_PATH);
}

STAND_IN int chown(const char *path, uid_t user, gid_t group)
{
    return fchownat(AT_FDCWD, path, user, group, 0);
}

STAND_IN int lchown(const char *path, uid_t user, gid_t group)
{
    return fchownat(AT_FDCWD, path, user, group, AT_SYMLINK_NOFOLLOW);
}

#define FOLDER_AND_PATH(n) INT_ARGUMENT(n), word[(n) + 1]
SYSTEM_CALL(faccessat, faccessat(FOLDER_AND_PATH(0), INT_ARGUMENT(2), 0));
SYSTEM_CALL(faccessat2, faccessat(FOLDER_AND_PATH(0), INT_ARGUMENT(2), INT_ARGUMENT(3)));
SYSTEM_CALL(mkdirat, mkdirat(FOLDER_AND_PATH(0), INT_ARGUMENT(2)));
SYSTEM_CALL(mknodat, mknodat(FOLDER_AND_PATH(0), INT_ARGUMENT(2), (dev_t)word[3]));
SYSTEM_CALL(unlinkat, unlinkat(FOLDER_AND_PATH(0), INT_ARGUMENT(2)));
SYSTEM_CALL(renameat, renameat(FOLDER_AND_PATH(0), FOLDER_AND_PATH(2)));
SYSTEM_CALL(renameat2, renameat2(FOLDER_AND_PATH(0), FOLDER_AND_PATH(2), INT_ARGUMENT(4)));
SYSTEM_CALL(linkat, linkat(FOLDER_AND_PATH(0), FOLDER_AND_PATH(2), INT_ARGUMENT(4)));
SYSTEM_CALL(symlinkat, symlinkat(word[0], FOLDER_AND_PATH(1)));
SYSTEM_CALL(fchmodat, fchmodat(FOLDER_AND_PATH(0), INT_ARGUMENT(2), 0));
SYSTEM_CALL(fchownat,
            fchownat(FOLDER_AND_PATH(0), INT_ARGUMENT(2), INT_ARGUMENT(3), INT_ARGUMENT(4)));
SYSTEM_CALL(newfstatat, fstatat(FOLDER_AND_PATH(0), word[2], INT_ARGUMENT(3)));
SYSTEM_CALL(statx, statx(FOLDER_AND_PATH(0), INT_ARGUMENT(2), INT_ARGUMENT(3), word[4]));
SYSTEM_CALL(utimensat, word[1] ? utimensat(FOLDER_AND_PATH(0), word[2], INT_ARGUMENT(3))
                               : futimens(INT_ARGUMENT(0), word[2]));
SYSTEM_CALL(statfs, statfs(word[0], word[1]));
SYSTEM_CALL(truncate, truncate(word[0], (off_t)word[1]));
#ifdef SYS_stat
SYSTEM_CALL(stat, stat(word[0], word[1]));
SYSTEM_CALL(lstat, lstat(word[0], word[1]));
SYSTEM_CALL(access, access(word[0], INT_ARGUMENT(1)));
SYSTEM_CALL(mkdir, mkdir(word[0], INT_ARGUMENT(1)));
SYSTEM_CALL(mknod, mknod(word[0], INT_ARGUMENT(1), (dev_t)word[2]));
SYSTEM_CALL(rmdir, rmdir(word[0]));
SYSTEM_CALL(unlink, unlink(word[0]));
SYSTEM_CALL(rename, rename(word[0], word[1]));
SYSTEM_CALL(link, link(word[0], word[1]));
SYSTEM_CALL(symlink, symlink(word[0], word[1]));
SYSTEM_CALL(chmod, chmod(word[0], INT_ARGUMENT(1)));
SYSTEM_CALL(chown, chown(word[0], INT_ARGUMENT(1), INT_ARGUMENT(2)));
SYSTEM_CALL(lchown, lchown(word[0], INT_ARGUMENT(1), INT_ARGUMENT(2)));
#endif
