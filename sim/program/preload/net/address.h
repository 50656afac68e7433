/* The cluster's IPv4 addresses. Each node has the loopback network, and one address in 10.0.0.0/8,
 * which is the only other network that there is. All are in the host's byte order here. */
#ifndef SIM_PROGRAM_PRELOAD_NET_ADDRESS_H
#define SIM_PROGRAM_PRELOAD_NET_ADDRESS_H

#include <netinet/in.h>
#include <stdbool.h>

/* Of both networks. */
#define NETWORK_MASK IN_CLASSA_NET

typedef struct {
    in_addr_t address;
    in_port_t port;
} socket_endpoint_t;

in_addr_t address_of_node(uint32_t node);
bool address_is_loopback(in_addr_t address);
/* The node that an address means to those on the node `own`; or NOWHERE. */
uint32_t address_find_node(in_addr_t address, uint32_t own);
/* 0, or the negative errno of an attempt to reach the address from there. */
int address_check_route(in_addr_t address, uint32_t own);
bool address_is_for_many(in_addr_t address);

/* 0, or a negative errno. */
int endpoint_read(const struct sockaddr *address, socklen_t size, socket_endpoint_t *endpoint);
struct sockaddr_in endpoint_address(socket_endpoint_t endpoint);
/* "10.0.0.1:1024". The caller frees it. */
char *endpoint_text(socket_endpoint_t endpoint);

#endif
