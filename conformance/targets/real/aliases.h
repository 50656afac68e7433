/* A launcher chooses the names of namespaces and nodes. Calls go out with its names, and what comes
 * back is put into the scenario's. Users' own data is left as it is. */
#ifndef CONFORMANCE_TARGETS_REAL_ALIASES_H
#define CONFORMANCE_TARGETS_REAL_ALIASES_H

#include "conformance/script/step_executor.h"

/* Start from {0}. */
typedef struct {
    struct alias {
        char *names[2]; /* the scenario's, and the real one */
    } * items;

    size_t count;
} aliases_t;

/* Of several real names for one thing, the first is used in calls. */
void aliases_add(aliases_t *aliases, const char *ours, const char *real);
/* NULL if it has none. */
const char *aliases_real(const aliases_t *aliases, const char *ours);
void aliases_release(aliases_t *aliases);

void aliases_to_real(const aliases_t *aliases, const parameter_t *parameter,
                     pmix_value_t *argument);
void aliases_from_real(const aliases_t *aliases, const verb_spec_t *verb,
                       const pmix_value_t *arguments, observation_t *observation);

#endif
