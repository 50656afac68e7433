/* What processes and nodes consume now, for queries and monitors. Figures belong to the scenario,
 * and samples to the caller. */
#ifndef SIM_HOST_CONTROL_USAGE_H
#define SIM_HOST_CONTROL_USAGE_H

#include "sim/cluster/usage.h"
#include "sim/host/service.h"

/* NULL if the scenario describes none, or the process has ended. */
const infos_t *process_figures(const controller_t *controller, uint32_t process);
const infos_t *node_figures(const controller_t *controller, uint32_t node);
/* `figures` may be NULL. */
const pmix_value_t *usage_figure(const infos_t *figures, const char *key);
/* The resident memory of a node's processes, and how many of them have such a figure. */
double client_memory(const controller_t *controller, uint32_t node, size_t *count);
/* The node's name, and then its figures. The caller frees them. */
infos_t node_sample(const controller_t *controller, uint32_t node);
/* Adds the time to a sample, and moves it into the samples. */
void samples_add(const controller_t *controller, infos_t *samples, const char *key,
                 const char *time_key, infos_t *sample);

/* A flag among a monitor's directives: the library takes the samples of its own node. */
#define USAGE_OF_OTHER_NODES "pmixsim.other-nodes"

/* Whether a monitor's key is one of the *_RESOURCE_USAGE actions. */
bool usage_is_action(const char *key);
/* Takes the samples that such an action, and the directives, ask for. A requester on `node` that
 * names no targets gets its job's processes, or its node. */
pmix_status_t usage_survey(const controller_t *controller, const cluster_job_t *job, uint32_t node,
                           const pmix_info_t *action, infos_t directives, infos_t *samples);

#endif
