/* What TCP and AF_UNIX connections share: their data, its flow control, and a listener's backlog.
 *
 * A write is one segment. What a socket has sent and its peer has not read is bounded by the send
 * buffer of the one and the receive buffer of the other. Nothing is acknowledged, except to a
 * sender that has run short of room. */
#ifndef SIM_PROGRAM_PRELOAD_NET_STREAM_H
#define SIM_PROGRAM_PRELOAD_NET_STREAM_H

#include "sim/program/preload/net/segment.h"

/* Each end of a connection does this for itself. */
void stream_connect(socket_t *socket, socket_t *peer);
/* The `poll` of both protocols. */
short stream_poll(const open_file_t *file);
/* As `write`, on a connection that is open. The segment is of the given kind, whose `arrive` calls
 * stream_receive. */
ssize_t stream_write(socket_t *socket, const segment_kind_t *kind, const struct msghdr *message);
/* As `arrive`. */
bool stream_receive(segment_t *segment);
/* As `read`, for a socket that has received something. */
ssize_t stream_read(socket_t *socket, struct msghdr *message, int flags);

bool backlog_is_full(const socket_t *listener);
/* Takes the connection over. */
void backlog_add(socket_t *listener, socket_t *connection);
/* Hands the oldest over; or NULL. */
socket_t *backlog_take(socket_t *listener);

#endif
