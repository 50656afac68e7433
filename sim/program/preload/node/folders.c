#include "sim/program/preload/node/folders.h"

#include "sim/program/preload/node/private_folder.h"
#include "sim/program/preload/stand_in.h"

#include <sys/stat.h>

typedef struct {
    uint32_t node, job;
} job_on_node_t;

static void release(void *made)
{
    map_clear(made, free);
}

/* Takes over the path. */
static bool make_folder(char *path, mode_t mode)
{
    /* The rank's umask is in force. */
    bool made = mkdir(path, mode) == 0 ? chmod(path, mode) == 0 : errno == EEXIST;
    free(path);
    return made;
}

static bool make_folders(const char *root, const cluster_job_t *job, uint32_t node)
{
    char *session = mem_format("%s" SIMULATED_TMPDIR, root);
    bool made = make_folder(mem_strdup(root), S_IRWXU) &&
                make_folder(mem_format("%s/dev", root), S_IRWXU) &&
                make_folder(mem_format("%s" SHARED_MEMORY_FOLDER, root), S_ISVTX | ACCESSPERMS) &&
                make_folder(mem_format("%s/run", root), S_IRWXU) &&
                make_folder(mem_strdup(session), S_IRWXU) &&
                make_folder(job_folder(session, job, NOWHERE), S_IRWXU);
    for (uint32_t i = 0, count = job_local_size(job, node); made && i < count; i++)
        made = make_folder(job_folder(session, job, job_rank_on(job, node, i)), S_IRWXU);
    free(session);
    return made;
}

const char *folders_of_node(void)
{
    static const part_kind_t kind = {sizeof(map_t), release};
    map_t *roots = parts_get(&runtime.parts, &kind);
    rank_thread_t *self = current_thread;
    const cluster_job_t *job = cluster_job_of(the_world->cluster, self->rank->process);
    job_on_node_t key = {job_node_of(job, self->rank->process - job->first_process), job->index};
    char *root = map_get(roots, &key, sizeof(key));
    if (root)
        return root;
    current_thread = NULL;
    const char *run = private_folder_make();
    if (run) {
        root = mem_format("%s/%u", run, key.node);
        map_put(roots, &key, sizeof(key), root);
    }
    bool made = run && make_folders(root, job, key.node);
    current_thread = self;
    if (!made)
        rank_stop_run(FAILURE_REFUSED,
                      mem_format("needs a private folder, and none can be made in %s: %s; set "
                                 "TMPDIR to another place",
                                 private_folder_parent(), strerror(errno)));
    return root;
}

const char *folders_name_of(const char *path)
{
    const char *run = private_folder();
    if (!run || strncmp(path, run, strlen(run)) != 0 || path[strlen(run)] != '/')
        return NULL;
    const char *name = strchr(path + strlen(run) + 1, '/');
    return name ? name : "/";
}
