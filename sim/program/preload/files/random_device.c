/* /dev/random and /dev/urandom, which give the rank's own repeatable bytes. */
#include "sim/program/preload/files/files.h"

#include "sim/program/preload/state/entropy.h"

#include <sys/stat.h>

static short poll_device(const open_file_t *file)
{
    return POLLIN | POLLOUT;
}

static ssize_t read_device(open_file_t *file, struct msghdr *message, int flags)
{
    for (size_t i = 0; i < message->msg_iovlen; i++)
        entropy_fill(message->msg_iov[i].iov_base, message->msg_iov[i].iov_len);
    return (ssize_t)message_size(message);
}

static ssize_t write_device(open_file_t *file, const struct msghdr *message, int flags)
{
    return (ssize_t)message_size(message);
}

bool random_device_is_named(const char *path)
{
    return path && (strcmp(path, "/dev/urandom") == 0 || strcmp(path, "/dev/random") == 0);
}

int random_device_open(int flags)
{
    static const open_file_kind_t kind = {.name = "a random device",
                                          .type = S_IFCHR,
                                          .poll = poll_device,
                                          .read = read_device,
                                          .write = write_device,
                                          .close = open_file_free};
    open_file_t *file = NEW(open_file_t);
    *file = (open_file_t){
        .kind = &kind, .rank = current_thread->rank, .flags = flags & (O_ACCMODE | O_NONBLOCK)};
    return descriptor_add(file, flags & O_CLOEXEC);
}
