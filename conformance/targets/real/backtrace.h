/* Reads the file that a helper has left when it crashed: see link/crash_file.h. */
#ifndef CONFORMANCE_TARGETS_REAL_BACKTRACE_H
#define CONFORMANCE_TARGETS_REAL_BACKTRACE_H

#include <jansson.h>

/* Adds a line to `lines` for each frame, and returns the signal; or 0 if no helper has crashed.
 * `address` is the link's, and `helper` the path of the helper program. */
int backtrace_read(const char *address, const char *helper, json_t *lines);

#endif
