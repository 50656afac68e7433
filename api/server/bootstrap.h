/* What one server hands another about jobs and processes that it has not been told of.
 *
 * A job's packed data is its namespace and then its infos, as <pmixsim/wire.h> has them. */
#ifndef API_SERVER_BOOTSTRAP_H
#define API_SERVER_BOOTSTRAP_H

#include "api/server/server.h"

/* Appends nothing, and is false, if the server has no data of the namespace. */
bool bootstrap_write_job(writer_t *out, const server_t *server, const char *name);
/* Stores the entries that carry a group's jobs and posted data, and appends the others to `rest`.
 */
pmix_status_t bootstrap_take(server_t *server, infos_t info, infos_t *rest);

#endif
