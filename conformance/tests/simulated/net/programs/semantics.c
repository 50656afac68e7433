/* What Linux does with the sockets of one process. Each behaviour also passes as a real process. */
#include "conformance/tests/simulated/net/programs/sockets.h"

#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/uio.h>

static int client, server;
static char text[16];

static void connect_pair(void)
{
    int listener = listen_at("127.0.0.1", 0, 1);
    client = connect_to(own_address(listener));
    server = accept(listener, NULL, NULL);
    close(listener);
}

static void binds(void)
{
    int first = listen_at("127.0.0.1", 0, 1), second = tcp_socket(0), third = tcp_socket(0);
    struct sockaddr_in taken = own_address(first), foreign = address_at("192.0.2.1", 0);
    CHECK(taken.sin_port && option(first, SOL_SOCKET, SO_ACCEPTCONN));
    FAILS(bind(first, AT(taken)), EINVAL);
    FAILS(bind(second, AT(taken)), EADDRINUSE);
    FAILS(bind(second, AT(foreign)), EADDRNOTAVAIL);
    FAILS(bind(second, (struct sockaddr *)&taken, 4), EINVAL);
    close(first);
    set_option(second, SOL_SOCKET, SO_REUSEADDR, 1);
    set_option(third, SOL_SOCKET, SO_REUSEADDR, 1);
    CHECK(bind(second, AT(taken)) == 0 && bind(third, AT(taken)) == 0);
    CHECK(listen(second, 1) == 0);
    FAILS(listen(third, 1), EADDRINUSE);
    CHECK(events_of(third) == (POLLOUT | POLLHUP));
    FAILS(accept(third, NULL, NULL), EINVAL);
    FAILS(recv(third, text, 1, 0), ENOTCONN);
    FAILS(send(third, text, 1, MSG_NOSIGNAL), EPIPE);
    FAILS(shutdown(third, SHUT_RDWR), ENOTCONN);
    FAILS(listen(STDIN_FILENO, 1), ENOTSOCK);
    FAILS(listen(99, 1), EBADF);
}

static void connects(void)
{
    int listener = listen_at("127.0.0.1", 0, 1), late = tcp_socket(SOCK_NONBLOCK);
    struct sockaddr_in address = own_address(listener), peer = {0};
    fcntl(listener, F_SETFL, O_NONBLOCK);
    FAILS(accept(listener, NULL, NULL), EAGAIN);
    client = tcp_socket(SOCK_NONBLOCK);
    FAILS(connect(client, AT(address)), EINPROGRESS);
    CHECK(events_of(client) == POLLOUT && events_of(listener) == POLLIN);
    CHECK(connect(client, AT(address)) == 0);
    FAILS(connect(client, AT(address)), EISCONN);
    server = accept4(listener, (struct sockaddr *)&peer, &(socklen_t){sizeof(peer)}, SOCK_CLOEXEC);
    CHECK(peer.sin_port == own_address(client).sin_port);
    CHECK(fcntl(server, F_GETFD) == FD_CLOEXEC && !(fcntl(server, F_GETFL) & O_NONBLOCK));

    int unaccepted = connect_to(address);
    CHECK(events_of(listener) == POLLIN);
    close(listener);
    FAILS(recv(unaccepted, text, 1, 0), ECONNRESET);
    FAILS(connect(tcp_socket(0), AT(address)), ECONNREFUSED);
    FAILS(connect(late, AT(address)), EINPROGRESS);
    CHECK(events_of(late) == (POLLIN | POLLOUT | POLLRDHUP | POLLERR | POLLHUP));
    CHECK(option(late, SOL_SOCKET, SO_ERROR) == ECONNREFUSED);
    CHECK(option(late, SOL_SOCKET, SO_ERROR) == 0);
}

static void *send_rest(void *unused)
{
    usleep(1000);
    CHECK(write(client, "ij", 2) == 2);
    return NULL;
}

static void transfers(void)
{
    int count;
    pthread_t thread;
    struct iovec parts[] = {{text, 1}, {text + 4, 3}};
    connect_pair();
    FAILS(recv(server, text, 1, MSG_DONTWAIT), EAGAIN);
    CHECK(write(client, "abc", 3) == 3 && syscall(SYS_sendto, client, "defgh", 5, 0, 0, 0) == 5);
    CHECK(events_of(server) == (POLLIN | POLLOUT));
    CHECK(ioctl(server, FIONREAD, &count) == 0 && count == 8);
    CHECK(recv(server, text, 5, MSG_PEEK) == 5 && memcmp(text, "abcde", 5) == 0);
    CHECK(readv(server, parts, 2) == 4 && memcmp(text + 4, "bcd", 3) == 0);
    pthread_create(&thread, NULL, send_rest, NULL);
    CHECK(recv(server, text, 6, MSG_WAITALL) == 6 && memcmp(text, "efghij", 6) == 0);
    pthread_join(thread, NULL);
    struct timeval brief = {0, 10000};
    CHECK(setsockopt(server, SOL_SOCKET, SO_RCVTIMEO, &brief, sizeof(brief)) == 0);
    FAILS(read(server, text, 1), EAGAIN);
}

static void has_options(void)
{
    int listener = listen_at("127.0.0.1", 0, 1);
    set_option(listener, IPPROTO_TCP, TCP_NODELAY, 7);
    set_option(listener, SOL_SOCKET, SO_RCVBUF, 8192);
    client = connect_to(own_address(listener));
    server = accept(listener, NULL, NULL);
    CHECK(option(server, IPPROTO_TCP, TCP_NODELAY) == 1);
    CHECK(option(server, SOL_SOCKET, SO_RCVBUF) == 16384);
    CHECK(option(client, IPPROTO_TCP, TCP_NODELAY) == 0);
    CHECK(option(client, SOL_SOCKET, SO_TYPE) == SOCK_STREAM);
    FAILS(setsockopt(client, SOL_SOCKET, 12345, &listener, sizeof(int)), ENOPROTOOPT);
    FAILS(setsockopt(client, SOL_SOCKET, SO_KEEPALIVE, text, 1), EINVAL);

    set_option(client, SOL_SOCKET, SO_SNDBUF, 8192);
    size_t left = fill(client);
    CHECK(left < 100000 && !(events_of(client) & POLLOUT));
    for (ssize_t size; left; left -= (size_t)size)
        CHECK((size = read(server, text, sizeof(text))) > 0);
    CHECK(events_of(client) == POLLOUT);
}

static volatile int broken_pipes;

static void count_broken_pipe(int signal)
{
    broken_pipes++;
}

static void ends(void)
{
    signal(SIGPIPE, count_broken_pipe);
    connect_pair();
    CHECK(write(client, "a", 1) == 1 && shutdown(client, SHUT_WR) == 0);
    CHECK(events_of(server) == (POLLIN | POLLOUT | POLLRDHUP));
    CHECK(read(server, text, 2) == 1);
    CHECK(read(server, text, 2) == 0);
    CHECK(write(server, "b", 1) == 1 && read(client, text, 2) == 1);
    close(client);
    CHECK(write(server, "c", 1) == 1 && events_of(server) & POLLHUP);
    FAILS(send(server, "d", 1, MSG_NOSIGNAL), EPIPE);
    CHECK(broken_pipes == 0);
    FAILS(write(server, "d", 1), EPIPE);
    CHECK(broken_pipes == 1);

    connect_pair();
    CHECK(write(server, "a", 1) == 1 && write(client, "b", 1) == 1 && events_of(client) & POLLIN);
    close(client);
    CHECK(events_of(server) & POLLERR && read(server, text, 2) == 1);
    FAILS(read(server, text, 2), ECONNRESET);
    CHECK(read(server, text, 2) == 0);

    connect_pair();
    CHECK(shutdown(client, SHUT_WR) == 0 && shutdown(server, SHUT_WR) == 0);
    CHECK(events_of(client) & POLLHUP);
    FAILS(getpeername(client, (struct sockaddr *)text, &(socklen_t){sizeof(text)}), ENOTCONN);

    connect_pair();
    setsockopt(client, SOL_SOCKET, SO_LINGER, &(struct linger){1, 0}, sizeof(struct linger));
    close(client);
    FAILS(read(server, text, 2), ECONNRESET);
}

static void pairs(void)
{
    int pair[2];
    CHECK(socketpair(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK, 0, pair) == 0);
    CHECK(write(pair[0], "ab", 2) == 2 && read(pair[1], text, 4) == 2);
    CHECK(fill(pair[0]) > 100000 && events_of(pair[0]) == 0);
    close(pair[1]);
    FAILS(read(pair[0], text, 1), ECONNRESET);
    CHECK(events_of(pair[0]) == (POLLIN | POLLOUT | POLLRDHUP | POLLHUP));
    FAILS(send(pair[0], "a", 1, MSG_NOSIGNAL), EPIPE);

    for (int type = SOCK_DGRAM; type <= SOCK_SEQPACKET; type += SOCK_SEQPACKET - SOCK_DGRAM) {
        CHECK(socketpair(AF_UNIX, type, 0, pair) == 0);
        CHECK(write(pair[0], "abc", 3) == 3 && write(pair[0], "de", 2) == 2);
        CHECK(recv(pair[1], text, 1, MSG_TRUNC) == 3 && read(pair[1], text, 9) == 2);
        close(pair[1]);
        FAILS(send(pair[0], "a", 1, MSG_NOSIGNAL), type == SOCK_DGRAM ? ECONNREFUSED : EPIPE);
    }
}

static void names_a_path(void)
{
    struct sockaddr_un address = {AF_UNIX, "socket"}, given;
    struct stat status;
    socklen_t size = sizeof(given);
    int listener = socket(AF_UNIX, SOCK_STREAM, 0), other = socket(AF_UNIX, SOCK_STREAM, 0);
    client = socket(AF_UNIX, SOCK_STREAM, 0);
    FAILS(connect(client, AT(address)), ENOENT);
    CHECK(bind(listener, AT(address)) == 0);
    CHECK(stat("socket", &status) == 0 && S_ISSOCK(status.st_mode));
    FAILS(connect(client, AT(address)), ECONNREFUSED);
    CHECK(listen(listener, 1) == 0 && connect(client, AT(address)) == 0);
    CHECK(getpeername(client, (struct sockaddr *)&given, &size) == 0);
    CHECK(size == sizeof(sa_family_t) + sizeof("socket") && strcmp(given.sun_path, "socket") == 0);
    CHECK(write(client, "a", 1) == 1 && read(accept(listener, NULL, NULL), text, 2) == 1);
    close(listener);
    FAILS(connect(other, AT(address)), ECONNREFUSED);
    FAILS(bind(other, AT(address)), EADDRINUSE);
    CHECK(unlink("socket") == 0 && bind(other, AT(address)) == 0);
}

static void sends_datagrams(void)
{
    struct sockaddr_in address = address_at("127.0.0.1", 0), source = {0};
    client = socket(AF_INET, SOCK_DGRAM, 0);
    server = socket(AF_INET, SOCK_DGRAM, 0);
    CHECK(bind(server, AT(address)) == 0);
    address = own_address(server);
    FAILS(send(client, "a", 1, 0), EDESTADDRREQ);
    CHECK(sendto(client, "abc", 3, 0, AT(address)) == 3);
    CHECK(connect(client, AT(address)) == 0 && send(client, "", 0, 0) == 0);
    CHECK(recvfrom(server, text, 2, 0, (struct sockaddr *)&source, &(socklen_t){sizeof(source)}) ==
          2);
    CHECK(source.sin_port == own_address(client).sin_port && recv(server, text, 2, 0) == 0);
    close(server);
    CHECK(send(client, "a", 1, 0) == 1);
    FAILS(recv(client, text, 1, 0), ECONNREFUSED);
}

MAIN(BEHAVIOUR(binds), BEHAVIOUR(connects), BEHAVIOUR(transfers), BEHAVIOUR(has_options),
     BEHAVIOUR(ends), BEHAVIOUR(pairs), BEHAVIOUR(names_a_path), BEHAVIOUR(sends_datagrams))
