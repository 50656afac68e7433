/* The rest of the port: the files of the current process's node, and its standard streams. */
#ifndef API_CORE_PORT_IO_H
#define API_CORE_PORT_IO_H

#include "api/core/port.h"

#include <pmix_common.h>
#include <pmixsim/mem.h>

/* Makes the file if it is not there. */
void port_file_append(const char *path, const void *data, size_t size);
void port_file_remove(const char *path);
/* The contents, which the caller frees; NULL if there is no such file. */
char *port_file_read(const char *path);
/* An argv of the paths of all files below a folder, oldest first; NULL if there are none. */
char **port_files_under(const char *folder);

/* Writes to the process's own output. */
void port_write(pmix_iof_channel_t channel, const void *data, size_t size);
/* Appends the input that has come, without waiting. False if no more will follow. */
bool port_read(bytes_t *input);
/* Runs `work` on the progress engine soon, and then whenever input comes or ends. NULL stops it. */
void port_watch_input(port_work_fn *work, void *argument);
/* Says what the process is about to wait for that no server knows of, for a deadlock report. The
 * text is not copied, and NULL takes it back. */
void port_explain_wait(const char *awaited);
/* Runs `work` once, when the other end of the pipe with that descriptor has closed. */
void port_watch_pipe(int descriptor, port_work_fn *work, void *argument);

#endif
