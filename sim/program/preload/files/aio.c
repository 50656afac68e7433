/* POSIX asynchronous I/O. The C library's would start real threads, so each request is carried out
 * at once. Its aio_error, aio_return and aio_suspend then find the result where they expect it. */
#include "sim/program/preload/files/files.h"

#include "sim/program/preload/rank_thread.h"

#include <aio.h>

static void *run_notification(void *argument)
{
    struct sigevent event = *(struct sigevent *)argument;
    free(argument);
    event.sigev_notify_function(event.sigev_value);
    return NULL;
}

static void notify(const struct sigevent *event)
{
    if (event->sigev_notify == SIGEV_THREAD)
        rank_thread_start(current_thread->rank, run_notification, mem_copy(event, sizeof(*event)),
                          DEFAULT_STACK_SIZE);
    else if (event->sigev_notify == SIGEV_SIGNAL && event->sigev_signo)
        sigqueue(getpid(), event->sigev_signo, event->sigev_value);
}

/* Returns whether it has succeeded. */
static bool complete(struct aiocb *request, ssize_t result)
{
    request->__error_code = result < 0 ? errno : 0;
    request->__return_value = result;
    notify(&request->aio_sigevent);
    return result >= 0;
}

static bool carry_out(struct aiocb *request, int operation)
{
    int descriptor = request->aio_fildes;
    void *data = (void *)request->aio_buf;
    const open_file_t *file = descriptor_virtual_file(descriptor);
    if (file && file->kind != &standard_stream_kind)
        rank_refuse(mem_format("calls %s on %s", current_thread->in_call.name, file->kind->name));
    size_t size = request->aio_nbytes;
    if (operation == LIO_READ)
        return complete(request, file ? read(descriptor, data, size)
                                      : pread(descriptor, data, size, request->aio_offset));
    return complete(request, file ? write(descriptor, data, size)
                                  : pwrite(descriptor, data, size, request->aio_offset));
}

STAND_IN int aio_read(struct aiocb *request)
{
    FOR_RANK(aio_read, request);
    carry_out(request, LIO_READ);
    return 0;
}

STAND_IN int aio_write(struct aiocb *request)
{
    FOR_RANK(aio_write, request);
    carry_out(request, LIO_WRITE);
    return 0;
}

STAND_IN int aio_fsync(int operation, struct aiocb *request)
{
    FOR_RANK(aio_fsync, operation, request);
    if (operation != O_SYNC && operation != O_DSYNC)
        return fail_with(EINVAL);
    if (!descriptor_entry(request->aio_fildes))
        return fail_with(EBADF);
    complete(request, fsync(request->aio_fildes));
    return 0;
}

STAND_IN int aio_cancel(int descriptor, struct aiocb *request)
{
    FOR_RANK(aio_cancel, descriptor, request);
    return descriptor_entry(descriptor) ? AIO_ALLDONE : fail_with(EBADF);
}

STAND_IN int lio_listio(int mode, struct aiocb *const requests[restrict], int count,
                        struct sigevent *restrict event)
{
    FOR_RANK(lio_listio, mode, requests, count, event);
    bool succeeded = true;
    if (mode != LIO_WAIT && mode != LIO_NOWAIT)
        return fail_with(EINVAL);
    for (int i = 0; i < count; i++)
        if (requests[i] && requests[i]->aio_lio_opcode != LIO_NOP)
            succeeded &= carry_out(requests[i], requests[i]->aio_lio_opcode);
    if (mode == LIO_WAIT)
        return succeeded ? 0 : fail_with(EIO);
    if (event)
        notify(event);
    return 0;
}

ALSO_NAMED(aio_read, aio_read64);
ALSO_NAMED(aio_write, aio_write64);
ALSO_NAMED(aio_fsync, aio_fsync64);
ALSO_NAMED(aio_cancel, aio_cancel64);
ALSO_NAMED(lio_listio, lio_listio64);
