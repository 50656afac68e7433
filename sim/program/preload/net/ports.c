#include "sim/program/preload/net/ports.h"

#include "sim/program/preload/net/options.h"

#include <errno.h>
#include <unistd.h>
#include <utlist.h>

/* Linux's ip_local_port_range. */
enum { FIRST_EPHEMERAL = 32768, EPHEMERAL_COUNT = 28232 };

typedef struct {
    map_t sockets;      /* from a port_key_t to the first that has that port */
    uint16_t *searched; /* by node: how many ephemeral ports lie before the next to try */
} port_table_t;

typedef struct {
    uint32_t node;
    uint16_t protocol, port;
} port_key_t;

static void release_table(void *part)
{
    port_table_t *table = part;
    map_clear(&table->sockets, NULL);
    free(table->searched);
}

static port_table_t *port_table(void)
{
    static const part_kind_t kind = {sizeof(port_table_t), release_table};
    return parts_get(&runtime.parts, &kind);
}

static port_key_t key_of(const socket_t *socket, uint32_t node, in_port_t port)
{
    return (port_key_t){node, (uint16_t)socket_protocol(socket)->number, port};
}

static socket_t *first_on(port_key_t key)
{
    return map_get(&port_table()->sockets, &key, sizeof(key));
}

static bool both_have(const socket_t *one, const socket_t *other, int option)
{
    return socket_option(one, SOL_SOCKET, option) && socket_option(other, SOL_SOCKET, option);
}

static bool is_taken(const socket_t *socket, socket_endpoint_t wanted)
{
    const socket_t *other = first_on(key_of(socket, socket->node, wanted.port));
    for (; other; other = other->next_on_port) {
        bool overlaps = wanted.address == INADDR_ANY || other->local.address == INADDR_ANY ||
                        wanted.address == other->local.address;
        bool shares = both_have(socket, other, SO_REUSEPORT) ||
                      (both_have(socket, other, SO_REUSEADDR) && other->state != SOCKET_LISTENING);
        if (other != socket && overlaps && !shares)
            return true;
    }
    return false;
}

/* 0 if all are in use. */
static in_port_t free_port(const socket_t *socket)
{
    port_table_t *table = port_table();
    if (!table->searched)
        table->searched = mem_array(the_world->cluster->node_count, sizeof(*table->searched));
    uint16_t *searched = &table->searched[socket->node];
    for (unsigned i = 0; i < EPHEMERAL_COUNT; i++) {
        in_port_t port = FIRST_EPHEMERAL + *searched;
        *searched = (*searched + 1) % EPHEMERAL_COUNT;
        if (!first_on(key_of(socket, socket->node, port)))
            return port;
    }
    return 0;
}

static int take(socket_t *socket, socket_endpoint_t wanted)
{
    if (!wanted.port)
        wanted.port = free_port(socket);
    if (!wanted.port || is_taken(socket, wanted))
        return -EADDRINUSE;
    port_key_t key = key_of(socket, socket->node, wanted.port);
    socket->local = wanted;
    socket->has_port = true;
    socket->next_on_port = map_put(&port_table()->sockets, &key, sizeof(key), socket);
    return 0;
}

int ports_bind(socket_t *socket, const struct sockaddr *address, socklen_t size)
{
    socket_endpoint_t wanted;
    int error = endpoint_read(address, size, &wanted);
    /* Linux lets a zeroed structure pass. */
    if (error && (error != -EAFNOSUPPORT || address->sa_family != AF_UNSPEC || wanted.address))
        return error;
    if (address_find_node(wanted.address, socket->node) != socket->node)
        return -EADDRNOTAVAIL;
    if (wanted.port && wanted.port < IPPORT_RESERVED && geteuid() != 0)
        return -EACCES;
    if (socket->local.port)
        return -EINVAL;
    if ((error = take(socket, wanted)))
        return error;
    socket->bound_address = wanted.address;
    socket->chose_port = wanted.port;
    return 0;
}

int ports_claim(socket_t *socket)
{
    if (socket->has_port)
        return is_taken(socket, socket->local) ? -EADDRINUSE : 0;
    return take(socket, (socket_endpoint_t){socket->local.address, 0});
}

void ports_release(socket_t *socket)
{
    if (!socket->has_port)
        return;
    port_key_t key = key_of(socket, socket->node, socket->local.port);
    socket_t *first = map_remove(&port_table()->sockets, &key, sizeof(key));
    LL_DELETE2(first, socket, next_on_port);
    if (first)
        map_put(&port_table()->sockets, &key, sizeof(key), first);
    socket->has_port = false;
}

int ports_route(socket_t *socket, const struct sockaddr *address, socklen_t size,
                socket_endpoint_t *source, socket_endpoint_t *target)
{
    socket_endpoint_t to;
    int error = endpoint_read(address, size, &to);
    if (error)
        return error;
    if (socket->type == SOCK_DGRAM && address_is_for_many(to.address))
        rank_refuse("sends to a broadcast or multicast address");
    if ((error = address_check_route(to.address, socket->node)))
        return error;
    if (address_is_loopback(socket->local.address) &&
        address_find_node(to.address, socket->node) != socket->node)
        return -EINVAL;
    if (!socket->has_port && ports_claim(socket))
        return -EADDRNOTAVAIL;
    if (to.address == INADDR_ANY)
        to.address = INADDR_LOOPBACK;
    *target = to;
    *source = socket->local;
    if (source->address == INADDR_ANY)
        source->address =
            address_is_loopback(to.address) ? INADDR_LOOPBACK : address_of_node(socket->node);
    return 0;
}

/* 0 if it does not take the segment, and more the more closely it has asked for it. */
static unsigned closeness(const socket_t *socket, const segment_t *segment)
{
    bool is_connected = socket->state == SOCKET_CONNECTED,
         has_address = socket->local.address != INADDR_ANY;
    if (socket->type == SOCK_STREAM && socket->state != SOCKET_LISTENING)
        return 0;
    if (has_address && socket->local.address != segment->target.address)
        return 0;
    if (is_connected && (socket->remote.address != segment->source.address ||
                         socket->remote.port != segment->source.port))
        return 0;
    return 1U + has_address + is_connected;
}

static uint32_t target_node(const segment_t *segment)
{
    return address_find_node(segment->target.address, segment->from->node);
}

socket_t *ports_find(const segment_t *segment)
{
    socket_t *first = first_on(key_of(segment->from, target_node(segment), segment->target.port));
    unsigned best = 0, equals = 0;
    for (const socket_t *socket = first; socket; socket = socket->next_on_port) {
        unsigned own = closeness(socket, segment);
        if (own > best) {
            best = own;
            equals = 0;
        }
        equals += own == best;
    }
    if (!best)
        return NULL;
    /* Those that share a port share its senders. */
    unsigned skipped = (segment->source.address + segment->source.port) % equals;
    while (closeness(first, segment) != best || skipped--)
        first = first->next_on_port;
    return first;
}

void ports_send(segment_t *segment)
{
    const socket_t *owner = ports_find(segment);
    segment->receiver = owner ? owner->process : FIRST_DAEMON + target_node(segment);
    segment_send(segment);
}
