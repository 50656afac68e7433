#include "sim/program/preload/net/options.h"

#include "sim/program/preload/files/files.h"
#include "sim/program/preload/libc/clock.h"
#include "sim/program/preload/net/protocols.h"
#include "sim/program/preload/net/tcp_timers.h"

#include <netinet/tcp.h>
#include <sys/param.h>

/* Linux's. It doubles the size that it is given. */
enum { LEAST_SEND_BUFFER = 4608, LEAST_RECEIVE_BUFFER = 2304 };

typedef struct {
    int level, name;
    bool is_flag;
    int initial, least;
} known_option_t;

static const known_option_t known_options[] = {
    {SOL_SOCKET, SO_REUSEADDR, .is_flag = true},
    {SOL_SOCKET, SO_REUSEPORT, .is_flag = true},
    {SOL_SOCKET, SO_KEEPALIVE, .is_flag = true},
    {SOL_SOCKET, SO_BROADCAST, .is_flag = true},
    {SOL_SOCKET, SO_DONTROUTE, .is_flag = true},
    {SOL_SOCKET, SO_OOBINLINE, .is_flag = true},
    {SOL_SOCKET, SO_DEBUG, .is_flag = true},
    {SOL_SOCKET, SO_PRIORITY, .initial = 0},
    {SOL_SOCKET, SO_BUSY_POLL, .initial = 0},
    {SOL_SOCKET, SO_RCVLOWAT, .initial = 1},
    {IPPROTO_IP, IP_TOS, .initial = 0},
    {IPPROTO_IP, IP_TTL, .initial = 64, .least = -1},
    {IPPROTO_IP, IP_MTU_DISCOVER, .initial = IP_PMTUDISC_WANT},
    {IPPROTO_IP, IP_BIND_ADDRESS_NO_PORT, .is_flag = true},
    {IPPROTO_TCP, TCP_NODELAY, .is_flag = true},
    {IPPROTO_TCP, TCP_CORK, .is_flag = true},
    {IPPROTO_TCP, TCP_QUICKACK, .is_flag = true, .initial = 1},
    {IPPROTO_TCP, TCP_MAXSEG, .initial = 1448},
    {IPPROTO_TCP, TCP_NOTSENT_LOWAT, .initial = 0},
    {IPPROTO_TCP, TCP_KEEPIDLE, .initial = 7200, .least = 1},
    {IPPROTO_TCP, TCP_KEEPINTVL, .initial = 75, .least = 1},
    {IPPROTO_TCP, TCP_KEEPCNT, .initial = 9, .least = 1},
    {IPPROTO_TCP, TCP_SYNCNT, .initial = 6, .least = 1},
    {IPPROTO_TCP, TCP_USER_TIMEOUT, .initial = 0},
};

/* NULL if the socket has no such option. */
static const known_option_t *known_option(const socket_t *socket, int level, int name)
{
    const protocol_t *protocol = socket_protocol(socket);
    if (level != SOL_SOCKET && level != IPPROTO_IP && level != protocol->number)
        return NULL;
    for (size_t i = 0; i < COUNT_OF(known_options); i++)
        if (known_options[i].level == level && known_options[i].name == name)
            return &known_options[i];
    return NULL;
}

static socket_option_t *find_set(const socket_t *socket, int level, int name)
{
    for (size_t i = 0; i < socket->option_count; i++)
        if (socket->options[i].level == level && socket->options[i].name == name)
            return &socket->options[i];
    return NULL;
}

int socket_option(const socket_t *socket, int level, int name)
{
    const socket_option_t *set = find_set(socket, level, name);
    return set ? set->value : known_option(socket, level, name)->initial;
}

static uint32_t buffer_size(int asked, uint32_t least)
{
    return MAX(2 * MIN((uint32_t)asked, SOCKET_BUFFER), least);
}

static int set_number(socket_t *socket, int level, int name, int value)
{
    const known_option_t *known = known_option(socket, level, name);
    if (level == SOL_SOCKET && name == SO_SNDBUF) {
        socket->send_buffer = buffer_size(value, LEAST_SEND_BUFFER);
    } else if (level == SOL_SOCKET && name == SO_RCVBUF) {
        socket->receive_buffer = buffer_size(value, LEAST_RECEIVE_BUFFER);
    } else if (level == SOL_SOCKET && name == SO_RCVLOWAT && value > 1) {
        rank_refuse("sets SO_RCVLOWAT");
    } else if (!known) {
        return -ENOPROTOOPT;
    } else if (!known->is_flag && value < known->least) {
        return -EINVAL;
    } else {
        socket_option_t *set = find_set(socket, level, name);
        if (!set)
            set = PUSH(socket->options, socket->option_count);
        *set = (socket_option_t){level, name, known->is_flag ? value != 0 : value};
    }
    return 0;
}

static int set_timeout(vtime_t *timeout, const void *value, socklen_t size)
{
    struct timeval time;
    if (size < sizeof(time))
        return -EINVAL;
    memcpy(&time, value, sizeof(time));
    if (time.tv_usec < 0 || time.tv_usec >= SECOND)
        return -EDOM;
    /* Linux does not wait at all for a negative time, and for ever for an enormous one. */
    if (time.tv_sec < 0)
        *timeout = 1;
    else if (time.tv_sec > INT32_MAX)
        *timeout = 0;
    else
        *timeout = (vtime_t)time.tv_sec * SECOND + (vtime_t)time.tv_usec;
    return 0;
}

static int set_option(socket_t *socket, int level, int name, const void *value, socklen_t size)
{
    int number;
    if (level != SOL_SOCKET && socket_protocol(socket) == &unix_protocol)
        return -EOPNOTSUPP;
    if (size < sizeof(number))
        return -EINVAL;
    if (!value)
        return -EFAULT;
    if (level == SOL_SOCKET && name == SO_RCVTIMEO)
        return set_timeout(&socket->file.read_timeout, value, size);
    if (level == SOL_SOCKET && name == SO_SNDTIMEO)
        return set_timeout(&socket->file.write_timeout, value, size);
    if (level == SOL_SOCKET && name == SO_LINGER) {
        if (size < sizeof(socket->linger))
            return -EINVAL;
        memcpy(&socket->linger, value, sizeof(socket->linger));
        return 0;
    }
    if (level == IPPROTO_IP && name == IP_ADD_MEMBERSHIP)
        rank_refuse("joins a multicast group");
    memcpy(&number, value, sizeof(number));
    int error = set_number(socket, level, name, number);
    if (!error && socket_protocol(socket) == &tcp_protocol)
        tcp_check_peer(socket);
    return error;
}

typedef union {
    int number;
    struct timeval time;
    struct linger linger;
    struct ucred peer;
} option_value_t;

static struct ucred peer_credentials(const socket_t *socket)
{
    if (!socket->peer || socket_protocol(socket) != &unix_protocol)
        return (struct ucred){0, (uid_t)-1, (gid_t)-1};
    uint32_t process = socket->peer->process;
    const user_t *user = user_of_process(process);
    return (struct ucred){sim_process_pid(world_process(the_world, process)), user->uid, user->gid};
}

/* Those at SOL_SOCKET that the socket has members for. Returns the value's size; 0 for others. */
static socklen_t get_member(socket_t *socket, int name, option_value_t *value)
{
    vtime_t timeout = name == SO_RCVTIMEO ? socket->file.read_timeout : socket->file.write_timeout;
    switch (name) {
    case SO_RCVTIMEO:
    case SO_SNDTIMEO:
        value->time = timeval_of(timeout);
        return sizeof(value->time);
    case SO_LINGER:
        value->linger = socket->linger;
        return sizeof(value->linger);
    case SO_PEERCRED:
        value->peer = peer_credentials(socket);
        return sizeof(value->peer);
    case SO_ERROR:
        value->number = -socket_take_error(socket);
        break;
    case SO_TYPE:
        value->number = socket->type;
        break;
    case SO_DOMAIN:
        value->number = socket_protocol(socket)->family;
        break;
    case SO_PROTOCOL:
        value->number = socket_protocol(socket)->number;
        break;
    case SO_ACCEPTCONN:
        value->number = socket->state == SOCKET_LISTENING;
        break;
    case SO_SNDBUF:
        value->number = (int)socket->send_buffer;
        break;
    case SO_RCVBUF:
        value->number = (int)socket->receive_buffer;
        break;
    default:
        return 0;
    }
    return sizeof(value->number);
}

static int get_option(socket_t *socket, int level, int name, void *to, socklen_t *size)
{
    option_value_t value;
    if (level != SOL_SOCKET && socket_protocol(socket) == &unix_protocol)
        return -EOPNOTSUPP;
    if (!to || !size)
        return -EFAULT;
    socklen_t whole = level == SOL_SOCKET ? get_member(socket, name, &value) : 0;
    if (!whole && !known_option(socket, level, name))
        return -ENOPROTOOPT;
    if (!whole) {
        value.number = socket_option(socket, level, name);
        whole = sizeof(value.number);
    }
    give_truncated(&value, MIN(whole, *size), to, size);
    return 0;
}

STAND_IN int setsockopt(int descriptor, int level, int name, const void *value, socklen_t size)
{
    FOR_SOCKET(setsockopt, descriptor, level, name, value, size);
    return (int)result_of(set_option(socket, level, name, value, size));
}

STAND_IN int getsockopt(int descriptor, int level, int name, void *value, socklen_t *size)
{
    FOR_SOCKET(getsockopt, descriptor, level, name, value, size);
    return (int)result_of(get_option(socket, level, name, value, size));
}

SYSTEM_CALL(setsockopt, setsockopt(INT_ARGUMENT(0), INT_ARGUMENT(1), INT_ARGUMENT(2), word[3],
                                   INT_ARGUMENT(4)));
SYSTEM_CALL(getsockopt,
            getsockopt(INT_ARGUMENT(0), INT_ARGUMENT(1), INT_ARGUMENT(2), word[3], word[4]));
