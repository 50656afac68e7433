/* The standard streams as files. Wherever the simulator's own lead, to a rank they are pipes that
 * are always ready. */
#include "sim/program/preload/files/files.h"

#include "sim/program/preload/output.h"

#include <sys/stat.h>

typedef struct {
    open_file_t file;
    int stream;
} standard_stream_t;

static short poll_stream(const open_file_t *file)
{
    return ((const standard_stream_t *)file)->stream == STDIN_FILENO ? POLLIN : POLLOUT;
}

/* Only the first part that has room is filled, since there may be no more to read yet. */
static ssize_t read_stream(open_file_t *file, struct msghdr *message, int flags)
{
    for (size_t i = 0; i < message->msg_iovlen; i++)
        if (message->msg_iov[i].iov_len) {
            ssize_t size = output_read(message->msg_iov[i].iov_base, message->msg_iov[i].iov_len);
            return size < 0 ? -errno : size;
        }
    return 0;
}

static ssize_t write_stream(open_file_t *file, const struct msghdr *message, int flags)
{
    /* A write to a tool waits, and another thread may close the file meanwhile. */
    int stream = ((standard_stream_t *)file)->stream;
    ssize_t size = 0;
    for (size_t i = 0; i < message->msg_iovlen; i++)
        size += output_write(stream, message->msg_iov[i].iov_base, message->msg_iov[i].iov_len);
    return size;
}

const open_file_kind_t standard_stream_kind = {.name = "a standard stream",
                                               .type = S_IFIFO,
                                               .poll = poll_stream,
                                               .read = read_stream,
                                               .write = write_stream,
                                               .close = open_file_free};

open_file_t *standard_stream_new(program_rank_t *rank, int descriptor)
{
    standard_stream_t *stream = NEW(standard_stream_t);
    stream->file = (open_file_t){.kind = &standard_stream_kind,
                                 .rank = rank,
                                 .flags = descriptor == STDIN_FILENO ? O_RDONLY : O_WRONLY};
    stream->stream = descriptor;
    return &stream->file;
}
