/* The files that a command reads, by their identity on disk, so that no output replaces one under
 * any name. Nothing is kept until a command begins. */
#ifndef SIM_SCENARIO_YAML_INPUTS_H
#define SIM_SCENARIO_YAML_INPUTS_H

#include <sys/stat.h>

/* Forgets those of an earlier command, and notes standard input. */
void inputs_begin(void);
/* Accepts NULL, and a path that is no regular file. */
void inputs_note(const char *path);
/* The name that the file was first read by, or NULL. */
const char *inputs_find(const struct stat *file);

#endif
