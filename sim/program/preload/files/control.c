/* The calls that close, duplicate, set up and describe a descriptor of any kind. */
#include "sim/program/preload/files/files.h"

#include "sim/program/preload/libc/resource_limits.h"
#include "sim/program/preload/node/path.h"

#include <sys/ioctl.h>
#include <sys/stat.h>

STAND_IN int close(int descriptor)
{
    FOR_RANK(close, descriptor);
    return descriptor_close(descriptor) ? 0 : fail_with(EBADF);
}

STAND_IN int close_range(unsigned first, unsigned last, int flags)
{
    FOR_RANK(close_range, first, last, flags);
    if (first > last || flags & ~(CLOSE_RANGE_CLOEXEC | CLOSE_RANGE_UNSHARE))
        return fail_with(EINVAL);
    descriptor_table_t *table = descriptor_own_table();
    for (size_t i = first; i <= last && i < table->count; i++)
        if (flags & CLOSE_RANGE_CLOEXEC)
            table->descriptors[i].close_on_exec = true;
        else
            descriptor_close((int)i);
    return 0;
}

STAND_IN void closefrom(int first)
{
    close_range(first < 0 ? 0 : (unsigned)first, UINT_MAX, 0);
}

static bool is_within_limit(int descriptor)
{
    return descriptor >= 0 &&
           (rlim_t)descriptor < rank_limit(current_thread->rank, RLIMIT_NOFILE).rlim_cur;
}

/* Passes on a `to` of -1. */
static int duplicate(descriptor_t from, int to, bool close_on_exec)
{
    from.close_on_exec = close_on_exec;
    if (to >= 0)
        descriptor_set(to, from);
    return to;
}

STAND_IN int dup(int descriptor)
{
    return fcntl(descriptor, F_DUPFD, 0);
}

STAND_IN int dup3(int from, int to, int flags)
{
    FOR_RANK(dup3, from, to, flags);
    const descriptor_t *entry = descriptor_entry(from);
    if (from == to || flags & ~O_CLOEXEC)
        return fail_with(EINVAL);
    if (!entry || !is_within_limit(to))
        return fail_with(EBADF);
    if (entry->real < 0 && streams_need_real(to))
        rank_refuse(mem_format("redirects a file's stream to %s", entry->file->kind->name));
    return duplicate(*entry, to, flags);
}

STAND_IN int dup2(int from, int to)
{
    FOR_RANK(dup2, from, to);
    if (from == to)
        return descriptor_entry(from) ? to : fail_with(EBADF);
    return dup3(from, to, 0);
}

static int control_virtual(open_file_t *file, int command, int argument)
{
    enum { SETTABLE = O_APPEND | O_NONBLOCK };

    switch (command) {
    case F_GETFL:
        return file->flags;
    case F_SETFL:
        file->flags = (file->flags & ~SETTABLE) | (argument & SETTABLE);
        return 0;
    case F_GETOWN:
        return 0;
    case F_GETPIPE_SZ:
        return pipe_capacity(file);
    case F_SETPIPE_SZ:
        return pipe_resize(file, (unsigned)argument);
    default:
        return -EINVAL;
    }
}

STAND_IN int fcntl(int descriptor, int command, ...)
{
    void *argument = WORD_AFTER(command);
    int number = (int)(long)argument;
    FOR_RANK(fcntl, descriptor, command, argument);
    descriptor_t *entry = descriptor_entry(descriptor);
    if (!entry)
        return fail_with(EBADF);
    switch (command) {
    case F_DUPFD:
    case F_DUPFD_CLOEXEC:
        if (number && !is_within_limit(number))
            return fail_with(EINVAL);
        return duplicate(*entry, descriptor_find_free(number), command == F_DUPFD_CLOEXEC);
    case F_GETFD:
        return entry->close_on_exec ? FD_CLOEXEC : 0;
    case F_SETFD:
        entry->close_on_exec = number & FD_CLOEXEC;
        return 0;
    case F_GETLK:
    case F_SETLK:
    case F_SETLKW:
    case F_OFD_GETLK:
    case F_OFD_SETLK:
    case F_OFD_SETLKW:
        return locks_control(descriptor, command, argument);
    case F_SETOWN:
    case F_SETOWN_EX:
        rank_refuse("asks for a descriptor's signals with F_SETOWN");
    case F_SETLEASE:
    case F_NOTIFY:
        rank_refuse("asks for a file's signals with F_SETLEASE or F_NOTIFY");
    default:
        return entry->real >= 0 ? REAL(fcntl)(entry->real, command, argument)
                                : (int)result_of(control_virtual(entry->file, command, number));
    }
}

ALSO_NAMED(fcntl, fcntl64);

STAND_IN int ioctl(int descriptor, unsigned long request, ...)
{
    void *argument = WORD_AFTER(request);
    FOR_RANK(ioctl, descriptor, request, argument);
    open_file_t *file = descriptor_virtual_file(descriptor);
    if (request == FIOCLEX || request == FIONCLEX)
        return fcntl(descriptor, F_SETFD, request == FIOCLEX ? FD_CLOEXEC : 0);
    if (!file)
        return REAL(ioctl)(real_descriptor(descriptor), request, argument);
    if (request == FIONBIO) {
        file->flags = (file->flags & ~O_NONBLOCK) | (*(const int *)argument ? O_NONBLOCK : 0);
        return 0;
    }
    return (int)result_of(file->kind->ioctl ? file->kind->ioctl(file, request, argument) : -ENOTTY);
}

STAND_IN int fstat(int descriptor, struct stat *status)
{
    const open_file_t *file = descriptor_virtual_file(descriptor);
    if (!file) {
        int result = REAL(fstat)(real_descriptor(descriptor), status);
        if (result == 0)
            node_show_owners(&status->st_uid, &status->st_gid);
        return result;
    }
    *status = (struct stat){.st_ino = file->inode,
                            .st_mode = file->kind->type | S_IRUSR | S_IWUSR,
                            .st_nlink = 1,
                            .st_uid = getuid(),
                            .st_gid = getgid(),
                            .st_blksize = PIPE_BUF,
                            .st_atime = VIRTUAL_EPOCH,
                            .st_mtime = VIRTUAL_EPOCH,
                            .st_ctime = VIRTUAL_EPOCH};
    return 0;
}

ALSO_NAMED(fstat, fstat64);

/* What fstat was before glibc 2.33. */
STAND_IN int __fxstat(int version, int descriptor, struct stat *status)
{
    return fstat(descriptor, status);
}

ALSO_NAMED(__fxstat, __fxstat64);

SYSTEM_CALL(close, close(INT_ARGUMENT(0)));
SYSTEM_CALL(close_range,
            close_range((unsigned)INT_ARGUMENT(0), (unsigned)INT_ARGUMENT(1), INT_ARGUMENT(2)));
SYSTEM_CALL(dup, dup(INT_ARGUMENT(0)));
SYSTEM_CALL(dup3, dup3(INT_ARGUMENT(0), INT_ARGUMENT(1), INT_ARGUMENT(2)));
SYSTEM_CALL(fcntl, fcntl(INT_ARGUMENT(0), INT_ARGUMENT(1), word[2]));
SYSTEM_CALL(ioctl, ioctl(INT_ARGUMENT(0), (unsigned long)word[1], word[2]));
SYSTEM_CALL(fstat, fstat(INT_ARGUMENT(0), word[1]));
#ifdef SYS_dup2
SYSTEM_CALL(dup2, dup2(INT_ARGUMENT(0), INT_ARGUMENT(1)));
#endif
