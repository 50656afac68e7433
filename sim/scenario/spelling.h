/* Slips of the pen that YAML accepts, and that would otherwise make a scenario check less than it
 * seems to. What a scenario lists under `intended` is never taken for one. */
#ifndef SIM_SCENARIO_SPELLING_H
#define SIM_SCENARIO_SPELLING_H

#include "sim/scenario/datum.h"

/* Ends the message about a name that `intended` would let through. */
#define IF_INTENDED " (if it is meant, list it under \"intended\")"

/* Takes the names under `intended`, which may be NULL, in place of the last scenario's. */
void load_intended(loader_t *loader, const ynode_t *names);
bool is_intended(const loader_t *loader, const char *name);
/* Whether two names differ by at most two letters. */
bool is_near_miss(const char *text, const char *name);
/* Whether it begins with "pmix.", and no attribute has that key. */
bool is_unknown_reserved_key(const char *text);

/* Ends the load with what to write for a text such as port:5000, which was meant as a pair. */
_Noreturn void fail_for_missing_space(loader_t *loader, const ynode_t *node);
/* Whether the node is such a text, and `field` is what stands before its colon. */
bool lacks_space_after(const ynode_t *node, const char *field);

/* These do nothing once the scenario runs. Each is false, with the scope's error set, for a slip.
 */

/* A key in the reserved "pmix." that no attribute has. A key that `may_be_own` is a slip only if it
 * is near that of an attribute, since a put or get of a reserved key is a fair thing to try. */
bool check_reserved_key(scope_t *scope, const ynode_t *node, bool may_be_own);
/* Two keys of a map that stand for one, as `timeout` and `PMIX_TIMEOUT` do. `infos` has its
 * entries. */
bool check_distinct_keys(scope_t *scope, const ynode_t *map, const pmix_info_t *infos);

#endif
