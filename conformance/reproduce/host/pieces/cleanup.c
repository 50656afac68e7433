/* Removing the files that a job control request has registered. */
#include "conformance/reproduce/host/pieces/daemon.h"

#include <dirent.h>

static bool is_ignored(host_infos_t info, const char *path)
{
    const char *names = find_string(info, PMIX_CLEANUP_IGNORE);
    const char *list = text(",%s,", names ? names : "");
    return strstr(list, text(",%s,", path)) || strstr(list, text(",%s,", strrchr(path, '/') + 1));
}

static void clean_folder(host_infos_t info, const char *path)
{
    bool recursive = has_flag(info, PMIX_CLEANUP_RECURSIVE),
         only_empty = has_flag(info, PMIX_CLEANUP_EMPTY);
    DIR *listing = opendir(path);
    for (struct dirent *file; listing && (file = readdir(listing));) {
        const char *inner = text("%s/%s", path, file->d_name);
        if (!strcmp(file->d_name, ".") || !strcmp(file->d_name, "..") || is_ignored(info, inner))
            continue;
        if (file->d_type == DT_DIR && recursive)
            clean_folder(info, inner);
        if (file->d_type == DT_DIR && (recursive || only_empty))
            rmdir(inner);
        if (file->d_type != DT_DIR && !only_empty)
            unlink(inner);
    }
    if (listing)
        closedir(listing);
}

/* Waits until the request's targets have ended. It touches nothing outside the run's folder. */
void *clean_up(void *argument)
{
    host_infos_t info = ((host_request_t *)argument)->info;
    const pmix_data_array_t *targets = find_info(info, "arg.targets")->data.darray;
    for (int i = 0; i < process_count; i++)
        while ((targets->size ? is_named(i, targets->array, targets->size) : !is_daemon(i)) &&
               !has_ended(i))
            nap();
    for (const pmix_info_t *item = info.items; item < info.items + info.count; item++) {
        bool is_folder = strcmp(item->key, PMIX_REGISTER_CLEANUP_DIR) == 0;
        if (!is_folder && strcmp(item->key, PMIX_REGISTER_CLEANUP) != 0)
            continue;
        for (char *rest = text("%s", item->value.data.string), *path;
             (path = strsep(&rest, ","));) {
            if (strncmp(path, text("%s/", folder), strlen(folder) + 1) != 0 || strstr(path, "/.."))
                continue;
            if (is_folder)
                clean_folder(info, path);
            if (!is_folder)
                unlink(path);
            else if (!has_flag(info, PMIX_CLEANUP_LEAVE_TOPDIR))
                rmdir(path);
        }
    }
    return NULL;
}
