/* How a TCP socket finds out that its peer's node has gone silent. While segments get through, no
 * timer is set, so a run in which all ranks wait comes to its end. */
#ifndef SIM_PROGRAM_PRELOAD_NET_TCP_TIMERS_H
#define SIM_PROGRAM_PRELOAD_NET_TCP_TIMERS_H

#include "sim/program/preload/net/segment.h"

/* From when it is connected until tcp_unwatch, which also cancels its timer. */
void tcp_watch(socket_t *socket);
void tcp_unwatch(socket_t *socket);
/* Starts the timer that its options and its state call for, if its peer is out of reach. */
void tcp_check_peer(socket_t *socket);
/* As `lost`, for a segment that TCP would send again. */
void tcp_note_loss(const segment_t *segment);
/* Its SYN has had no answer. `resend` gets the socket, unless it is time to give up. */
void tcp_retry_connect(socket_t *socket, work_fn *resend);
/* Ends the connection, with that errno for the next call. */
void tcp_break(socket_t *socket, int error);

#endif
