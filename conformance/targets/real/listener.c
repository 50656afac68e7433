#include "conformance/targets/real/listener.h"

#include "conformance/targets/link/address.h"

#include <sys/random.h>
#include <unistd.h>

static void disconnect(helper_connection_t *connection)
{
    if (connection->fd < 0)
        return;
    loop_unwatch(connection->listener->loop, connection->fd);
    close(connection->fd);
    connection->fd = -1;
    free(connection->inbox.bytes.data);
}

static void receive_witness(const helper_listener_t *listener, const reader_t *body)
{
    char *words = mem_format("%.*s", (int)(body->end - body->at), (const char *)body->at);
    if (strncmp(words, listener->token, strlen(listener->token)) == 0)
        listener->witnessed(listener->owner,
                            (uint32_t)strtoul(words + strlen(listener->token), NULL, 10));
    free(words);
}

static bool receive_hello(helper_connection_t *connection, frame_kind_t kind, reader_t *body)
{
    hello_t hello;
    if (kind == FRAME_WITNESSED && connection->listener->witnessed)
        receive_witness(connection->listener, body);
    if (kind == FRAME_HELLO && hello_read(body, &hello) &&
        strcmp(hello.token, connection->listener->token) == 0)
        connection->listener->admit(connection->listener->owner, connection, &hello);
    return connection->receive;
}

static void on_readable(void *argument)
{
    helper_connection_t *connection = argument;
    frame_kind_t kind;
    reader_t body;
    bool open = inbox_fill(&connection->inbox, connection->fd);
    int taken = open ? 1 : -1;
    while (taken > 0 && (taken = inbox_take(&connection->inbox,
                                            connection->receive ? MAX_FRAME_BYTES : MAX_HELLO_BYTES,
                                            &kind, &body)) > 0) {
        if (connection->receive)
            connection->receive(connection, kind, &body);
        else if (!receive_hello(connection, kind, &body))
            taken = -1;
    }
    if (taken == 0)
        return;
    disconnect(connection);
    if (connection->receive && open)
        connection->listener->overflowed = true;
    else if (connection->receive)
        connection->receive(connection, FRAME_HELLO, NULL);
}

static void on_connect(void *argument)
{
    helper_listener_t *listener = argument;
    int fd = address_accept(listener->fd);
    if (fd < 0)
        return;
    listener->connections = mem_copy(
        &(helper_connection_t){.fd = fd, .next = listener->connections, .listener = listener},
        sizeof(helper_connection_t));
    loop_watch(listener->loop, fd, on_readable, listener->connections);
}

helper_listener_t *listener_open(loop_t *loop, const char *address,
                                 void (*admit)(void *owner, helper_connection_t *connection,
                                               const hello_t *hello),
                                 void *owner, char **problem)
{
    helper_listener_t *listener = NEW(helper_listener_t);
    unsigned long long secret[2];
    *listener = (helper_listener_t){.loop = loop, .admit = admit, .owner = owner};
    if (getrandom(secret, sizeof(secret), 0) != sizeof(secret))
        abort();
    snprintf(listener->token, sizeof(listener->token), "%016llx%016llx", secret[0], secret[1]);
    if ((listener->fd = address_listen(address, &listener->address, problem)) < 0) {
        listener_close(listener);
        return NULL;
    }
    loop_watch(loop, listener->fd, on_connect, listener);
    return listener;
}

void listener_close(helper_listener_t *listener)
{
    if (!listener)
        return;
    while (listener->connections) {
        helper_connection_t *connection = listener->connections;
        listener->connections = connection->next;
        disconnect(connection);
        free(connection);
    }
    if (listener->fd >= 0) {
        loop_unwatch(listener->loop, listener->fd);
        close(listener->fd);
    }
    free(listener->address);
    free(listener);
}
