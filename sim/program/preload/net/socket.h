/* What the sockets of all protocols have in common.
 *
 * A socket is held by its open file or its listener, by its peer, and by each segment that is on
 * its way from it or to it. Closing it frees its data and lets go of its peer. */
#ifndef SIM_PROGRAM_PRELOAD_NET_SOCKET_H
#define SIM_PROGRAM_PRELOAD_NET_SOCKET_H

#include "sim/program/preload/files/descriptor.h"
#include "sim/program/preload/net/address.h"

typedef struct virtual_socket socket_t;
typedef struct segment segment_t;

/* Linux's default and its limit for a buffer that a program sets. */
enum { SOCKET_BUFFER = 212992 };

/* The functions return 0, or a negative errno. */
typedef struct {
    open_file_kind_t file;
    int family, number;
    uint32_t buffer_size; /* in each direction, unless the program sets it */
    int (*bind)(socket_t *socket, const struct sockaddr *address, socklen_t size);
    int (*connect)(socket_t *socket, const struct sockaddr *address, socklen_t size);
    int (*listen)(socket_t *socket); /* NULL if it has no connections */
    /* `reading` and `writing` are what is to be shut. */
    int (*shutdown)(socket_t *socket, bool reading, bool writing);
} protocol_t;

typedef enum {
    SOCKET_UNCONNECTED,
    SOCKET_LISTENING,
    SOCKET_CONNECTING,
    SOCKET_CONNECTED,
    SOCKET_BROKEN, /* by a reset or a timeout */
} socket_state_t;

typedef struct {
    int level, name, value;
} socket_option_t;

struct virtual_socket {
    open_file_t file; /* it has a rank only while it has a descriptor */
    unsigned holders;
    uint32_t process, node;
    int type;
    socket_state_t state;
    int error; /* that no call has returned yet */
    bool closed, read_shut, write_shut;
    socket_t *peer;

    socket_endpoint_t local, remote;
    in_addr_t bound_address; /* which `local` has while it is not connected */
    bool chose_port;         /* the program did, in bind */
    bool has_port;           /* it is among `ports` */
    socket_t *next_on_port;
    blob_t *name;     /* what an AF_UNIX socket has in sun_path, or NULL */
    bytes_t name_key; /* unless it is empty, the socket is among `unix_names` */

    segment_t *received;
    size_t received_size;
    channel_t channel;
    size_t outstanding; /* sent, and not yet read by the peer */
    bool stalled;       /* it waits for the peer to read */
    bool window_coming;

    socket_t *backlog; /* the connections that a listener has not accepted */
    socket_t *prev, *next;
    uint32_t backlog_size, backlog_limit;

    struct {
        bool connect_pending; /* connect has not told the outcome yet */
        bool peer_finished;
        uint8_t retries;    /* of the SYN */
        socket_t *listener; /* held by its end of a connection, until the handshake is over */
        event_t *timer;
        vtime_t timer_due;
        socket_t *prev, *next; /* among the run's */
    } tcp;

    uint32_t send_buffer, receive_buffer;
    struct linger linger;
    socket_option_t *options; /* those of the others that have been set */
    size_t option_count;
};

static inline socket_t *socket_of(const open_file_t *file)
{
    return CONTAINER_OF(file, socket_t, file);
}

static inline const protocol_t *socket_protocol(const socket_t *socket)
{
    return CONTAINER_OF(socket->file.kind, protocol_t, file);
}

/* A TCP connection is over once both ends have finished writing. */
static inline bool socket_is_connected(const socket_t *socket)
{
    return socket->state == SOCKET_CONNECTED && !(socket->write_shut && socket->tcp.peer_finished);
}

/* The caller holds it, and lets go by its kind's `close`. */
socket_t *socket_new(const protocol_t *protocol, int type, uint32_t process);
/* The listener's end of a connection, with its options. */
socket_t *socket_new_from(const socket_t *listener);
/* Both accept NULL. */
socket_t *socket_hold(socket_t *socket);
void socket_drop(socket_t *socket);
/* Ends each protocol's `close`. */
void socket_close(socket_t *socket);

/* The current rank's; or NULL, with errno set. */
socket_t *socket_at(int descriptor);
/* Opens a stand-in whose first argument is `descriptor`. Declares `socket`. */
#define FOR_SOCKET(name, ...)                                                                      \
    FOR_RANK(name, __VA_ARGS__);                                                                   \
    socket_t *socket = socket_at(descriptor);                                                      \
    if (!socket)                                                                                   \
    return -1

/* As open_file_changed, for any socket. */
void socket_changed(socket_t *socket);
/* Its pending error as a negative errno, which it then forgets; or 0. */
int socket_take_error(socket_t *socket);
/* The `ioctl` of every protocol. */
int socket_ioctl(open_file_t *file, unsigned long request, void *argument);
/* Stores its own address or its peer's, as getsockname does. `address` may be NULL. */
void socket_give_address(const socket_t *socket, bool of_peer, void *address, socklen_t *size);
/* The same for any value: as much as fits, and the whole size. */
void give_truncated(const void *value, socklen_t whole, void *to, socklen_t *size);

/* False once the run is over, when a socket that closes tells nobody. */
bool network_is_running(void);

#endif
