/* The calls that only need a rank's descriptor translated, and those that are refused. */
#include "sim/program/preload/files/files.h"
#include "sim/program/preload/node/outside.h"

#include <dirent.h>
#include <execinfo.h>
#include <pty.h>
#include <sys/fanotify.h>
#include <sys/inotify.h>
#include <sys/param.h>
#include <sys/sendfile.h>
#include <sys/signalfd.h>
#include <sys/stat.h>
#include <sys/statfs.h>
#include <sys/statvfs.h>
#include <sys/time.h>
#include <sys/uio.h>
#include <sys/xattr.h>
#include <termios.h>

#define ARGUMENTS(...) , ##__VA_ARGS__
#define TRANSLATED(type, name, arguments, ...)                                                     \
    STAND_IN type name(int descriptor, ##__VA_ARGS__)                                              \
    {                                                                                              \
        return REAL(name)(real_descriptor(descriptor) ARGUMENTS arguments);                        \
    }
/* It changes a file that may be open only for reading. */
#define CHANGING(name, arguments, ...)                                                             \
    STAND_IN int name(int descriptor, ##__VA_ARGS__)                                               \
    {                                                                                              \
        outside_change();                                                                          \
        return REAL(name)(real_descriptor(descriptor) ARGUMENTS arguments);                        \
    }
#define TRANSLATED_64(type, name, arguments, ...)                                                  \
    TRANSLATED(type, name, arguments, __VA_ARGS__)                                                 \
    ALSO_NAMED(name, name##64);

TRANSLATED_64(off_t, lseek, (offset, whence), off_t offset, int whence)
TRANSLATED_64(ssize_t, pread, (data, size, offset), void *data, size_t size, off_t offset)
TRANSLATED_64(ssize_t, pwrite, (data, size, offset), const void *data, size_t size, off_t offset)
TRANSLATED_64(ssize_t, preadv, (parts, count, offset), const struct iovec *parts, int count,
              off_t offset)
TRANSLATED_64(ssize_t, pwritev, (parts, count, offset), const struct iovec *parts, int count,
              off_t offset)
TRANSLATED_64(int, ftruncate, (size), off_t size)
TRANSLATED_64(int, fallocate, (mode, offset, size), int mode, off_t offset, off_t size)
TRANSLATED_64(int, posix_fallocate, (offset, size), off_t offset, off_t size)
TRANSLATED_64(int, posix_fadvise, (offset, size, advice), off_t offset, off_t size, int advice)
TRANSLATED_64(int, fstatfs, (status), struct statfs *status)
TRANSLATED_64(int, fstatvfs, (status), struct statvfs *status)
TRANSLATED_64(ssize_t, getdirentries, (data, size, base), char *data, size_t size, off_t *base)
TRANSLATED(ssize_t, getdents64, (data, size), void *data, size_t size)
TRANSLATED(ssize_t, readahead, (offset, size), off_t offset, size_t size)
TRANSLATED(int, fsync, ())
TRANSLATED(int, fdatasync, ())
TRANSLATED(int, syncfs, ())
TRANSLATED(int, sync_file_range, (offset, size, flags), off_t offset, off_t size, unsigned flags)
CHANGING(fchmod, (mode), mode_t mode)
CHANGING(futimens, (times), const struct timespec times[2])
CHANGING(futimes, (times), const struct timeval times[2])
TRANSLATED(long, fpathconf, (name), int name)
TRANSLATED(ssize_t, fgetxattr, (name, value, size), const char *name, void *value, size_t size)
CHANGING(fsetxattr, (name, value, size, flags), const char *name, const void *value, size_t size,
         int flags)
TRANSLATED(ssize_t, flistxattr, (list, size), char *list, size_t size)
CHANGING(fremovexattr, (name), const char *name)

TRANSLATED(int, isatty, ())
TRANSLATED(int, ttyname_r, (name, size), char *name, size_t size)
TRANSLATED(int, tcgetattr, (settings), struct termios *settings)
TRANSLATED(int, tcsetattr, (when, settings), int when, const struct termios *settings)
TRANSLATED(int, tcdrain, ())
TRANSLATED(int, tcflow, (action), int action)
TRANSLATED(int, tcflush, (queue), int queue)
TRANSLATED(int, tcsendbreak, (duration), int duration)
TRANSLATED(pid_t, tcgetpgrp, ())
TRANSLATED(pid_t, tcgetsid, ())

STAND_IN int __ttyname_r_chk(int descriptor, char *name, size_t size, size_t room)
{
    if (size > room)
        __chk_fail();
    return ttyname_r(descriptor, name, size);
}

STAND_IN int isfdtype(int descriptor, int type)
{
    struct stat status;
    return fstat(descriptor, &status) == 0 ? (status.st_mode & S_IFMT) == (mode_t)type : -1;
}

STAND_IN void backtrace_symbols_fd(void *const *frames, int count, int descriptor)
{
    if (!descriptor_virtual_file(descriptor)) {
        REAL(backtrace_symbols_fd)(frames, count, real_descriptor(descriptor));
        return;
    }
    char **lines = backtrace_symbols(frames, count);
    for (int i = 0; lines && i < count; i++)
        dprintf(descriptor, "%s\n", lines[i]);
    free((void *)lines);
}

STAND_IN ssize_t copy_file_range(int from, off64_t *from_offset, int to, off64_t *to_offset,
                                 size_t size, unsigned flags)
{
    return REAL(copy_file_range)(real_descriptor(from), from_offset, real_descriptor(to), to_offset,
                                 size, flags);
}

STAND_IN ssize_t sendfile(int to, int from, off_t *offset, size_t size)
{
    enum { CHUNK = 65536 };

    INTERCEPT(intercept, "sendfile");
    if (descriptor_virtual_file(from))
        return fail_with(EINVAL);
    if (!descriptor_virtual_file(to))
        return REAL(sendfile)(real_descriptor(to), real_descriptor(from), offset, size);
    char data[CHUNK];
    off_t start = offset ? *offset : lseek(from, 0, SEEK_CUR);
    ssize_t got, last = 0;
    size_t done = 0;
    do {
        got = pread(from, data, MIN(size - done, sizeof(data)), start + (off_t)done);
        last = got > 0 ? write(to, data, (size_t)got) : got;
        done += (size_t)MAX(last, 0);
    } while (last > 0 && last == got);
    if (!done)
        return last;
    if (offset)
        *offset += (off_t)done;
    else
        lseek(from, start + (off_t)done, SEEK_SET);
    return (ssize_t)done;
}

ALSO_NAMED(sendfile, sendfile64);

#define TRANSLATED_SYSTEM_CALL(name)                                                               \
    SYSTEM_CALL(name, REAL(syscall)(SYS_##name, real_descriptor(INT_ARGUMENT(0)), word[1],         \
                                    word[2], word[3], word[4], word[5]))

TRANSLATED_SYSTEM_CALL(lseek);
TRANSLATED_SYSTEM_CALL(pread64);
TRANSLATED_SYSTEM_CALL(pwrite64);
TRANSLATED_SYSTEM_CALL(preadv);
TRANSLATED_SYSTEM_CALL(pwritev);
TRANSLATED_SYSTEM_CALL(ftruncate);
TRANSLATED_SYSTEM_CALL(fallocate);
TRANSLATED_SYSTEM_CALL(fadvise64);
TRANSLATED_SYSTEM_CALL(fstatfs);
TRANSLATED_SYSTEM_CALL(getdents64);
TRANSLATED_SYSTEM_CALL(fsync);
TRANSLATED_SYSTEM_CALL(fdatasync);
TRANSLATED_SYSTEM_CALL(syncfs);
TRANSLATED_SYSTEM_CALL(fchmod);
SYSTEM_CALL(sendfile, sendfile(INT_ARGUMENT(0), INT_ARGUMENT(1), word[2], (size_t)word[3]));
SYSTEM_CALL(copy_file_range, copy_file_range(INT_ARGUMENT(0), word[1], INT_ARGUMENT(2), word[3],
                                             (size_t)word[4], (unsigned)INT_ARGUMENT(5)));

ALWAYS_REFUSED(ssize_t, splice, int from, off64_t *from_offset, int to, off64_t *to_offset,
               size_t size, unsigned flags)
ALWAYS_REFUSED(ssize_t, vmsplice, int to, const struct iovec *parts, size_t count, unsigned flags)
ALWAYS_REFUSED(ssize_t, tee, int from, int to, size_t size, unsigned flags)
ALWAYS_REFUSED(int, signalfd, int descriptor, const sigset_t *set, int flags)
ALWAYS_REFUSED(int, inotify_init, void)
ALWAYS_REFUSED(int, inotify_init1, int flags)
ALWAYS_REFUSED(int, fanotify_init, unsigned flags, unsigned file_flags)
ALWAYS_REFUSED(int, open_by_handle_at, int mount, struct file_handle *handle, int flags)
ALWAYS_REFUSED(int, posix_openpt, int flags)
ALWAYS_REFUSED(int, getpt, void)
ALWAYS_REFUSED(int, openpty, int *master, int *slave, char *name, const struct termios *settings,
               const struct winsize *size)
ALWAYS_REFUSED(int, tcsetpgrp, int descriptor, pid_t group)
