/* What the probes of events share. */
#ifndef CONFORMANCE_CASES_EVENT_REGISTRATION_H
#define CONFORMANCE_CASES_EVENT_REGISTRATION_H

#include "conformance/script/probe.h"

#define NO_EVENTS "the library has no events"

/* Judges what PMIx_Register_event_handler gave, and returns it: the reference, or an error. */
static inline pmix_status_t check_registration(act_t *act, pmix_status_t ref)
{
    if (ref == PMIX_ERR_NOT_SUPPORTED)
        probe_decline(act, NO_EVENTS);
    else
        CHECK(ref >= 0, "PMIx_Register_event_handler gave %s", PMIx_Error_string(ref));
    return ref;
}

#endif
