#include "sim/program/preload/files/lock_table.h"

#include "sim/program/preload/files/files.h"
#include "sim/program/preload/node/outside.h"

#include <pthread.h>
#include <sys/stat.h>
#include <utlist.h>

typedef struct locked_file locked_file_t;

/* A lock that a thread waits for. Whoever clears the way grants it, so only that thread wakes. */
typedef struct lock_request {
    file_lock_t lock;
    locked_file_t *locked;
    bool granted;
    struct lock_request *prev, *next, *next_of_rank;
} lock_request_t;

struct locked_file {
    file_lock_t *locks; /* one owner's never overlap */
    size_t count;
    lock_request_t *requests; /* that have not been granted, oldest first */
};

typedef struct {
    map_t files; /* those on which it has asked for a lock */
    lock_request_t *requests;
} rank_locks_t;

typedef struct {
    uint64_t device, inode;
    uint64_t process; /* for a virtual file, whose inode is unique only in its rank */
} file_identity_t;

static void free_locked(void *locked)
{
    free(((locked_file_t *)locked)->locks);
    free(locked);
}

static void release_table(void *table)
{
    map_clear(table, free_locked);
}

static void release_own(void *part)
{
    rank_locks_t *own = part;
    map_clear(&own->files, NULL);
    for (lock_request_t *request; (request = own->requests); free(request))
        own->requests = request->next_of_rank;
}

static const part_kind_t table_part = {sizeof(map_t), release_table};
static const part_kind_t own_part = {sizeof(rank_locks_t), release_own};

static file_identity_t identity_of(int descriptor)
{
    struct stat status = {0};
    fstat(descriptor, &status);
    return (file_identity_t){status.st_dev, status.st_ino,
                             descriptor_virtual_file(descriptor) ? current_thread->rank->process
                                                                 : NOWHERE};
}

static bool has_same_owner(const file_lock_t *one, const file_lock_t *other)
{
    return one->rank == other->rank && one->file == other->file && one->by_flock == other->by_flock;
}

static const file_lock_t *conflict_in(const locked_file_t *locked, const file_lock_t *lock)
{
    for (size_t i = 0; lock->type != F_UNLCK && i < locked->count; i++) {
        const file_lock_t *held = &locked->locks[i];
        if (held->by_flock == lock->by_flock && !has_same_owner(held, lock) &&
            held->first <= lock->last && lock->first <= held->last &&
            (held->type == F_WRLCK || lock->type == F_WRLCK))
            return held;
    }
    return NULL;
}

/* Replaces what its owner has in that range, and joins it to neighbours of its type. */
static void apply(locked_file_t *locked, file_lock_t lock)
{
    file_lock_t *old = locked->locks;
    size_t old_count = locked->count;
    locked->locks = NULL;
    locked->count = 0;
    for (size_t i = 0; i < old_count; i++) {
        file_lock_t held = old[i], before = held, after = held;
        if (!has_same_owner(&held, &lock) || held.last < lock.first - 1 ||
            lock.last < held.first - 1) {
            *PUSH(locked->locks, locked->count) = held;
        } else if (held.type == lock.type) {
            lock.first = held.first < lock.first ? held.first : lock.first;
            lock.last = held.last > lock.last ? held.last : lock.last;
        } else {
            before.last = lock.first - 1;
            if (held.first < lock.first)
                *PUSH(locked->locks, locked->count) = before;
            if (held.last > lock.last) {
                after.first = lock.last + 1;
                *PUSH(locked->locks, locked->count) = after;
            }
        }
    }
    if (lock.type != F_UNLCK)
        *PUSH(locked->locks, locked->count) = lock;
    free(old);
}

static void grant_requests(locked_file_t *locked)
{
    /* A grant may turn a lock into a shared one, which clears the way for an earlier request. */
    for (lock_request_t *request = locked->requests; request;) {
        if (conflict_in(locked, &request->lock)) {
            request = request->next;
            continue;
        }
        apply(locked, request->lock);
        request->granted = true;
        DL_DELETE(locked->requests, request);
        rank_wake_threads(request->lock.rank, request, 1);
        request = locked->requests;
    }
}

static void unlock_all(locked_file_t *locked, program_rank_t *rank, open_file_t *file)
{
    file_lock_t all = {.type = F_UNLCK, .last = END_OF_ANY_FILE, .rank = rank, .file = file};
    apply(locked, all);
    all.by_flock = true;
    apply(locked, all);
    grant_requests(locked);
}

static void withdraw(rank_locks_t *own, lock_request_t *request)
{
    if (!request->granted)
        DL_DELETE(request->locked->requests, request);
    LL_DELETE2(own->requests, request, next_of_rank);
    free(request);
}

static void end_locks(program_rank_t *rank)
{
    rank_locks_t *own = parts_get(&rank->parts, &own_part);
    locked_file_t *locked;
    while (own->requests)
        withdraw(own, own->requests);
    MAP_EACH (&own->files, locked)
        unlock_all(locked, rank, NULL);
}

static locked_file_t *locked_file_of(int descriptor)
{
    static const rank_hooks_t hooks = {.ended = end_locks};
    file_identity_t identity = identity_of(descriptor);
    map_t *table = parts_get(&runtime.parts, &table_part);
    outside_open(USE_WRITE);
    rank_locks_t *own = parts_get(&current_thread->rank->parts, &own_part);
    locked_file_t *locked = map_get(table, &identity, sizeof(identity));
    if (!locked)
        map_put(table, &identity, sizeof(identity), locked = NEW(locked_file_t));
    map_put(&own->files, &identity, sizeof(identity), locked);
    rank_add_hooks(current_thread->rank, &hooks);
    return locked;
}

const file_lock_t *lock_table_conflict(int descriptor, const file_lock_t *lock)
{
    return conflict_in(locked_file_of(descriptor), lock);
}

/* As Linux does, this looks only at POSIX locks, and gives up on a long chain. */
static bool would_deadlock(const file_lock_t *lock, const file_lock_t *obstacle)
{
    enum { LONGEST_CHAIN = 10 };

    for (int i = 0; !lock->file && obstacle && !obstacle->file && i < LONGEST_CHAIN; i++) {
        if (obstacle->rank == lock->rank)
            return true;
        const rank_locks_t *holder = parts_get(&obstacle->rank->parts, &own_part);
        const lock_request_t *request = holder->requests;
        if (!request || request->granted || request->lock.file)
            return false;
        obstacle = conflict_in(request->locked, &request->lock);
    }
    return false;
}

static int await_grant(locked_file_t *locked, const file_lock_t *lock)
{
    pthread_testcancel();
    rank_locks_t *own = parts_get(&lock->rank->parts, &own_part);
    lock_request_t *request = NEW(lock_request_t);
    *request = (lock_request_t){.lock = *lock, .locked = locked};
    DL_APPEND(locked->requests, request);
    LL_PREPEND2(own->requests, request, next_of_rank);
    if (lock->file)
        lock->file->references++;
    int result = 0;
    while (!request->granted && !result)
        result = files_wait(request, VTIME_FOREVER, true);
    result = request->granted ? 0 : result;
    withdraw(own, request);
    if (lock->file)
        open_file_drop(lock->file);
    if (result)
        pthread_testcancel();
    return result;
}

int lock_table_set(int descriptor, const file_lock_t *lock, bool wait)
{
    locked_file_t *locked = locked_file_of(descriptor);
    const file_lock_t *obstacle = conflict_in(locked, lock);
    if (lock->file)
        lock->file->locked = locked;
    if (obstacle && !wait)
        return -EAGAIN;
    if (obstacle)
        return would_deadlock(lock, obstacle) ? -EDEADLK : await_grant(locked, lock);
    apply(locked, *lock);
    grant_requests(locked);
    return 0;
}

void lock_table_note_close(int descriptor)
{
    const rank_locks_t *own = parts_find(&current_thread->rank->parts, &own_part);
    if (!own)
        return;
    file_identity_t identity = identity_of(descriptor);
    locked_file_t *locked = map_get(&own->files, &identity, sizeof(identity));
    if (locked)
        unlock_all(locked, current_thread->rank, NULL);
}

void lock_table_forget(open_file_t *file)
{
    if (!file->locked)
        return;
    /* Its rank has ended, if a thread still waits. */
    rank_locks_t *own = parts_get(&file->rank->parts, &own_part);
    for (lock_request_t *request = own->requests, *next; request; request = next) {
        next = request->next_of_rank;
        if (request->lock.file == file)
            withdraw(own, request);
    }
    unlock_all(file->locked, file->rank, file);
}
