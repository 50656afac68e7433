/* Writes a step as a call of its verb's own function, or of its C case, whose source is then copied
 * into the reproducer. It serves any verb but those of event handlers, which have writers. */
#ifndef CONFORMANCE_REPRODUCE_SOURCE_VERB_CALL_H
#define CONFORMANCE_REPRODUCE_SOURCE_VERB_CALL_H

#include "conformance/reproduce/call.h"

void verb_write_from_source(written_call_t *call);

#endif
