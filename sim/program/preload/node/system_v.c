/* System V's shared memory, which belongs to the node and is unknown to the kernel's table of
 * segments. Its semaphores and message queues are refused. */
#include "sim/program/preload/libc/libc.h"
#include "sim/program/preload/node/machine.h"
#include "sim/program/preload/node/outside.h"
#include "sim/program/preload/shared_memory.h"

#include <sys/mman.h>
#include <sys/msg.h>
#include <sys/sem.h>
#include <sys/shm.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct {
    uint32_t node;
    key_t key;
} segment_key_t;

typedef struct {
    segment_key_t key;
    void *memory; /* NULL once it has been destroyed */
    struct shmid_ds status;
} shared_segment_t;

typedef struct {
    shared_segment_t **by_id;
    size_t count;
    map_t ids;          /* by key */
    map_t file_numbers; /* for ftok, by path */
    uint32_t last_file_number;
} shared_segments_t;

typedef struct {
    void *address;
    shared_segment_t *segment;
} segment_mapping_t;

typedef struct {
    segment_mapping_t *items;
    size_t count;
} attachments_t;

static void destroy(shared_segment_t *segment)
{
    if (segment->memory)
        REAL(munmap)(segment->memory, segment->status.shm_segsz);
    segment->memory = NULL;
}

static void release_segments(void *part)
{
    shared_segments_t *segments = part;
    for (size_t i = 0; i < segments->count; i++) {
        destroy(segments->by_id[i]);
        free(segments->by_id[i]);
    }
    free((void *)segments->by_id);
    map_clear(&segments->ids, free);
    map_clear(&segments->file_numbers, free);
}

static shared_segments_t *segments(void)
{
    static const part_kind_t kind = {sizeof(shared_segments_t), release_segments};
    outside_open(USE_WRITE);
    return parts_get(&runtime.parts, &kind);
}

static void destroy_if_unused(shared_segment_t *segment)
{
    if (segment->status.shm_perm.mode & SHM_DEST && !segment->status.shm_nattch)
        destroy(segment);
}

static void detach(attachments_t *attachments, size_t index)
{
    shared_segment_t *segment = attachments->items[index].segment;
    REAL(munmap)(attachments->items[index].address, segment->status.shm_segsz);
    attachments->items[index] = attachments->items[--attachments->count];
    segment->status.shm_nattch--;
    destroy_if_unused(segment);
}

static void release_attachments(void *part)
{
    attachments_t *attachments = part;
    while (attachments->count)
        detach(attachments, 0);
    free(attachments->items);
    attachments->items = NULL;
}

static const part_kind_t attachments_part = {sizeof(attachments_t), release_attachments};

static void on_end(program_rank_t *rank)
{
    release_attachments(parts_get(&rank->parts, &attachments_part));
}

static shared_segment_t *segment_with(int id)
{
    shared_segment_t *segment = (size_t)id < segments()->count ? segments()->by_id[id] : NULL;
    return segment && segment->memory && segment->key.node == machine_index() ? segment : NULL;
}

static int create(segment_key_t key, size_t size, int flags)
{
    if (!size)
        return fail_with(EINVAL);
    void *memory = REAL(mmap)(NULL, size, PROT_READ | PROT_WRITE,
                              MAP_SHARED | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (memory == MAP_FAILED)
        return -1;
    int id = (int)segments()->count;
    shared_segment_t *segment = *PUSH(segments()->by_id, segments()->count) = NEW(shared_segment_t);
    *segment = (shared_segment_t){key, memory, {.shm_segsz = size, .shm_cpid = getpid()}};
    segment->status.shm_perm = (struct ipc_perm){.__key = key.key,
                                                 .uid = getuid(),
                                                 .gid = getgid(),
                                                 .cuid = getuid(),
                                                 .cgid = getgid(),
                                                 .mode = flags & ACCESSPERMS};
    if (key.key != IPC_PRIVATE)
        map_put(&segments()->ids, &key, sizeof(key), mem_copy(&id, sizeof(id)));
    return id;
}

/* The C library's key has the file's inode in it, which differs from run to run. */
STAND_IN key_t ftok(const char *path, int project)
{
    enum { NUMBER_BITS = 24 };

    FOR_RANK(ftok, path, project);
    char plain[PATH_MAX];
    if (!realpath(path, plain))
        return -1;
    map_t *numbers = &segments()->file_numbers;
    uint32_t *number = map_get(numbers, TEXT_KEY(plain));
    if (!number) {
        number = NEW(uint32_t);
        *number = ++segments()->last_file_number;
        map_put(numbers, TEXT_KEY(plain), number);
    }
    return (key_t)((uint32_t)project << NUMBER_BITS | *number);
}

STAND_IN int shmget(key_t name, size_t size, int flags)
{
    FOR_RANK(shmget, name, size, flags);
    segment_key_t key = {machine_index(), name};
    const int *id = map_get(&segments()->ids, &key, sizeof(key));
    if (!id)
        return name == IPC_PRIVATE || flags & IPC_CREAT ? create(key, size, flags)
                                                        : fail_with(ENOENT);
    if (flags & IPC_CREAT && flags & IPC_EXCL)
        return fail_with(EEXIST);
    return size <= segment_with(*id)->status.shm_segsz ? *id : fail_with(EINVAL);
}

STAND_IN void *shmat(int id, const void *wanted, int flags)
{
    static const rank_hooks_t hooks = {.ended = on_end};
    FOR_RANK(shmat, id, wanted, flags);
    if (wanted)
        rank_refuse("calls shmat with an address");
    shared_segment_t *segment = segment_with(id);
    if (!segment) {
        errno = EINVAL;
        return MAP_FAILED;
    }
    /* With an old size of 0, this maps the same pages once more. */
    void *address = REAL(mremap)(segment->memory, 0, segment->status.shm_segsz, MREMAP_MAYMOVE);
    if (address == MAP_FAILED)
        return address;
    if (flags & SHM_RDONLY)
        REAL(mprotect)(address, segment->status.shm_segsz, PROT_READ);
    attachments_t *attachments = parts_get(&self->rank->parts, &attachments_part);
    *PUSH(attachments->items, attachments->count) = (segment_mapping_t){address, segment};
    shared_memory_add(self->rank, (shared_mapping_t){.start = address,
                                                     .size = segment->status.shm_segsz,
                                                     .inode = (uint64_t)id});
    rank_add_hooks(self->rank, &hooks);
    segment->status.shm_nattch++;
    segment->status.shm_lpid = getpid();
    return address;
}

STAND_IN int shmdt(const void *address)
{
    FOR_RANK(shmdt, address);
    attachments_t *attachments = parts_get(&self->rank->parts, &attachments_part);
    for (size_t i = 0; i < attachments->count; i++) {
        if (attachments->items[i].address == address) {
            shared_memory_remove(self->rank, address, 1);
            detach(attachments, i);
            return 0;
        }
    }
    return fail_with(EINVAL);
}

STAND_IN int shmctl(int id, int command, struct shmid_ds *status)
{
    FOR_RANK(shmctl, id, command, status);
    shared_segment_t *segment = segment_with(id);
    if (!segment)
        return fail_with(EINVAL);
    struct ipc_perm *permissions = &segment->status.shm_perm;
    switch (command) {
    case IPC_STAT:
        *status = segment->status;
        return 0;
    case IPC_SET:
        permissions->mode =
            (permissions->mode & ~ACCESSPERMS) | (status->shm_perm.mode & ACCESSPERMS);
        return 0;
    case IPC_RMID:
        free(map_remove(&segments()->ids, &segment->key, sizeof(segment->key)));
        permissions->__key = segment->key.key = IPC_PRIVATE;
        permissions->mode |= SHM_DEST;
        destroy_if_unused(segment);
        return 0;
    case SHM_LOCK:
    case SHM_UNLOCK:
        return 0;
    default:
        return fail_with(EINVAL);
    }
}

SYSTEM_CALL(shmget, shmget(INT_ARGUMENT(0), (size_t)word[1], INT_ARGUMENT(2)));
SYSTEM_CALL(shmat, (long)shmat(INT_ARGUMENT(0), word[1], INT_ARGUMENT(2)));
SYSTEM_CALL(shmdt, shmdt(word[0]));
SYSTEM_CALL(shmctl, shmctl(INT_ARGUMENT(0), INT_ARGUMENT(1), word[2]));

ALWAYS_REFUSED(int, semget, key_t key, int count, int flags)
ALWAYS_REFUSED(int, semctl, int id, int number, int command, ...)
ALWAYS_REFUSED(int, semop, int id, struct sembuf *operations, size_t count)
ALWAYS_REFUSED(int, semtimedop, int id, struct sembuf *operations, size_t count,
               const struct timespec *limit)
ALWAYS_REFUSED(int, msgget, key_t key, int flags)
ALWAYS_REFUSED(int, msgctl, int id, int command, struct msqid_ds *status)
ALWAYS_REFUSED(int, msgsnd, int id, const void *message, size_t size, int flags)
ALWAYS_REFUSED(ssize_t, msgrcv, int id, void *message, size_t size, long type, int flags)
