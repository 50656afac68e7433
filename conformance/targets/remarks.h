/* Remarks on processes, kept in a map by their text, so that each is said once, of all the
 * processes that it concerns. The map owns its entries until it is written. */
#ifndef CONFORMANCE_TARGETS_REMARKS_H
#define CONFORMANCE_TARGETS_REMARKS_H

#include "sim/cluster/cluster.h"

#include <pmixsim/map.h>

#define WARNING_LABEL "pmixsim: warning: "
#define MISUSE_LABEL "misuse: "

void remark(map_t *remarks, uint32_t process, const char *text);
/* Adds a line for each to `*text`, which may be NULL, and empties the map. */
void remarks_write(const cluster_t *cluster, map_t *remarks, const char *label, char **text);

#endif
