/* A tool's connections to servers. The tool owns them all, and lends the primary one to the library
 * as its `link`. */
#ifndef API_TOOL_ATTACHMENT_H
#define API_TOOL_ATTACHMENT_H

#include "api/core/port.h"

#include <pmixsim/infos.h>

typedef struct attachment {
    struct attachment *prev, *next;
    port_link_t *link;
    char *address;
    bool accepted; /* and `server` is known */
    pmix_proc_t server;
} attachment_t;

typedef struct {
    library_t *library;
    attachment_t *attachments; /* oldest first */
    bool named;                /* else the first server's host names it */
    bool has_module;           /* from PMIx_tool_set_server_module */
    infos_t folders;           /* the directives of PMIx_tool_init that say where to look */
    struct server_search *searches;
} tool_t;

tool_t *tool_of(library_t *library) __attribute__((returns_nonnull));
/* Gives the tool an id, with no data about it. */
void tool_name(library_t *library, const char *nspace, pmix_rank_t rank);

/* A connection that has not been accepted yet, or NULL if nobody listens there. */
attachment_t *attachment_open(tool_t *tool, const char *address);
/* Closes it. Its open calls give PMIX_ERR_UNREACH, so this is for the progress engine. */
void attachment_close(tool_t *tool, attachment_t *attachment);
void attachment_make_primary(tool_t *tool, const attachment_t *attachment);
/* NULL unless that server has accepted the tool. */
attachment_t *attachment_to(const tool_t *tool, const pmix_proc_t *server);
/* Takes leave of one server, or of all for NULL, and waits for that. */
pmix_status_t tool_disconnect(library_t *library, const pmix_proc_t *server, const char *call);

#endif
