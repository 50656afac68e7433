#include "sim/host/control/cleanup.h"

#include <assert.h>
#include <utlist.h>

typedef struct cleanup_request {
    struct cleanup_request *prev, *next;
    uint32_t requester;
    char *id;
    char **files, **folders, **ignored;
    bool recursive, only_empty, leave_top, canceled;
    size_t remaining; /* targets that have not ended, and one more while it is being registered */
} cleanup_request_t;

typedef struct {
    uint32_t job;
    pmix_rank_t rank; /* may be the wildcard */
} cleanup_target_t;

typedef struct {
    cleanup_request_t **items;
    size_t count;
} cleanup_list_t;

typedef struct {
    cleanup_request_t *all;
    map_t by_target;
} cleanups_t;

files_t *controller_files(controller_t *controller)
{
    static const part_kind_t kind = {sizeof(files_t), files_release};
    return parts_get(&controller->parts, &kind);
}

static void cleanup_free(cleanup_request_t *cleanup)
{
    PMIx_Argv_free(cleanup->files);
    PMIx_Argv_free(cleanup->folders);
    PMIx_Argv_free(cleanup->ignored);
    free(cleanup->id);
    free(cleanup);
}

static void cleanup_list_free(void *waiting)
{
    free(((cleanup_list_t *)waiting)->items);
    free(waiting);
}

static void release_cleanups(void *part)
{
    cleanups_t *cleanups = part;
    cleanup_request_t *cleanup, *next;
    DL_FOREACH_SAFE (cleanups->all, cleanup, next)
        cleanup_free(cleanup);
    map_clear(&cleanups->by_target, cleanup_list_free);
}

static cleanups_t *cleanups_of(controller_t *controller)
{
    static const part_kind_t kind = {sizeof(cleanups_t), release_cleanups};
    return parts_get(&controller->parts, &kind);
}

/* By its path or by its name alone. */
static bool is_ignored(const cleanup_request_t *cleanup, const char *path)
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

static bool is_removed(const cleanup_request_t *cleanup, const file_t *top, const file_t *file)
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

static void clean_folder(controller_t *controller, const cleanup_request_t *cleanup,
                         const file_t *top)
{
    file_t **chosen = NULL, *file;
    size_t count = 0;
    MAP_EACH (&controller_files(controller)->by_path, file)
        if (is_removed(cleanup, top, file))
            *PUSH(chosen, count) = file;
    /* Newest first, so that a folder has been emptied when its turn comes. */
    while (count--)
        if (!chosen[count]->is_folder || !chosen[count]->size)
            remove_file(controller, chosen[count]);
    free(chosen);
}

static void count_down(controller_t *controller, cleanup_request_t *cleanup)
{
    file_t *file;
    assert(cleanup->remaining > 0);
    if (--cleanup->remaining)
        return;
    for (char **path = cleanup->files; !cleanup->canceled && path && *path; path++)
        if ((file = files_find(controller_files(controller), *path)) && !file->is_folder)
            remove_file(controller, file);
    for (char **path = cleanup->folders; !cleanup->canceled && path && *path; path++)
        if ((file = files_find(controller_files(controller), *path)) && file->is_folder)
            clean_folder(controller, cleanup, file);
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

static pmix_status_t check_paths(management_request_t *request, const cleanup_request_t *cleanup,
                                 char **paths)
{
    for (char **path = paths; path && *path; path++) {
        if (**path != '/')
            return management_refuse(request, PMIX_ERR_BAD_PARAM, "\"%s\" is not an absolute path",
                                     *path);
        if (is_ignored(cleanup, *path))
            return management_refuse(request, PMIX_ERR_CONFLICTING_CLEANUP_DIRECTIVES,
                                     "\"%s\" is both to be removed and to be kept", *path);
    }
    return PMIX_SUCCESS;
}

static pmix_status_t read_cleanup(management_request_t *request, cleanup_request_t *cleanup)
{
    *cleanup =
        (cleanup_request_t){.requester = request->process,
                            .id = mem_strdup(infos_string(request->info, PMIX_JOB_CTRL_ID)),
                            .recursive = infos_flag(request->info, PMIX_CLEANUP_RECURSIVE),
                            .only_empty = infos_flag(request->info, PMIX_CLEANUP_EMPTY),
                            .leave_top = infos_flag(request->info, PMIX_CLEANUP_LEAVE_TOPDIR),
                            .remaining = 1};
    if (!read_paths(request->info, PMIX_REGISTER_CLEANUP, &cleanup->files) ||
        !read_paths(request->info, PMIX_REGISTER_CLEANUP_DIR, &cleanup->folders) ||
        !read_paths(request->info, PMIX_CLEANUP_IGNORE, &cleanup->ignored))
        return management_refuse(request, PMIX_ERR_BAD_PARAM, "a list of paths is not text");
    pmix_status_t status = check_paths(request, cleanup, cleanup->files);
    return status == PMIX_SUCCESS ? check_paths(request, cleanup, cleanup->folders) : status;
}

pmix_status_t cleanup_register(management_request_t *request, const pmix_proc_t *targets,
                               size_t count)
{
    controller_t *controller = request->controller;
    cleanups_t *cleanups = cleanups_of(controller);
    cleanup_request_t *cleanup = NEW(cleanup_request_t);
    pmix_status_t status = read_cleanup(request, cleanup);
    if (status != PMIX_SUCCESS) {
        cleanup_free(cleanup);
        return status;
    }
    DL_APPEND(cleanups->all, cleanup);
    for (size_t i = 0; i < count; i++) {
        const cluster_job_t *job = management_job_of(request, &targets[i]);
        cleanup_target_t target = {job->index, targets[i].rank};
        if (target.rank < job->size ? controller->processes[job->first_process + target.rank].ended
                                    : !controller->jobs[job->index].living)
            continue;
        cleanup_list_t *waiting = map_get(&cleanups->by_target, &target, sizeof(target));
        if (!waiting)
            map_put(&cleanups->by_target, &target, sizeof(target), waiting = NEW(cleanup_list_t));
        *PUSH(waiting->items, waiting->count) = cleanup;
        cleanup->remaining++;
    }
    count_down(controller, cleanup);
    return PMIX_SUCCESS;
}

bool cleanup_cancel(const management_request_t *request, const char *id)
{
    cleanup_request_t *cleanup;
    bool any = false;
    DL_FOREACH (cleanups_of(request->controller)->all, cleanup)
        if (!cleanup->canceled && cleanup->requester == request->process &&
            (!id || (cleanup->id && strcmp(cleanup->id, id) == 0)))
            any = cleanup->canceled = true;
    return any;
}

static void target_ended(controller_t *controller, cleanup_target_t target)
{
    cleanup_list_t *waiting =
        map_remove(&cleanups_of(controller)->by_target, &target, sizeof(target));
    for (size_t i = 0; waiting && i < waiting->count; i++)
        count_down(controller, waiting->items[i]);
    if (waiting)
        cleanup_list_free(waiting);
}

void cleanups_run_due(controller_t *controller, const cluster_job_t *job, uint32_t rank,
                      ended_t ended)
{
    if (ended >= ENDED_PROCESS)
        target_ended(controller, (cleanup_target_t){job->index, rank});
    if (ended >= ENDED_JOB)
        target_ended(controller, (cleanup_target_t){job->index, PMIX_RANK_WILDCARD});
}
