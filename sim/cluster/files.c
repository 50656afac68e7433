#include "sim/cluster/files.h"

#include <pmixsim/mem.h>

file_t *files_find(const files_t *files, const char *path)
{
    return map_get(&files->by_path, TEXT_KEY(path));
}

file_t *files_make(files_t *files, const char *path, bool is_folder)
{
    file_t *file = NULL;
    for (size_t length = 0; path[length];) {
        file_t *parent = file;
        length += 1 + strcspn(path + length + 1, "/");
        bool folder = is_folder || path[length];
        if (!(file = map_get(&files->by_path, path, length))) {
            file = mem_copy(&(file_t){.path = mem_format("%.*s", (int)length, path),
                                      .parent = parent,
                                      .is_folder = folder},
                            sizeof(*file));
            map_put(&files->by_path, path, length, file);
            if (parent)
                parent->size++;
        }
        if (file->is_folder != folder)
            return NULL;
    }
    return file;
}

static void file_free(void *object)
{
    free(((file_t *)object)->path);
    free(object);
}

void files_remove(files_t *files, file_t *file)
{
    if (file->parent)
        file->parent->size--;
    file_free(map_remove(&files->by_path, TEXT_KEY(file->path)));
}

void files_release(void *files)
{
    map_clear(&((files_t *)files)->by_path, file_free);
}
