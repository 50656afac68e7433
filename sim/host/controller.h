/* The resource manager's one controller. It keeps the table of jobs, and whatever spans nodes:
 * collectives, published data, groups and allocations. Its caller owns it, and calls it only on the
 * loop of the surroundings that it was given. */
#ifndef SIM_HOST_CONTROLLER_H
#define SIM_HOST_CONTROLLER_H

#include "sim/host/env.h"

typedef struct controller controller_t;

controller_t *controller_new(host_env_t *env);
/* Accepts NULL. */
void controller_free(controller_t *controller);
/* A message from the daemon of `node`. It takes its own references; `payload` may be NULL. */
void controller_receive(controller_t *controller, uint32_t node, blob_t *head, blob_t *payload);
/* The node has gone down with its processes, or else lives on out of reach. What it has asked, and
 * what it asks later, is answered PMIX_ERR_UNREACH. */
void controller_lose_node(controller_t *controller, uint32_t node, bool down);
/* The next operation of a slot of the host's module is to fail. `slot` is not copied, and
 * `tag` is the caller's own name for the failure. */
void controller_fail_next(controller_t *controller, const char *slot, pmix_status_t status,
                          const void *tag);
/* Drops the oldest failure that no operation has met, and yields its `tag`. NULL if there is
 * none. */
const void *controller_take_unspent(controller_t *controller);
/* Appends what the controller is holding back for a process, for a deadlock report. */
void controller_describe_wait(controller_t *controller, uint32_t process, bytes_t *out);

#endif
