/* The directory streams that a rank opens. Each has a descriptor of the kernel's to itself, since
 * the C library closes that. */
#include "sim/program/preload/files/files.h"

#include <dirent.h>

typedef struct {
    DIR *directory;
    int descriptor;
} rank_directory_t;

static void discard(void *kept)
{
    REAL(closedir)(((rank_directory_t *)kept)->directory);
    free(kept);
}

static void release_directories(void *directories)
{
    map_clear(directories, discard);
}

static const part_kind_t directories_part = {sizeof(map_t), release_directories};
/* One that is open has a descriptor. */
INHERITED_PART(directories_part, NULL, NULL);

static void discard_all(program_rank_t *rank)
{
    release_directories(parts_get(&rank->parts, &directories_part));
}

static map_t *own_directories(void)
{
    static const rank_hooks_t hooks = {.ended = discard_all};
    rank_add_hooks(current_thread->rank, &hooks);
    return parts_get(&current_thread->rank->parts, &directories_part);
}

STAND_IN DIR *fdopendir(int descriptor)
{
    FOR_RANK(fdopendir, descriptor);
    int real = REAL(fcntl)(real_descriptor(descriptor), F_DUPFD_CLOEXEC, 0);
    real_file_check_room(real);
    DIR *directory = REAL(fdopendir)(real);
    if (directory)
        map_put(own_directories(), (const void *)&directory, sizeof(DIR *),
                mem_copy(&(rank_directory_t){directory, descriptor}, sizeof(rank_directory_t)));
    else if (real >= 0)
        REAL(close)(real);
    return directory;
}

STAND_IN DIR *opendir(const char *path)
{
    FOR_RANK(opendir, path);
    int descriptor = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    DIR *directory = descriptor < 0 ? NULL : fdopendir(descriptor);
    if (!directory)
        descriptor_close(descriptor);
    return directory;
}

STAND_IN int dirfd(DIR *directory)
{
    FOR_RANK(dirfd, directory);
    const rank_directory_t *kept =
        map_get(own_directories(), (const void *)&directory, sizeof(DIR *));
    return kept ? kept->descriptor : REAL(dirfd)(directory);
}

STAND_IN int closedir(DIR *directory)
{
    FOR_RANK(closedir, directory);
    rank_directory_t *kept = map_remove(own_directories(), (const void *)&directory, sizeof(DIR *));
    if (!kept)
        return REAL(closedir)(directory);
    int descriptor = kept->descriptor;
    discard(kept);
    return close(descriptor);
}
