/* Rendezvous files, by which a tool finds a server. Each holds the server's address, namespace and
 * rank, a line each. */
#ifndef API_TOOL_RENDEZVOUS_H
#define API_TOOL_RENDEZVOUS_H

#include "api/core/library.h"

/* Writes the files that a server's directives ask for, and adds their paths to `*files`. Gives
 * PMIX_ERR_EXISTS, and writes none, if the node has a system server already. */
pmix_status_t rendezvous_publish(const server_t *server, infos_t directives, char ***files);
/* Removes the files, and frees the list. */
void rendezvous_withdraw(char **files);

/* The servers that a tool's directives point to. */
typedef struct {
    char **addresses; /* an argv, in the order in which to try them; NULL for none */
    bool specific;    /* the directives asked for these, so no search was made */
} candidates_t;

/* With `first`, the environment of a launched tool counts too. */
candidates_t rendezvous_find(infos_t directives, bool first);

#endif
