/* What the host asked for when it started the server. */
#ifndef API_SERVER_SETTINGS_H
#define API_SERVER_SETTINGS_H

#include "api/server/server.h"

/* The directives of the first PMIx_server_init. They live as long as the server. */
infos_t server_settings(server_t *server);

#endif
