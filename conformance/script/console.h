/* The calling process's standard streams, and its node's temporary folder. Each program that runs
 * steps defines these functions once: the simulator's target for virtual processes, and the helper
 * program for real ones. */
#ifndef CONFORMANCE_SCRIPT_CONSOLE_H
#define CONFORMANCE_SCRIPT_CONSOLE_H

#include <pmix_common.h>
#include <pmixsim/mem.h>

/* Whether the scenario declares it a tool. */
bool console_is_tool(void);
pid_t console_pid(void);
/* `size` is not 0. */
void console_write(pmix_iof_channel_t channel, const char *data, size_t size);
/* Appends the input that has come, without waiting. False if no more will follow. */
bool console_read(bytes_t *input);

/* For a tool or a daemon. */
const char *console_folder(void);
/* An argv of the paths of the files in that folder. */
char **console_files(void);
void console_remove(const char *path);
/* A file's contents, which the caller frees; NULL if there is none. */
char *console_file(const char *path);

#endif
