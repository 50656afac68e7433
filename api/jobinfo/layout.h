/* Which ranks are on which node, read from a job's node map and process map, and the reserved keys
 * that follow from that.
 *
 * A node map is a list of names with commas. A process map has one entry per node, with semicolons,
 * each a list of ranks and ranges such as "0-3,8", of at most 65,536 ranks. Either may be encoded
 * as regex.h has it. */
#ifndef API_JOBINFO_LAYOUT_H
#define API_JOBINFO_LAYOUT_H

#include <pmixsim/describer.h>

/* NULL if the maps are malformed, differ in length, or do not place ranks 0 to N-1 once each.
 * Without a process map, only the nodes are known. */
struct layout *layout_parse(const pmix_value_t *node_map, const pmix_value_t *proc_map);
/* The most ranks that a process map, even of a part of a job, puts on one node; 0 if malformed. */
uint32_t layout_most_per_node(const pmix_value_t *proc_map);
void layout_free(struct layout *layout);
/* Accepts a NULL layout. A node's id is its place in the map. */
bool layout_find_node(const struct layout *layout, const char *hostname, uint32_t *id);
bool layout_value(const struct layout *layout, realm_t realm, uint32_t id, const char *key,
                  pmix_value_t *value);

#endif
