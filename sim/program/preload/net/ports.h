/* Which TCP and UDP sockets have which ports of each node. It holds none of them, so a socket gives
 * its port up when it closes. Functions that can fail return 0, or a negative errno. */
#ifndef SIM_PROGRAM_PRELOAD_NET_PORTS_H
#define SIM_PROGRAM_PRELOAD_NET_PORTS_H

#include "sim/program/preload/net/segment.h"

/* The `bind` of both protocols. */
int ports_bind(socket_t *socket, const struct sockaddr *address, socklen_t size);
/* Gives it a port unless it has one, and checks that it may receive there. */
int ports_claim(socket_t *socket);
void ports_release(socket_t *socket);
/* Reads where a socket is to send to, and chooses from where: claims a port, and finds the route.
 */
int ports_route(socket_t *socket, const struct sockaddr *address, socklen_t size,
                socket_endpoint_t *source, socket_endpoint_t *target);
/* The socket that would now receive a segment which is for a port; or NULL. */
socket_t *ports_find(const segment_t *segment);
/* Sends a segment to whatever has its target's port when it arrives. */
void ports_send(segment_t *segment);

#endif
