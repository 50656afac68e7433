/* The folders that stand for / on the virtual nodes, inside the run's private folder. What is in
 * them is made when a rank first names it. A failure to make anything ends the run. */
#ifndef SIM_PROGRAM_PRELOAD_NODE_FOLDERS_H
#define SIM_PROGRAM_PRELOAD_NODE_FOLDERS_H

#include <pmixsim/mem.h>

#define SHARED_MEMORY_FOLDER "/dev/shm"

/* The current rank's node has one root to itself, and shares another with the nodes of its kind. */
typedef enum { ROOT_OF_NODE, ROOT_OF_KIND } root_t;

/* The real path of a name in that root. `room` has PATH_MAX bytes. NULL if it is too long. */
const char *folders_path(root_t root, const char *name, char *room);
/* If a real path is in a root, the rank's name for it, which is its end; or else NULL. */
const char *folders_name_of(const char *path);

/* True only the first time that it is asked about this name in this root. */
bool folders_is_first(root_t root, const char *name);
/* Both make the folders above it. The second takes over the text, and replaces an earlier file. */
void folders_make(root_t root, const char *name);
void folders_write(root_t root, const char *name, bytes_t *text);
/* The folder must exist. An earlier link stays. */
void folders_link(root_t root, const char *name, const char *target);
/* Makes SHARED_MEMORY_FOLDER, the PMIX_TMPDIR, and the folders of the current rank's job in it. */
void folders_make_for_job(void);

#endif
