#include "sim/program/preload/output.h"

#include "api/core/port_io.h"
#include "sim/program/input.h"
#include "sim/program/preload/interpreter.h"
#include "sim/program/preload/stand_in.h"
#include "sim/program/preload/watchdog.h"
#include "sim/world/streams.h"

#include <errno.h>
#include <unistd.h>

enum { STREAMS = 3, LONGEST_LINE = 1 << 20, INPUT_POLL = 1000 };

static FILE **const variables[STREAMS] = {&stdin, &stdout, &stderr};
static FILE *ours[STREAMS], *real_streams[STREAMS];

/* What a guest has been sent and has not read, and then its unfinished lines. */
static void release_pending(void *pending)
{
    for (int i = 0; i < STREAMS; i++)
        free(((bytes_t *)pending)[i].data);
}

static const part_kind_t pending_part = {STREAMS * sizeof(bytes_t), release_pending};
/* How much of our input this run has read. */
static const part_kind_t offset_part = {sizeof(off_t), NULL};
/* A run has this once its output cannot be written. */
static const part_kind_t lost_part = {sizeof(bool), NULL};

void output_lend_streams(bool lent)
{
    for (int i = 0; i < STREAMS; i++)
        *variables[i] = lent ? ours[i] : real_streams[i];
}

void output_put_input_away(guest_t *guest)
{
    FILE *stream = ours[STDIN_FILENO];
    guest->input.ended = feof_unlocked(stream);
    guest->input.has_unread = stream->_IO_read_ptr < stream->_IO_read_end;
    if (guest->input.has_unread)
        guest->input.unread = (unsigned char)getc_unlocked(stream);
    clearerr_unlocked(stream);
}

void output_take_input_out(const guest_t *guest)
{
    if (guest->input.has_unread)
        ungetc(guest->input.unread, ours[STDIN_FILENO]);
    if (guest->input.ended)
        ours[STDIN_FILENO]->_flags |= _IO_EOF_SEEN;
}

void output_show(uint32_t process, pmix_iof_channel_t channel, const char *data, size_t size)
{
    const cluster_job_t *job = cluster_job_of(the_world->cluster, process);
    bool is_out = channel == PMIX_FWD_STDOUT_CHANNEL;
    FILE *out = real_streams[is_out ? STDOUT_FILENO : STDERR_FILENO];
    if (is_out)
        house.options->printed(house.options->observer, process, data, size);
    if (house.options->quiet)
        return;
    watchdog_excuse(true);
    if (house.options->tag_output)
        fprintf(out, "[%s,%u]<%s>: ", job->nspace, process - job->first_process,
                is_out ? "stdout" : "stderr");
    else if (!is_out && interpreter_begins_traceback(data, size))
        fprintf(out, "%s:%u: ", job->nspace, process - job->first_process);
    bool written = fwrite(data, 1, size, out) == size && fflush(out) == 0;
    watchdog_excuse(false);
    if (!written) {
        char *how = mem_format("cannot write to standard %s: %s", is_out ? "output" : "error",
                               strerror(errno));
        house.options->failure(house.options->observer, process, FAILURE_REFUSED, how);
        free(how);
        parts_get(&house.parts, &lost_part);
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

static void end_line(guest_t *guest, int descriptor, bytes_t *line)
{
    pmix_iof_channel_t channel =
        descriptor == STDOUT_FILENO ? PMIX_FWD_STDOUT_CHANNEL : PMIX_FWD_STDERR_CHANNEL;
    if (line->data[line->size - 1] != '\n')
        bytes_add(line, "\n", 1);
    if (strand_current && strand_current->guest == guest && is_forwarded())
        port_write(channel, line->data, line->size);
    else
        streams_show(NULL, guest->process, channel, line->data, line->size);
    line->size = 0;
}

ssize_t output_write(int descriptor, const char *data, size_t size)
{
    guest_t *guest = strand_current->guest;
    bytes_t *line = (bytes_t *)parts_get(&guest->parts, &pending_part) + descriptor;
    for (const char *at = data, *end = data + size; at < end;) {
        const char *newline = memchr(at, '\n', (size_t)(end - at)),
                   *next = newline ? newline + 1 : end;
        bytes_add(line, at, (size_t)(next - at));
        if (newline || line->size >= LONGEST_LINE)
            end_line(guest, descriptor, line);
        at = next;
    }
    /* The run is over. A rank that wrote on would be left to the watchdog, which may have to stop
     * it inside the C library. */
    if (parts_find(&house.parts, &lost_part))
        engine_quit(the_world->engine);
    return (ssize_t)size;
}

void output_finish(guest_t *guest)
{
    bytes_t *lines = parts_find(&guest->parts, &pending_part);
    for (int descriptor = STDOUT_FILENO; lines && descriptor < STREAMS; descriptor++)
        if (lines[descriptor].size)
            end_line(guest, descriptor, &lines[descriptor]);
}

static ssize_t read_forwarded(strand_t *self, char *data, size_t size)
{
    bytes_t *unread = parts_get(&self->guest->parts, &pending_part);
    while (port_read(unread) && !unread->size)
        strand_wait(self, NULL, strand_now() + INPUT_POLL);
    size = size < unread->size ? size : unread->size;
    if (size) {
        memcpy(data, unread->data, size);
        memmove(unread->data, unread->data + size, unread->size -= size);
    }
    return (ssize_t)size;
}

/* As under a launcher, the first rank has our input, and the others none. */
ssize_t output_read(char *data, size_t size)
{
    VISIT(visit, "read");
    uint32_t first = 0;
    if (is_forwarded())
        return read_forwarded(visit.strand, data, size);
    while (!guest_at(first))
        first++;
    if (guest_at(first) != visit.strand->guest)
        return 0;
    watchdog_excuse(true);
    off_t *offset = parts_get(&house.parts, &offset_part);
    ssize_t got = house.options->shares_input ? input_read(data, size, *offset)
                                              : REAL(read)(STDIN_FILENO, data, size);
    watchdog_excuse(false);
    *offset += got > 0 ? got : 0;
    return got;
}

static ssize_t write_stream(void *cookie, const char *data, size_t size)
{
    int descriptor = (int)((FILE **)cookie - ours);
    return strand_current ? output_write(descriptor, data, size)
                          : (ssize_t)fwrite(data, 1, size, real_streams[descriptor]);
}

static ssize_t read_stream(void *cookie, char *data, size_t size)
{
    return strand_current ? output_read(data, size) : 0;
}

/* Before any other library starts, since C++'s keeps the streams that it finds. They have no
 * buffers, which guests would share. */
__attribute__((constructor)) static void make_streams(void)
{
    for (int i = 0; i < STREAMS; i++) {
        real_streams[i] = *variables[i];
        ours[i] = mem_checked(
            fopencookie((void *)&ours[i], i ? "w" : "r",
                        (cookie_io_functions_t){.read = read_stream, .write = write_stream}));
        ours[i]->_fileno = i;
        setvbuf(ours[i], NULL, _IONBF, 0);
    }
    output_lend_streams(true);
}

static bool is_ours(const FILE *stream)
{
    return strand_current && (stream == ours[0] || stream == ours[1] || stream == ours[2]);
}

STAND_IN int fclose(FILE *stream)
{
    return is_ours(stream) ? 0 : REAL(fclose)(stream);
}

STAND_IN int setvbuf(FILE *stream, char *buffer, int mode, size_t size)
{
    return is_ours(stream) ? 0 : REAL(setvbuf)(stream, buffer, mode, size);
}

STAND_IN void setbuffer(FILE *stream, char *buffer, size_t size)
{
    setvbuf(stream, buffer, buffer ? _IOFBF : _IONBF, size);
}

STAND_IN void setbuf(FILE *stream, char *buffer)
{
    setbuffer(stream, buffer, BUFSIZ);
}

STAND_IN void setlinebuf(FILE *stream)
{
    setvbuf(stream, NULL, _IOLBF, 0);
}

STAND_IN FILE *freopen(const char *path, const char *mode, FILE *stream)
{
    if (is_ours(stream))
        guest_refuse("reopens a standard stream");
    return REAL(freopen)(path, mode, stream);
}

/* std::ios_base::sync_with_stdio, which would give C++'s streams buffers. */
STAND_IN bool _ZNSt8ios_base15sync_with_stdioEb(bool sync)
{
    return true;
}
