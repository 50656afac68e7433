#include "conformance/targets/helper/pipes.h"

#include "conformance/targets/link/frame.h"
#include "sim/host/iof/iof.h"

#include <assert.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

enum {
    STREAM_COUNT = 3,
    RETRY_AFTER = 10000,   /* microseconds, when the pipe of its input is full */
    MOST_LEFT_CHUNKS = 64, /* after its end, since a child of its own may go on writing */
};

typedef struct {
    loop_t *loop; /* NULL unless it is open */
    uint32_t process;
    int ours, theirs;
    bytes_t unsent;
    bool closing, retrying;
} stream_pipe_t;

/* By process and descriptor. */
static stream_pipe_t streams[MAX_REAL_PROCESSES][STREAM_COUNT];

static void stream_close(stream_pipe_t *stream)
{
    if (!stream->loop)
        return;
    loop_unwatch(stream->loop, stream->ours);
    close(stream->ours);
    free(bytes_take(&stream->unsent));
    stream->loop = NULL;
}

static bool read_chunk(stream_pipe_t *stream)
{
    char chunk[64 << 10];
    ssize_t size = stream->loop ? read(stream->ours, chunk, sizeof(chunk)) : 0;
    if (size > 0)
        daemon_process_wrote(daemon_current(), stream->process,
                             stream == &streams[stream->process][STDOUT_FILENO]
                                 ? PMIX_FWD_STDOUT_CHANNEL
                                 : PMIX_FWD_STDERR_CHANNEL,
                             chunk, (size_t)size);
    else if (size == 0 || errno != EAGAIN)
        stream_close(stream);
    return size > 0;
}

static void on_output(void *stream)
{
    read_chunk(stream);
}

void pipes_open(loop_t *loop, uint32_t process, posix_spawn_file_actions_t *actions)
{
    assert(process < MAX_REAL_PROCESSES);
    sigset_t broken;
    sigemptyset(&broken);
    sigaddset(&broken, SIGPIPE);
    pthread_sigmask(SIG_BLOCK, &broken, NULL);
    for (int fd = 0; fd < STREAM_COUNT; fd++) {
        int ends[2];
        if (pipe2(ends, O_CLOEXEC) != 0) {
            perror("pmixsim-helper: cannot make a process's standard streams");
            _exit(1);
        }
        int ours = ends[fd == STDIN_FILENO], theirs = ends[fd != STDIN_FILENO];
        fcntl(ours, F_SETFL, O_NONBLOCK);
        streams[process][fd] =
            (stream_pipe_t){.loop = loop, .process = process, .ours = ours, .theirs = theirs};
        posix_spawn_file_actions_adddup2(actions, theirs, fd);
        if (fd != STDIN_FILENO)
            loop_watch(loop, ours, on_output, &streams[process][fd]);
    }
}

void pipes_hand_over(uint32_t process)
{
    for (int fd = 0; fd < STREAM_COUNT; fd++)
        if (streams[process][fd].loop)
            close(streams[process][fd].theirs);
}

void pipes_close(uint32_t process)
{
    for (int fd = 0; fd < STREAM_COUNT; fd++) {
        for (int chunks = 0;
             fd != STDIN_FILENO && chunks < MOST_LEFT_CHUNKS && read_chunk(&streams[process][fd]);)
            chunks++;
        stream_close(&streams[process][fd]);
    }
}

static void send_input(void *argument)
{
    stream_pipe_t *stream = argument;
    bytes_t *unsent = &stream->unsent;
    ssize_t size =
        stream->loop && unsent->size ? write(stream->ours, unsent->data, unsent->size) : 0;
    if (size > 0)
        memmove(unsent->data, unsent->data + size, unsent->size -= (size_t)size);
    if ((size < 0 && errno != EAGAIN) || (stream->closing && !unsent->size))
        stream_close(stream);
    if ((stream->retrying = stream->loop && unsent->size))
        loop_after(stream->loop, RETRY_AFTER, send_input, stream);
}

void pipes_feed(host_env_t *env, uint32_t process, const char *data, size_t size)
{
    stream_pipe_t *stream = &streams[process][STDIN_FILENO];
    if (!stream->loop || stream->closing)
        return;
    bytes_add(&stream->unsent, data, size);
    stream->closing = !size;
    if (!stream->retrying)
        send_input(stream);
}
