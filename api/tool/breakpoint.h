/* Holding a process in its initialisation until a debugger lets it go. */
#ifndef API_TOOL_BREAKPOINT_H
#define API_TOOL_BREAKPOINT_H

#include "api/core/library.h"

/* Returns at once unless the job's data says that this rank is to stop. The library must count as
 * initialised. Gives PMIX_ERR_UNREACH if the server is lost first. */
pmix_status_t breakpoint_in_init(library_t *library, const char *call);

#endif
