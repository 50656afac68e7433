#include "conformance/targets/link/address.h"

#include <errno.h>
#include <netdb.h>
#include <netinet/tcp.h>
#include <pmixsim/mem.h>
#include <sys/un.h>
#include <unistd.h>

static int attach(const struct sockaddr *address, socklen_t size, bool listening)
{
    int fd = socket(address->sa_family, SOCK_STREAM | SOCK_CLOEXEC, 0);
    setsockopt(fd, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int));
    setsockopt(fd, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    if (fd < 0 || (listening ? bind(fd, address, size) == 0 && listen(fd, SOMAXCONN) == 0
                             : connect(fd, address, size) == 0))
        return fd;
    int error = errno;
    close(fd);
    errno = error;
    return -1;
}

/* Splits "HOST", "HOST:PORT" or "[IPV6]:PORT". The caller frees the host. */
static char *host_of(const char *address, const char **port)
{
    bool bracketed = address[0] == '[';
    const char *end = strchrnul(address, bracketed ? ']' : ':'), *colon = strchr(end, ':');
    *port = colon ? colon + 1 : "0";
    return mem_format("%.*s", (int)(end - address - bracketed), address + bracketed);
}

static int open_socket(const char *address, bool listening, char **problem)
{
    struct sockaddr_un local = {.sun_family = AF_UNIX};
    struct addrinfo *found = NULL;
    int fd = -1, unresolved = 0;
    if (!strchr(address, '/')) {
        const char *port;
        char *host = host_of(address, &port);
        unresolved =
            getaddrinfo(host, port, &(struct addrinfo){.ai_socktype = SOCK_STREAM}, &found);
        free(host);
        if (!unresolved)
            fd = attach(found->ai_addr, found->ai_addrlen, listening);
    } else if (strlen(address) < sizeof(local.sun_path)) {
        memcpy(local.sun_path, address, strlen(address));
        fd = attach((struct sockaddr *)&local, sizeof(local), listening);
    } else {
        errno = ENAMETOOLONG;
    }
    if (fd < 0)
        *problem = mem_format("cannot %s %s: %s", listening ? "listen on" : "reach the harness at",
                              address, unresolved ? gai_strerror(unresolved) : strerror(errno));
    if (found)
        freeaddrinfo(found);
    return fd;
}

int address_listen(const char *address, char **bound, char **problem)
{
    struct sockaddr_storage name;
    socklen_t size = sizeof(name);
    char host[NI_MAXHOST], port[NI_MAXSERV];
    int fd = open_socket(address, true, problem);
    if (fd >= 0 && !strchr(address, '/') && getsockname(fd, (struct sockaddr *)&name, &size) == 0 &&
        getnameinfo((struct sockaddr *)&name, size, host, sizeof(host), port, sizeof(port),
                    NI_NUMERICHOST | NI_NUMERICSERV) == 0)
        *bound = mem_format("[%s]:%s", host, port);
    else
        *bound = mem_strdup(address);
    return fd;
}

int address_connect(const char *address, char **problem)
{
    return open_socket(address, false, problem);
}

int address_accept(int listener)
{
    /* A helper that has stopped reading must not stop the harness. */
    static const struct timeval timeout = {.tv_sec = 10};
    int fd = accept4(listener, NULL, NULL, SOCK_CLOEXEC);
    setsockopt(fd, SOL_SOCKET, SO_SNDTIMEO, &timeout, sizeof(timeout));
    return fd;
}
