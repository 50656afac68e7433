#include "sim/program/preload/net/tcp_timers.h"

#include "sim/program/preload/net/options.h"

#include <errno.h>
#include <netinet/tcp.h>
#include <pmixsim/second.h>
#include <sys/param.h>
#include <utlist.h>

enum {
    MILLISECOND = SECOND / 1000,
    RETRANSMISSION_LIMIT = 924600 * MILLISECOND, /* what Linux's 15 retries add up to */
    LONGEST_RETRY = 120,                         /* seconds */
    LAST_DOUBLING = 7,                           /* that reaches it */
};

typedef struct {
    socket_t *sockets;
    bool check_due;
} tcp_watched_t;

static tcp_watched_t *watched(void)
{
    static const part_kind_t kind = {sizeof(tcp_watched_t), NULL};
    return parts_get(&runtime.parts, &kind);
}

static void forget_timer(void *socket)
{
    ((socket_t *)socket)->tcp.timer = NULL;
}

/* Unless one is due sooner. */
static void set_timer(socket_t *socket, vtime_t delay, work_fn *work)
{
    if (socket->tcp.timer && socket->tcp.timer_due <= virtual_now() + delay)
        return;
    engine_cancel(socket->tcp.timer);
    socket->tcp.timer_due = virtual_now() + delay;
    socket->tcp.timer =
        engine_after(the_world->engine, world_driver(the_world), delay, work, forget_timer, socket);
}

void tcp_break(socket_t *socket, int error)
{
    tcp_unwatch(socket);
    socket->state = SOCKET_BROKEN;
    socket->error = error;
    socket->read_shut = socket->write_shut = true;
    socket_changed(socket);
}

static void time_out(void *argument)
{
    socket_t *socket = argument;
    forget_timer(socket);
    if (world_tracing(the_world)) {
        char *source = endpoint_text(socket->local), *target = endpoint_text(socket->remote);
        world_trace(the_world, socket->process, "socket.timeout", "source", source, "target",
                    target, NULL);
        free(source);
        free(target);
    }
    tcp_break(socket, ETIMEDOUT);
}

static vtime_t user_timeout(const socket_t *socket)
{
    return (vtime_t)socket_option(socket, IPPROTO_TCP, TCP_USER_TIMEOUT) * MILLISECOND;
}

static void await_acknowledgement(socket_t *socket)
{
    vtime_t limit = user_timeout(socket);
    set_timer(socket, limit ? limit : RETRANSMISSION_LIMIT, time_out);
}

static void await_keepalive(socket_t *socket)
{
    vtime_t idle = (vtime_t)socket_option(socket, IPPROTO_TCP, TCP_KEEPIDLE) * SECOND,
            interval = (vtime_t)socket_option(socket, IPPROTO_TCP, TCP_KEEPINTVL) * SECOND,
            probes = (vtime_t)socket_option(socket, IPPROTO_TCP, TCP_KEEPCNT),
            limit = user_timeout(socket);
    set_timer(socket, limit ? MAX(limit, idle + interval) : idle + probes * interval, time_out);
}

void tcp_check_peer(socket_t *socket)
{
    if (socket->state != SOCKET_CONNECTED || nodes_are_connected(socket->node, socket->peer->node))
        return;
    if (socket->stalled)
        await_acknowledgement(socket);
    else if (socket_option(socket, SOL_SOCKET, SO_KEEPALIVE))
        await_keepalive(socket);
}

void tcp_note_loss(const segment_t *segment)
{
    if (!segment->from->closed && segment->from->state == SOCKET_CONNECTED)
        await_acknowledgement(segment->from);
}

void tcp_retry_connect(socket_t *socket, work_fn *resend)
{
    if (socket->closed || socket->state != SOCKET_CONNECTING)
        return;
    unsigned retries = socket->tcp.retries++;
    vtime_t delay = (vtime_t)MIN(1U << MIN(retries, LAST_DOUBLING), LONGEST_RETRY) * SECOND;
    bool gives_up = (int)retries >= socket_option(socket, IPPROTO_TCP, TCP_SYNCNT);
    set_timer(socket, delay, gives_up ? time_out : resend);
}

static void check_all(void *unused)
{
    watched()->check_due = false;
    for (socket_t *socket = watched()->sockets; socket; socket = socket->tcp.next)
        tcp_check_peer(socket);
}

/* One fault may take many nodes, which one check then serves. */
static void on_node_lost(void)
{
    if (!watched()->check_due)
        engine_after(the_world->engine, world_driver(the_world), 0, check_all, NULL, NULL);
    watched()->check_due = true;
}

void tcp_watch(socket_t *socket)
{
    the_world->on_node_lost = on_node_lost;
    DL_APPEND2(watched()->sockets, socket, tcp.prev, tcp.next);
}

void tcp_unwatch(socket_t *socket)
{
    engine_cancel(socket->tcp.timer);
    forget_timer(socket);
    if (socket->tcp.prev)
        DL_DELETE2(watched()->sockets, socket, tcp.prev, tcp.next);
    socket->tcp.prev = NULL;
}
