/* Finds the library that a name means to a rank. The loader takes any that it has with that soname,
 * though another rank may have found it in folders where this one would not look. */
#ifndef SIM_PROGRAM_PRELOAD_IMAGE_SEARCH_H
#define SIM_PROGRAM_PRELOAD_IMAGE_SEARCH_H

#include "sim/program/preload/image/object.h"

/* As loader_open, for a rank that has those objects open. It goes to the loader only once for a
 * name. */
object_t *search_open(const char *name, int flags, object_t *caller, const object_list_t *open,
                      char **error);
/* Fills in the root's `closure`, and the `needs` of all in that, for the first rank to open it. */
void search_needs(object_t *root, const object_list_t *open);

#endif
