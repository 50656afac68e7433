/* The resource manager's one controller: the table of jobs, collectives, the datastore, queries. */
#ifndef SIM_HOST_CONTROLLER_H
#define SIM_HOST_CONTROLLER_H

#include "sim/host/site.h"

typedef struct controller controller_t;

controller_t *controller_new(site_t *site);
/* Accepts NULL. */
void controller_free(controller_t *controller);
void controller_receive(controller_t *controller, uint32_t node, blob_t *head, blob_t *payload);
/* Appends what the controller is holding back for a process, for a deadlock report. */
void controller_describe_wait(controller_t *controller, uint32_t process, bytes_t *out);

#endif
