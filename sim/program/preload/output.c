#include "sim/program/preload/output.h"

#include "api/core/port_io.h"
#include "sim/program/input.h"
#include "sim/program/preload/descriptor_table.h"
#include "sim/program/preload/interpreter.h"
#include "sim/program/preload/stand_in.h"
#include "sim/program/preload/watchdog.h"
#include "sim/world/streams.h"

#include <errno.h>
#include <poll.h>
#include <unistd.h>

enum {
    LONGEST_LINE = 1 << 20, /* bytes; a longer one is broken */
    INPUT_POLL = 1000,      /* microseconds between looks at input that a tool forwards */
};

static FILE **const variables[STANDARD_STREAMS] = {&stdin, &stdout, &stderr};
static FILE *ours[STANDARD_STREAMS], *real_streams[STANDARD_STREAMS];

/* What a rank has been sent and has not read, and then its unfinished lines. */
static void release_pending(void *pending)
{
    for (int i = 0; i < STANDARD_STREAMS; i++)
        free(((bytes_t *)pending)[i].data);
}

static const part_kind_t pending_part = {STANDARD_STREAMS * sizeof(bytes_t), release_pending};
/* How much of our input this run has read. */
static const part_kind_t offset_part = {sizeof(off_t), NULL};
/* A run has this once its output cannot be written. */
static const part_kind_t lost_part = {sizeof(bool), NULL};

void output_lend_streams(bool lent)
{
    for (int i = 0; i < STANDARD_STREAMS; i++)
        *variables[i] = lent ? ours[i] : real_streams[i];
}

void output_save_input(program_rank_t *rank)
{
    FILE *stream = ours[STDIN_FILENO];
    rank->input.ended = feof_unlocked(stream);
    rank->input.has_unread = stream->_IO_read_ptr < stream->_IO_read_end;
    if (rank->input.has_unread)
        rank->input.unread = (unsigned char)getc_unlocked(stream);
    for (int i = 0; i < STANDARD_STREAMS; i++) {
        rank->input.variables[i] = *variables[i];
        rank->input.failed[i] = ours[i]->_flags & _IO_ERR_SEEN;
        ours[i]->_flags &= ~(_IO_ERR_SEEN | _IO_EOF_SEEN);
    }
}

void output_restore_input(const program_rank_t *rank)
{
    if (rank->input.has_unread)
        ungetc(rank->input.unread, ours[STDIN_FILENO]);
    if (rank->input.ended)
        ours[STDIN_FILENO]->_flags |= _IO_EOF_SEEN;
    for (int i = 0; i < STANDARD_STREAMS; i++) {
        if (rank->input.failed[i])
            ours[i]->_flags |= _IO_ERR_SEEN;
        if (rank->input.variables[i])
            *variables[i] = rank->input.variables[i];
    }
}

static const char *mark_of_reports;

void output_name_reports(const char *mark)
{
    mark_of_reports = mark;
}

static bool needs_name(const char *line, size_t size)
{
    return interpreter_begins_traceback(line, size) ||
           (mark_of_reports && memmem(line, size, mark_of_reports, strlen(mark_of_reports)));
}

void output_show(uint32_t process, pmix_iof_channel_t channel, const char *data, size_t size)
{
    const cluster_job_t *job = cluster_job_of(the_world->cluster, process);
    bool is_out = channel == PMIX_FWD_STDOUT_CHANNEL;
    FILE *out = real_streams[is_out ? STDOUT_FILENO : STDERR_FILENO];
    if (is_out)
        runtime.options->printed(runtime.options->observer, process, data, size);
    if (runtime.options->quiet)
        return;
    watchdog_suspend(true);
    if (runtime.options->tag_output)
        fprintf(out, "[%s,%u]<%s>: ", job->nspace, process - job->first_process,
                is_out ? "stdout" : "stderr");
    else if (!is_out && needs_name(data, size))
        fprintf(out, "%s:%u: ", job->nspace, process - job->first_process);
    bool written = fwrite(data, 1, size, out) == size && fflush(out) == 0;
    watchdog_suspend(false);
    if (!written) {
        char *how = mem_format("cannot write to standard %s: %s", is_out ? "output" : "error",
                               strerror(errno));
        runtime.options->failure(runtime.options->observer, process, FAILURE_REFUSED, how);
        free(how);
        parts_get(&runtime.parts, &lost_part);
    }
}

/* Only a tool can redirect a stream, so without one the host is left out of it. */
static bool is_forwarded(void)
{
    const cluster_t *cluster = the_world->cluster;
    for (const cluster_job_t *job = cluster->jobs; job < cluster->jobs + cluster->job_count; job++)
        if (job->tool)
            return true;
    return false;
}

static void end_line(program_rank_t *rank, int descriptor, bytes_t *line)
{
    pmix_iof_channel_t channel =
        descriptor == STDOUT_FILENO ? PMIX_FWD_STDOUT_CHANNEL : PMIX_FWD_STDERR_CHANNEL;
    if (line->data[line->size - 1] != '\n' && !runtime.options->exact_output)
        bytes_add(line, "\n", 1);
    if (current_thread && current_thread->rank == rank && is_forwarded())
        port_write(channel, line->data, line->size);
    else
        streams_show(NULL, rank->process, channel, line->data, line->size);
    line->size = 0;
}

ssize_t output_write(int descriptor, const char *data, size_t size)
{
    program_rank_t *rank = current_thread->rank;
    start_note_effect();
    bytes_t *line = (bytes_t *)parts_get(&rank->parts, &pending_part) + descriptor;
    for (const char *at = data, *end = data + size; at < end;) {
        const char *newline = memchr(at, '\n', (size_t)(end - at)),
                   *next = newline ? newline + 1 : end;
        bytes_add(line, at, (size_t)(next - at));
        if (newline || line->size >= LONGEST_LINE)
            end_line(rank, descriptor, line);
        at = next;
    }
    /* The run is over. A rank that wrote on would be left to the watchdog, which may have to stop
     * it inside the C library. */
    if (parts_find(&runtime.parts, &lost_part))
        engine_quit(the_world->engine);
    return (ssize_t)size;
}

void output_finish(program_rank_t *rank)
{
    bytes_t *lines = parts_find(&rank->parts, &pending_part);
    for (int descriptor = STDOUT_FILENO; lines && descriptor < STANDARD_STREAMS; descriptor++)
        if (lines[descriptor].size)
            end_line(rank, descriptor, &lines[descriptor]);
}

static ssize_t read_forwarded(rank_thread_t *self, char *data, size_t size)
{
    bytes_t *unread = parts_get(&self->rank->parts, &pending_part);
    while (port_read(unread) && !unread->size)
        rank_thread_wait(self, NULL, virtual_now() + INPUT_POLL);
    size = size < unread->size ? size : unread->size;
    if (size) {
        memcpy(data, unread->data, size);
        memmove(unread->data, unread->data + size, unread->size -= size);
    }
    return (ssize_t)size;
}

/* Our parent may have left O_NONBLOCK on it. */
static ssize_t read_real_input(char *data, size_t size, off_t offset)
{
    for (;;) {
        ssize_t got = runtime.options->shares_input ? input_read(data, size, offset)
                                                    : read(STDIN_FILENO, data, size);
        if (got >= 0 || errno != EAGAIN)
            return got;
        poll(&(struct pollfd){.fd = STDIN_FILENO, .events = POLLIN}, 1, -1);
    }
}

/* As under a launcher, the first rank has our input, and the others none. */
ssize_t output_read(char *data, size_t size)
{
    INTERCEPT(intercept, "read");
    uint32_t first = 0;
    start_note_effect();
    if (is_forwarded())
        return read_forwarded(intercept.thread, data, size);
    while (!rank_at(first))
        first++;
    if (rank_at(first) != intercept.thread->rank)
        return 0;
    watchdog_suspend(true);
    off_t *offset = parts_get(&runtime.parts, &offset_part);
    /* These descriptors are the simulator's. */
    current_thread = NULL;
    ssize_t got = read_real_input(data, size, *offset);
    current_thread = intercept.thread;
    watchdog_suspend(false);
    *offset += got > 0 ? got : 0;
    return got;
}

/* A stream's cookie is its descriptor. A rank without a table has redirected nothing, and is spared
 * the table. */
static ssize_t write_stream(void *cookie, const char *data, size_t size)
{
    int descriptor = (int)(intptr_t)cookie;
    if (!current_thread)
        return descriptor < STANDARD_STREAMS
                   ? (ssize_t)fwrite(data, 1, size, real_streams[descriptor])
                   : 0;
    if (!descriptor_table_find(current_thread->rank))
        return output_write(descriptor, data, size);
    /* Other ranks use a standard stream while this one waits, so its one byte of buffer is left
     * empty. */
    char byte = *data;
    if (descriptor < STANDARD_STREAMS && data == ours[descriptor]->_IO_buf_base) {
        ours[descriptor]->_IO_write_ptr = ours[descriptor]->_IO_write_base;
        data = &byte;
    }
    size_t done = 0;
    for (ssize_t last; done < size && (last = write(descriptor, data + done, size - done)) > 0;)
        done += (size_t)last;
    return (ssize_t)done;
}

static ssize_t read_stream(void *cookie, char *data, size_t size)
{
    FILE *shared = ours[STDIN_FILENO];
    if (!current_thread)
        return 0;
    if (data != shared->_IO_buf_base)
        return read((int)(intptr_t)cookie, data, size);
    /* Other ranks use `stdin` and its one byte of buffer while this one waits. The C library
     * expects the stream as it left it. */
    char byte = 0;
    ssize_t got = read(STDIN_FILENO, &byte, 1);
    *data = byte;
    shared->_IO_read_ptr = shared->_IO_read_end = shared->_IO_read_base = data;
    return got;
}

static int seek_stream(void *cookie, off64_t *offset, int whence)
{
    *offset = lseek((int)(intptr_t)cookie, *offset, whence);
    return *offset < 0 ? -1 : 0;
}

FILE *output_stream_on(int descriptor, const char *mode)
{
    void *cookie = (void *)(intptr_t)descriptor; /* NOLINT(performance-no-int-to-ptr) */
    FILE *stream = mem_checked(REAL(fopencookie)(
        cookie, mode, (cookie_io_functions_t){read_stream, write_stream, seek_stream, NULL}));
    stream->_fileno = descriptor;
    return stream;
}

/* Before any other library starts, since C++'s keeps the streams that it finds. They have no
 * buffers, which ranks would share. */
__attribute__((constructor)) static void make_streams(void)
{
    for (int i = 0; i < STANDARD_STREAMS; i++) {
        real_streams[i] = *variables[i];
        ours[i] = output_stream_on(i, i ? "w" : "r");
        setvbuf(ours[i], NULL, _IONBF, 0);
    }
    output_lend_streams(true);
}

bool output_is_lent(const FILE *stream)
{
    return current_thread && (stream == ours[0] || stream == ours[1] || stream == ours[2]);
}
