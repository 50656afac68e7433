/* Reading a result document that an earlier run wrote. */
#ifndef CONFORMANCE_CLI_RESULT_FILE_H
#define CONFORMANCE_CLI_RESULT_FILE_H

#include <jansson.h>

/* On failure the result is NULL, and the caller frees `*error`. */
json_t *result_file_read(const char *path, char **error);

#endif
