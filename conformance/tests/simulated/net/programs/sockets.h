/* What the programs of these tests share. A check that does not hold ends the rank. */
#ifndef CONFORMANCE_TESTS_SIMULATED_NET_PROGRAMS_SOCKETS_H
#define CONFORMANCE_TESTS_SIMULATED_NET_PROGRAMS_SOCKETS_H

#include "conformance/tests/simulated/programs/behaviours.h"

#include <arpa/inet.h>
#include <errno.h>
#include <fcntl.h>
#include <netdb.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <signal.h>
#include <stdbool.h>
#include <stddef.h>
#include <sys/ioctl.h>
#include <sys/un.h>

#define CHECK(condition) check(condition, #condition, __LINE__)
#define FAILS(call, error) CHECK((call) == -1 && errno == (error))
/* As the two arguments of bind or connect. */
#define AT(address) (struct sockaddr *)&(address), sizeof(address)

static inline void check(bool holds, const char *text, int line)
{
    if (holds)
        return;
    fprintf(stderr, "line %d: %s (%s)\n", line, text, strerror(errno));
    exit(1);
}

static inline struct sockaddr_in address_at(const char *host, int port)
{
    const struct hostent *entry = gethostbyname(host);
    CHECK(entry);
    return (struct sockaddr_in){AF_INET, htons(port), *(struct in_addr *)entry->h_addr, {0}};
}

static inline struct sockaddr_in own_address(int descriptor)
{
    struct sockaddr_in address;
    CHECK(getsockname(descriptor, (struct sockaddr *)&address, &(socklen_t){sizeof(address)}) == 0);
    return address;
}

static inline int tcp_socket(int flags)
{
    return socket(AF_INET, SOCK_STREAM | flags, 0);
}

static inline int listen_at(const char *host, int port, int backlog)
{
    struct sockaddr_in address = address_at(host, port);
    int listener = tcp_socket(0);
    CHECK(bind(listener, AT(address)) == 0 && listen(listener, backlog) == 0);
    return listener;
}

static inline int connect_to(struct sockaddr_in address)
{
    int client = tcp_socket(0);
    CHECK(connect(client, AT(address)) == 0);
    return client;
}

static inline void set_option(int descriptor, int level, int name, int value)
{
    CHECK(setsockopt(descriptor, level, name, &value, sizeof(value)) == 0);
}

static inline int option(int descriptor, int level, int name)
{
    int value;
    CHECK(getsockopt(descriptor, level, name, &value, &(socklen_t){sizeof(value)}) == 0);
    return value;
}

/* What holds once anything that is on its way has arrived. */
static inline int events_of(int descriptor)
{
    struct pollfd asked = {descriptor, POLLIN | POLLOUT | POLLRDHUP, 0};
    usleep(20000);
    poll(&asked, 1, 0);
    return asked.revents;
}

/* Writes until there is no room, and returns how much it has written. */
static inline size_t fill(int descriptor)
{
    static char block[4096];
    size_t total = 0;
    for (ssize_t size; (size = send(descriptor, block, sizeof(block), MSG_DONTWAIT)) > 0;)
        total += (size_t)size;
    CHECK(errno == EAGAIN);
    return total;
}

#endif
