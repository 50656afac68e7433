/* The file system as a rank sees it. Most paths are real. Some name a folder that is private to the
 * run and to the rank's node, some a file that describes that node or the rank, and some nothing,
 * whatever the real machine has there. */
#ifndef SIM_PROGRAM_PRELOAD_NODE_PATH_H
#define SIM_PROGRAM_PRELOAD_NODE_PATH_H

#include <alloca.h>
#include <fcntl.h>
#include <limits.h>
#include <sys/stat.h>

/* The path to give the kernel, with the same `folder`, which is a real descriptor or AT_FDCWD. It
 * is `path` itself, which may be NULL, unless a rank is running and means something else. `room`
 * has PATH_MAX bytes. Use the result at once. This keeps errno, and may end the run. */
const char *node_path(int folder, const char *path, char *room);
/* The result lasts until the calling function returns. */
#define NODE_PATH_AT(folder, path)                                                                 \
    ({                                                                                             \
        char *path_room = alloca(PATH_MAX);                                                        \
        node_path(folder, path, path_room);                                                        \
    })
#define NODE_PATH(path) NODE_PATH_AT(AT_FDCWD, path)

typedef struct {
    const char *path; /* as node_path gives it; a device's is spelt in the plainest way */
    int descriptor;   /* the number that a path such as /dev/stdout or /dev/fd/5 names, or -1 */
} node_target_t;

/* As node_path, for a call that also serves virtual files, which no real path leads to. */
node_target_t node_target(int folder, const char *path, char *room);

/* The real working folder has changed in the current rank's turn. It is put in place for each of
 * that rank's turns from now on. This keeps errno. */
void node_note_working_folder(void);

/* Turns a path from the kernel into the rank's name for it, which is never longer. */
void node_show_path(char *path);
/* To a rank, what the real user and group own is its own. Does nothing outside a rank. */
void node_show_owners(uid_t *user, gid_t *group);

/* Notes the folders that the simulator has been started with. */
void node_paths_prepare(void);

#endif
