#include "sim/host/control/cleanup.h"

#include <utlist.h>

typedef struct cleanup {
    struct cleanup *prev, *next;
    uint32_t requester;
    char *id;
    char **files, **folders, **ignored;
    bool recursive, only_empty, leave_top, canceled;
    size_t remaining; /* targets that have not ended */
} cleanup_t;

typedef struct {
    uint32_t job;
    pmix_rank_t rank; /* may be the wildcard */
} target_t;

typedef struct {
    cleanup_t **items;
    size_t count;
} waiting_t;

typedef struct {
    cleanup_t *all;
    map_t by_target;
} cleanups_t;

files_t *controller_files(controller_t *controller)
{
    static const part_kind_t kind = {sizeof(files_t), files_release};
    return parts_get(&controller->parts, &kind);
}

static void cleanup_free(cleanup_t *cleanup)
{
    PMIx_Argv_free(cleanup->files);
    PMIx_Argv_free(cleanup->folders);
    PMIx_Argv_free(cleanup->ignored);
    free(cleanup->id);
    free(cleanup);
}

static void waiting_free(void *waiting)
{
    free(((waiting_t *)waiting)->items);
    free(waiting);
}

static void release_cleanups(void *part)
{
    cleanups_t *cleanups = part;
    cleanup_t *cleanup, *next;
    DL_FOREACH_SAFE (cleanups->all, cleanup, next)
        cleanup_free(cleanup);
    map_clear(&cleanups->by_target, waiting_free);
}

static cleanups_t *cleanups_of(controller_t *controller)
{
    static const part_kind_t kind = {sizeof(cleanups_t), release_cleanups};
    return parts_get(&controller->parts, &kind);
}

/* By its path or by its name alone. */
static bool is_ignored(const cleanup_t *cleanup, const char *path)
{
    for (char **name = cleanup->ignored; name && *name; name++)
        if (strcmp(*name, path) == 0 || strcmp(*name, strrchr(path, '/') + 1) == 0)
            return true;
    return false;
}

static void remove_file(controller_t *controller, file_t *file)
{
    if (controller->env->trace)
        controller->env->trace(controller->env, "cleanup.remove", "path", file->path, NULL);
    files_remove(controller_files(controller), file);
}

static bool is_swept(const cleanup_t *cleanup, const file_t *top, const file_t *file)
{
    const file_t *above = file;
    while (above && above != top && !is_ignored(cleanup, above->path))
        above = above->parent;
    if (above != top || file == top)
        return file == top && !cleanup->leave_top;
    if (file->is_folder ? !cleanup->recursive && !cleanup->only_empty : cleanup->only_empty)
        return false;
    return cleanup->recursive || file->parent == top;
}

static void sweep(controller_t *controller, const cleanup_t *cleanup, const file_t *top)
{
    file_t **chosen = NULL, *file;
    size_t count = 0;
    MAP_EACH (&controller_files(controller)->by_path, file)
        if (is_swept(cleanup, top, file))
            *PUSH(chosen, count) = file;
    while (count--)
        if (!chosen[count]->is_folder || !chosen[count]->size)
            remove_file(controller, chosen[count]);
    free(chosen);
}

static void count_down(controller_t *controller, cleanup_t *cleanup)
{
    file_t *file;
    if (--cleanup->remaining)
        return;
    for (char **path = cleanup->files; !cleanup->canceled && path && *path; path++)
        if ((file = files_find(controller_files(controller), *path)) && !file->is_folder)
            remove_file(controller, file);
    for (char **path = cleanup->folders; !cleanup->canceled && path && *path; path++)
        if ((file = files_find(controller_files(controller), *path)) && file->is_folder)
            sweep(controller, cleanup, file);
    DL_DELETE(cleanups_of(controller)->all, cleanup);
    cleanup_free(cleanup);
}

/* From every directive with the key. False if one is not text. */
static bool read_paths(infos_t info, const char *key, char ***paths)
{
    for (const pmix_info_t *one = info.items; one < info.items + info.count; one++) {
        if (!PMIX_CHECK_KEY(one, key))
            continue;
        if (one->value.type != PMIX_STRING || !one->value.data.string)
            return false;
        char **parts = PMIx_Argv_split(one->value.data.string, ',');
        for (char **path = parts; path && *path; path++) {
            for (size_t length = strlen(*path); length > 1 && (*path)[length - 1] == '/';)
                (*path)[--length] = '\0';
            PMIx_Argv_append_nosize(paths, *path);
        }
        PMIx_Argv_free(parts);
    }
    return true;
}

static pmix_status_t check_paths(plea_t *plea, const cleanup_t *cleanup, char **paths)
{
    for (char **path = paths; path && *path; path++) {
        if (**path != '/')
            return plea_refuse(plea, PMIX_ERR_BAD_PARAM, "\"%s\" is not an absolute path", *path);
        if (is_ignored(cleanup, *path))
            return plea_refuse(plea, PMIX_ERR_CONFLICTING_CLEANUP_DIRECTIVES,
                               "\"%s\" is both to be removed and to be kept", *path);
    }
    return PMIX_SUCCESS;
}

static pmix_status_t read_cleanup(plea_t *plea, cleanup_t *cleanup)
{
    *cleanup = (cleanup_t){.requester = plea->process,
                           .id = mem_strdup(infos_string(plea->info, PMIX_JOB_CTRL_ID)),
                           .recursive = infos_flag(plea->info, PMIX_CLEANUP_RECURSIVE),
                           .only_empty = infos_flag(plea->info, PMIX_CLEANUP_EMPTY),
                           .leave_top = infos_flag(plea->info, PMIX_CLEANUP_LEAVE_TOPDIR),
                           .remaining = 1};
    if (!read_paths(plea->info, PMIX_REGISTER_CLEANUP, &cleanup->files) ||
        !read_paths(plea->info, PMIX_REGISTER_CLEANUP_DIR, &cleanup->folders) ||
        !read_paths(plea->info, PMIX_CLEANUP_IGNORE, &cleanup->ignored))
        return plea_refuse(plea, PMIX_ERR_BAD_PARAM, "a list of paths is not text");
    pmix_status_t status = check_paths(plea, cleanup, cleanup->files);
    return status == PMIX_SUCCESS ? check_paths(plea, cleanup, cleanup->folders) : status;
}

pmix_status_t cleanup_register(plea_t *plea, const pmix_proc_t *targets, size_t count)
{
    controller_t *controller = plea->controller;
    cleanups_t *cleanups = cleanups_of(controller);
    cleanup_t *cleanup = NEW(cleanup_t);
    pmix_status_t status = read_cleanup(plea, cleanup);
    if (status != PMIX_SUCCESS) {
        cleanup_free(cleanup);
        return status;
    }
    DL_APPEND(cleanups->all, cleanup);
    for (size_t i = 0; i < count; i++) {
        const cluster_job_t *job = plea_job_of(plea, &targets[i]);
        target_t target = {job->index, targets[i].rank};
        if (target.rank < job->size ? controller->processes[job->first_process + target.rank].ended
                                    : !controller->jobs[job->index].living)
            continue;
        waiting_t *waiting = map_get(&cleanups->by_target, &target, sizeof(target));
        if (!waiting)
            map_put(&cleanups->by_target, &target, sizeof(target), waiting = NEW(waiting_t));
        *PUSH(waiting->items, waiting->count) = cleanup;
        cleanup->remaining++;
    }
    count_down(controller, cleanup);
    return PMIX_SUCCESS;
}

bool cleanup_cancel(const plea_t *plea, const char *id)
{
    cleanup_t *cleanup;
    bool any = false;
    DL_FOREACH (cleanups_of(plea->controller)->all, cleanup)
        if (!cleanup->canceled && cleanup->requester == plea->process &&
            (!id || (cleanup->id && strcmp(cleanup->id, id) == 0)))
            any = cleanup->canceled = true;
    return any;
}

static void target_ended(controller_t *controller, target_t target)
{
    waiting_t *waiting = map_remove(&cleanups_of(controller)->by_target, &target, sizeof(target));
    for (size_t i = 0; waiting && i < waiting->count; i++)
        count_down(controller, waiting->items[i]);
    if (waiting)
        waiting_free(waiting);
}

void cleanups_run_due(controller_t *controller, const cluster_job_t *job, uint32_t rank,
                      ended_t ended)
{
    if (ended >= ENDED_PROCESS)
        target_ended(controller, (target_t){job->index, rank});
    if (ended >= ENDED_JOB)
        target_ended(controller, (target_t){job->index, PMIX_RANK_WILDCARD});
}
