/* pthread_exit and cancellation, which unwind the thread's stack.
 *
 * C++, and C built with -fexceptions, have their clean-up handlers run by the unwinder. Other C
 * registers a jump buffer for each, and hands back to __pthread_unwind_next when it has run. */
#include "sim/program/preload/libc/libc.h"
#include "sim/program/preload/rank_thread.h"

#include <setjmp.h>
#include <unwind.h>

/* The first word of its padding points to the next outer one. */
typedef __pthread_unwind_buf_t cleanup_buffer_t;

typedef struct {
    cleanup_buffer_t *innermost;
    bool requested, disabled, ending;
    int type;
    void *result;
    struct _Unwind_Exception exception;
} cancellation_t;

static cancellation_t *cancellation_of(rank_thread_t *thread)
{
    static const part_kind_t kind = {sizeof(cancellation_t), NULL};
    return parts_get(&thread->parts, &kind);
}

/* Runs the innermost handler that is registered, or ends the thread if there is none. */
static _Noreturn void run_next_handler(void)
{
    cancellation_t *own = cancellation_of(current_thread);
    void *buffer = own->innermost;
    if (buffer)
        REAL(_longjmp)(buffer, 1);
    void *result = own->result;
    /* The progress thread outlives this. */
    *own = (cancellation_t){.ending = current_thread->number != 0};
    rank_thread_exit(result);
}

static _Unwind_Reason_Code stop_at_handler(int version, _Unwind_Action actions,
                                           _Unwind_Exception_Class class,
                                           struct _Unwind_Exception *exception,
                                           struct _Unwind_Context *frame, void *argument)
{
    const cancellation_t *own = argument;
    if (actions & _UA_END_OF_STACK ||
        (own->innermost &&
         _Unwind_GetCFA(frame) >= jump_target(own->innermost->__cancel_jmp_buf->__cancel_jmp_buf)))
        run_next_handler();
    return _URC_NO_REASON;
}

/* As with the C library's, `catch (...)` has to throw it on. */
static void on_swallowed(_Unwind_Reason_Code reason, struct _Unwind_Exception *exception)
{
    fputs("FATAL: exception not rethrown\n", stderr);
    abort();
}

static _Noreturn void unwind(void)
{
    cancellation_t *own = cancellation_of(current_thread);
    /* The program's frames need the shared unwinder, and ours the one that is linked in. Each sets
     * up its tables on its first walk. Without the shared one, no frame has a landing pad. */
    __typeof__(_Unwind_ForcedUnwind) *shared = dlsym(RTLD_DEFAULT, "_Unwind_ForcedUnwind");
    image_caller();
    own->exception = (struct _Unwind_Exception){.exception_cleanup = on_swallowed};
    if (shared)
        shared(&own->exception, stop_at_handler, own);
    run_next_handler();
}

STAND_IN void pthread_exit(void *result)
{
    if (!current_thread) {
        REAL(pthread_exit)(result);
        abort();
    }
    cancellation_t *own = cancellation_of(current_thread);
    own->result = result;
    own->ending = true;
    current_thread->cancelled = false;
    current_thread->in_call = (program_call_t){0};
    unwind();
}

STAND_IN void __pthread_register_cancel(cleanup_buffer_t *buffer)
{
    if (!current_thread) {
        REAL(__pthread_register_cancel)(buffer);
        return;
    }
    cancellation_t *own = cancellation_of(current_thread);
    buffer->__pad[0] = own->innermost;
    own->innermost = buffer;
}

STAND_IN void __pthread_unregister_cancel(cleanup_buffer_t *buffer)
{
    if (current_thread)
        cancellation_of(current_thread)->innermost = buffer->__pad[0];
    else
        REAL(__pthread_unregister_cancel)(buffer);
}

/* A thread is cancelled only where it waits, so the type makes no difference to these two. */
STAND_IN void __pthread_register_cancel_defer(cleanup_buffer_t *buffer)
{
    __pthread_register_cancel(buffer);
}

STAND_IN void __pthread_unregister_cancel_restore(cleanup_buffer_t *buffer)
{
    __pthread_unregister_cancel(buffer);
}

STAND_IN void __pthread_unwind_next(cleanup_buffer_t *buffer)
{
    if (!current_thread)
        REAL(__pthread_unwind_next)(buffer);
    __pthread_unregister_cancel(buffer);
    unwind();
}

/* The waits look only at `cancelled`. */
static void update(rank_thread_t *thread)
{
    const cancellation_t *cancellation = cancellation_of(thread);
    thread->cancelled = cancellation->requested && !cancellation->disabled && !cancellation->ending;
}

STAND_IN int pthread_cancel(pthread_t thread)
{
    FOR_RANK(pthread_cancel, thread);
    rank_thread_t *other = rank_thread_of(thread);
    cancellation_of(other)->requested = true;
    update(other);
    if (other->cancelled)
        rank_thread_interrupt(other);
    return 0;
}

STAND_IN void pthread_testcancel(void)
{
    if (current_thread && current_thread->cancelled)
        pthread_exit(PTHREAD_CANCELED); /* NOLINT(performance-no-int-to-ptr) */
}

STAND_IN int pthread_setcancelstate(int state, int *old)
{
    FOR_RANK(pthread_setcancelstate, state, old);
    if (state != PTHREAD_CANCEL_ENABLE && state != PTHREAD_CANCEL_DISABLE)
        return EINVAL;
    cancellation_t *own = cancellation_of(self);
    if (old)
        *old = own->disabled ? PTHREAD_CANCEL_DISABLE : PTHREAD_CANCEL_ENABLE;
    own->disabled = state == PTHREAD_CANCEL_DISABLE;
    update(self);
    return 0;
}

STAND_IN int pthread_setcanceltype(int type, int *old)
{
    FOR_RANK(pthread_setcanceltype, type, old);
    if (type != PTHREAD_CANCEL_DEFERRED && type != PTHREAD_CANCEL_ASYNCHRONOUS)
        return EINVAL;
    if (old)
        *old = cancellation_of(self)->type;
    cancellation_of(self)->type = type;
    return 0;
}

wait_end_t wait_unless_cancelled(rank_thread_t *self, const void *address, vtime_t deadline)
{
    if (self->cancelled)
        return WAIT_INTERRUPTED;
    /* Even a wait for the past takes time, or a loop around it would stop the clock. */
    return rank_thread_wait(self, address, deadline > virtual_now() ? deadline : virtual_now() + 1);
}

wait_end_t cancellable_wait(rank_thread_t *self, const void *address, vtime_t deadline)
{
    wait_end_t end = wait_unless_cancelled(self, address, deadline);
    pthread_testcancel();
    return end;
}
