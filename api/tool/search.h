/* A tool's search for a server that accepts it. It runs on the progress engine, one hello at a
 * time, while its caller waits. The tool owns those that are under way. */
#ifndef API_TOOL_SEARCH_H
#define API_TOOL_SEARCH_H

#include "api/tool/attachment.h"

enum {
    SEARCH_PRIMARY = 1, /* the server is to become the primary one */
    SEARCH_FIRST = 2,   /* it is made by PMIx_tool_init */
};

/* Connects to the server that the directives point to, and waits for that. `server` may be NULL.
 * PMIX_ERR_INIT means that the process has ended meanwhile. */
pmix_status_t tool_search(library_t *library, infos_t directives, unsigned flags,
                          pmix_proc_t *server, const char *call);
/* Whether the directives about connecting are well formed. */
bool search_is_valid(infos_t directives);
/* Frees those under way, and wakes nobody. */
void searches_forget(tool_t *tool);

#define SEARCH_ATTRIBUTES                                                                          \
    PMIX_TOOL_ATTACHMENT_FILE, PMIX_SERVER_URI, PMIX_TCP_URI, PMIX_SERVER_PIDINFO,                 \
        PMIX_SERVER_NSPACE, PMIX_CONNECT_TO_SYSTEM, PMIX_CONNECT_SYSTEM_FIRST,                     \
        PMIX_CONNECT_TO_SCHEDULER, PMIX_CONNECT_TO_SYS_CONTROLLER, PMIX_CONNECTION_ORDER,          \
        PMIX_CONNECT_MAX_RETRIES, PMIX_CONNECT_RETRY_DELAY, PMIX_SERVER_TMPDIR,                    \
        PMIX_SYSTEM_TMPDIR, PMIX_PRIMARY_SERVER, PMIX_TIMEOUT

#endif
