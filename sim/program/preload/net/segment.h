/* What sockets send each other, and its way through the cluster.
 *
 * A segment between AF_INET sockets is an event of the engine. It takes the cluster's latency,
 * overtakes none from its own socket, and is lost if a fault has put its target out of reach. One
 * between AF_UNIX sockets arrives at once. No rank runs for either. */
#ifndef SIM_PROGRAM_PRELOAD_NET_SEGMENT_H
#define SIM_PROGRAM_PRELOAD_NET_SEGMENT_H

#include "sim/program/preload/net/socket.h"

typedef struct {
    const char *name; /* in the trace */
    /* True if it has kept the segment, which then no longer holds its sockets. */
    bool (*arrive)(segment_t *segment);
    void (*lost)(const segment_t *segment); /* may be NULL */
} segment_kind_t;

struct segment {
    segment_t *prev, *next; /* among those that a socket has received */
    const segment_kind_t *kind;
    socket_t *from, *to;       /* NULL for a node itself, and for whatever has the target's port */
    uint32_t sender, receiver; /* processes; a daemon stands for its node */
    socket_endpoint_t source, target;
    size_t size, taken;
    char data[];
};

/* From a socket to its peer. It takes `size` bytes of the message, which may be NULL for none. */
segment_t *segment_new(const segment_kind_t *kind, socket_t *from, const struct msghdr *message,
                       size_t size);
/* Takes it over. */
void segment_send(segment_t *segment);
/* Sends one without data to the socket's peer. */
void segment_signal(const segment_kind_t *kind, socket_t *from);
/* Sends one without data back to where another has come from. `from` may be NULL. */
void segment_answer(const segment_kind_t *kind, socket_t *from, const segment_t *question);

/* Copies as much of what is left in the segment as fits the message after `offset` bytes. */
size_t segment_copy_out(const segment_t *segment, const struct msghdr *message, size_t offset);
/* Reads the socket's first segment as one record, as recvmsg does. */
ssize_t segment_read_record(socket_t *socket, struct msghdr *message, int flags);

/* Whether a segment from one node would now arrive at the other. */
bool nodes_are_connected(uint32_t from, uint32_t to);

#endif
