/* Opens the sockets between the harness and its helpers. An address is the path of a Unix socket,
 * which has a slash, or "HOST:PORT". The caller owns each socket that it gets. */
#ifndef CONFORMANCE_TARGETS_LINK_ADDRESS_H
#define CONFORMANCE_TARGETS_LINK_ADDRESS_H

#include <stdbool.h>

/* Both return a socket, or -1 with `*problem` set, which the caller frees. */

/* A port of 0, or none, is chosen by the system. `*bound` is where to connect; the caller frees it.
 */
int address_listen(const char *address, char **bound, char **problem);
int address_connect(const char *address, char **problem);
/* A new connection, or -1. */
int address_accept(int listener);

#endif
