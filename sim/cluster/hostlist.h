/* Slurm-style host lists: "login,node[01-04,07]" and "rack[1-2]n[1-8]". */
#ifndef SIM_CLUSTER_HOSTLIST_H
#define SIM_CLUSTER_HOSTLIST_H

#include <stddef.h>

enum { HOSTLIST_MAX_NAME = 255 };

/* Appends the names to an array that grows by PUSH, up to `limit` in all. Returns NULL, or what is
 * wrong as a constant text. Either way the caller frees the names and the array. */
const char *hostlist_expand(const char *list, size_t limit, char ***names, size_t *count);

#endif
