#include "sim/program/preload/net/socket.h"

#include "sim/program/preload/net/interfaces.h"
#include "sim/program/preload/net/segment.h"

#include <errno.h>
#include <linux/sockios.h>
#include <sys/ioctl.h>
#include <sys/param.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <utlist.h>

socket_t *socket_new(const protocol_t *protocol, int type, uint32_t process)
{
    socket_t *socket = NEW(socket_t);
    socket->file.kind = &protocol->file;
    socket->holders = 1;
    socket->process = process;
    socket->node = node_of_process(process);
    socket->type = type;
    socket->send_buffer = socket->receive_buffer = protocol->buffer_size;
    return socket;
}

socket_t *socket_new_from(const socket_t *listener)
{
    socket_t *socket = socket_new(socket_protocol(listener), listener->type, listener->process);
    socket->file.read_timeout = listener->file.read_timeout;
    socket->file.write_timeout = listener->file.write_timeout;
    socket->name = counted_hold(listener->name);
    socket->send_buffer = listener->send_buffer;
    socket->receive_buffer = listener->receive_buffer;
    socket->linger = listener->linger;
    for (size_t i = 0; i < listener->option_count; i++)
        *PUSH(socket->options, socket->option_count) = listener->options[i];
    return socket;
}

socket_t *socket_hold(socket_t *socket)
{
    if (socket)
        socket->holders++;
    return socket;
}

void socket_drop(socket_t *socket)
{
    if (!socket || --socket->holders)
        return;
    socket_drop(socket->tcp.listener);
    counted_drop(socket->name);
    free(socket->options);
    free(socket);
}

void socket_close(socket_t *socket)
{
    segment_t *segment, *next;
    DL_FOREACH_SAFE (socket->received, segment, next)
        free(segment);
    socket->received = NULL;
    socket->received_size = 0;
    socket->closed = true;
    socket->file.rank = NULL;
    socket_drop(socket->peer);
    socket->peer = NULL;
    socket_drop(socket);
}

socket_t *socket_at(int descriptor)
{
    open_file_t *file = descriptor_file(descriptor);
    if (file && file->kind->type == S_IFSOCK)
        return socket_of(file);
    errno = file ? ENOTSOCK : EBADF;
    return NULL;
}

void socket_changed(socket_t *socket)
{
    if (socket->file.rank)
        open_file_changed(&socket->file);
}

int socket_take_error(socket_t *socket)
{
    int error = socket->error;
    socket->error = 0;
    return -error;
}

int socket_ioctl(open_file_t *file, unsigned long request, void *argument)
{
    const socket_t *socket = socket_of(file);
    if (request != FIONREAD && request != SIOCOUTQ && request != SIOCATMARK)
        return interfaces_ioctl(socket->node, request, argument);
    if (socket->state == SOCKET_LISTENING)
        return -EINVAL;
    size_t count = 0;
    if (request == FIONREAD && socket->type == SOCK_DGRAM)
        count = socket->received ? socket->received->size : 0;
    else if (request == FIONREAD)
        count = socket->received_size;
    else if (request == SIOCOUTQ && socket->peer && !socket->peer->closed)
        count = socket->outstanding - socket->peer->received_size;
    *(int *)argument = (int)count;
    return 0;
}

void give_truncated(const void *value, socklen_t whole, void *to, socklen_t *size)
{
    memcpy(to, value, MIN(whole, *size));
    *size = whole;
}

void socket_give_address(const socket_t *socket, bool of_peer, void *address, socklen_t *size)
{
    if (!address)
        return;
    if (socket_protocol(socket)->family == AF_INET) {
        struct sockaddr_in inet = endpoint_address(of_peer ? socket->remote : socket->local);
        give_truncated(&inet, sizeof(inet), address, size);
        return;
    }
    const blob_t *name = of_peer ? socket->peer->name : socket->name;
    struct sockaddr_storage local = {.ss_family = AF_UNIX};
    size_t start = offsetof(struct sockaddr_un, sun_path);
    if (name)
        memcpy((char *)&local + start, name->data, name->size);
    give_truncated(&local, (socklen_t)(start + (name ? name->size : 0)), address, size);
}

bool network_is_running(void)
{
    return the_world && !the_world->ending;
}
