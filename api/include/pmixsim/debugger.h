/* What the library and a host both need to know of debugging. */
#ifndef PMIXSIM_DEBUGGER_H
#define PMIXSIM_DEBUGGER_H

#include <pmix_common.h>

/* The PMIX_BREAKPOINT of a process that waits in its initialisation. */
#define BREAKPOINT_IN_INIT "pmix-init"

/* Whether the value of a PMIX_DEBUG_STOP_* directive, which may be NULL, selects the rank. It is a
 * flag, a rank, or an array of ranks or processes. */
bool stop_selects(const pmix_value_t *value, pmix_rank_t rank);

#endif
