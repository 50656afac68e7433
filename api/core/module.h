/* A server copies its host's module, whichever headers the host was built with, and keeps no
 * pointer to it. */
#ifndef API_CORE_MODULE_H
#define API_CORE_MODULE_H

#include <pmix_server.h>

/* Copies the slots that `given`, which may be NULL, is known to have, and empties the rest. False,
 * after a message, if the environment names a layout that does not exist. */
bool module_take(const pmix_server_module_t *given, pmix_server_module_t *taken);

#endif
