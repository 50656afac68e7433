/* The port's files: each node has its own, in memory. Folders need not be made. */
#include "api/core/port_io.h"
#include "sim/world/process.h"

typedef struct {
    char *path;
    bytes_t contents;
} node_file_t;

static void file_free(void *object)
{
    node_file_t *file = object;
    if (file) {
        free(file->path);
        free(file->contents.data);
    }
    free(file);
}

static void disk_free(void *disk)
{
    map_clear(disk, file_free);
    free(disk);
}

static void release_disks(void *map)
{
    map_clear(map, disk_free);
}

/* The current node's files, by path. */
static map_t *disk(thing_use_t use)
{
    static const part_kind_t kind = {sizeof(map_t), release_disks};
    map_t *disks = parts_get(&the_world->parts, &kind);
    uint32_t node = sim_process_node(sim_process_current());
    map_t *found = map_get(disks, &node, sizeof(node));
    footprint_share(use, "disk", node);
    if (!found)
        map_put(disks, &node, sizeof(node), found = NEW(map_t));
    return found;
}

void port_file_append(const char *path, const void *data, size_t size)
{
    node_file_t *file = map_get(disk(USE_WRITE), TEXT_KEY(path));
    if (!file) {
        file = NEW(node_file_t);
        file->path = mem_strdup(path);
        map_put(disk(USE_WRITE), TEXT_KEY(path), file);
    }
    bytes_add(&file->contents, data, size);
}

void port_file_remove(const char *path)
{
    file_free(map_remove(disk(USE_WRITE), TEXT_KEY(path)));
}

char *port_file_read(const char *path)
{
    const node_file_t *file = map_get(disk(USE_READ), TEXT_KEY(path));
    return file ? mem_strdup(file->contents.data) : NULL;
}

char **port_files_under(const char *folder)
{
    char **paths = NULL;
    const node_file_t *file;
    size_t length = strlen(folder);
    MAP_EACH (disk(USE_READ), file)
        if (strncmp(file->path, folder, length) == 0 && file->path[length] == '/')
            PMIx_Argv_append_nosize(&paths, file->path);
    return paths;
}
