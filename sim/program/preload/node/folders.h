/* The folders that each virtual node has to itself, inside the run's private folder. They are made
 * when a rank of the node first names them. */
#ifndef SIM_PROGRAM_PRELOAD_NODE_FOLDERS_H
#define SIM_PROGRAM_PRELOAD_NODE_FOLDERS_H

#define SHARED_MEMORY_FOLDER "/dev/shm"

/* The real folder that stands for / on the current rank's node, once SHARED_MEMORY_FOLDER, the
 * PMIX_TMPDIR, and the folders of the rank's job are in it. The run owns the text. */
const char *folders_of_node(void);
/* If a real path is in a node's folders, the rank's name for it, which is its end; or else NULL. */
const char *folders_name_of(const char *path);

#endif
