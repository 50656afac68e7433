/* read, write and their kin. */
#include "sim/program/preload/files/files.h"

#include <sys/uio.h>

/* A standard stream is left out, since the C library may be in the middle of a line. */
static void charge_for(const open_file_kind_t *kind)
{
    if (kind != &standard_stream_kind)
        rank_thread_charge(current_thread);
}

static ssize_t transfer_parts(open_file_t *file, bool writing, const struct iovec *parts, int count)
{
    if (count < 0 || count > IOV_MAX)
        return fail_with(EINVAL);
    const open_file_kind_t *kind = file->kind;
    struct msghdr message = {.msg_iov = (struct iovec *)parts, .msg_iovlen = (size_t)count};
    ssize_t result =
        writing ? open_file_write(file, &message, 0) : open_file_read(file, &message, 0);
    charge_for(kind);
    return result;
}

STAND_IN ssize_t read(int descriptor, void *data, size_t size)
{
    INTERCEPT(intercept, "read");
    open_file_t *file = descriptor_virtual_file(descriptor);
    return file ? transfer_parts(file, false, &(struct iovec){data, size}, 1)
                : REAL(read)(real_descriptor(descriptor), data, size);
}

STAND_IN ssize_t write(int descriptor, const void *data, size_t size)
{
    INTERCEPT(intercept, "write");
    open_file_t *file = descriptor_virtual_file(descriptor);
    return file ? transfer_parts(file, true, &(struct iovec){(void *)data, size}, 1)
                : REAL(write)(real_descriptor(descriptor), data, size);
}

STAND_IN ssize_t readv(int descriptor, const struct iovec *parts, int count)
{
    INTERCEPT(intercept, "readv");
    open_file_t *file = descriptor_virtual_file(descriptor);
    return file ? transfer_parts(file, false, parts, count)
                : REAL(readv)(real_descriptor(descriptor), parts, count);
}

STAND_IN ssize_t writev(int descriptor, const struct iovec *parts, int count)
{
    INTERCEPT(intercept, "writev");
    open_file_t *file = descriptor_virtual_file(descriptor);
    return file ? transfer_parts(file, true, parts, count)
                : REAL(writev)(real_descriptor(descriptor), parts, count);
}

STAND_IN ssize_t preadv2(int descriptor, const struct iovec *parts, int count, off_t offset,
                         int flags)
{
    INTERCEPT(intercept, "preadv2");
    return offset == -1 && descriptor_virtual_file(descriptor)
               ? readv(descriptor, parts, count)
               : REAL(preadv2)(real_descriptor(descriptor), parts, count, offset, flags);
}

STAND_IN ssize_t pwritev2(int descriptor, const struct iovec *parts, int count, off_t offset,
                          int flags)
{
    INTERCEPT(intercept, "pwritev2");
    return offset == -1 && descriptor_virtual_file(descriptor)
               ? writev(descriptor, parts, count)
               : REAL(pwritev2)(real_descriptor(descriptor), parts, count, offset, flags);
}

ALSO_NAMED(preadv2, preadv64v2);
ALSO_NAMED(pwritev2, pwritev64v2);

STAND_IN ssize_t __read_chk(int descriptor, void *data, size_t size, size_t room)
{
    INTERCEPT(intercept, "read");
    if (size > room)
        __chk_fail();
    return read(descriptor, data, size);
}

STAND_IN ssize_t __pread_chk(int descriptor, void *data, size_t size, off_t offset, size_t room)
{
    if (size > room)
        __chk_fail();
    return pread(descriptor, data, size, offset);
}

ALSO_NAMED(__pread_chk, __pread64_chk);

STAND_IN int vdprintf(int descriptor, const char *format, va_list arguments)
{
    FOR_RANK(vdprintf, descriptor, format, arguments);
    char *text;
    int size = vasprintf(&text, format, arguments);
    if (size < 0)
        return -1;
    ssize_t done = 0, last = 0;
    while (done < size && (last = write(descriptor, text + done, (size_t)(size - done))) > 0)
        done += last;
    free(text);
    return last < 0 ? -1 : size;
}

STAND_IN int __vdprintf_chk(int descriptor, int level, const char *format, va_list arguments)
{
    INTERCEPT(intercept, "vdprintf");
    return vdprintf(descriptor, format, arguments);
}

STAND_IN int dprintf(int descriptor, const char *format, ...)
{
    INTERCEPT(intercept, "dprintf");
    va_list arguments;
    va_start(arguments, format);
    int size = vdprintf(descriptor, format, arguments);
    va_end(arguments);
    return size;
}

STAND_IN int __dprintf_chk(int descriptor, int level, const char *format, ...)
{
    INTERCEPT(intercept, "dprintf");
    va_list arguments;
    va_start(arguments, format);
    int size = vdprintf(descriptor, format, arguments);
    va_end(arguments);
    return size;
}

SYSTEM_CALL(read, read(INT_ARGUMENT(0), word[1], (size_t)word[2]));
SYSTEM_CALL(write, write(INT_ARGUMENT(0), word[1], (size_t)word[2]));
SYSTEM_CALL(readv, readv(INT_ARGUMENT(0), word[1], INT_ARGUMENT(2)));
SYSTEM_CALL(writev, writev(INT_ARGUMENT(0), word[1], INT_ARGUMENT(2)));
/* The offset's upper half, word[4], is unused where a word has 64 bits. */
SYSTEM_CALL(preadv2,
            preadv2(INT_ARGUMENT(0), word[1], INT_ARGUMENT(2), (off_t)word[3], INT_ARGUMENT(5)));
SYSTEM_CALL(pwritev2,
            pwritev2(INT_ARGUMENT(0), word[1], INT_ARGUMENT(2), (off_t)word[3], INT_ARGUMENT(5)));
