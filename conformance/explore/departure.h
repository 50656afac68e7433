/* Writes and reads departures by the names that people, and replay files, know. Turns are counted
 * from 1 there. */
#ifndef CONFORMANCE_EXPLORE_DEPARTURE_H
#define CONFORMANCE_EXPLORE_DEPARTURE_H

#include "conformance/run/attempt.h"

#include <jansson.h>

/* Says it in words, with no full stop. The caller frees it. */
char *departure_text(const cluster_t *cluster, const departure_t *departure);
json_t *departure_json(const cluster_t *cluster, const departure_t *departure);

/* Both return NULL, or what is wrong, which the caller frees. The first reads all but the actor. */
char *departure_read(json_t *entry, departure_t *departure);
char *departure_find_actor(const cluster_t *cluster, const json_t *entry, departure_t *departure);

#endif
