/* What a host has registered that belongs to no namespace. The server keeps a copy, and every job
 * inherits it. */
#ifndef API_JOBINFO_RESOURCES_H
#define API_JOBINFO_RESOURCES_H

#include "api/core/library.h"

/* Adds nothing if it fails. */
pmix_status_t resources_add(server_t *server, infos_t info);
/* A view, in order of registration. */
infos_t resources_list(server_t *server);
/* Whether the array describes the node that `names` identifies, if that identifies any. */
bool array_is_of_node(infos_t array, infos_t names);

#endif
