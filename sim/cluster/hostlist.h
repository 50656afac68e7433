/* Slurm-style host lists: "login,node[01-04,07]" and "rack[1-2]n[1-8]". */
#ifndef SIM_CLUSTER_HOSTLIST_H
#define SIM_CLUSTER_HOSTLIST_H

#include <stddef.h>

enum { HOSTLIST_MAX_NAME = 255 };

/* Calls `visit` with each name, which lasts only for the call. Returns NULL, or what is wrong as a
 * constant text; or the first text that `visit` returns, which ends the walk. */
typedef const char *hostlist_visit_fn(void *context, const char *name, size_t length);
const char *hostlist_walk(const char *list, hostlist_visit_fn *visit, void *context);

/* Appends the names to an array that grows by PUSH, up to `limit` in all. Returns NULL, or what is
 * wrong as a constant text. Either way the caller frees the names and the array. */
const char *hostlist_expand(const char *list, size_t limit, char ***names, size_t *count);

#endif
