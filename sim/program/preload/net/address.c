#include "sim/program/preload/net/address.h"

#include "sim/world/process.h"

#include <arpa/inet.h>
#include <errno.h>

enum { CLUSTER_NETWORK = 10 << IN_CLASSA_NSHIFT, FIRST_ADDRESS = CLUSTER_NETWORK + 1 };

_Static_assert(MAX_NODES < IN_CLASSA_HOST, "every node has an address");

in_addr_t address_of_node(uint32_t node)
{
    return FIRST_ADDRESS + node;
}

bool address_is_loopback(in_addr_t address)
{
    return address >> IN_CLASSA_NSHIFT == IN_LOOPBACKNET;
}

uint32_t address_find_node(in_addr_t address, uint32_t own)
{
    if (address == INADDR_ANY || address_is_loopback(address))
        return own;
    uint32_t node = address - FIRST_ADDRESS;
    return node < the_world->cluster->node_count ? node : NOWHERE;
}

int address_check_route(in_addr_t address, uint32_t own)
{
    if (address_find_node(address, own) != NOWHERE)
        return 0;
    return (address & NETWORK_MASK) == CLUSTER_NETWORK ? -EHOSTUNREACH : -ENETUNREACH;
}

bool address_is_for_many(in_addr_t address)
{
    return IN_MULTICAST(address) || address == INADDR_BROADCAST ||
           address == (CLUSTER_NETWORK | IN_CLASSA_HOST);
}

int endpoint_read(const struct sockaddr *address, socklen_t size, socket_endpoint_t *endpoint)
{
    struct sockaddr_in given;
    if (size < sizeof(given))
        return -EINVAL;
    memcpy(&given, address, sizeof(given));
    *endpoint = (socket_endpoint_t){ntohl(given.sin_addr.s_addr), ntohs(given.sin_port)};
    return given.sin_family == AF_INET ? 0 : -EAFNOSUPPORT;
}

struct sockaddr_in endpoint_address(socket_endpoint_t endpoint)
{
    return (struct sockaddr_in){.sin_family = AF_INET,
                                .sin_port = htons(endpoint.port),
                                .sin_addr = {htonl(endpoint.address)}};
}

char *endpoint_text(socket_endpoint_t endpoint)
{
    char text[INET_ADDRSTRLEN];
    inet_ntop(AF_INET, &(struct in_addr){htonl(endpoint.address)}, text, sizeof(text));
    return mem_format("%s:%u", text, endpoint.port);
}
