#include "sim/program/preload/node/folders.h"

#include "sim/program/preload/node/machine.h"
#include "sim/program/preload/node/private_folder.h"
#include "sim/program/preload/stand_in.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct {
    map_t asked;          /* real paths */
    map_t roots_of_kinds; /* their names */
} folders_t;

static void release(void *part)
{
    map_clear(&((folders_t *)part)->asked, NULL);
    map_clear(&((folders_t *)part)->roots_of_kinds, free);
}

static folders_t *folders(void)
{
    static const part_kind_t kind = {sizeof(folders_t), release};
    return parts_get(&runtime.parts, &kind);
}

static _Noreturn void give_up(void)
{
    rank_stop_run(FAILURE_REFUSED,
                  mem_format("needs private files, and they cannot be made in %s: %s; set TMPDIR "
                             "to another folder",
                             private_folder_parent(), strerror(errno)));
}

static const char *root_of_kind(void)
{
    const node_kind_t *kind = machine_node()->kind;
    char *name = map_get(&folders()->roots_of_kinds, (const void *)&kind, sizeof(void *));
    if (!name) {
        name = mem_format("like-%u", machine_index());
        map_put(&folders()->roots_of_kinds, (const void *)&kind, sizeof(void *), name);
    }
    return name;
}

const char *folders_path(root_t root, const char *name, char *room)
{
    rank_thread_t *self = current_thread;
    current_thread = NULL;
    const char *run = private_folder_make();
    current_thread = self;
    if (!run)
        give_up();
    int length = root == ROOT_OF_NODE
                     ? snprintf(room, PATH_MAX, "%s/%u%s", run, machine_index(), name)
                     : snprintf(room, PATH_MAX, "%s/%s%s", run, root_of_kind(), name);
    return length < PATH_MAX ? room : NULL;
}

const char *folders_name_of(const char *path)
{
    const char *run = private_folder();
    if (!run || strncmp(path, run, strlen(run)) != 0 || path[strlen(run)] != '/')
        return NULL;
    const char *name = strchr(path + strlen(run) + 1, '/');
    return name ? name : "/";
}

bool folders_is_first(root_t root, const char *name)
{
    char path[PATH_MAX];
    if (!folders_path(root, name, path) || map_get(&folders()->asked, TEXT_KEY(path)))
        return false;
    map_put(&folders()->asked, TEXT_KEY(path), folders());
    return true;
}

static bool make_folder(char *path)
{
    if (mkdir(path, S_IRWXU) == 0 || errno == EEXIST)
        return true;
    char *slash = strrchr(path, '/');
    if (errno != ENOENT || slash <= path + strlen(private_folder()))
        return false;
    *slash = '\0';
    bool made = make_folder(path);
    *slash = '/';
    return made && mkdir(path, S_IRWXU) == 0;
}

/* A rank may still be reading the earlier file, so that is not written over. */
static bool write_file(char *path, const bytes_t *text)
{
    char *slash = strrchr(path, '/');
    if (unlink(path) != 0) {
        *slash = '\0';
        make_folder(path);
        *slash = '/';
    }
    int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IRGRP | S_IROTH);
    if (file < 0)
        return false;
    bool written = write(file, text->data, text->size) == (ssize_t)text->size;
    return close(file) == 0 && written;
}

/* A folder if `text` is NULL. */
static void make(root_t root, const char *name, const bytes_t *text)
{
    char path[PATH_MAX];
    if (!folders_path(root, name, path))
        return;
    rank_thread_t *self = current_thread;
    current_thread = NULL;
    mode_t ranks_mask = umask(0);
    bool made = text ? write_file(path, text) : make_folder(path);
    umask(ranks_mask);
    current_thread = self;
    if (!made)
        give_up();
}

void folders_make(root_t root, const char *name)
{
    make(root, name, NULL);
}

void folders_write(root_t root, const char *name, bytes_t *text)
{
    make(root, name, text);
    free(bytes_take(text));
}

void folders_link(root_t root, const char *name, const char *target)
{
    char path[PATH_MAX];
    if (folders_path(root, name, path) && REAL(symlinkat)(target, AT_FDCWD, path) != 0 &&
        errno != EEXIST)
        give_up();
}

void folders_make_for_job(void)
{
    const cluster_job_t *job = cluster_job_of(the_world->cluster, current_thread->rank->process);
    char *own = job_folder(SIMULATED_TMPDIR, job, NOWHERE);
    bool first = folders_is_first(ROOT_OF_NODE, own);
    free(own);
    if (!first)
        return;
    folders_make(ROOT_OF_NODE, SHARED_MEMORY_FOLDER);
    uint32_t node = machine_index();
    for (uint32_t i = 0, count = job_local_size(job, node); i < count; i++) {
        char *name = job_folder(SIMULATED_TMPDIR, job, job_rank_on(job, node, i));
        folders_make(ROOT_OF_NODE, name);
        free(name);
    }
}
