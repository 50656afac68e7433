/* Loads a position-independent executable beside the one that this process was started as. */
#ifndef SIM_PROGRAM_PRELOAD_IMAGE_PIE_H
#define SIM_PROGRAM_PRELOAD_IMAGE_PIE_H

#include "sim/program/preload/image/object.h"

/* Or gives NULL, and sets `problem` to a text that the caller frees. */
object_t *pie_load(const char *path, char **problem);
/* The text with the folder of the executable at `path` for each $ORIGIN, which the loader would
 * take to be that of our copy. The caller frees it. */
char *pie_expand_origin(const char *text, const char *path);

#endif
