/* The calls that lock files: fcntl, lockf and flock. */
#include "sim/program/preload/files/files.h"

#include "sim/program/preload/files/lock_table.h"
#include "sim/program/preload/parking.h"

#include <sys/file.h>
#include <sys/stat.h>

/* Sets the lock's first and last byte. Returns 0 or a negative errno. */
static int find_bytes(int descriptor, const struct flock *range, file_lock_t *lock)
{
    struct stat status = {0};
    off_t base = 0, start, end;
    if (range->l_whence == SEEK_CUR)
        base = descriptor_virtual_file(descriptor) ? 0 : lseek(descriptor, 0, SEEK_CUR);
    else if (range->l_whence == SEEK_END && fstat(descriptor, &status) == 0)
        base = status.st_size;
    else if (range->l_whence != SEEK_SET)
        return -EINVAL;
    if (__builtin_add_overflow(base, range->l_start, &start) ||
        __builtin_add_overflow(start, range->l_len - (range->l_len > 0), &end))
        return -EOVERFLOW;
    if (range->l_len < 0) {
        lock->first = end;
        lock->last = start - 1;
    } else {
        lock->first = start;
        lock->last = range->l_len ? end : END_OF_ANY_FILE;
    }
    return lock->first < 0 ? -EINVAL : 0;
}

static int test_lock(int descriptor, const file_lock_t *lock, struct flock *range)
{
    if (lock->type == F_UNLCK)
        return -EINVAL;
    const file_lock_t *held = lock_table_conflict(descriptor, lock);
    if (!held) {
        range->l_type = F_UNLCK;
    } else {
        *range = (struct flock){
            .l_type = held->type,
            .l_whence = SEEK_SET,
            .l_start = held->first,
            .l_len = held->last == END_OF_ANY_FILE ? 0 : held->last - held->first + 1,
            .l_pid = held->file ? -1 : held->pid};
    }
    rank_thread_charge(current_thread);
    return 0;
}

static int set_lock(int descriptor, const file_lock_t *lock, bool wait)
{
    int result = lock_table_set(descriptor, lock, wait);
    if (result == -EAGAIN)
        parking_note_empty_poll(current_thread);
    else
        rank_thread_give_way(current_thread);
    return result;
}

static int control(int descriptor, int command, struct flock *range)
{
    bool of_file = command == F_OFD_GETLK || command == F_OFD_SETLK || command == F_OFD_SETLKW;
    file_lock_t lock = {.type = range->l_type,
                        .rank = current_thread->rank,
                        .file = of_file ? descriptor_file(descriptor) : NULL,
                        .pid = getpid()};
    int error = find_bytes(descriptor, range, &lock);
    if (error)
        return error;
    if ((lock.type != F_RDLCK && lock.type != F_WRLCK && lock.type != F_UNLCK) ||
        (of_file && range->l_pid))
        return -EINVAL;
    if (command == F_GETLK || command == F_OFD_GETLK)
        return test_lock(descriptor, &lock, range);
    int access = fcntl(descriptor, F_GETFL) & O_ACCMODE;
    if ((lock.type == F_RDLCK && access == O_WRONLY) ||
        (lock.type == F_WRLCK && access == O_RDONLY))
        return -EBADF;
    return set_lock(descriptor, &lock, command == F_SETLKW || command == F_OFD_SETLKW);
}

int locks_control(int descriptor, int command, struct flock *range)
{
    return (int)result_of(range ? control(descriptor, command, range) : -EFAULT);
}

STAND_IN int lockf(int descriptor, int command, off_t size)
{
    FOR_RANK(lockf, descriptor, command, size);
    struct flock range = {.l_type = F_WRLCK, .l_whence = SEEK_CUR, .l_len = size};
    switch (command) {
    case F_LOCK:
        return fcntl(descriptor, F_SETLKW, &range);
    case F_TLOCK:
        return fcntl(descriptor, F_SETLK, &range);
    case F_ULOCK:
        range.l_type = F_UNLCK;
        return fcntl(descriptor, F_SETLK, &range);
    case F_TEST:
        range.l_type = F_RDLCK;
        if (fcntl(descriptor, F_GETLK, &range) != 0)
            return -1;
        return range.l_type == F_UNLCK ? 0 : fail_with(EACCES);
    default:
        return fail_with(EINVAL);
    }
}

ALSO_NAMED(lockf, lockf64);

STAND_IN int flock(int descriptor, int operation)
{
    FOR_RANK(flock, descriptor, operation);
    int asked = operation & ~LOCK_NB;
    file_lock_t lock = {.by_flock = true,
                        .type = F_UNLCK,
                        .last = END_OF_ANY_FILE,
                        .rank = self->rank,
                        .file = descriptor_file(descriptor)};
    if (!lock.file)
        return fail_with(EBADF);
    if (asked != LOCK_SH && asked != LOCK_EX && asked != LOCK_UN)
        return fail_with(EINVAL);
    file_lock_t none = lock;
    if (asked != LOCK_UN)
        lock.type = asked == LOCK_SH ? F_RDLCK : F_WRLCK;
    /* The old lock goes first, so two holders that both convert theirs do not deadlock. */
    if (lock_table_conflict(descriptor, &lock))
        lock_table_set(descriptor, &none, false);
    return (int)result_of(set_lock(descriptor, &lock, !(operation & LOCK_NB)));
}

SYSTEM_CALL(flock, flock(INT_ARGUMENT(0), INT_ARGUMENT(1)));
