/* One occurrence of an event. It is counted, and does not change once it has been passed on, so a
 * server shares it with its clients. */
#ifndef API_DATA_EVENT_H
#define API_DATA_EVENT_H

#include "api/data/job.h"

#include <pmixsim/events.h>

#define UNKNOWN_SESSION UINT32_MAX

typedef struct {
    counted_t counted;
    pmix_status_t code;
    pmix_proc_t source;
    pmix_data_range_t range;
    infos_t info;
    /* Where the source is, as far as the server knows. */
    bool from_this_node;
    uint32_t session;
} occurrence_t;

/* Copies its arguments. */
occurrence_t *occurrence_new(pmix_status_t code, const pmix_proc_t *source, pmix_data_range_t range,
                             infos_t info) __attribute__((returns_nonnull));
/* Whether the job is in the source's session. What has no known session is in all of them. */
bool occurrence_in_session(const occurrence_t *event, const job_t *job);

#endif
