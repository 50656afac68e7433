#include "sim/program/preload/net/unix_names.h"

#include "sim/program/preload/node/path.h"

#include <errno.h>
#include <libgen.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

enum { NAME_START = offsetof(struct sockaddr_un, sun_path) };

/* Nodes share most folders, where real ones would have a /tmp each. So one file may stand for the
 * sockets of several. */
typedef struct {
    char *real_path;
    uint32_t node; /* that has bound it last */
    bool shared;
} socket_file_t;

typedef struct {
    map_t sockets; /* by node and name, where a path is absolute */
    map_t files;   /* by real path */
    unsigned automatic_names;
} unix_names_t;

static void remove_file(void *value)
{
    socket_file_t *file = value;
    struct stat status;
    if (lstat(file->real_path, &status) == 0 && S_ISSOCK(status.st_mode))
        unlink(file->real_path);
    free(file->real_path);
    free(file);
}

static void release_names(void *part)
{
    unix_names_t *names = part;
    map_clear(&names->sockets, NULL);
    map_clear(&names->files, remove_file);
}

static unix_names_t *unix_names(void)
{
    static const part_kind_t kind = {sizeof(unix_names_t), release_names};
    return parts_get(&runtime.parts, &kind);
}

static bool is_path(const blob_t *name)
{
    return name->data[0];
}

/* A path gets its NUL, and loses what follows that. NULL unless the address is a name. */
static blob_t *read_name(const struct sockaddr *address, socklen_t size)
{
    char text[sizeof(struct sockaddr_un)] = "";
    if (size <= NAME_START || size > sizeof(struct sockaddr_un) || address->sa_family != AF_UNIX)
        return NULL;
    memcpy(text, (const char *)address + NAME_START, size - NAME_START);
    return blob_new(text, *text ? strlen(text) + 1 : size - NAME_START);
}

/* The file itself need not exist. NULL, with errno set, if its folder does not. */
static char *absolute_path(const char *path)
{
    char *for_folder = mem_strdup(path), *for_file = mem_strdup(path),
         *folder = realpath(dirname(for_folder), NULL),
         *absolute = folder ? mem_format("%s/%s", folder, basename(for_file)) : NULL;
    free(folder);
    free(for_file);
    free(for_folder);
    return absolute;
}

/* `path` is the name as an absolute path, or NULL if it is abstract. */
static bytes_t key_of(uint32_t node, const blob_t *name, const char *path)
{
    bytes_t key = {0};
    bytes_add(&key, &node, sizeof(node));
    bytes_add(&key, path ? path : name->data, path ? strlen(path) : name->size);
    return key;
}

static socket_t *owner_of(bytes_t key)
{
    return map_get(&unix_names()->sockets, key.data, key.size);
}

static int make_file(const char *path, uint32_t node, bool has_owner)
{
    const char *real_path = NODE_PATH(path);
    socket_file_t *file = map_get(&unix_names()->files, TEXT_KEY(real_path));
    bool is_of_other_node = file && file->node != node && !has_owner;
    if (mknod(path, S_IFSOCK | ACCESSPERMS, 0) != 0 && !(errno == EEXIST && is_of_other_node))
        return errno == EEXIST ? -EADDRINUSE : -errno;
    if (!file) {
        file = mem_copy(&(socket_file_t){mem_strdup(real_path), node, false}, sizeof(*file));
        map_put(&unix_names()->files, TEXT_KEY(real_path), file);
    }
    file->shared |= file->node != node;
    file->node = node;
    return 0;
}

static int take(socket_t *socket, blob_t *name)
{
    char *path = is_path(name) ? absolute_path(name->data) : NULL;
    if (is_path(name) && !path)
        return -errno;
    bytes_t key = key_of(socket->node, name, path);
    int error = owner_of(key) ? -EADDRINUSE : 0;
    if (path)
        error = make_file(path, socket->node, owner_of(key));
    free(path);
    if (error) {
        free(key.data);
        return error;
    }
    /* Its file has been removed. */
    if (owner_of(key))
        unix_names_release(owner_of(key));
    map_put(&unix_names()->sockets, key.data, key.size, socket);
    socket->name_key = key;
    socket->name = counted_hold(name);
    return 0;
}

/* As Linux makes one: abstract, with five hexadecimal digits. */
static blob_t *automatic_name(void)
{
    char text[sizeof("@ffffffff")] = "";
    int length = snprintf(text + 1, sizeof(text) - 1, "%05x", unix_names()->automatic_names++);
    return blob_new(text, (size_t)length + 1);
}

int unix_names_bind(socket_t *socket, const struct sockaddr *address, socklen_t size)
{
    if (socket->type == SOCK_DGRAM)
        rank_refuse("binds an AF_UNIX datagram socket");
    blob_t *name = size == NAME_START ? automatic_name() : read_name(address, size);
    int error = name && !socket->name ? take(socket, name) : -EINVAL;
    counted_drop(name);
    return error;
}

/* 0 if the path's file is there, or another node may have removed it. */
static int check_file(const char *path)
{
    const char *real_path = NODE_PATH(path);
    const socket_file_t *file = map_get(&unix_names()->files, TEXT_KEY(real_path));
    /* A socket that the run has not made is a real server's, which a node does not have. */
    struct stat status;
    if (!file)
        return stat(path, &status) == 0 && !S_ISSOCK(status.st_mode) ? -ECONNREFUSED : -ENOENT;
    return file->shared || access(path, F_OK) == 0 ? 0 : -ENOENT;
}

int unix_names_find(const socket_t *asking, const struct sockaddr *address, socklen_t size,
                    socket_t **found)
{
    blob_t *name = read_name(address, size);
    if (!name)
        return -EINVAL;
    char *path = is_path(name) ? absolute_path(name->data) : NULL;
    int error = 0;
    if (is_path(name))
        error = path ? check_file(path) : -errno;
    bytes_t key = key_of(asking->node, name, path);
    *found = owner_of(key);
    free(key.data);
    free(path);
    counted_drop(name);
    return error || *found ? error : -ECONNREFUSED;
}

void unix_names_release(socket_t *socket)
{
    if (!socket->name_key.data)
        return;
    map_remove(&unix_names()->sockets, socket->name_key.data, socket->name_key.size);
    free(socket->name_key.data);
    socket->name_key = (bytes_t){0};
}
