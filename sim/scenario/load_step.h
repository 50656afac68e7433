/* What the files that load steps share. Each function ends the load if it finds a mistake, and what
 * it builds lives as long as the loader. */
#ifndef SIM_SCENARIO_LOAD_STEP_H
#define SIM_SCENARIO_LOAD_STEP_H

#include "sim/scenario/scenario.h"

extern const yfield_t fault_fields[], expect_fields[], profile_fields[];
const char *nth_profile_name(const void *unused, size_t n);
// clang-format off
#define PROFILES_FIELD \
    {.name = "profiles", .fields = profile_fields, .named = true, .names = nth_profile_name}
// clang-format on
void load_steps(loader_t *loader, const ynode_t *node, const vocabulary_t *vocabulary,
                scenario_t *scenario);
void load_by(loader_t *loader, const ynode_t *node, const cluster_t *cluster, step_t *step);
/* Says whether it is a fault of the host. */
bool load_fault(loader_t *loader, const ynode_t *node, const cluster_t *cluster, step_t *step);
profile_t load_profile(loader_t *loader, const ynode_t *node);
statuses_t load_statuses(loader_t *loader, const ynode_t *node);
/* Fills `step->expect`, and says whether any looks at an upcall. */
bool load_expectations(loader_t *loader, scope_t *scope, step_t *step);
/* Ends the load if `valid` is false because of the scope's error. What depends on a value that is
 * saved as the scenario runs cannot be checked yet, and is let through. */
void load_checked(loader_t *loader, scope_t *scope, bool valid);

#endif
