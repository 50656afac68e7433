/* Reads the result documents that an earlier run or report wrote, in this release or any before.
 * Their shape is checked here, so that merging and reporting can rely on it. */
#ifndef CONFORMANCE_RUN_RESULT_FILE_H
#define CONFORMANCE_RUN_RESULT_FILE_H

#include <jansson.h>

/* An array of the one document that the file has, or of its several. On failure the result is NULL,
 * and the caller frees `*error`. */
json_t *result_file_read(const char *path, char **error);

#endif
