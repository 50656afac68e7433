/* The real folder that holds a run's private files. It is made on first use, in TMPDIR, and removed
 * when the run is closed or this process ends, in whatever way. */
#ifndef SIM_PROGRAM_PRELOAD_NODE_PRIVATE_FOLDER_H
#define SIM_PROGRAM_PRELOAD_NODE_PRIVATE_FOLDER_H

/* Notes TMPDIR, before a rank can change it. */
void private_folder_prepare(void);
/* Its path, which the run owns. NULL with errno set if it cannot be made. Call it with
 * `current_thread` NULL. */
const char *private_folder_make(void);
/* NULL until it has been made. */
const char *private_folder(void);
/* The folder that it is made in. */
const char *private_folder_parent(void);

#endif
