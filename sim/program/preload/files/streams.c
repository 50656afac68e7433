/* The FILE streams that a rank opens. The C library keeps one list of them all, so we keep one for
 * each rank.
 *
 * A stream on a real file is an ordinary one, which borrows the kernel's descriptor. One on a
 * virtual file reads and writes through our stand-ins. */
#include "sim/program/preload/files/files.h"

#include "sim/program/preload/output.h"

#include <stdio_ext.h>
#include <utlist.h>

enum { NEW_FILE_MODE = 0666 };

typedef struct rank_stream {
    FILE *file;
    int descriptor; /* -1 if it has none, as those of fmemopen and fopencookie */
    bool is_real;
    struct rank_stream *next; /* among the real ones on that descriptor */
} rank_stream_t;

typedef struct {
    map_t by_file;
    map_t real_by_descriptor; /* the first of each */
} rank_streams_t;

/* Without a descriptor, the C library frees a stream and neither writes nor closes anything. */
static void discard(void *argument)
{
    rank_stream_t *stream = argument;
    __fpurge(stream->file);
    stream->file->_fileno = -1;
    REAL(fclose)(stream->file);
    free(stream);
}

static void release_streams(void *part)
{
    rank_streams_t *streams = part;
    map_clear(&streams->real_by_descriptor, NULL);
    map_clear(&streams->by_file, discard);
}

static const part_kind_t streams_part = {sizeof(rank_streams_t), release_streams};

static bool has_none_open(const void *part)
{
    return !((const rank_streams_t *)part)->by_file.entries;
}

INHERITED_PART(streams_part, NULL, has_none_open);

static void discard_all(program_rank_t *rank)
{
    release_streams(parts_get(&rank->parts, &streams_part));
}

static rank_streams_t *own_streams(void)
{
    static rank_streams_t none;
    rank_streams_t *streams =
        current_thread ? parts_find(&current_thread->rank->parts, &streams_part) : NULL;
    return streams ? streams : &none;
}

static rank_stream_t *stream_of(FILE *file)
{
    return map_get(&own_streams()->by_file, (const void *)&file, sizeof(FILE *));
}

static rank_stream_t *first_real_on(int descriptor)
{
    return map_get(&own_streams()->real_by_descriptor, &descriptor, sizeof(descriptor));
}

/* Passes NULL on. */
static FILE *keep(FILE *file, int descriptor, bool is_real)
{
    static const rank_hooks_t hooks = {.ended = discard_all};
    if (!file)
        return NULL;
    rank_add_hooks(current_thread->rank, &hooks);
    rank_streams_t *streams = parts_get(&current_thread->rank->parts, &streams_part);
    rank_stream_t *stream = NEW(rank_stream_t);
    *stream = (rank_stream_t){.file = file, .descriptor = descriptor, .is_real = is_real};
    map_put(&streams->by_file, (const void *)&file, sizeof(FILE *), stream);
    if (is_real)
        stream->next =
            map_put(&streams->real_by_descriptor, &descriptor, sizeof(descriptor), stream);
    return file;
}

static void forget(rank_stream_t *stream)
{
    map_t *real = &own_streams()->real_by_descriptor;
    map_remove(&own_streams()->by_file, (const void *)&stream->file, sizeof(FILE *));
    if (!stream->is_real)
        return;
    rank_stream_t *first = map_remove(real, &stream->descriptor, sizeof(int));
    LL_DELETE(first, stream);
    if (first)
        map_put(real, &stream->descriptor, sizeof(int), first);
}

void streams_follow(int descriptor, int real)
{
    for (rank_stream_t *stream = first_real_on(descriptor); stream; stream = stream->next)
        stream->file->_fileno = real;
}

bool stream_is_virtual(FILE *file)
{
    const rank_stream_t *stream = stream_of(file);
    return output_is_lent(file) || (stream && stream->descriptor >= 0 && !stream->is_real);
}

bool streams_need_real(int descriptor)
{
    return first_real_on(descriptor);
}

/* The flags of open for a mode of fopen, or -1 with errno set. */
static int flags_of(const char *mode)
{
    size_t length = strcspn(mode, ",");
    int flags = 0, access = *mode == 'r' ? O_RDONLY : O_WRONLY;
    if (*mode == 'w')
        flags = O_CREAT | O_TRUNC;
    else if (*mode == 'a')
        flags = O_CREAT | O_APPEND;
    else if (*mode != 'r')
        return fail_with(EINVAL);
    flags |= memchr(mode, 'x', length) ? O_EXCL : 0;
    flags |= memchr(mode, 'e', length) ? O_CLOEXEC : 0;
    return flags | (memchr(mode, '+', length) ? O_RDWR : access);
}

static int open_for_stream(const char *path, const char *mode)
{
    int flags = flags_of(mode);
    if (flags < 0)
        return -1;
    if (strstr(mode, ",ccs="))
        rank_refuse("opens a stream with a character set");
    int descriptor = open(path, flags, NEW_FILE_MODE);
    if (descriptor >= 0 && flags & O_APPEND && (flags & O_ACCMODE) == O_WRONLY)
        lseek(descriptor, 0, SEEK_END);
    return descriptor;
}

STAND_IN FILE *fdopen(int descriptor, const char *mode)
{
    FOR_RANK(fdopen, descriptor, mode);
    const open_file_t *file = descriptor_virtual_file(descriptor);
    if (!file)
        return keep(REAL(fdopen)(real_descriptor(descriptor), mode), descriptor, true);
    int flags = flags_of(mode), access = file->flags & O_ACCMODE;
    if (flags < 0 || (access != O_RDWR && access != (flags & O_ACCMODE))) {
        errno = EINVAL;
        return NULL;
    }
    return keep(output_stream_on(descriptor, mode), descriptor, false);
}

/* Passes on a descriptor of -1, and closes any other on failure. */
static FILE *stream_for_new(int descriptor, const char *mode)
{
    FILE *file = descriptor < 0 ? NULL : fdopen(descriptor, mode);
    if (!file)
        descriptor_close(descriptor);
    return file;
}

STAND_IN FILE *fopen(const char *path, const char *mode)
{
    FOR_RANK(fopen, path, mode);
    return stream_for_new(path ? open_for_stream(path, mode) : fail_with(EFAULT), mode);
}

STAND_IN FILE *tmpfile(void)
{
    FOR_RANK(tmpfile);
    return stream_for_new(real_file_open_temporary(), "w+");
}

STAND_IN FILE *fmemopen(void *data, size_t size, const char *mode)
{
    FOR_RANK(fmemopen, data, size, mode);
    return keep(REAL(fmemopen)(data, size, mode), -1, false);
}

STAND_IN FILE *fopencookie(void *cookie, const char *mode, cookie_io_functions_t functions)
{
    FOR_RANK(fopencookie, cookie, mode, functions);
    return keep(REAL(fopencookie)(cookie, mode, functions), -1, false);
}

STAND_IN int fileno(FILE *file)
{
    const rank_stream_t *stream = stream_of(file);
    return stream && stream->descriptor >= 0 ? stream->descriptor : REAL(fileno)(file);
}

STAND_IN int fclose(FILE *file)
{
    FOR_RANK(fclose, file);
    if (output_is_lent(file))
        return close(fileno(file));
    rank_stream_t *stream = stream_of(file);
    if (!stream)
        return REAL(fclose)(file);
    int descriptor = stream->descriptor;
    if (descriptor < 0) {
        forget(stream);
        free(stream);
        return REAL(fclose)(file);
    }
    /* The rank may end while this waits, and must then still own the stream. */
    int result = fflush(file), error = errno;
    forget(stream);
    discard(stream);
    errno = error;
    return close(descriptor) == 0 ? result : EOF;
}

/* Gives a real stream another mode, and a clean state. */
static void reset(FILE *file, const char *mode, int descriptor)
{
    const char plain_mode[] = {*mode, strchr(mode, '+') ? '+' : '\0', '\0'};
    file->_fileno = -1;
    real_file_check_room(REAL(freopen)("/dev/null", plain_mode, file) ? file->_fileno : -1);
    REAL(close)(file->_fileno);
    streams_follow(descriptor, real_descriptor(descriptor));
    fseek(file, lseek(descriptor, 0, SEEK_CUR), SEEK_SET);
}

STAND_IN FILE *freopen(const char *path, const char *mode, FILE *file)
{
    FOR_RANK(freopen, path, mode, file);
    const rank_stream_t *stream = stream_of(file);
    bool is_standard = output_is_lent(file);
    if (is_standard ? (*mode == 'r') != (fileno(file) == STDIN_FILENO)
                    : !stream || !stream->is_real)
        rank_refuse("reopens a stream that is no file, or turns a standard stream round");
    int descriptor = fileno(file);
    char own_path[sizeof("/dev/fd/2147483647")];
    snprintf(own_path, sizeof(own_path), "/dev/fd/%d", descriptor);
    fflush(file);
    int opened = open_for_stream(path ? path : own_path, mode);
    if (opened < 0) {
        descriptor_close(descriptor);
        return NULL;
    }
    if (opened != descriptor) {
        dup3(opened, descriptor, flags_of(mode) & O_CLOEXEC);
        close(opened);
    }
    __fpurge(file);
    clearerr(file);
    if (!is_standard)
        reset(file, mode, descriptor);
    return file;
}

/* A flush may wait, and another thread close streams meanwhile, so this goes by a copy. */
static int flush_all(void)
{
    FILE **files = NULL;
    size_t count = 0;
    int result = 0;
    const rank_stream_t *stream;
    MAP_EACH (&own_streams()->by_file, stream)
        if (__fpending(stream->file))
            *PUSH(files, count) = stream->file;
    while (count--)
        if (stream_of(files[count]) && REAL(fflush)(files[count]) != 0)
            result = EOF;
    free((void *)files);
    return result;
}

STAND_IN int fflush(FILE *file)
{
    return current_thread && !file ? flush_all() : REAL(fflush)(file);
}

STAND_IN int fcloseall(void)
{
    return current_thread ? flush_all() : REAL(fcloseall)();
}

STAND_IN void _flushlbf(void)
{
    const rank_stream_t *stream;
    MAP_EACH (&own_streams()->by_file, stream)
        if (__flbf(stream->file))
            fflush(stream->file);
}

ALSO_NAMED(fopen, fopen64);
ALSO_NAMED(freopen, freopen64);
ALSO_NAMED(tmpfile, tmpfile64);
ALSO_NAMED(fileno, fileno_unlocked);
ALSO_NAMED(fflush, fflush_unlocked);
