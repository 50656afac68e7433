/* Real files, and the calls that open them. One descriptor of the kernel's serves all of a rank's
 * that name the file. */
#include "sim/program/preload/files/files.h"

#include "sim/program/preload/node/outside.h"
#include "sim/program/preload/node/path.h"

#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>

typedef struct {
    open_file_t file;
    int real;
} real_file_t;

static short poll_real(const open_file_t *file)
{
    return POLLIN | POLLOUT;
}

static void close_real(open_file_t *file)
{
    REAL(close)(((real_file_t *)file)->real);
    free(file);
}

/* Raises the real soft limit, which all ranks share, and returns it. */
static rlim_t real_limit(void)
{
    static struct rlimit limit;
    if (!limit.rlim_max) {
        REAL(getrlimit)(RLIMIT_NOFILE, &limit);
        REAL(setrlimit)(RLIMIT_NOFILE, &(struct rlimit){limit.rlim_max, limit.rlim_max});
        REAL(getrlimit)(RLIMIT_NOFILE, &limit);
    }
    return limit.rlim_cur;
}

void real_file_check_room(int real)
{
    enum { RESERVE = 8 }; /* for the report, and what the C library opens by itself */

    if (real < 0 ? errno != EMFILE && errno != ENFILE : (rlim_t)real + RESERVE < real_limit())
        return;
    if (real >= 0)
        REAL(close)(real);
    rank_stop_run(FAILURE_REFUSED,
                  mem_format("cannot open a file, since all ranks together have used up the "
                             "simulator's %ju descriptors; raise `ulimit -Hn`",
                             (uintmax_t)real_limit()));
}

/* The number that a file would get; or -1, before anything has been created. */
static int prepare_to_open(void)
{
    real_limit();
    return descriptor_find_free(0);
}

/* Passes on a `real` of -1. */
static int adopt(int descriptor, int real, bool close_on_exec)
{
    static const open_file_kind_t kind = {.name = "a file", .poll = poll_real, .close = close_real};
    real_file_check_room(real);
    if (real < 0)
        return -1;
    real_file_t *file = NEW(real_file_t);
    *file = (real_file_t){{.kind = &kind, .rank = current_thread->rank}, real};
    descriptor_set(descriptor, (descriptor_t){&file->file, real, close_on_exec});
    return descriptor;
}

/* Its other end would be served in real time, if at all. */
static void refuse_fifo(int folder, const char *path, int flags)
{
    struct stat status;
    if (!(flags & (O_PATH | O_DIRECTORY | O_EXCL)) &&
        REAL(fstatat)(folder, path, &status, 0) == 0 && S_ISFIFO(status.st_mode))
        rank_refuse("opens a named FIFO");
}

STAND_IN int openat(int folder, const char *path, int flags, ...)
{
    mode_t mode = (mode_t)(long)WORD_AFTER(flags);
    FOR_RANK(openat, folder, path, flags, mode);
    int descriptor = prepare_to_open();
    if (descriptor < 0)
        return -1;
    char room[PATH_MAX];
    folder = real_descriptor(folder);
    node_target_t target = node_target(folder, path, room);
    if (random_device_is_named(target.path))
        return random_device_open(flags);
    if (descriptor_virtual_file(target.descriptor))
        return fcntl(target.descriptor, flags & O_CLOEXEC ? F_DUPFD_CLOEXEC : F_DUPFD, 0);
    bool writes = flags & (O_WRONLY | O_RDWR | O_CREAT | O_TRUNC);
    if (writes)
        outside_open(USE_WRITE);
    if (target.descriptor < 0)
        refuse_fifo(folder, target.path, flags);
    int real = REAL(openat)(folder, target.path, flags | O_CLOEXEC, mode);
    if (real >= 0 && writes)
        start_note_effect();
    return adopt(descriptor, real, flags & O_CLOEXEC);
}

STAND_IN int open(const char *path, int flags, ...)
{
    void *mode = WORD_AFTER(flags);
    FOR_RANK(open, path, flags, mode);
    return openat(AT_FDCWD, path, flags, mode);
}

STAND_IN int creat(const char *path, mode_t mode)
{
    INTERCEPT(intercept, "creat");
    return open(path, O_WRONLY | O_CREAT | O_TRUNC, mode);
}

/* What a fortified program calls when it gives no mode. The C library's ends it if one is due. */
STAND_IN int __openat_2(int folder, const char *path, int flags)
{
    INTERCEPT(intercept, "openat");
    return __OPEN_NEEDS_MODE(flags) ? REAL(__openat_2)(folder, path, flags)
                                    : openat(folder, path, flags, 0);
}

STAND_IN int __open_2(const char *path, int flags)
{
    INTERCEPT(intercept, "open");
    return __OPEN_NEEDS_MODE(flags) ? REAL(__open_2)(path, flags) : open(path, flags, 0);
}

ALSO_NAMED(openat, openat64);
ALSO_NAMED(open, open64);
ALSO_NAMED(creat, creat64);
ALSO_NAMED(__openat_2, __openat64_2);
ALSO_NAMED(__open_2, __open64_2);

STAND_IN int memfd_create(const char *name, unsigned flags)
{
    FOR_RANK(memfd_create, name, flags);
    int descriptor = prepare_to_open();
    if (descriptor < 0)
        return -1;
    return adopt(descriptor, REAL(memfd_create)(name, flags | MFD_CLOEXEC), flags & MFD_CLOEXEC);
}

int real_file_open_temporary(void)
{
    int descriptor = prepare_to_open();
    if (descriptor < 0)
        return -1;
    FILE *stream = REAL(tmpfile)();
    if (!stream)
        return adopt(descriptor, -1, false);
    int real = REAL(fcntl)(REAL(fileno)(stream), F_DUPFD_CLOEXEC, 0);
    REAL(fclose)(stream);
    return adopt(descriptor, real, false);
}

SYSTEM_CALL(openat, openat(INT_ARGUMENT(0), word[1], INT_ARGUMENT(2), word[3]));
SYSTEM_CALL(memfd_create, memfd_create(word[0], (unsigned)INT_ARGUMENT(1)));
#ifdef SYS_open
SYSTEM_CALL(open, open(word[0], INT_ARGUMENT(1), word[2]));
SYSTEM_CALL(creat, creat(word[0], (mode_t)INT_ARGUMENT(1)));
#endif
