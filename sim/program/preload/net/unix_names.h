/* Which AF_UNIX sockets have which names on each node. It holds none of them, so a socket gives its
 * name up when it closes. A path is also made as a file, on which nothing real listens, and which
 * goes at the end of the run. Functions that can fail return 0, or a negative errno. */
#ifndef SIM_PROGRAM_PRELOAD_NET_UNIX_NAMES_H
#define SIM_PROGRAM_PRELOAD_NET_UNIX_NAMES_H

#include "sim/program/preload/net/socket.h"

/* The protocol's `bind`. */
int unix_names_bind(socket_t *socket, const struct sockaddr *address, socklen_t size);
/* The socket that has that name on the node of `asking`. */
int unix_names_find(const socket_t *asking, const struct sockaddr *address, socklen_t size,
                    socket_t **found);
void unix_names_release(socket_t *socket);

#endif
