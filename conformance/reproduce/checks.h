/* Writes what follows a step's call: the checks of its expectation, and its saves. */
#ifndef CONFORMANCE_REPRODUCE_CHECKS_H
#define CONFORMANCE_REPRODUCE_CHECKS_H

#include "conformance/reproduce/call.h"

/* A condition on `rc`. NULL if any status meets it. */
const char *c_status_among(reproducer_t *reproducer, statuses_t statuses);
/* `upcall` is C for what the host was given, if the step expects something of that. */
void checks_write(written_call_t *call, const char *upcall);
void saves_write(written_call_t *call);

#endif
