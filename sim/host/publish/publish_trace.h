/* What the datastore decides, for the trace. These do nothing while it is off. */
#ifndef SIM_HOST_PUBLISH_PUBLISH_TRACE_H
#define SIM_HOST_PUBLISH_PUBLISH_TRACE_H

#include "sim/host/hooks.h"
#include "sim/host/publish/publish.h"

/* Something has happened to a record, on behalf of `requester`. That and `why` may be NULL. */
void publish_trace(controller_t *controller, const char *event, const datastore_record_t *record,
                   const publish_party_t *requester, const char *why);
/* A new record, and who can see it. */
void publish_trace_add(controller_t *controller, const datastore_record_t *record);
/* Why the requester does or does not see each record under the key. */
void publish_trace_search(controller_t *controller, const char *key,
                          const publish_party_t *requester);

job_hook_fn publish_trace_new_audience;

#endif
