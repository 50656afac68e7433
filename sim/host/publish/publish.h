/* What the host's publish and lookup services share. The controller owns the one datastore, and
 * makes it on first use. */
#ifndef SIM_HOST_PUBLISH_PUBLISH_H
#define SIM_HOST_PUBLISH_PUBLISH_H

#include "sim/host/hooks.h"
#include "sim/host/publish/datastore.h"
#include "sim/host/service.h"

datastore_t *controller_datastore(controller_t *controller);
/* Removes a record, and traces `why`. `requester` may be NULL. */
void publish_remove(controller_t *controller, datastore_record_t *record,
                    const publish_party_t *requester, const char *why);
/* Answers the waiting lookups that the new records satisfy: key by key, and oldest first. */
void lookups_wake(controller_t *controller, infos_t data, const publish_party_t *publisher);

process_hook_fn lookups_cancel_waiting;

process_hook_fn publish_expire_data;

#endif
