/* What a spawn and a tool's connections need of a process's forwarded output. The process owns its
 * registrations, and each belongs to the link that it was made on. */
#ifndef API_IOF_CLIENT_H
#define API_IOF_CLIENT_H

#include "api/core/port.h"

#include <pmixsim/infos.h>

/* The registrations that were made on this link get no more output. */
void pulls_link_lost(library_t *library, const port_link_t *link);
/* Hands over all output that is being held back. For the progress engine. */
void pulls_flush(library_t *library);
/* Bracket a spawn, which `call` stands for. `nspace` is empty if it failed. */
void pulls_expect_spawn(library_t *library, const void *call, infos_t directives);
void pulls_follow_spawn(library_t *library, const void *call, const char *nspace);

#endif
