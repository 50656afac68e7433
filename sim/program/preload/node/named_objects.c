/* POSIX shared memory and named semaphores, which belong to the node. Message queues are refused.
 */
#include "sim/program/preload/libc/libc.h"
#include "sim/program/preload/node/folders.h"
#include "sim/program/preload/node/outside.h"
#include "sim/program/preload/node/path.h"
#include "sim/program/preload/shared_memory.h"

#include <mqueue.h>
#include <semaphore.h>
#include <sys/mman.h>
#include <unistd.h>

/* As the C library names their files. */
#define SEMAPHORE_PREFIX "sem."

static bool file_of(const char *prefix, const char *name, char *path)
{
    name += strspn(name, "/");
    if (!*name || strchr(name, '/') || strlen(prefix) + strlen(name) > NAME_MAX) {
        errno = strlen(name) + strlen(prefix) > NAME_MAX ? ENAMETOOLONG : EINVAL;
        return false;
    }
    snprintf(path, PATH_MAX, SHARED_MEMORY_FOLDER "/%s%s", prefix, name);
    return true;
}

STAND_IN int shm_open(const char *name, int flags, mode_t mode)
{
    FOR_RANK(shm_open, name, flags, mode);
    char path[PATH_MAX];
    return file_of("", name, path) ? open(path, flags | O_NOFOLLOW | O_CLOEXEC, mode) : -1;
}

STAND_IN int shm_unlink(const char *name)
{
    FOR_RANK(shm_unlink, name);
    char path[PATH_MAX];
    return file_of("", name, path) ? unlink(path) : -1;
}

/* A semaphore's file only holds its name. The semaphore is at one address for all ranks, and lasts
 * as long as the run. */
typedef struct {
    map_t by_path;
    sem_t **all;
    size_t count;
} semaphores_t;

static void release(void *part)
{
    semaphores_t *semaphores = part;
    map_clear(&semaphores->by_path, NULL);
    for (size_t i = 0; i < semaphores->count; i++)
        free(semaphores->all[i]);
    free((void *)semaphores->all);
}

static sem_t *open_semaphore(const char *path, int flags, mode_t mode, unsigned value)
{
    static const part_kind_t kind = {sizeof(semaphores_t), release};
    semaphores_t *semaphores = parts_get(&runtime.parts, &kind);
    outside_open(USE_WRITE);
    if (flags & O_CREAT && mknod(path, S_IFREG | (mode & ACCESSPERMS), 0) == 0) {
        sem_t *made = *PUSH(semaphores->all, semaphores->count) = NEW(sem_t);
        sem_init(made, true, value);
        map_put(&semaphores->by_path, TEXT_KEY(path), made);
    } else if (flags & O_CREAT && (errno != EEXIST || flags & O_EXCL)) {
        return SEM_FAILED;
    }
    if (access(path, R_OK | W_OK) != 0)
        return SEM_FAILED;
    sem_t *semaphore = map_get(&semaphores->by_path, TEXT_KEY(path));
    if (!semaphore) {
        errno = EINVAL;
        return SEM_FAILED;
    }
    /* No file is on this device. */
    shared_memory_remove(current_thread->rank, semaphore, sizeof(sem_t));
    shared_memory_add(current_thread->rank, (shared_mapping_t){.start = (const char *)semaphore,
                                                               .size = sizeof(sem_t),
                                                               .device = UINT64_MAX,
                                                               .inode = (uintptr_t)semaphore});
    return semaphore;
}

STAND_IN sem_t *sem_open(const char *name, int flags, ...)
{
    va_list arguments;
    va_start(arguments, flags);
    mode_t mode = flags & O_CREAT ? va_arg(arguments, mode_t) : 0;
    unsigned value = flags & O_CREAT ? va_arg(arguments, unsigned) : 0;
    va_end(arguments);
    FOR_RANK(sem_open, name, flags, mode, value);
    char path[PATH_MAX];
    if (value > SEM_VALUE_MAX)
        errno = EINVAL;
    else if (file_of(SEMAPHORE_PREFIX, name, path))
        return open_semaphore(NODE_PATH(path), flags, mode, value);
    return SEM_FAILED;
}

STAND_IN int sem_close(sem_t *semaphore)
{
    FOR_RANK(sem_close, semaphore);
    return 0;
}

STAND_IN int sem_unlink(const char *name)
{
    FOR_RANK(sem_unlink, name);
    char path[PATH_MAX];
    return file_of(SEMAPHORE_PREFIX, name, path) ? unlink(path) : -1;
}

ALWAYS_REFUSED(mqd_t, mq_open, const char *name, int flags, ...)
ALWAYS_REFUSED(int, mq_unlink, const char *name)
