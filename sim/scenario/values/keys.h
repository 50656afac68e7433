/* Finds mistakes in the keys that a scenario writes. The checks are made while it loads, and do
 * nothing once it runs. For a mistake each gives false, with the scope's error set. */
#ifndef SIM_SCENARIO_VALUES_KEYS_H
#define SIM_SCENARIO_VALUES_KEYS_H

#include "sim/scenario/values/datum.h"

/* Whether it begins with "pmix.", and no attribute has that key. */
bool is_unknown_reserved_key(const char *text);

/* A key in the reserved "pmix." that no attribute has. A key that `may_be_own` is a slip only if it
 * is near that of an attribute, since a put or get of a reserved key is a fair thing to try. */
bool check_reserved_key(scope_t *scope, const ynode_t *node, bool may_be_own);
/* Two keys of a map that stand for one, as `timeout` and `PMIX_TIMEOUT` do. `infos` has its
 * entries. */
bool check_distinct_keys(scope_t *scope, const ynode_t *map, const pmix_info_t *infos);

#endif
