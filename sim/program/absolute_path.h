/* Absolute paths as text, with no look at any file. A plain one has no empty name, "." or "..", and
 * no slash at its end, so the root is "". */
#ifndef SIM_PROGRAM_ABSOLUTE_PATH_H
#define SIM_PROGRAM_ABSOLUTE_PATH_H

#include <stdbool.h>

/* Adds the names of `path` to a plain path of PATH_MAX bytes, which stays plain. False if they do
 * not fit, and it is then of no use. */
bool absolute_path_append(char *absolute, const char *path);
/* What follows `folder` in a plain path, or NULL if that is neither the folder nor inside it. */
const char *absolute_path_below(const char *folder, const char *path);

#endif
