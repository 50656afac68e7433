/* poll and select. A thread that waits in them marks each file, and looks at all of them again when
 * a marked one has become ready. */
#include "sim/program/preload/files/files.h"

#include "sim/program/preload/libc/clock.h"
#include "sim/program/preload/parking.h"
#include "sim/program/preload/rank_thread.h"
#include "sim/program/preload/signals.h"

#include <pthread.h>
#include <signal.h>
#include <sys/param.h>
#include <sys/select.h>

enum { PER_MILLI = 1000, SETS = 3 };

vtime_t poll_deadline(int milliseconds)
{
    return milliseconds < 0 ? VTIME_FOREVER : virtual_now() + (vtime_t)milliseconds * PER_MILLI;
}

bool timeout_is_valid(const struct timespec *timeout)
{
    return !timeout || interval_is_valid(timeout);
}

/* Returns what holds of the events. */
static short look_at(const descriptor_table_t *table, int descriptor, short events, bool will_wait)
{
    const descriptor_t *entry = descriptor_table_at(table, descriptor);
    if (!entry)
        return POLLNVAL;
    if (will_wait)
        entry->file->polled = (short)(entry->file->polled | events | POLLHUP);
    return open_file_events(entry->file, events);
}

static int await_ready(poll_scan_t *scan, void *request, vtime_t deadline)
{
    bool will_wait = deadline > virtual_now();
    int ready;
    pthread_testcancel();
    while (!(ready = scan(request, will_wait)) && will_wait) {
        int result = files_wait(descriptor_table_of(current_thread->rank), deadline, false);
        pthread_testcancel();
        if (result < 0)
            return result == -EAGAIN ? 0 : result;
    }
    if (!ready)
        parking_note_empty_poll(current_thread);
    else
        rank_thread_charge(current_thread);
    return ready;
}

int poll_until_ready(poll_scan_t *scan, void *request, vtime_t deadline, const sigset_t *mask)
{
    if (!mask)
        return (int)result_of(await_ready(scan, request, deadline));
    /* As on Linux, a pending signal is let in only if nothing is ready. */
    int ready = scan(request, false);
    if (ready) {
        rank_thread_charge(current_thread);
        return (int)result_of(ready);
    }
    thread_data_t *data = rank_thread_data(current_thread);
    uint64_t blocked = data->blocked_signals;
    data->blocked_signals = signals_in(mask);
    ready = signals_deliver_pending() ? -EINTR : await_ready(scan, request, deadline);
    data->blocked_signals = blocked;
    signals_deliver_pending();
    return (int)result_of(ready);
}

typedef struct {
    struct pollfd *descriptors;
    nfds_t count;
} poll_request_t;

static int scan_list(void *argument, bool will_wait)
{
    const poll_request_t *request = argument;
    const descriptor_table_t *table = descriptor_own_table();
    int ready = 0;
    for (nfds_t i = 0; i < request->count; i++) {
        struct pollfd *asked = &request->descriptors[i];
        asked->revents = 0;
        if (asked->fd >= 0)
            asked->revents = look_at(table, asked->fd, asked->events, will_wait);
        ready += asked->revents != 0;
    }
    return ready;
}

STAND_IN int poll(struct pollfd *descriptors, nfds_t count, int timeout)
{
    FOR_RANK(poll, descriptors, count, timeout);
    return poll_until_ready(scan_list, &(poll_request_t){descriptors, count},
                            poll_deadline(timeout), NULL);
}

STAND_IN int ppoll(struct pollfd *descriptors, nfds_t count, const struct timespec *timeout,
                   const sigset_t *mask)
{
    FOR_RANK(ppoll, descriptors, count, timeout, mask);
    if (!timeout_is_valid(timeout))
        return fail_with(EINVAL);
    return poll_until_ready(scan_list, &(poll_request_t){descriptors, count}, time_after(timeout),
                            mask);
}

STAND_IN int __poll_chk(struct pollfd *descriptors, nfds_t count, int timeout, size_t room)
{
    INTERCEPT(intercept, "poll");
    if (count > room / sizeof(*descriptors))
        __chk_fail();
    return poll(descriptors, count, timeout);
}

STAND_IN int __ppoll_chk(struct pollfd *descriptors, nfds_t count, const struct timespec *timeout,
                         const sigset_t *mask, size_t room)
{
    INTERCEPT(intercept, "ppoll");
    if (count > room / sizeof(*descriptors))
        __chk_fail();
    return ppoll(descriptors, count, timeout, mask);
}

/* The sets are arrays of words, which may be longer or shorter than an fd_set. */
typedef struct {
    int count;
    unsigned long *sets[SETS];
} select_request_t;

static unsigned long bit_of(int descriptor)
{
    return 1UL << descriptor % NFDBITS;
}

/* Counts the members that are ready, and with `prune` takes out the others. */
static int scan_set(const select_request_t *request, int which, bool will_wait, bool prune)
{
    static const short asked[SETS] = {POLLIN, POLLOUT, POLLPRI},
                       counted[SETS] = {POLLIN | POLLHUP | POLLERR, POLLOUT | POLLERR, POLLPRI};
    const descriptor_table_t *table = descriptor_own_table();
    unsigned long *set = request->sets[which];
    int ready = 0;
    for (int i = 0; set && i < request->count; i++) {
        if (!(set[i / NFDBITS] & bit_of(i)))
            continue;
        short events = look_at(table, i, asked[which], will_wait);
        if (events & POLLNVAL)
            return -EBADF;
        if (events & counted[which])
            ready++;
        else if (prune)
            set[i / NFDBITS] &= ~bit_of(i);
    }
    return ready;
}

static int scan_sets(void *request, bool will_wait)
{
    int ready = 0;
    for (int which = 0; which < SETS; which++) {
        int found = scan_set(request, which, will_wait, false);
        if (found < 0)
            return found;
        ready += found;
    }
    for (int which = 0; ready && which < SETS; which++)
        scan_set(request, which, false, true);
    return ready;
}

STAND_IN int pselect(int count, fd_set *reading, fd_set *writing, fd_set *failing,
                     const struct timespec *timeout, const sigset_t *mask)
{
    FOR_RANK(pselect, count, reading, writing, failing, timeout, mask);
    if (count < 0 || !timeout_is_valid(timeout))
        return fail_with(EINVAL);
    /* As on Linux, a count such as getdtablesize() reads no further than the table reaches. */
    select_request_t request = {
        MIN(count, MAX(FD_SETSIZE, (int)descriptor_own_table()->count)),
        {(unsigned long *)reading, (unsigned long *)writing, (unsigned long *)failing}};
    int ready = poll_until_ready(scan_sets, &request, time_after(timeout), mask);
    for (int which = 0; !ready && which < SETS; which++)
        if (request.sets[which])
            memset(request.sets[which], 0, howmany(request.count, NFDBITS) * sizeof(long));
    return ready;
}

STAND_IN int select(int count, fd_set *reading, fd_set *writing, fd_set *failing,
                    struct timeval *timeout)
{
    FOR_RANK(select, count, reading, writing, failing, timeout);
    if (!timeout)
        return pselect(count, reading, writing, failing, NULL, NULL);
    struct timespec interval = {timeout->tv_sec + timeout->tv_usec / (long)SECOND,
                                timeout->tv_usec % (long)SECOND * PER_MILLI};
    vtime_t deadline = time_after(&interval);
    int ready = pselect(count, reading, writing, failing, &interval, NULL);
    if (deadline != VTIME_FOREVER) {
        vtime_t left = deadline - MIN(deadline, virtual_now());
        *timeout = timeval_of(left);
    }
    return ready;
}

SYSTEM_CALL(ppoll, ppoll(word[0], (nfds_t)word[1], word[2], word[3]));
/* Its last argument points to a pointer to the mask. */
SYSTEM_CALL(pselect6, pselect(INT_ARGUMENT(0), word[1], word[2], word[3], word[4],
                              word[5] ? *(const sigset_t **)word[5] : NULL));
#ifdef SYS_poll
SYSTEM_CALL(poll, poll(word[0], (nfds_t)word[1], INT_ARGUMENT(2)));
SYSTEM_CALL(select, select(INT_ARGUMENT(0), word[1], word[2], word[3], word[4]));
#endif
