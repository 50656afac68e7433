/* The simulated file system, which all nodes share. It has names, sizes and times, but no contents.
 * Paths are absolute, and have no slash at their end. Start from {0}. */
#ifndef SIM_CLUSTER_FILES_H
#define SIM_CLUSTER_FILES_H

#include <pmixsim/map.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct file {
    char *path;
    struct file *parent; /* NULL at the top */
    bool is_folder;
    uint64_t size;               /* bytes; for a folder, entries */
    uint64_t accessed, modified; /* how often, which stands for when */
} file_t;

typedef struct files {
    map_t by_path; /* a folder comes before what it holds */
} files_t;

/* NULL if there is none. */
file_t *files_find(const files_t *files, const char *path);
/* Finds or makes it, and the folders above. NULL if a file or folder of the other kind is in the
 * way. */
file_t *files_make(files_t *files, const char *path, bool is_folder);
/* A folder must be empty. */
void files_remove(files_t *files, file_t *file);
void files_release(void *files);

#endif
