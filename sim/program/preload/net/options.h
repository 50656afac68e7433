/* A socket's options, as setsockopt sets them. Those that only tune a real network are kept, and
 * change nothing. */
#ifndef SIM_PROGRAM_PRELOAD_NET_OPTIONS_H
#define SIM_PROGRAM_PRELOAD_NET_OPTIONS_H

#include "sim/program/preload/net/socket.h"

/* One that is a number, and that the socket does not have a member for. */
int socket_option(const socket_t *socket, int level, int name);

#endif
