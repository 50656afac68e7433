/* Pipes, both of whose ends belong to one rank. */
#include "sim/program/preload/files/files.h"

#include <sys/ioctl.h>
#include <sys/param.h>
#include <sys/stat.h>

typedef struct {
    open_file_t reader, writer;
    bool has_reader, has_writer;
    char *data; /* the unread bytes are those from `start` to `end` */
    size_t start, end, allocated, capacity;
} pipe_t;

enum { DEFAULT_CAPACITY = 65536, LARGEST_CAPACITY = 1 << 20 };

static bool is_reader(const open_file_t *file)
{
    return (file->flags & O_ACCMODE) == O_RDONLY;
}

static pipe_t *pipe_of(const open_file_t *file)
{
    return is_reader(file) ? CONTAINER_OF(file, pipe_t, reader)
                           : CONTAINER_OF(file, pipe_t, writer);
}

static size_t unread(const pipe_t *pipe)
{
    return pipe->end - pipe->start;
}

static short poll_pipe(const open_file_t *file)
{
    const pipe_t *pipe = pipe_of(file);
    if (is_reader(file))
        return (short)((unread(pipe) ? POLLIN : 0) | (pipe->has_writer ? 0 : POLLHUP));
    return (short)((pipe->capacity - unread(pipe) >= PIPE_BUF ? POLLOUT : 0) |
                   (pipe->has_reader ? 0 : POLLERR));
}

static ssize_t read_pipe(open_file_t *file, struct msghdr *message, int flags)
{
    pipe_t *pipe = pipe_of(file);
    if (!unread(pipe))
        return pipe->has_writer && message_size(message) ? -EAGAIN : 0;
    size_t size = message_fill(message, 0, pipe->data + pipe->start, unread(pipe));
    pipe->start += size;
    if (pipe->has_writer)
        open_file_changed(&pipe->writer);
    return (ssize_t)size;
}

/* With room for twice what is needed, no more is ever moved than has been written. */
static void make_room(pipe_t *pipe, size_t size)
{
    size_t kept = unread(pipe);
    if (pipe->end + size <= pipe->allocated)
        return;
    if (pipe->allocated < 2 * (kept + size))
        pipe->data = mem_resize(pipe->data, pipe->allocated = 2 * (kept + size));
    memmove(pipe->data, pipe->data + pipe->start, kept);
    pipe->start = 0;
    pipe->end = kept;
}

static ssize_t write_pipe(open_file_t *file, const struct msghdr *message, int flags)
{
    pipe_t *pipe = pipe_of(file);
    size_t size = message_size(message), room = pipe->capacity - unread(pipe);
    if (!size)
        return 0;
    if (!pipe->has_reader)
        return -EPIPE;
    /* Up to PIPE_BUF bytes are never split. */
    if (!room || (size <= PIPE_BUF && size > room))
        return -EAGAIN;
    size = MIN(size, room);
    make_room(pipe, size);
    pipe->end += message_copy(message, pipe->data + pipe->end, size);
    open_file_changed(&pipe->reader);
    return (ssize_t)size;
}

static int control_pipe(open_file_t *file, unsigned long request, void *argument)
{
    if (request != FIONREAD)
        return -ENOTTY;
    *(int *)argument = (int)unread(pipe_of(file));
    return 0;
}

static void close_pipe(open_file_t *file)
{
    pipe_t *pipe = pipe_of(file);
    *(is_reader(file) ? &pipe->has_reader : &pipe->has_writer) = false;
    if (pipe->has_reader || pipe->has_writer) {
        open_file_changed(pipe->has_reader ? &pipe->reader : &pipe->writer);
        return;
    }
    free(pipe->data);
    free(pipe);
}

static const open_file_kind_t pipe_kind = {"a pipe",   S_IFIFO,      poll_pipe, read_pipe,
                                           write_pipe, control_pipe, close_pipe};

int pipe_capacity(const open_file_t *file)
{
    return file->kind == &pipe_kind ? (int)pipe_of(file)->capacity : -EBADF;
}

int pipe_resize(open_file_t *file, unsigned least)
{
    size_t capacity = PIPE_BUF;
    if (file->kind != &pipe_kind)
        return -EBADF;
    if (least > LARGEST_CAPACITY)
        return -EPERM;
    pipe_t *pipe = pipe_of(file);
    while (capacity < least)
        capacity *= 2;
    if (capacity < unread(pipe))
        return -EBUSY;
    pipe->capacity = capacity;
    if (pipe->has_writer)
        open_file_changed(&pipe->writer);
    return (int)capacity;
}

STAND_IN int pipe2(int ends[2], int flags)
{
    FOR_RANK(pipe2, ends, flags);
    if (flags & O_DIRECT)
        rank_refuse("makes a pipe of packets, with O_DIRECT");
    if (flags & ~(O_CLOEXEC | O_NONBLOCK))
        return fail_with(EINVAL);
    int first = descriptor_find_free(0);
    if (first < 0 || descriptor_find_free(first + 1) < 0)
        return -1;
    pipe_t *pipe = NEW(pipe_t);
    *pipe = (pipe_t){.reader = {.kind = &pipe_kind,
                                .rank = self->rank,
                                .flags = O_RDONLY | (flags & O_NONBLOCK)},
                     .writer = {.kind = &pipe_kind,
                                .rank = self->rank,
                                .flags = O_WRONLY | (flags & O_NONBLOCK)},
                     .has_reader = true,
                     .has_writer = true,
                     .capacity = DEFAULT_CAPACITY};
    ends[0] = descriptor_add(&pipe->reader, flags & O_CLOEXEC);
    ends[1] = descriptor_add(&pipe->writer, flags & O_CLOEXEC);
    return 0;
}

STAND_IN int pipe(int ends[2])
{
    FOR_RANK(pipe, ends);
    return pipe2(ends, 0);
}

SYSTEM_CALL(pipe2, pipe2(word[0], INT_ARGUMENT(1)));
#ifdef SYS_pipe
SYSTEM_CALL(pipe, pipe(word[0]));
#endif
